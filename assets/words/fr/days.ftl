day-streak =
    { $days ->
        [one] Série : { $days } jour.
       *[other] Série : { $days } jours.
    }
daily-next = { $streak } Prochain Défi dans { $hours } h { $minutes } min.
daily-ready = { $streak } Le Défi du jour t’attend.
puzzle-share-lost = Hunch, énigme du { $day } : j’ai perdu contre { $host }, objectif { $target }
puzzle-share-solved = Hunch, énigme du { $day }, { $host } : { $amount }, objectif { $target }
puzzle-next-day = { $streak } Prochaine énigme dans { $hours } h { $minutes } min.
puzzle-day-ready = { $streak } L’énigme du jour t’attend.
day-next-at-midnight = { $streak } Un nouveau jeu arrive chaque nuit à minuit.
day-review = Analyse
puzzle-practise = S’entraîner
puzzle-best-moves = Meilleurs coups : { $best } sur { $moves }.
day-host-half-played = { $host }, en cours
day-stars =
    { $stars ->
        [0] { $name }, sans étoile
        [one] { $name }, { $stars } étoile
       *[other] { $name }, { $stars } étoiles
    }
puzzle-stats-days = Jours joués
puzzle-stats-on-target = Jours à 3 étoiles
puzzle-stats-hosts = Étoiles par créature
puzzle-stats-latest-days = Tes derniers jours
