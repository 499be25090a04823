## Turns

connect-host-wins = The host got three!
connect-you-win = You win!
connect-easy = Easy
connect-medium = Medium
connect-perfect = Perfect
connect-friend = Two players
connect-rules = Take turns to mark a box. Three in a row, a column or a diagonal is a win.
connect-opponent = Play the host, or a friend?
# $side is X or O.
connect-play-side = Play { $side }
connect-which-side = Which side?
connect-x-first = X moves first.
connect-score = Score: X { $x }, O { $o }, tied { $draws }.
# $score is the sentence connect-score.
connect-taken = Box { $number } is taken. { $score }
connect-host-took = The host took { $number }. { $score }
connect-box = Box { $number }, { $side }
connect-empty-box = Box { $number }, empty
connect-to-move = { $side } to move
connect-new-board = New board
connect-wins = { $side } wins
connect-draw = Draw
# Over the number of drawn games.
connect-tied = Tied
connect-report = The score so far

## Connect three

connect-three-title = Connect Three
connect-three-blurb = One player or two.
connect-key-digits = 1 to 9
connect-key-digits-do = Mark a box
connect-key-arrows-do = Move to a box
