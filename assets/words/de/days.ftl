day-streak =
    { $days ->
        [one] Serie: { $days } Tag.
       *[other] Serie: { $days } Tage.
    }
daily-next = { $streak } Das nächste Tagesspiel kommt in { $hours } Std. { $minutes } Min.
daily-ready = { $streak } Das Tagesspiel von heute ist bereit.
puzzle-share-lost = Hunch-Rätsel { $day }, { $host }: nicht gelöst, Ziel { $target }
puzzle-share-solved = Hunch-Rätsel { $day }, { $host }: { $amount }, Ziel { $target }
puzzle-next-day = { $streak } Das nächste Rätsel kommt in { $hours } Std. { $minutes } Min.
puzzle-day-ready = { $streak } Das Rätsel von heute ist bereit.
day-next-at-midnight = { $streak } Immer um Mitternacht kommt ein neues Spiel.
day-review = Rückblick
puzzle-practise = Üben
puzzle-best-moves = Beste Züge: { $best } von { $moves }.
day-host-half-played = { $host }, angefangen
day-stars =
    { $stars ->
        [0] { $name }, nicht gelöst
        [one] { $name }, { $stars } Stern
       *[other] { $name }, { $stars } Sterne
    }
puzzle-stats-days = Tage gespielt
puzzle-stats-on-target = Tage mit 3 Sternen
puzzle-stats-hosts = Sterne je Wichtel
puzzle-stats-latest-days = Deine letzten Tage
