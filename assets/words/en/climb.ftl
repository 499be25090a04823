## Climb

climb-title = Climb
climb-blurb = Puzzles that keep pace with you.
climb-in-hub = Climb: { $step }
hub-levels = Levels
climb-step = Step { $step }
climb-recipe = Puzzle: { $recipe }
climb-how = Meet the target to climb: four steps at a time until your first miss, and then one. A miss slips you three.
climb-up =
    { $steps ->
        [one] On target! Up one step.
       *[other] On target! Up { $steps } steps.
    }
climb-down =
    { $steps ->
        [0] You missed the target.
        [one] You missed the target. Down one step.
       *[other] You missed the target. Down { $steps } steps.
    }
climb-at-top = On target! This is the top.
climb-now = { $change } You are on step { $step }.
climb-first-try = Only your first try counts, with no Hint, Undo or Restart.
climb-no-help = In Climb only your first try counts, so there is no Hint, Undo or Restart.
climb-warm-up = Here is an easy one to warm up. It does not count.
climb-warmed-up = That was a warm-up, so your step stays the same.
climb-retried = Another try does not change your step.
climb-sent-back = That puzzle is waiting for you in Climb. Play it here first.
climb-mountain = Mountain
climb-next = Next
climb-next-warm-up = Warm-up
climb-dealing = Choosing…
climb-latest = Latest targets met: { $met } of { $all }.
climb-best-step = Best step
climb-best-flag = best { $step }
climb-hosts = Hosts
climb-hosts-line = Choose who you meet on the way up.
climb-hosts-waiting = { $host } already has a puzzle waiting for you. That one still comes first.
climb-hosts-last = Keep at least one host.
climb-misses = My misses
climb-no-misses = Nothing here. A puzzle that you miss waits here until you solve it.
climb-misses-line = Still to solve: { $count }. Each stays until you meet its target. Hints are allowed.
climb-miss = { $number }. { $host }, step { $step }
climb-newer = Newer
climb-older = Older
climb-stats-step = Climb step
climb-stats-played = Puzzles played
climb-stats-chart = Your step after each puzzle
