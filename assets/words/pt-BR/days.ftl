day-streak =
    { $days ->
        [0] Sequência: { $days } dias.
        [one] Sequência: { $days } dia.
       *[other] Sequência: { $days } dias.
    }
daily-next = { $streak } Próximo desafio diário em { $hours } h { $minutes } min.
daily-ready = { $streak } O desafio de hoje já está pronto.
puzzle-share-lost = Hunch, enigma de { $day }: { $host } me venceu, meta { $target }
puzzle-share-solved = Hunch, enigma de { $day }, { $host }: { $amount }, meta { $target }
puzzle-next-day = { $streak } Próximo enigma em { $hours } h { $minutes } min.
puzzle-day-ready = { $streak } O enigma de hoje já chegou.
day-next-at-midnight = { $streak } Toda meia-noite chega um jogo novo.
day-review = Revisão
puzzle-practise = Treinar
puzzle-best-moves = Melhores jogadas: { $best } de { $moves }.
day-host-half-played = { $host }, pela metade
day-stars =
    { $stars ->
        [0] { $name }, sem estrelas
        [one] { $name }, { $stars } estrela
       *[other] { $name }, { $stars } estrelas
    }
puzzle-stats-days = Dias jogados
puzzle-stats-on-target = Dias de 3 estrelas
puzzle-stats-hosts = Estrelas por monstrinho
puzzle-stats-latest-days = Seus últimos dias
