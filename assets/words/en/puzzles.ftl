## What each host says of itself. A new host adds a line to each of these.

# The names of the characters. Keep them short.
puzzle-host =
    { $host ->
        [balloons] Balloons
        [warmer] Warmer
        [echo] Echo
        [fibber] Fibber
        [digits] Digits
        [clues] Clues
        [fox] Fox
        [toll] Toll
       *[other] { $host }
    }
puzzle-motto =
    { $host ->
        [balloons] Too high pops one!
        [warmer] Warmer or colder?
        [echo] I answer late…
        [fibber] I may lie once.
        [digits] Crack my code.
        [clues] Ask me a question.
        [fox] Miss, and I move!
        [toll] Every miss has a price.
       *[other] { $host }
    }
puzzle-rule =
    { $host ->
        [balloons] I tell you if your guess is too high or too low. Too high pops a balloon, and if the last one pops, you lose!
        [warmer] I say warmer if your guess is nearer to the number than your last one, and colder if it is farther away. If it is neither, I say just as far.
        [echo] I say too high or too low, but one guess late. After your second guess, I answer your first.
        [fibber] I say too high or too low, but I may lie once. I never lie about a right guess.
        [digits] Find a code whose digits are all different. I say how many of your digits are in the right place, and how many are in the code but out of place.
        [clues] Pick a card to ask me its question, or guess a number. Each card counts as a guess, so choose well!
        [fox] I hide in a hole, and after each miss I must run along one tunnel. You catch me when there is no other hole that I could be in.
        [toll] I say too high or too low, and each wrong guess costs the price of its number. The right guess is free, so pay as little as you can!
       *[other] { $host }
    }
# What to keep in mind: the balloons that are left, or the last guess.
puzzle-reminder =
    { $host ->
        [balloons]
            { $number ->
                [one] One balloon left.
               *[other] { $number } balloons left.
            }
        [warmer] Next, I compare with { $number }.
        [echo] Guess again to hear about { $number }.
       *[other] { $number }
    }
puzzle-dead-end =
    { $host ->
        [balloons] The last balloon popped. It could have been { $number }.
       *[other] { $number }
    }
puzzle-idea-title =
    { $host ->
        [balloons] Triangular numbers
        [warmer] Aim the half-way line
        [echo] Fibonacci numbers
        [fibber] Some numbers weigh more
        [digits] Keep every pile small
        [clues] Think one card ahead
        [fox] Colour the holes
        [toll] Balance the cost
       *[other] { $host }
    }
puzzle-idea =
    { $host ->
        [balloons] With two balloons, make each jump one shorter than the last, because a pop means counting up one by one. So 5 guesses reach 5 + 4 + 3 + 2 + 1 = 15 numbers: a triangle!
        [warmer] Warmer or colder tells you which side of the half-way line the number is on. So aim the line, not the guess: put it in the middle of what is left, even if your guess is ruled out.
        [echo] You must guess again before you hear, so make one side small and guess in the big one. The best first guesses are 1, 2, 3, 5, 8, 13, 21: add two of them to get the next!
        [fibber] A number that fits every answer is heavy: it takes two answers to rule it out, because one could be a lie. A number that already needs a lie is light. Guess where the two sides weigh the same.
        [digits] A guess sorts the codes into piles, one for each answer, and I give you the hardest pile. So choose a guess that leaves no big pile.
        [clues] A good card splits the numbers evenly. The best card also leaves two halves that your other cards can split again.
        [fox] Colour the holes like a chessboard: the fox changes colour at every move. So sweep across once to catch a fox that began on one colour, and then again for the other.
        [toll] A few costly numbers can cost more than many cheap ones. So guess where the two sides would cost the same, even if one side has more numbers.
       *[other] { $host }
    }

## The cards of Clues

puzzle-card-question =
    { $card ->
        [even] Is it even?
        [prime] Is it prime?
        [square] Is it a square?
        [multiple] Is it a multiple of { $number }?
        [factor] Is it a factor of { $number }?
       *[digit] Has it a { $number } in it?
    }
# On the card itself. A bar starts a new line.
puzzle-card-face =
    { $card ->
        [even] Even?
        [prime] Prime?
        [square] Square?
        [multiple] Multiple|of { $number }?
        [factor] Factor|of { $number }?
       *[digit] Has a { $number }|in it?
    }
puzzle-card-meaning =
    { $card ->
        [even] An even number splits into pairs, like 2, 4 and 6.
        [prime] A prime has just two factors, 1 and itself, like 2, 3, 5 and 7.
        [square] A square is a number times itself, like 1, 4 and 9.
        [multiple] A multiple of { $number } is in the { $number } times table.
        [factor] A factor of { $number } divides { $number } with nothing left over.
       *[digit] One of its digits is a { $number }.
    }

## Answers

puzzle-restart = Restart
puzzle-map = All puzzles

## Causes

# The three examples are typed, and stay as they are.
puzzle-unknown = { $name } is not a puzzle like balloons-3, today or 2026-01-31
puzzle-no-such-level = { $host } has levels 1 to { $last }, and { $number } is not one of them
puzzle-no-cards = this host has no cards
puzzle-no-such-card = there is no such card: { $cause }
puzzle-card-asked = you have already asked card { $place }
puzzle-over = this puzzle is over
puzzle-nothing-to-undo = there is no guess to undo
puzzle-counts = your first try at today's puzzle has no Hint, Undo or Restart
puzzle-not-a-code = { $text } is not a code of digits
puzzle-wrong-length = a code has { $needed } digits
puzzle-digit-outside = the digit { $digit } is outside the range { $low } to { $high }
puzzle-digit-twice = a code cannot have the digit { $digit } twice

## Ending

puzzle-set-progress = That was puzzle { $number } of { $levels }.
puzzle-try-again = Try again from here
puzzle-try-again-costs = From here you can earn 2 stars at most. Start again to try for 3.
puzzle-solved =
    { $count ->
        [one] Solved in { $count } guess: { $stars }
       *[other] Solved in { $count } guesses: { $stars }
    }
puzzle-solved-for-coins =
    { $count ->
        [one] Solved for { $count } coin: { $stars }
       *[other] Solved for { $count } coins: { $stars }
    }
puzzle-not-solved = Not solved
puzzle-out-of-guesses = You are out of guesses. It could have been { $number }.
puzzle-out-of-coins = You are out of coins. It could have been { $number }.
puzzle-lied-high = I lied when I called { $guess } too high!
puzzle-lied-low = I lied when I called { $guess } too low!
puzzle-no-lie = I told no lie this time.
puzzle-path = I could have run like this: { $places }.
# $played and $better are numbers, or cards' questions in quotation marks.
puzzle-review = You played { $played }. It was better to play { $better }.
puzzle-helped = For 3 stars, solve it with no Hint or Undo.
puzzle-see-idea = See the idea
puzzle-see-review = Review

## Map

puzzle-level-stars =
    { $stars ->
        [one] { $name }: { $stars } star
       *[other] { $name }: { $stars } stars
    }
puzzle-total = { $stars } of { $most } stars
puzzle-next-is = Next: { $name }
# echo-3 is typed, and stays as it is.
puzzle-map-how = To choose a level, type its name, such as echo-3.
puzzle-today-done = Today: done
puzzle-today = Today: { $host }
# $level is such as "Echo 3".
puzzle-play = Play { $level }
puzzles-title = Puzzles
puzzle-map-line = No luck here: each host gives the hardest answer that fits. Meet the target for 3 stars.
puzzle-back = Back
map-idea-short = Idea

## Meeting

puzzle-target-earns = Target: { $amount }, for 3 stars.
puzzle-day-before = The day before
puzzle-first-try = Your first try counts. It has no Hint, Undo or Restart.
puzzle-played-already = You have had your first try, so this one is for practice.

## Phrases

puzzle-no-secret = I have no secret number. I keep changing my mind, and give the hardest answer that could be true!
puzzle-of-day = { $host }, { $day }
puzzle-level = { $host } { $number }
puzzle-guesses =
    { $count ->
        [one] { $count } guess
       *[other] { $count } guesses
    }
puzzle-coins =
    { $count ->
        [one] { $count } coin
       *[other] { $count } coins
    }
puzzle-stars =
    { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }
puzzle-target = Target: { $amount }
puzzle-guess-code = Guess a code of { $length } digits from { $low } to { $high }.
puzzle-guess-number = Guess a number from { $low } to { $high }.
puzzle-pick-a-card = Press a card to ask it.
puzzle-not-it = { $guess } is not it
puzzle-warmer = { $guess } is warmer
puzzle-colder = { $guess } is colder
puzzle-just-as-far = { $guess } is just as far
# A heading: how many digits of the guess are in the right place, and how many in a wrong one.
puzzle-places = { $in_place } in place, { $out_of_place } out of place
puzzle-clue-yes = { $question } Yes
puzzle-clue-no = { $question } No
puzzle-card-quoted = "{ $question }"
# $numbers is a list, such as "1 to 4, 6, 7".
puzzle-fits = Fits every answer: { $numbers }.
puzzle-fits-if-lied = Fits if one answer was a lie: { $numbers }.
puzzle-why-only = Nothing else fits.
puzzle-why-safe = Any higher guess could lose the puzzle at once.
puzzle-why-each = Only { $left } are left, so just try them one by one.
puzzle-why-prepares = It tells you little now, but it helps your next guess to split the rest well.
# $most_left is how many numbers would still fit.
puzzle-why-splits = It cannot be right, but whatever I answer, no more than { $most_left } will be left.
puzzle-why-smallest = Whatever I answer, no more than { $most_left } will be left. No move leaves fewer.
puzzle-why-ahead = { $tempting } splits more evenly, but it leaves a harder pile. This way, { $count } guesses are enough.

## Prompt

puzzle-set-type-helps = You can also type undo, nudge or hint.
puzzle-menu-title = Playing { $level }
puzzle-used = Guesses used: { $used }, and the target is { $target }.
puzzle-paid = Coins paid: { $used }, and the target is { $target }.
puzzle-card-in-hand = Card { $place }: { $question }
# Undo, Hint, Menu and Guess share one row on a phone. Keep them short.
puzzle-undo = Undo
# Use the words of typed-words, here and in the next.
puzzle-type-cards = Type ask 2 to play the second card, or explain 2 to see what it means.
puzzle-type-helps = You can also type undo, nudge, hint, restart or map.
puzzle-undone = Taken back
puzzle-menu = Menu
puzzle-card-true-of-none = It is true of no number that is left.
puzzle-card-true-of = It is true of { $numbers }.
puzzle-ask = Ask
puzzle-help-costs = With Undo or Hint you can earn 2 stars at most. Restart is free.

## Today


## Turns

puzzle-set-one-try = This game gives you one try at each level.
puzzle-set-no-help = This game has no Hint or Undo.
puzzle-overtaken = This puzzle was played there. You carry on from what was saved.

## Puzzles

puzzles-blurb = Eight hosts, and no luck at all.
puzzle-key-digits = Type a guess

## Cards

puzzle-cards = Cards

## Balloons

# This and those down to puzzle-if-just-as-far are labels on the stage. Keep them short.
puzzle-pop = too high: pop!

## Clues

puzzle-if-yes = yes: { $count } left
puzzle-if-no = no: { $count } left

## Digits

puzzle-key-in-place = in place
puzzle-key-out-of-place = out of place

## Echo

puzzle-on-its-way = the answer to { $guess } is on its way

## Fibber

puzzle-the-lie = my lie!
puzzle-key-fits = fits so far
puzzle-key-lied = fits if I lied

## Warmer

# $answer is an answer, such as puzzle-if-warmer. $count numbers would be left.
puzzle-leaves = { $answer }: { $count } left
puzzle-last-guess = previous guess
puzzle-if-warmer = warmer
puzzle-if-colder = colder
puzzle-if-just-as-far = just as far

## Standing

puzzles-standing-today = Today's puzzle
puzzles-standing-yesterday = Yesterday's puzzle
puzzles-standing-next = Next: { $level }

## Referee

puzzle-set-count = choose from 1 to { $most } levels
