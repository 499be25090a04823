## Flow

count-advice = Type a target from { $low } to { $high }.
count-stopped = Stopped. Press Count to carry on.
countdown-done = Time is up!
count-done = Counted to { $target }!
countdown-ready = Twenty seconds, when you press Count.
count-running = Counting to { $target }.
count-tab = Counter
countdown-tab = Countdown
# A switch: count downwards.
count-down = Down
# A field: the number to count to.
count-target = Target
count-to = Count to { $target }
count-reset = Reset
# A button that starts the counting.
count = Count
count-rounding = Only whole numbers count
count-rounded = { $typed } is rounded to { $target }.

## Count it

count-it-title = Count It
count-it-blurb = Up to 500, or down.
count-it-key-digits = Type a target
