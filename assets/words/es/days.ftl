day-streak =
    { $days ->
        [one] Racha: { $days } día.
       *[other] Racha: { $days } días.
    }
daily-next = { $streak } Próximo Reto diario en { $hours } h { $minutes } min.
daily-ready = { $streak } El Reto diario de hoy te espera.
puzzle-share-lost = Hunch, enigma del { $day }: me ganó { $host }, meta { $target }
puzzle-share-solved = Hunch, enigma del { $day }, { $host }: { $amount }, meta { $target }
puzzle-next-day = { $streak } Próximo enigma en { $hours } h { $minutes } min.
puzzle-day-ready = { $streak } El enigma de hoy te espera.
day-next-at-midnight = { $streak } Cada medianoche llega un juego nuevo.
day-review = Repaso
puzzle-practise = Practicar
puzzle-best-moves = Mejores jugadas: { $best } de { $moves }.
day-host-half-played = { $host }, a medias
day-stars =
    { $stars ->
        [0] { $name }, sin resolver
        [one] { $name }, { $stars } estrella
       *[other] { $name }, { $stars } estrellas
    }
puzzle-stats-days = Días jugados
puzzle-stats-on-target = Días de 3 estrellas
puzzle-stats-hosts = Estrellas por monstruito
puzzle-stats-latest-days = Tus últimos días
