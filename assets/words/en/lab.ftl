## Forms

die-faces =
    { $faces ->
        [one] { $faces } face
       *[other] { $faces } faces
    }
die-range = { $low } to { $high }
die-change = Die: { $die }
die-other = Other numbers
die-which = What are you throwing?
die-too-many-faces = A die here has { $most } faces at most.
die-other-title = Which numbers are on your die?
die-face = Face { $face }
die-counts-title = How often did each come up?
die-cells = Cells
die-paste-title = Paste your cells
die-paste-line = Copy the throws from a spreadsheet, with their names and headings, and paste them in the box. A tally works too.
die-paste-empty = The box is empty. Paste the cells in it first.
lab-draws-field = Draws
lab-test = Test
lab-own-pair = Your own pair
lab-choose = Choose a generator
lab-choose-line = All but the first make a mistake that programmers really make. See the frame catch it.

## Phrases

lab-summary =
    { $pairs ->
        [one] { $passed } of { $pairs } pair passed
       *[other] { $passed } of { $pairs } pairs passed
    }
lab-pass = pass
lab-fail = fail
lab-draws = { $draws } draws, lowest { $lowest }, highest { $highest }.
lab-draws-fault = { $draws } draws, lowest { $lowest }, highest { $highest }; { $cause }.
lab-refused = Invalid ({ $cause }), and refused.
lab-not-refused = Invalid ({ $cause }), and not refused.
lab-pair = Low { $low }, high { $high }.
habit-never-high = The generator is { $name }: it leaves out high.
habit-overshoot = The generator is { $name }: it can give high + 1.
habit-rounded-ends = The generator is { $name }: it rounds a float, so each end gets half its share.
habit-modulo-bias = The generator is { $name }: it takes a remainder, which favours low numbers.
habit-toward-zero = The generator is { $name }: it cuts off a fraction, which goes wrong below zero.
habit-float-precision = The generator is { $name }: it stretches 53 bits over a wider range.
habit-constant = The generator is { $name }: it always gives the middle.
habit-counter = The generator is { $name }: it cycles through the range.
lab-band =
    { $strays ->
        [0] Every bar is in the band where a fair generator stays.
        [one] { $strays } bar is outside the band where a fair generator stays.
       *[other] { $strays } bars are outside the band where a fair generator stays.
    }
lab-side-low = low
lab-side-high = high
invalid-equal = low equals high
invalid-reversed = low is above high
invalid-fraction = { $side } is a fraction
invalid-word = { $side } is a word
invalid-empty = { $side } is empty
invalid-infinite = { $side } is infinite
invalid-not-a-number = { $side } is not a number
invalid-too-large = { $side } is too large for 64 bits
fault-out-of-range = { $count } of the draws fell outside the range, such as { $example }
fault-stuck = every draw was { $number }
fault-missing-end = { $side } ({ $end }) never came up, where about { $expected } were expected
fault-uneven-value = the draws are uneven: { $number } came up { $seen } times, where about { $expected } were expected
fault-uneven-values = the draws are uneven: { $first } to { $last } came up { $seen } times, where about { $expected } were expected
fault-low-bits = the last binary digits are not random, so some numbers are skipped or favoured: one ending came up { $seen } times, where about { $expected } were expected
fault-linked-pairs = each draw gives away the next: one pattern of two draws came up { $seen } times, where about { $expected } were expected
samples-too-few = it needs at least { $least } numbers, and holds { $count }

## Reports

lab-case = { $name }: { $verdict }
lab-generators = Generators
lab-samples = Samples
lab-pair-number = Pair { $number } of { $pairs }
lab-run-all = Run all
lab-drawing = Drawing numbers…
lab-low = Low
lab-high = High
lab-result = Result
lab-none-judged = No pair was judged
lab-invalid-passes = An invalid pair passes when it is refused.
lab-run-rest = Run the rest

## Samples

samples-which = Which numbers should { $file } hold?
samples-unusable = The file cannot be used: { $cause }.
samples-title = Test your own generator
samples-reading = Reading your numbers
samples-yours = Your numbers

## Lab

die-title = Test a die
key-die-digits-does = Count a throw. 0 counts a 10
lab-title = Random Lab
lab-blurb = Is your die fair?

## View

histogram = A histogram of { $draws } draws
histogram-growing = { $draws } draws, { $share } done

## Fair

fair-too-many-faces = a die has { $most } faces at most; hunch test-frame --samples judges any range
fair-group =
    { $throws ->
        [one] { $title } ({ $throws } throw)
       *[other] { $title } ({ $throws } throws)
    }
fair-group-order =
    { $throws ->
        [one] { $title } ({ $throws } throw; the order is not random)
       *[other] { $title } ({ $throws } throws; the order is not random)
    }
offer-by = For a verdict on each value of { $column }, add --by { $number }.

## Reading

offer-counts = if they are counts, use { $options }
offer = { $cause }; { $advice }
offer-throws = if they are throws, use { $options }
offer-digits = if so, add { $options }
offer-fair = hunch fair judges fewer
offer-fair-with = hunch fair judges fewer, with { $options }
offer-leave-out = to leave out { $columns }, use { $options }
offer-read = to read { $columns }, use { $options }
offer-skip-bad = to leave out the cells that cannot be read, add { $options }

## Bench

coin-heads = Heads
coin-tails = Tails

## Board

die-band = A fair die stays in the green band.
die-choose-file = Choose a file
die-undo = Undo
die-paste = Paste cells
die-clear = Start again
die-question = Is your die fair?
die-wolf = Wolf's die
die-coin = Coin
die-wolf-story = Rudolf Wolf, a Swiss astronomer, threw this white die 20,000 times.
die-type-counts = Type counts
die-advice = Throw it, and tap the face that comes up. Or copy a class's throws from a spreadsheet, and paste them here.
die-advice-no-keys = Copy the throws from a spreadsheet, and paste them here.
die-odd-order = odd order
die-more-groups =
    { $more ->
        [one] { $more } more is not shown, and it is no worse.
       *[other] { $more } more are not shown, and none is worse.
    }
die-columns = Columns

## Columns

die-leave-out = Leave out { $column }
die-read = Read { $column }
die-skip-bad = Leave out bad cells
die-which-reading = Which way is right?
die-cells-refused = These cells cannot be judged yet
die-file-refused = { $file } cannot be judged yet
die-as-throws = They are throws
die-as-counts = They are counts
die-as-digits = Each digit is a throw
die-by-value = By { $column }
die-by-rows = Each row
die-by-columns = Each column
die-by = What gets a verdict?
die-content = What are the numbers?
die-which-columns = Which columns count?
die-which-sheet = Which sheet?
part-throws = throws
part-counts = counts
part-faces = faces
part-names = names
part-doubtful = read or not?

## File

die-reading-share = { $share } done
die-reading = Reading the throws

## Readings

group-column = Column { $column }
group-in-column = { $name } (column { $column })
group-line = Line { $line }
group-on-line = { $name } (line { $line })
read-column = column { $column }
read-tally =
    { $throws ->
        [one] Read a tally of { $throws } throw from { $columns }.
       *[other] Read a tally of { $throws } throws from { $columns }.
    }
read-columns =
    { $throws ->
        [one] Read { $throws } throw from { $columns }.
       *[other] Read { $throws } throws from { $columns }.
    }
read-list =
    { $throws ->
        [one] Read { $throws } throw.
       *[other] Read { $throws } throws.
    }
read-heading = Line { $line } is the heading.
read-sheet = The sheet is { $name }.
read-faces = The faces are in { $columns }.
read-names = The names are in { $columns }.
read-sorted = Each row is sorted, so neither the columns nor the order get a verdict.
read-lost-letters = Some names cannot be read, so their lines or columns are given. To see them, save the file as CSV in UTF-8.
read-stray = The first number outside the range is on { $place }.
left-out-column = { $column } ({ $why })
left-out-line = line { $line } ({ $text })
left-out-sheet = the sheet { $name }
left-out-comments =
    { $lines ->
        [one] { $lines } comment line
       *[other] { $lines } comment lines
    }
left-out = Left out: { $things }.
left-out-cell = { $text } on { $place }
left-out-cells = Bad cells that were left out: { $things }.
read-and-more = { $things } and { $more } more
why-row-numbers = row numbers
why-labels = labels
why-dates = dates or times
why-words = words
why-fractions = fractions
why-totals = worked out from the throws
why-beside = beside the table
why-empty = empty
why-not-chosen = not chosen
place = line { $line }, column { $column }
place-headed = line { $line }, column { $column } ({ $heading })
place-named = { $place }, for { $name }
trouble-workbook = it is a workbook or a zip file, so save it as CSV, or paste the cells
trouble-bad-workbook = it is a zip file, or a workbook that does not open, so save it as CSV, or paste the cells
trouble-not-text = it is not plain text, so save it as CSV in UTF-8, or paste the cells
trouble-no-throws = it holds no throws
trouble-wide = line { $line } has more than { $most } columns, which is too many for a table
trouble-groups = by line { $line } it has more than { $most } groups, which is too many
trouble-long-cell = on { $place }, a cell has more than { $most } characters
trouble-open-quote = on { $place }, a quotation mark is never closed
trouble-cell = on { $place }, { $cause }
trouble-no-column = it has no column { $name }
trouble-no-sheet = it has no sheet { $name }
trouble-digits = on { $place }, the digits run together, so each could be a throw
trouble-counts = its numbers could be throws, or a count for each face
trouble-two-readings = the verdict depends on whether the numbers in { $columns } belong to a die
trouble-not-counts = it does not hold a count for each face

## Verdicts

verdict-too-few = too few
verdict-looks-fair = looks fair
verdict-suspect = suspect
verdict-unfair = unfair
verdict-named = { $name }: { $verdict }
die-all = All together
die-sums-title = The sums
die-sums =
    { $dice ->
        [2] These look like sums of two dice, so the middle numbers should come up most.
       *[other] These look like sums of three dice, so the middle numbers should come up most.
    }
die-too-few = That is too few throws to tell
die-looks-fair = This die looks fair
die-suspect = This die is suspect
die-unfair = This die is unfair
die-needs =
    { $more ->
        [one] A verdict needs { $least } throws, so throw { $more } more time.
       *[other] A verdict needs { $least } throws, so throw { $more } more times.
    }
die-furthest =
    { $seen ->
        [one] The face furthest off is { $face }. It came up { $seen } time, and its fair share is about { $expected }.
       *[other] The face furthest off is { $face }. It came up { $seen } times, and its fair share is about { $expected }.
    }
die-excused = With so many dice, luck alone can make one of them this uneven.
die-settle =
    { $more ->
        [one] About { $more } more throw would settle it.
       *[other] About { $more } more throws would settle it.
    }
die-count = { $face }: { $count }
die-counts = How often each came up: { $counts }.
die-stand-out =
    { $odd ->
        [0] None of the { $judged } stands out.
        [one] { $odd } of the { $judged } stands out.
       *[other] { $odd } of the { $judged } stand out.
    }
samples-doubt = The frame fails only what is certainly broken. As throws of a die, these numbers do not look fair.
die-chance-usual = A fair die is this uneven nearly every time.
die-chance-tenths =
    { $times ->
        [one] A fair die is this uneven about { $times } time in 10.
       *[other] A fair die is this uneven about { $times } times in 10.
    }
die-chance = A fair die is this uneven about 1 time in { $times }.
die-chance-tiny = A fair die is this uneven less than 1 time in { $times }.
die-hide-times =
    { $times ->
        [one] With so few throws, a face could come up { $times } time as often as it should, and not show it.
       *[other] With so few throws, a face could come up { $times } times as often as it should, and not show it.
    }
die-hide-half = With so few throws, a face could be off by half, and not show it.
die-hide-third = With so few throws, a face could be off by a third, and not show it.
die-hide-quarter = With so few throws, a face could be off by a quarter, and not show it.
die-hide-percent = With this many throws, a face could be off by { $share }, and not show it.
die-order-linked = The order is not random: some faces follow others too often.
die-order-few =
    { $seen ->
        [one] The order is not random: a face came up twice running { $seen } time, not about { $expected }. People who make numbers up do that.
       *[other] The order is not random: a face came up twice running { $seen } times, not about { $expected }. People who make numbers up do that.
    }
die-order-many =
    { $seen ->
        [one] The order is not random: a face came up twice running { $seen } time, not about { $expected }. Were the throws sorted?
       *[other] The order is not random: a face came up twice running { $seen } times, not about { $expected }. Were the throws sorted?
    }
