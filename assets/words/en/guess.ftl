## Daily

daily-row-won = { $number }: found. Great guesses: { $best } of { $guesses }.
daily-row-lost = { $number }: got away. Great guesses: { $best } of { $guesses }.
daily-share-button = Share
daily-score =
    { $wins ->
        [0] All { $matches } got away this time
       *[other] You found { $wins } of { $matches }!
    }
daily-share-practice = Played later, for practice.
daily-title = Daily
daily-blurb = Five matches, the same for everyone today.
daily-day = Daily, { $day }
daily-played = You have played today
daily-earlier = An earlier day, for practice. It does not count.
daily-rules = Five matches, the same for everybody today. There are no hints.
daily-one-attempt = You get one attempt. If you leave, your place is kept.
daily-earlier-days = Earlier days
daily-next =
    { $days ->
        [one] Streak: { $days } day. The next Daily is in { $hours } h { $minutes } min.
       *[other] Streak: { $days } days. The next Daily is in { $hours } h { $minutes } min.
    }
daily-ready =
    { $days ->
        [one] Streak: { $days } day. Today's Daily is ready.
       *[other] Streak: { $days } days. Today's Daily is ready.
    }
daily-share = Hunch Daily { $day }: won { $wins } of { $matches }, accuracy { $accuracy }

## Hint

hint-try = Try { $middle }

## Lesson

lesson-title = Lesson
lesson-blurb = Find out why the middle is the best guess.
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
mind-think = Think of a number from { $range }. I will find it in { $guesses } guesses at most.
mind-only-one = It is the only number left.
mind-somewhere = Your number is somewhere from { $range }.
mind-is-it = Is it { $guess }?
mind-take-back = Take back "{ $answer }"
mind-lowest = { $end } is the lowest number
mind-highest = { $end } is the highest number
mind-clash = Hmm, no number fits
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
continue-todays = Play today's
continue-not-now = Not now
continue-new = New game
continue-first = You left { $title } at match { $number }.
continue-later = You left { $title } at match { $number }, with { $summary }.
continue = Continue
continue-question = Continue your game?
continue-yesterday = It is yesterday's. Finish it today, and it still counts for your streak.

## Phrases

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
summary =
    { $matches ->
        [one] { $wins } in { $matches } match
       *[other] { $wins } in { $matches } matches
    }
wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
why-the-middle =
    { $count ->
        [one] { $middle } is the only number left.
       *[other] { $middle } is the middle of { $range }. Whatever the answer, at most { $half } of these { $count } numbers will be left.
    }
guess-too-late = the guess { $guess } comes after the end of the match

## Play

result-practice = This game is practice, so it is not in your stats.
prompt-level = Level { $level }
prompt-title = What's your hunch?
prompt-ruled-out = { $guess } is already ruled out.
prompt =
    { $left ->
        [one] { $left } guess left. Guess a number from { $range }.
       *[other] { $left } guesses left. Guess a number from { $range }.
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

report-host-won = I won
next-level = Next level
daily-progress = { $number } of { $matches }
report-no-review = Match { $number } has no review.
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
report-review = Review of match { $number }: { $headline }
report-line-win = win
report-line-loss = loss
report-line-unfinished = unfinished
report-line =
    { $guesses ->
        [one] Match { $number }: { $range }, { $result }, { $guesses } guess
       *[other] Match { $number }: { $range }, { $result }, { $guesses } guesses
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
often-always = every time
often =
    { $wins ->
        [one] { $wins } time in { $tries }
       *[other] { $wins } times in { $tries }
    }
often-nearly-always = nearly every time
often-about =
    { $wins ->
        [one] about { $wins } time in { $tries }
       *[other] about { $wins } times in { $tries }
    }
details-kept = { $guess } kept your chance at { $after }.
details-cut = { $guess } cut your chance from { $before } to { $after }. { $best } would have kept it.
details-sum = Best play { $par }. Slips { $slips }. Luck { $luck }.
review-heading = Match { $number }
review-cornered = You cornered { $number }.
review-fits = { $number } fits every answer.
review-summary = It was { $number }. Great guesses find it { $chance }.
review-hinted = { $summary } You had a hint.
judged-wasted = { $guess } was already ruled out.
judged-slip = { $guess } was risky. Near the middle rules out more.
judged-only = { $guess } was the only number left.
judged-most-equal = Almost any guess was as good as { $guess }.
judged-best = { $guess } was a great guess.
judged-gone = At { $guess } the win had already gone.
judged-certain = { $guess } kept the win certain.
judged-let-go = { $guess } let the win go. { $best } would have kept it.
judged-any-of = Any of { $low } to { $high }

## Set up

set-up = Set up your game
set-up-low = Lowest number
set-up-high = Highest number
set-up-guesses = Guesses
set-up-easy = Easy
set-up-hundred = Hundred
set-up-below-zero = Below zero
set-up-huge = Huge
set-up-odds =
    { $certain ->
        [one] Best play wins { $par }. { $certain } guess makes a win certain.
       *[other] Best play wins { $par }. { $certain } guesses make a win certain.
    }

## Share

daily-place-kept = Your place in the Daily is kept.
share-with-accuracy = Hunch { $title }: { $summary }, accuracy { $accuracy }. Your turn: { $link }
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
standing-level = Level { $level } of { $levels }
standing-set-up = Last: { $low } to { $high } in { $guesses }
standing-continue = Continue match { $number }
guess-key-digits = Type a guess
guess-key-answers = H, L, C, U
guess-key-answers-do = Answer Mind Reader
guess-key-rows = Up, Down
guess-key-rows-do = Review a match

## Header

header-code = Code { $code }
header-level = { $title } · level { $level }
header-match = { $title } · match { $number }
header-score =
    { $losses ->
        [one] { $wins } · { $losses } loss
       *[other] { $wins } · { $losses } losses
    }

## Tiles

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
lesson-piles = { $guess } leaves piles of { $below } and { $above }.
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

## Practice

practice-title = Practise my slips
practice-blurb = Find a better guess, one move at a time.
second-try-title = Second try
practice-ask = Which guess is best?
practice-position =
    { $left ->
        [one] The number is from { $range }, and you have { $left } guess.
       *[other] The number is from { $range }, and you have { $left } guesses.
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
