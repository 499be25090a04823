## Labels on a puzzle's stage. Keep them short.

puzzle-if-not-it = if it is wrong
puzzle-if-too-high = if too high
puzzle-if-too-low = if too low
puzzle-if-it-pops = if it pops
puzzle-if-was-too-high = if { $guess } is too high
puzzle-if-was-too-low = if { $guess } is too low
puzzle-would-lose = { $answer }: you lose
puzzle-must-be-it = it must be this one
puzzle-bubble = { $guess }?
puzzle-press-again = Press it again to ask.
