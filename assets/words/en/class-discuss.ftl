class-round-unfinished = Not finished
class-tiles-lie = A tile with a dark edge fits only if an answer was a lie.
discuss-progress = Question { $number } of { $all }
discuss-reveal = Show the answer
discuss-next = Next question
discuss-previous = Previous
discuss-again = First question
discuss-every-guess = Every guess
discuss-ask-first = Where did we start? Which start is best?
discuss-ask-later = What did we try next? What is best now?
discuss-ask-wins =
    { $unit ->
        [stars] Did the best moves earn the most stars?
       *[wins] Did the best guessers win the most?
    }
discuss-best-was = Best: { $moves }
# The last of a list of alternatives: "12, 13 or one of 15 more".
discuss-more = one of { $count } more
discuss-best-middle = The middle of what is left is always one of the best.
discuss-best-differs = It depends on what was left. Press a dot to see its tiles.
discuss-each-dot = Each dot is a pupil. Press one to see that game.
discuss-by-position = Each dot is a guess, among the numbers that its pupil had left.
discuss-nobody = Nobody is on this chart yet.
discuss-others = others
# The ends and the middle of the numbers that a pupil had left.
discuss-lowest = low end
discuss-middle = middle
discuss-highest = high end
discuss-ruled-out = ruled out
discuss-pupils =
    { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
discuss-wins-title =
    { $unit ->
        [stars] Stars against skill
       *[wins] Wins against skill
    }
discuss-unit =
    { $unit ->
        [stars] stars
       *[wins] wins
    }
# For a screen reader. $scored is discuss-unit.
discuss-level = { $scored }: { $score }. Skill from { $low } to { $high }
discuss-skill = skill
discuss-at-random = at random
discuss-best-play = best play
discuss-dotted = The dotted line is what to expect.
discuss-unfinished = A ring is a game that is not finished.
discuss-expected =
    { $unit ->
        [stars] On average, moves at random earn { $random } stars. The best moves earn { $best }.
       *[wins] On average, guesses at random win { $random } matches. The best guesses win { $best }.
    }
discuss-questions = Questions
discuss-header = { $progress } · { $chart }
discuss-shared-luck = We all had the same numbers, so we share some luck.
discuss-keys = In Discuss, step forwards and back. So does a clicker.
