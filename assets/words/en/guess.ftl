## Daily

# $number is the match's, from 1 to 5.
daily-row-won = { $number }: found. Great guesses: { $best } of { $guesses }.
daily-row-lost = { $number }: got away. Great guesses: { $best } of { $guesses }.
daily-score =
    { $wins ->
        [0] All { $matches } got away this time
       *[other] You found { $wins } of { $matches }!
    }
daily-share-practice = Played later, for practice.
daily-title = Daily
daily-blurb = Five matches, the same for everyone today.
# $day, here and everywhere, is a date.
daily-day = Daily, { $day }
daily-played = You have played today
daily-earlier = An earlier day, for practice. It does not count.
daily-tomorrow = This is tomorrow's. You can play it now, and it counts for tomorrow.
daily-rules = Five matches, the same for everybody today. There are no hints.
daily-one-attempt = You get one attempt. If you leave, your place is kept.
daily-earlier-days = Earlier days
# A text to share. $accuracy, here and everywhere, is a percentage with its sign.
daily-share = Hunch Daily { $day }: won { $wins } of { $matches }, accuracy { $accuracy }

## Hint

# $middle is a number, or a card's question in quotation marks.
hint-try = Try { $middle }

## Lesson

lesson-title = Lesson
lesson-blurb = Find out why the middle is the best guess.
# A button.
lesson-guess = Guess { $middle }
lesson-step = Why halving works
lesson-end = Found it!
lesson-half = The middle leaves at most half, so 4 guesses always find one of 15 numbers.
lesson-double = Each extra guess doubles your reach: 7 guesses cover 127 numbers, and 20 cover a million.

## Mind reader

mind-undo = Undo
mind-reader-title = Mind Reader
mind-reader-blurb = Think of a number.
mind-too-high = Too high
mind-too-low = Too low
mind-correct = Correct
# In Mind Reader the host guesses the player's number. $guesses is 4 or more.
mind-think = Think of a number from { $low } to { $high }. I will find it in { $guesses } guesses at most.
mind-only-one = It is the only number left.
mind-somewhere = Your number is somewhere from { $low } to { $high }.
mind-is-it = Is it { $guess }?
# $answer is such as "7 is too high".
mind-take-back = Take back "{ $answer }"
mind-lowest = { $end } is the lowest number
mind-highest = { $end } is the highest number
mind-clash = Hmm, no number fits
# Each value is such as "7 is too high" or "1 is the lowest number".
mind-clash-line = "{ $latest }" and "{ $other }" cannot both be true.
mind-found = Your number is { $number }!
mind-found-line =
    { $count ->
        [one] I found it in { $count } guess, by always asking about the middle.
       *[other] I found it in { $count } guesses, by always asking about the middle.
    }

## Opening

overtaken = Meanwhile, in another window…
overtaken-played-on = This game was played on. You carry on from there, so that each match counts once.
overtaken-ended = This game came to an end. What you played there is what counts.
overtaken-deleted = Your profile was deleted, and its game with it.
# A button: play today's Daily, not yesterday's.
continue-todays = Play today's
continue-not-now = Not now
continue-new = New game
# $title, here and everywhere, is the name of a game.
continue-first = You left { $title } at match { $number }.
# $summary is summary or summary-host.
continue-later = You left { $title } at match { $number }, with { $summary }.
continue = Continue
continue-question = Continue your game?
continue-yesterday = It is yesterday's. Finish it today, and it still counts for your streak.

## Phrases

# On a button, in a table, or in a list of numbers.
range = { $low } to { $high }
guess-too-high = { $guess } is too high
guess-too-low = { $guess } is too low
guess-correct = { $guess } is correct!
summary-empty = No matches played
summary-host =
    { $count ->
        [one] The host found { $count } number
       *[other] The host found { $count } numbers
    }
# The heading of a report.
summary =
    { $wins ->
        [one] { $matches ->
            [one] { $wins } win in { $matches } match
           *[other] { $wins } win in { $matches } matches
        }
       *[other] { $matches ->
            [one] { $wins } wins in { $matches } match
           *[other] { $wins } wins in { $matches } matches
        }
    }
why-the-middle =
    { $count ->
        [one] { $middle } is the only number left.
       *[other] { $middle } is the middle of { $low } to { $high }. Whatever the answer, at most { $half } of these { $count } numbers will be left.
    }
guess-too-late = the guess { $guess } comes after the end of the match

## Play

result-practice = This game is practice, so it is not in your stats.
prompt-level = Level { $level }
prompt-title = What's your hunch?
prompt-ruled-out = { $guess } is already ruled out.
prompt =
    { $left ->
        [one] { $left } guess left. Guess a number from { $low } to { $high }.
       *[other] { $left } guesses left. Guess a number from { $low } to { $high }.
    }
win-found =
    { $count ->
        [one] You found it in { $count } guess.
       *[other] You found it in { $count } guesses.
    }
win-recorded = The match is over and a win has been recorded.
loss-number = No guesses left. The number was { $number }.
loss-recorded = The match is over and a loss has been recorded.

## Report

set-progress = Match { $number } of { $matches }
# A cell of a narrow table. The host speaks.
report-host-won = I won
next-level = Next level
daily-progress = { $number } of { $matches }
report-no-review = Match { $number } has no review.
# This and the next seven are the headings and cells of a narrow table. Keep them short.
report-guesses = Guesses
report-guesses-used = Guesses used
report-match = Match
report-range = Range
report-result = Result
report-win = Win
report-loss = Loss
report-unfinished = Unfinished
report = Your report
report-question = Play another match?
report-all-done = All done!
report-game-won = You won the game!
report-final = Final report

## Report body

report-code = Game code: { $code }
# $headline is one of the verdict messages.
report-review = Review of match { $number }: { $headline }
report-line-win = win
report-line-loss = loss
report-line-unfinished = unfinished
# $result is one of the three words above.
report-line =
    { $guesses ->
        [one] Match { $number }: { $low } to { $high }, { $result }, { $guesses } guess
       *[other] Match { $number }: { $low } to { $high }, { $result }, { $guesses } guesses
    }

## Review

review-try-again = Try again from here
review-green = The green line is under the best guesses.
verdict-found = You found it!
verdict-perfect = Perfect!
verdict-lucky = Lucky win!
verdict-great-unlucky = Great guesses, bad luck
verdict-unlucky = Just bad luck
verdict-got-away = That one got away
details = Details
often-always = Great guesses find it every time.
# "7 times in 10".
often =
    { $wins ->
        [one] Great guesses find it { $wins } time in { $tries }.
       *[other] Great guesses find it { $wins } times in { $tries }.
    }
often-nearly-always = Great guesses find it nearly every time.
often-about =
    { $wins ->
        [one] Great guesses find it about { $wins } time in { $tries }.
       *[other] Great guesses find it about { $wins } times in { $tries }.
    }
# $before and $after are percentages.
details-kept = { $guess } kept your chance at { $after }.
# $best is "5", "5 or 6", or judged-any-of.
details-cut = { $guess } cut your chance from { $before } to { $after }. { $best } would have kept it.
# Three percentages, such as 70%, -10% and +40%.
details-sum = Best play { $par }. Slips { $slips }. Luck { $luck }.
review-heading = Match { $number }
# The player left the host only this number.
review-cornered = You cornered { $number }.
review-fits = { $number } fits every answer.
# $chance is one of the often sentences.
review-summary = It was { $number }. { $chance }
# $summary is one or two whole sentences.
review-hinted = { $summary } You had a hint.
judged-wasted = { $guess } was already ruled out.
judged-slip = { $guess } was risky. Near the middle rules out more.
judged-only = { $guess } was the only number left.
judged-most-equal = Almost any guess was as good as { $guess }.
judged-best = { $guess } was a great guess.
# Before this guess, a win was already impossible.
judged-gone = At { $guess } the win had already gone.
judged-certain = { $guess } kept the win certain.
# $best is "5", "5 or 6", or judged-any-of.
judged-let-go = { $guess } let the win go. { $best } would have kept it.
# It is the $best of judged-let-go and details-cut, so give it the case and capital that it needs
# there.
judged-any-of = Any of { $low } to { $high }

## Set up

set-up = Set up your game
set-up-low = Lowest number
set-up-high = Highest number
set-up-guesses = Guesses
# This and the next three are ready-made ranges, on small buttons.
set-up-easy = Easy
set-up-hundred = Hundred
set-up-below-zero = Below zero
set-up-huge = Huge
# $par is a percentage.
set-up-odds =
    { $certain ->
        [one] Best play wins { $par }. { $certain } guess makes a win certain.
       *[other] Best play wins { $par }. { $certain } guesses make a win certain.
    }

## Share

daily-place-kept = Your place in the Daily is kept.
share-with-accuracy = Hunch { $title }: { $summary }, accuracy { $accuracy }. Your turn: { $link }
# The link must come last, after a space.
share = Hunch { $title }: { $summary }. Your turn: { $link }

## Classic

classic-title = Classic
classic-blurb = Three guesses. How much was luck?

## Custom

custom-title = Custom
custom-blurb = Your range, your guesses.
custom-rules-choose = You choose the lowest number, the highest, and how many guesses you get.
custom-rules-host = The host picks a number, and after each guess tells you which way to go.
custom-rules = Your game, your rules
custom-address = after its code, Custom needs three numbers: the lowest, the highest and the guesses

## Devious

devious-title = Devious
devious-blurb = Only perfect play wins.
devious-rules-dodge = I pick no secret. I give the answer that leaves the most numbers, and I give in only when one is left. But I never lie.
devious-rules-levels = You get just enough guesses for perfect play. A win moves you up a level, and there are { $levels }.
devious-rules = I play dirty

## Mode

standing-daily = Five matches
standing-yesterday = Yesterday's Daily
standing-level = Level { $level } of { $levels }
# On a small card: the last range, and its number of guesses.
standing-set-up = Last: { $low } to { $high } in { $guesses }
standing-continue = Continue match { $number }
guess-key-digits = Type a guess
# The keys of high, low, correct and undo in typed-words.
guess-key-answers = H, L, C, U
guess-key-answers-do = Answer Mind Reader
# The arrow keys.
guess-key-rows = Up, Down
guess-key-rows-do = Review a match

## Header

header-code = Code { $code }
header-level = { $title } · level { $level }
header-match = { $title } · match { $number }
# Beside header-match on a phone, so keep both short.
header-score =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    } · { $losses ->
        [one] { $losses } loss
       *[other] { $losses } losses
    }

## Tiles

# On a small tile.
tile-too-high = too high
tile-too-low = too low

## Typing

tile = Tile { $number }
number-line = Number line

## Levels

levels-not-reached = level { $level } is not open yet, as you have reached level { $highest }
levels-earlier = Earlier levels
levels-play = Play level { $highest }

## Played lesson

lesson-offer = Show me the trick
# $below and $above are how many numbers lie on each side.
lesson-piles = { $guess } leaves piles of { $below } and { $above }.
lesson-ruled-out = { $guess } is already ruled out. It splits nothing.
lesson-choose = Pick a tile
lesson-choose-line = My number is from 1 to 15. Point at a tile to see the two piles that it leaves, and then guess.
lesson-try = Now you try
lesson-try-line =
    { $left ->
        [one] I hide in the bigger pile! You have { $left } guess.
       *[other] I hide in the bigger pile! You have { $left } guesses.
    }
lesson-found-middle = You chose the middle!
lesson-compare = The edge, or the middle?
lesson-compare-line = The number may be in the bigger pile. The middle keeps that pile small.
try-again = Try again
lesson-lost = I got away!
lesson-lost-line = One pile was too big. Make the two piles the same size every time.
lesson-lost-ruled-out = { $guess } was already ruled out, so it told you nothing new. Pick only numbers that are still in the pile.

## Practice

practice-title = Practise my slips
practice-blurb = Find a better guess, one move at a time.
second-try-title = Second try
practice-ask = Which guess is best?
practice-position =
    { $left ->
        [one] The number is from { $low } to { $high }, and you have { $left } guess.
       *[other] The number is from { $low } to { $high }, and you have { $left } guesses.
    }
practice-done = No slips left!
practice-done-line = When you make a new one, it will wait for you here.
practice-good = { $guess } is a great guess!
practice-left =
    { $count ->
        [0] That was the last one.
        [one] { $count } slip is left to practise.
       *[other] { $count } slips are left to practise.
    }
practice-risky = { $guess } is risky
practice-better = { $best } would rule out more. This one will come back.

## Referee

set-classic =
    { $matches ->
        [one] Classic, { $matches } match
       *[other] Classic, { $matches } matches
    }
set-range =
    { $guesses ->
        [one] { $low } to { $high } in { $guesses } guess
       *[other] { $low } to { $high } in { $guesses } guesses
    }
set-custom =
    { $matches ->
        [one] { $each }, { $matches } match
       *[other] { $each }, { $matches } matches
    }
set-matches = Matches
set-match = Match { $number }
