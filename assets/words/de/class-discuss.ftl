class-round-unfinished = Noch nicht fertig
class-tiles-lie = Eine Kachel mit dunklem Rand passt nur, wenn eine Antwort gelogen war.
discuss-progress = Frage { $number } von { $all }
discuss-reveal = Antwort zeigen
discuss-next = Nächste Frage
discuss-previous = Vorige
discuss-again = Erste Frage
discuss-every-guess = Alle Versuche
discuss-ask-first = Womit haben wir angefangen? Welcher Anfang ist am besten?
discuss-ask-later = Was haben wir dann versucht? Was ist jetzt am besten?
discuss-ask-wins =
    { $unit ->
        [stars] Haben die besten Züge die meisten Sterne gebracht?
       *[wins] Hat am meisten gewonnen, wer am besten geraten hat?
    }
discuss-best-was = Am besten: { $moves }
discuss-more = einer von { $count } weiteren
discuss-best-middle = Die Mitte von dem, was übrig ist, gehört immer zu den besten.
discuss-best-differs = Das hängt davon ab, was übrig war. Drück auf einen Punkt, um seine Kacheln zu sehen.
discuss-each-dot = Jeder Punkt ist ein Kind. Drück auf einen, um das Spiel zu sehen.
discuss-by-position = Jeder Punkt ist ein Versuch, zwischen den Zahlen, die dem Kind noch blieben.
discuss-nobody = In diesem Bild ist noch niemand.
discuss-others = andere
discuss-lowest = ganz unten
discuss-middle = Mitte
discuss-highest = ganz oben
discuss-ruled-out = schon raus
discuss-pupils =
    { $count ->
        [one] { $count } Kind
       *[other] { $count } Kinder
    }
discuss-wins-title =
    { $unit ->
        [stars] Sterne und Können
       *[wins] Siege und Können
    }
discuss-unit =
    { $unit ->
        [stars] Sterne
       *[wins] Siege
    }
discuss-level = { $scored }: { $score }. Können von { $low } bis { $high }
discuss-skill = Können
discuss-at-random = per Zufall
discuss-best-play = bestes Spiel
discuss-dotted = Die gepunktete Linie zeigt, was zu erwarten ist.
discuss-unfinished = Ein Ring ist noch nicht fertig.
discuss-expected =
    { $unit ->
        [stars] Im Schnitt bringt Zufall { $random } Sterne, und bestes Spiel { $best }.
       *[wins] Im Schnitt bringt Zufall { $random } Siege, und bestes Spiel { $best }.
    }
discuss-questions = Fragen
discuss-header = { $progress } · { $chart }
discuss-shared-luck = Alle hatten dieselben Zahlen, also auch ähnliches Glück.
discuss-keys = Beim Besprechen vor und zurück. Das geht auch mit einem Presenter.
