## The end of a game of the day. $streak, everywhere, is the sentence day-streak.

day-streak =
    { $days ->
        [one] Streak: { $days } day.
       *[other] Streak: { $days } days.
    }
daily-next = { $streak } The next Daily is in { $hours } h { $minutes } min.
daily-ready = { $streak } Today's Daily is ready.
puzzle-share-lost = Hunch puzzle { $day }: { $host } beat me, target { $target }
puzzle-share-solved = Hunch puzzle { $day }, { $host }: { $amount }, target { $target }
puzzle-next-day = { $streak } The next puzzle is in { $hours } h { $minutes } min.
puzzle-day-ready = { $streak } Today's puzzle is ready.
day-next-at-midnight = { $streak } A new game comes every midnight.
day-review = Review
puzzle-practise = Practise
puzzle-best-moves = Best moves: { $best } of { $moves }.
day-host-half-played = { $host }, half played
day-stars =
    { $stars ->
        [0] { $name }, not solved
        [one] { $name }, { $stars } star
       *[other] { $name }, { $stars } stars
    }
puzzle-stats-days = Days played
puzzle-stats-on-target = 3-star days
puzzle-stats-hosts = Each host's stars
puzzle-stats-latest-days = Your latest days
