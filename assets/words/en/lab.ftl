## Forms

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
samples-line = on line { $line }, { $cause }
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
samples-drop = Drop a file of 1,000 numbers or more on this window, or type its path.
samples-unusable = The file cannot be used: { $cause }.
samples-title = Test your own generator
samples-reading = Reading your numbers
samples-yours = Your numbers

## Lab

lab-title = Random Lab
lab-blurb = Test the random numbers.

## View

histogram = A histogram of { $draws } draws
histogram-growing = { $draws } draws, { $share } done
