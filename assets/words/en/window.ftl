## Files

downloaded = Look for { $file } in your downloads.
not-exported = Nothing was exported
not-imported = Nothing was changed
not-imported-line = That file cannot be imported: { $cause }.

## Choices

copied = Copied
hide-password = Hide password
show-password = Show password
close = Close

## Desktop

no-display = no display was found
no-graphics-driver = no graphics driver was found

## Form

keypad = Keypad

## Hub

hub-lead = Guess the number
hub-play = Play { $title }

## Keypad

# The key that erases a digit.
keypad-delete = Delete

## Stats

stats-no-charts = Finish a match, and your charts will show here.
stats-bars-title = Guesses needed to win
stats-plot = { $title }, match by match
stats-accuracy = Accuracy, in %
# Luck is measured in wins.
stats-luck = Luck, in wins

## Graphics

graphics-failed = the graphics card failed, so Hunch has stopped ({ $cause })

## Home

# The screen with all the games.
home = Home

## Cards

hub-stars = { $earned } / { $all }

## Today

hub-today = Today

## Picker

picker-title = Which file?
picker-open = Open
picker-missing = This computer cannot show a list of its files. That needs xdg-desktop-portal or zenity. Type the file's path instead.

## Paste box

paste-box-long =
    { $lines ->
        [one] { $lines } long line is here.
       *[other] { $lines } lines are here.
    }
