## Board

class-delete-board = Delete board
class-back = Back
class-scan = Scan to play
# "this" is the class code under it. "Play a code" is the message play-code.
class-or-enter = or enter this under Play a code
class-enter = Open Hunch, and enter this under Play a code
class-waiting = No results yet
class-waiting-line = Each pupil ends with a QR code and a link. Scan the codes, or paste the links under Add results.
class-code-line = Class code: { $code }
class-csv = Save CSV
class-hide = Hide names
class-next-guess = Next guess
class-untitled = Class board
class-copy-link = Copy link
class-copy-code = Copy code
class-add = Add results

## Challenge

class-challenge-line = Your friend plays the same game, and sees your guesses only afterwards.

## Collecting

class-add-title = Paste the results
class-added-before = { $name } is already on the board.
class-added = { $name } is now on the board.
class-added-later = The board now has the later result from { $name }.
class-none-found = there is no result in that. A result is a link with #result/ in it
class-paste = Paste here
class-add-button = Add
class-add-line = Paste the links, or a whole chat or email. Hunch finds every result in it.
class-add-file = Choose a file
class-not-added = Nothing was added

## Hand in

class-result-line = Result: { $link }
class-better-stars = { $name } played better. Stars: { $own } against { $other }.
# $own and $other are percentages.
class-better = { $name } played better: { $own } best guesses against { $other }.
class-as-good = You played equally well.
class-no-luck = Nobody was luckier: a puzzle has no luck in it.
class-as-lucky = You were equally lucky.
class-luckier = { $name } was luckier.
class-send-back = Send mine back
class-versus = { $name } and { $rival }
class-well-done = All done, { $name }!
class-hand-in = Now hand it in: send the link to your teacher, or let them scan it.

## Joining

class-name-field = Your first name
class-challenged = { $name } challenges you!
class-join = Join the class game
class-ask-name = What is your first name?
class-undrawable =
    { $count ->
        [one] Hunch cannot draw letter { $places } of this name, and shows ? for it. If you can, spell your name in other letters.
       *[other] Hunch cannot draw letters { $places } of this name, and shows ? for them. If you can, spell your name in other letters.
    }
class-has-finished = { $name } has finished this game. Anybody else starts from the beginning.
class-has-begun = { $name } has begun this game. Anybody else starts from the beginning.
class-are-you = Are you { $name }?

## Lessons

class-own = Make your own
# A button that opens a board.
class-saved-board =
    { $count ->
        [one] { $title }, { $day }: { $count } result
       *[other] { $title }, { $day }: { $count } results
    }
class-boards = Your boards
class-line = Everybody plays the same numbers, and hands in with a link. Nobody needs an account.

## Phrases

class-code-empty = the class code is missing
class-code-letter = no class code has { $letter } in it
class-code-short = the class code is too short, so a letter is missing or wrong
class-code-long = the class code is too long, so a letter is extra or wrong
class-code-miscopied = a letter of the class code is wrong, so check each one
class-code-newer = that class code needs a newer Hunch
class-result-short = the link is cut short, so ask for all of it
class-result-changed = the link has been damaged, so ask for it again
class-result-version = the link is damaged at its start, or needs a newer Hunch
class-too-many = a board holds { $most } results, and this would make { $count }
class-too-much = that is more than { $most } MiB of text, so add it in smaller parts
class-file-archive = that file is packed, as a zip or a Word file is. Unpack it and choose the text file inside, or open it and paste its text
class-file-picture = that file is a picture or a PDF. Copy the links as text, and paste them
class-tally = New: { $new }. Repeated: { $repeated }. Damaged: { $damaged }.
class-tally-updated = Brought up to date: { $count }.
class-tally-elsewhere = Put on the boards of other games: { $count }. Go back to see them.
class-out-of = { $count } of { $all }
# These seven follow "Luck:", and are cells of a narrow table.
class-luck-none = none needed
class-luck-very = very lucky
class-luck-lucky = lucky
class-luck-little = a little lucky
class-luck-even = as expected
class-luck-unlucky = unlucky
class-luck-very-unlucky = very unlucky
class-score-stars = Best moves: { $best }. Solved: { $won }. Stars: { $stars }.
# $best is a percentage, $won is class-out-of, and $luck is one of class-luck-*.
class-score = Best guesses: { $best }. Won: { $won }. Luck: { $luck }.
class-no-score = No score yet.

## Reading

class-unknown-game = this Hunch does not know that game, so it may need a newer one
class-impossible = the result has moves that do not fit its game
class-not-a-class = that result is from a challenge, not from a class

## Ready

class-halving = Halving
class-halving-blurb = 1 to 100 in 7 guesses. Why start in the middle?
class-luck = Skill or luck
class-luck-blurb = Five Classic matches. Does the best player win the most?
class-negative = Negative numbers
class-negative-blurb = -50 to 50 in 7 guesses. Which is higher, -8 or -3?
class-pattern = Find the pattern
class-pattern-blurb = Three puzzles with one host, where halving is not enough.

## Review

class-next-pupil = Next pupil

## Set up

class-long-title = A title may have { $most } characters.
class-title-field = Title, if you like
class-hints = Allow hints
class-make = Make the board
class-set-up = Set up a class game
class-chosen = Chosen: { $levels }

## Sitting

class-place-kept = Your place is kept. Open the same code or link again to carry on.
class-played-on = This game was played on there, so it carries on from where that window left it.

## Standings

class-pupil = Pupil { $number }
# A pupil's second result.
class-again = { $name } ({ $attempt })
class-helped = { $name }, with hints
class-namesake = { $name } #{ $number }
class-unfinished = { $name }, not finished
class-finding-stars = Puzzles solved: { $wins }. Solved within the target: { $clean }.
# $lucky of the wins came from guesses that had not made sure of them. It may be 0.
class-finding-won =
    { $wins ->
        [0] No match was won.
        [one] The class won { $wins } match, and luck helped in { $lucky }.
       *[other] The class won { $wins } matches, and luck helped in { $lucky } of them.
    }
class-finding-lost =
    { $count ->
        [one] { $count } match was lost with no mistake.
       *[other] { $count } matches were lost with no mistake.
    }
class-name = Name
# $round is "Match 2", or a puzzle such as "Echo 3".
class-chart =
    { $count ->
        [one] { $round }, guess { $number }: where { $count } pupil guessed
       *[other] { $round }, guess { $number }: where { $count } pupils guessed
    }
class-chart-caption = Best guesses (dots): { $best } of { $all }. Rings are risky.

## Tools

class-delete = Delete this board?
class-delete-line =
    { $count ->
        [0] It has no results yet.
        [one] Its result goes with it, for good.
       *[other] Its { $count } results go with it, for good.
    }

## Class

class-title = For a class
class-blurb = One game for everybody, and their results on one board

## Chart


## Results on this device

class-device-results = Results on this device
class-played-here = Played here
class-device-results-line = Choose a name to hand in that result.
class-a-challenge = Challenge
class-newer = Newer
class-older = Older
class-hand-in-all = Hand in all
class-hand-in-all-line = Results: { $count }. Send them to your teacher as one text, or as a file.
class-save-results = Save as a file
class-delete-result = Delete this result?
class-delete-result-line = The game that { $name } played goes from this list for good. A board that has it keeps it.
