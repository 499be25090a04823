## Causes

# A message with no capital and no full stop is a clause: it follows a colon, or is made a sentence.
# $text is what was typed, in quotation marks.
number-needed = The box is empty. Pick a number first.
account-email-in-use = a user with that email already exists, so each profile needs its own
number-empty = a number is needed, but this is empty
number-not-a-number = { $text } is not a number
number-not-whole = { $text } is not a whole number
number-out-of-range = { $text } is outside the range { $low } to { $high }
number-ambiguous = { $text } is ambiguous: it could mean two numbers, so leave the point out
bounds-not-ascending = low ({ $low }) must be less than high ({ $high })
# $cause, here and everywhere, is a clause.
bounds-low = low cannot be used: { $cause }
bounds-high = high cannot be used: { $cause }
code-empty = the code is empty
code-too-long = the code { $code } is longer than { $most } characters
account-blank = this cannot be blank
account-long-name = a name has at most { $most } characters
account-unprintable-name = a name cannot hold control characters
account-invalid-email = that is not a valid email address
account-exists = that user already exists
account-unknown = that user does not exist on this device
account-wrong-password = that is the wrong password
account-unhashable = that password cannot be hashed

## Words

# "2, 3 or 4". $others is a list with commas.
either = { $others } or { $last }
# Ends a clause, which has been given its capital.
sentence = { $clause }.
# A name or a title, and then what is said of it.
labelled = { $name }: { $value }
