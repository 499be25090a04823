day-streak =
    { $days ->
        [one] Серія: { $days } день.
        [few] Серія: { $days } дні.
       *[other] Серія: { $days } днів.
    }
daily-next = { $streak } Наступна гра дня — через { $hours } год { $minutes } хв.
daily-ready = { $streak } Сьогоднішня гра дня вже чекає.
puzzle-share-lost = Hunch, загадка { $day }, { $host }: не розгадано, ціль { $target }
puzzle-share-solved = Hunch, загадка { $day }, { $host }: { $amount }, ціль { $target }
puzzle-next-day = { $streak } Наступна загадка — через { $hours } год { $minutes } хв.
puzzle-day-ready = { $streak } Загадка дня вже чекає.
day-next-at-midnight = { $streak } Щоночі опівночі з’являється нова гра.
day-review = Розбір
puzzle-practise = Тренуватися
puzzle-best-moves = Найкращих ходів: { $best } з { $moves }.
day-host-half-played = { $host }, розпочато
day-stars =
    { $stars ->
        [0] { $name }, не розгадано
        [one] { $name }, { $stars } зірка
        [few] { $name }, { $stars } зірки
       *[other] { $name }, { $stars } зірок
    }
puzzle-stats-days = Зіграно днів
puzzle-stats-on-target = Днів із 3 зірками
puzzle-stats-hosts = Зірки за ведучими
puzzle-stats-latest-days = Твої останні дні
