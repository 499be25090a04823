## Words that several programs use

# A button: a verb.
guess = Guess
your-guess = Your guess
hint = Hint
no-thanks = No, thanks
play-again = Play again
next = Next
stop = Stop
key-digits = 0 to 9

## Calendar

# The example is typed, and stays as it is.
date-unreadable = { $text } is not a date like 2026-01-31
date-to-come = { $day } has not come yet: today is { $today }

## Address

address-garbled = some of its letters are garbled
address-unknown = Hunch has no game called { $name }
address-too-long = { $title } has no use for the { $extra } in it

## Catalogue

takes-no-level = { $name } has no levels
needs-window = { $title } needs a window, and cannot be played in the terminal

## Choice

ok = OK
cancel = Cancel
copy = Copy

## Tables

# A label and its number, for a screen reader.
figure = { $name } { $value }

## Hub

# Days in a row. Keep it short.
hub-streak =
    { $days ->
        [one] { $days } day running
       *[other] { $days } days running
    }
hub-spoken = { $title }: { $blurb }
hub-half-played = Half played
hub-code-blurb = Play a game that somebody shared.
hub-stats-blurb = See how you have done.
# The name stays.
hub-title = Hunch
hub-question = What would you like to play?

## Keys

key-enter = Enter
key-enter-does = Press the button
key-tab = Tab
key-tab-does = Next button
key-shift-tab = Shift+Tab
key-shift-tab-does = The one before
key-escape = Esc
key-escape-does = Cancel, or go back
# The keys of yes and no in typed-words.
key-yes-no = Y, N
key-yes-no-does = Yes or no
key-page-down = Page Down
key-page-down-does = Scroll
key-question-mark-does = Show this list
key-arrows = Arrows
key-hub-arrows-does = Move to a game
keys-key = Key
keys-does = What it does
# The keys of a keyboard.
keys = Keys

## Opening

cannot-open = That game cannot be opened

## Play code

play-code-as = Play as { $title }
play-code-field = Code or link
play-code = Play a code
play = Play
play-code-line = Everybody with the same code gets the same numbers. A code alone plays { $title }.
play-code-dead-link = the link { $link } does not lead to a game

## Quit

yes = Yes
no = No
quit = End the match and the game?
quit-for-now = Stop for now?
quit-place-kept = Your place is kept.

## Saving

save-trouble = About your save

## Settings

settings-links = Classes and challenges
settings-mute = Mute
# This and the next two are volumes.
settings-quiet = Quiet
settings-usual = Usual
settings-loud = Loud
settings-reduced-motion = Reduced motion
settings-high-contrast = High contrast
settings-full-screen = Full screen
settings-sound = Sound
settings-text-size = Text size
settings-display = Display
done = Done
settings = Settings
settings-language = Language
settings-language-later = What is open behind this changes at your next move.
settings-no-sound = This copy was built without sound.

## Stats

story-too-soon =
    { $count ->
        [one] Play { $count } more match to see if you are getting better.
       *[other] Play { $count } more matches to see if you are getting better.
    }
story-better = You are getting better: { $now } in 10 of your guesses are great, up from { $before }.
story-worse = Lately { $now } in 10 of your guesses are great, down from { $before }, so try the middle more.
story-steady = You are steady: { $now } in 10 of your guesses are great.
story-no-luck = Matches with no luck in them, as in Devious, are left out of accuracy and luck.
stats-stars = Stars
stats-star-count = { $earned }/{ $all }
stats-all = All
stats-calendar = Calendar
stats-export-advice = A browser can forget a site that is not used. Export keeps a copy.
# This and the next four stand under a number, three abreast on a phone. Keep them short.
stats-matches = Matches
stats-wins = Wins
stats-streak = Streak
stats-best-streak = Best streak
stats-daily-streak = Daily streak
stats-last-bar = { $wins } in { $guesses } or more
# $wins matches were won with $guesses guesses.
stats-bar = { $wins } in { $guesses }
stats-no-bars = Wins by guesses needed: none yet.
stats-bars = Wins by guesses needed: { $bars }.
stats-figure = { $name }: { $value }
totals-accuracy =
    { $guesses ->
        [one] Accuracy { $accuracy }: { $best_guesses } of { $guesses } guess was great.
       *[other] Accuracy { $accuracy }: { $best_guesses } of { $guesses } guesses were great.
    }
# $par, $slips and $luck are percentages.
totals-wins =
    { $matches ->
        [one] In { $matches } match: best play { $par }, slips { $slips }, luck { $luck }.
       *[other] In { $matches } matches: best play { $par }, slips { $slips }, luck { $luck }.
    }
stats = Stats
guest = Guest
export = Export
import = Import

## Thanks

thanks-come-back = Come back soon.
thanks = Thanks for playing

## Pasted

pasted-bad-address = that address does not lead to a game: { $cause }

## Days

days-played = { $day }, played
days-half-played = { $day }, half played
days-yesterday = Yesterday's is half played. Finish it today, and it still counts.
# A button: the next month.
days-later = Later
days-line =
    { $count ->
        [0] Pick a day to play its Daily for practice.
        [one] You have played on { $count } day. Pick a day to play its Daily for practice.
       *[other] You have played on { $count } days. Pick a day to play its Daily for practice.
    }
# A button: the month before.
days-earlier = Earlier

## Files

file-too-large = it is too large: a browser takes 128 MiB at most, and the desktop game takes any size
file-not-plain = it is not a plain file

## Referee

challenge-a-friend = Challenge a friend

## Site

site-choice = Web page for links
site-too-long = That address is too long for a QR code. It may have { $most } characters.
site-not-an-address = { $text } is not a web address. One starts with https:// and has no spaces.
site-field = Address
site-line = Where is Hunch on the web? Links and QR codes will lead there. Leave it empty for none.
site-line-built-in = Where is Hunch on the web? Links and QR codes will lead there. Leave it empty to use { $address }
