## The screen

maker-title = Make a puzzle
# On the hub's Puzzles card, beside two other buttons.
maker-short = Make
maker-blurb = Build one, solve it, and send it to a friend.
maker-pick-host = Pick a host
maker-other-host = { $host }: pick another host
# It shares a row with Undo and a host on a phone. Keep it short.
maker-surprise = Surprise me
maker-replaced = Change anything you like. Undo brings back what you had before.
maker-play = Play it
maker-share = Share it
maker-share-locked = Solve it to share it
maker-solve-first = To share your puzzle, first meet its target yourself, with no Hint or Undo.
maker-back = Keep making
maker-like-this = Make one like this

## The verdict

maker-thinking = Thinking…
maker-solvable = It can be solved!
maker-unfinished = Not ready yet
maker-no-solution = It cannot be solved
maker-too-long = It needs over { $most } guesses
maker-too-big = It is too big to check
maker-first-moves =
    { $count ->
        [one] Only one first move keeps that target.
       *[other] { $count } first moves keep that target.
    }
maker-how-hard = How hard is it?
maker-hardness =
    { $bars ->
        [1] Easy
        [2] Not so easy
        [3] Tricky
        [4] Hard
       *[other] Very hard
    }

## Numbers and balloons

maker-numbers = Numbers
maker-balloons = Balloons
# The names of a counter's keys. $label is such as "Numbers".
maker-less = { $label }: minus { $amount }
maker-more = { $label }: plus { $amount }
maker-how-numbers = Choose how many numbers there are.
maker-how-balloons = Choose how many balloons and numbers there are.
maker-how-warmer = Press a number to knock it out. Then it cannot be the answer.
maker-knock-out = Knock out { $number }
maker-put-back = Put back { $number }
maker-none-left = Every number is knocked out. Press one to put it back.
maker-use-fewer = Try it with fewer numbers.
maker-add-balloon = Add a balloon, or use fewer numbers.

## Clues

maker-how-clues = Press a card to put it in or take it out. Press a number to knock it out.
maker-no-cards = You have chosen no cards. Press one to put it in.
maker-too-many-cards = There is room for { $most } cards. Press one to take it out.
maker-add-card = Put in more cards, or use fewer numbers.

## Toll

maker-how-toll = Each coin is the price of a wrong guess. Make it higher or lower.
maker-price = Price of { $number }

## Digits

maker-how-digits = A row is a free guess with its answer. Press any part of it to change it.
maker-length = Code length
maker-digits = Highest digit
maker-row-add = Add a row
maker-row-remove = Take away row { $row }
maker-row-digit = Row { $row }, place { $place }: { $digit }
# $count is such as "in place: 1".
maker-row-count = Row { $row }, { $count }
maker-too-many-codes = That makes over { $most } codes. Make the code shorter, or the highest digit lower.
maker-row-twice = Row { $row } has the digit { $digit } twice. Press one to change it.
maker-row-outside = Row { $row } has a digit that is over { $most }. Press it to change it.
maker-row-repeated = Row { $row } has the same code as a row above it. Change a digit.
maker-row-nothing-fits = With row { $row }, no code fits any more. Change its answer.

## Fox

maker-how-fox = Press a plus to dig a hole, and a hole to fill it in. Press a tunnel to make it one-way, turn it round, or close it.
maker-dig = Dig a hole in row { $row }, column { $column }
maker-fill-in = Fill in hole { $hole }, in row { $row }, column { $column }
maker-no-tunnel = No tunnel between { $first } and { $second }
maker-tunnel = Tunnel between { $first } and { $second }
maker-one-way = One-way tunnel from { $from } to { $to }
maker-dig-two = The fox needs at least two holes. Press a plus to dig one.
maker-lone-hole = Hole { $hole } has no tunnel. Press the dotted line beside it.
maker-far-hole = Hole { $hole } is all alone. Dig a hole next to it, or press it to fill it in.
maker-cut-off = No tunnels join hole { $hole } to hole 1. Dig to join the two parts.
maker-no-way-out = The fox would be stuck in hole { $hole }. Press a tunnel to give it a way out.
# $holes is a list, such as "1, 2, 4, 5".
maker-ring = The fox can run round { $holes } for ever. Press one of those tunnels until it closes.
maker-forks = The fox has too many ways to run from { $holes }. Change a tunnel there.

## My puzzles

maker-my-puzzles = My puzzles
maker-kept = It is kept in My puzzles.
maker-not-kept = My puzzles is full, with { $most }, so this one is not in it. Delete one there, and then share this one to keep it.
maker-none-yet = Make a puzzle and meet its target. Then it is kept here.
maker-count = You have { $count }, and there is room for { $most }.
maker-full = It is full, with { $most }. Delete one to make room for another.
# $amount is the target, such as "4 guesses".
maker-listed = { $number }. { $host }, { $amount }
maker-holes = Holes
maker-prices = Prices
maker-rows = Rows
maker-knocked-out = Knocked out
maker-change = Change it
maker-delete-question = Delete this puzzle?
maker-contents =
    { $count ->
        [one] { $count } home-made puzzle
       *[other] { $count } home-made puzzles
    }
