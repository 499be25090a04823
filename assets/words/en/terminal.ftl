## Failure

stream-failed = the input or output failed: { $cause }
cannot-be-used = { $name } cannot be used: { $cause }
complaint = hunch: { $cause }.

## Play

takes-no-code = { $name } takes no code
takes-no-date = only daily takes a date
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
frame-progress = Drawing { $bar } { $percent }%, { $time } left

## Values

not-one-of = { $value } is not one of { $names }

## Console

terminal-type-or-command = Type { $words }, or { $command } and a number.
terminal-type = Type { $words }.
terminal-unknown-answer = That is not one of the answers.
terminal-field = { $label }?
terminal-long-line = That line is too long: it has over { $most } characters.
terminal-not-text = That line is not UTF-8 text.
