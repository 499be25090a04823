## Failure

stream-failed = the input or output failed: { $cause }
cannot-be-used = { $name } cannot be used: { $cause }
complaint = hunch: { $cause }.

## Play

takes-no-code = { $name } takes no code
# daily is typed, and stays as it is.
takes-no-date = only daily takes a date
# $cause is no-display or no-graphics-driver.
carries-on = { $cause }, so the game carries on in the terminal

## Review

review-unfinished =
    { $left ->
        [one] the match is unfinished: { $secret } is not found, with { $left } guess left
       *[other] the match is unfinished: { $secret } is not found, with { $left } guesses left
    }
review-win = A win. { $headline }
review-loss = A loss. { $headline }

## Test frame

standard-input = standard input
frame-seed = seed { $code }
# $bar is a progress bar.
frame-progress = Drawing { $bar } { $percent }%, { $time } left

## Values

not-one-of = { $value } is not one of { $names }

## Console

# $words is such as "yes or no".
terminal-type-or-command = Type { $words }, or { $command } and a number.
terminal-type = Type { $words }.
terminal-unknown-answer = That is not one of the answers.
terminal-field = { $label }?
terminal-long-line = That line is too long: it has over { $most } characters.
terminal-not-text = That line is not UTF-8 text.

## Class results

class-file-failed = { $file } cannot be read: { $cause }
class-too-many-games = these are the results of more than { $most } games
class-counts = results: { $new }, repeated: { $repeated }, damaged: { $damaged }
class-none-played = no class game or challenge has been played on this device
