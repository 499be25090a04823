daily-row-won = { $number }: gefunden. Starke Versuche: { $best } von { $guesses }.
daily-row-lost = { $number }: entwischt. Starke Versuche: { $best } von { $guesses }.
daily-score =
    { $wins ->
        [0] Diesmal sind alle { $matches } entwischt
       *[other] { $wins } von { $matches } gefunden!
    }
daily-share-practice = Später gespielt, zum Üben.
daily-title = Tagesspiel
daily-blurb = Fünf Partien, heute für alle gleich.
daily-day = Tagesspiel, { $day }
daily-played = Du hast heute schon gespielt
daily-earlier = Ein früherer Tag, zum Üben. Er zählt nicht.
daily-tomorrow = Das ist schon das von morgen. Du kannst es jetzt spielen, und es zählt für morgen.
daily-rules = Fünf Partien, heute für alle gleich. Es gibt keine Tipps.
daily-one-attempt = Du spielst nur einmal. Wenn du gehst, kannst du später weitermachen.
daily-earlier-days = Frühere Tage
daily-share = Hunch Tagesspiel { $day }: { $wins } von { $matches } gewonnen, Genauigkeit { $accuracy }
hint-try = Probier { $middle }
lesson-title = Lektion
lesson-blurb = Warum ist die Mitte am besten?
lesson-guess = Rate { $middle }
lesson-step = Warum Halbieren klappt
lesson-end = Gefunden!
lesson-half = Die Mitte lässt höchstens die Hälfte übrig. Darum reichen bei 15 Zahlen immer 4 Versuche.
lesson-double = Mit jedem Versuch mehr kommst du doppelt so weit: 7 Versuche reichen für 127 Zahlen und 20 für eine Million.
mind-undo = Zurück
mind-reader-title = Hellseher
mind-reader-blurb = Denk dir eine Zahl.
mind-too-high = Zu hoch
mind-too-low = Zu tief
mind-correct = Richtig
mind-think = Denk dir eine Zahl von { $low } bis { $high }. Ich brauche höchstens { $guesses } Versuche.
mind-only-one = Nur diese Zahl ist noch übrig.
mind-somewhere = Deine Zahl liegt im Bereich von { $low } bis { $high }.
mind-is-it = Ist es die { $guess }?
mind-take-back = „{ $answer }“ streichen
mind-lowest = { $end } ist die kleinste Zahl
mind-highest = { $end } ist die größte Zahl
mind-clash = Hm, keine Zahl passt
mind-clash-line = „{ $latest }“ und „{ $other }“ können nicht beide stimmen.
mind-found = Deine Zahl ist { $number }!
mind-found-line =
    { $count ->
        [one] Ich habe { $count } Versuch gebraucht, weil ich immer nach der Mitte frage.
       *[other] Ich habe { $count } Versuche gebraucht, weil ich immer nach der Mitte frage.
    }
overtaken = In einem anderen Fenster …
overtaken-played-on = Dieses Spiel wurde weitergespielt. Du machst dort weiter, damit jede Partie nur einmal zählt.
overtaken-ended = Dieses Spiel ist zu Ende gegangen. Es zählt, was du dort gespielt hast.
overtaken-deleted = Dein Profil wurde gelöscht, und sein Spiel auch.
continue-todays = Das von heute
continue-not-now = Nicht jetzt
continue-new = Neues Spiel
continue-first = Du hast „{ $title }“ bei Partie { $number } verlassen.
continue-later = Du hast „{ $title }“ bei Partie { $number } verlassen. Dein Stand: { $summary }.
continue = Weiter
continue-question = Weiterspielen?
continue-yesterday = Es ist das von gestern. Spiel es heute zu Ende, dann zählt es noch für deine Serie.
range = { $low } bis { $high }
guess-too-high = { $guess } ist zu hoch
guess-too-low = { $guess } ist zu tief
guess-correct = { $guess } ist richtig!
summary-empty = Keine Partie gespielt
summary-host =
    { $count ->
        [one] Der Wichtel hat { $count } Zahl gefunden
       *[other] Der Wichtel hat { $count } Zahlen gefunden
    }
summary =
    { $wins } { $wins ->
        [one] Sieg
       *[other] Siege
    } in { $matches } { $matches ->
        [one] Partie
       *[other] Partien
    }
why-the-middle =
    { $count ->
        [one] Nur die { $middle } ist noch übrig.
       *[other] { $middle } ist die Mitte von { $low } bis { $high }. Nach jeder Antwort bleiben von diesen { $count } Zahlen höchstens noch { $half }.
    }
guess-too-late = der Versuch { $guess } kommt nach dem Ende der Partie
result-practice = Dieses Spiel ist zum Üben und kommt nicht in deine Statistik.
prompt-level = Level { $level }
prompt-title = Was rätst du?
prompt-ruled-out = { $guess } ist schon ausgeschlossen.
prompt =
    { $left ->
        [one] Noch { $left } Versuch. Rate eine Zahl von { $low } bis { $high }.
       *[other] Noch { $left } Versuche. Rate eine Zahl von { $low } bis { $high }.
    }
win-found =
    { $count ->
        [one] Du hast sie mit { $count } Versuch gefunden.
       *[other] Du hast sie mit { $count } Versuchen gefunden.
    }
win-recorded = Die Partie ist vorbei und zählt als Sieg.
loss-number = Kein Versuch mehr übrig. Es war die { $number }.
loss-recorded = Die Partie ist vorbei und zählt als Niederlage.
set-progress = Partie { $number } von { $matches }
report-host-won = Mein Sieg
next-level = Nächstes Level
daily-progress = { $number } von { $matches }
report-no-review = Zu Partie { $number } gibt es keinen Rückblick.
report-guesses = Versuche
report-guesses-used = Versuche
report-match = Partie
report-range = Bereich
report-result = Ergebnis
report-win = Sieg
report-loss = Verloren
report-unfinished = Offen
report = Dein Bericht
report-question = Noch eine Partie?
report-all-done = Geschafft!
report-game-won = Du hast das Spiel gewonnen!
report-final = Schlussbericht
report-code = Spielcode: { $code }
report-review = Rückblick auf Partie { $number }: { $headline }
report-line-win = gewonnen
report-line-loss = verloren
report-line-unfinished = offen
report-line =
    { $guesses ->
        [one] Partie { $number }: { $low } bis { $high }, { $result }, { $guesses } Versuch
       *[other] Partie { $number }: { $low } bis { $high }, { $result }, { $guesses } Versuche
    }
review-try-again = Ab hier noch mal
review-green = Die grüne Linie zeigt die starken Versuche.
verdict-found = Gefunden!
verdict-perfect = Perfekt!
verdict-lucky = Glück gehabt!
verdict-great-unlucky = Stark geraten, aber Pech
verdict-unlucky = Einfach Pech
verdict-got-away = Die ist entwischt
details = Details
often-always = Starke Versuche finden sie jedes Mal.
often = Starke Versuche finden sie in { $wins } von { $tries } Fällen.
often-nearly-always = Starke Versuche finden sie fast jedes Mal.
often-about = Starke Versuche finden sie in etwa { $wins } von { $tries } Fällen.
details-kept = Mit { $guess } blieb deine Chance bei { $after }.
details-cut = Mit { $guess } sank deine Chance von { $before } auf { $after }. Mit { $best } wäre sie nicht gesunken.
details-sum = Bestes Spiel { $par }. Patzer { $slips }. Glück { $luck }.
review-heading = Partie { $number }
review-cornered = Du hast die { $number } eingekreist.
review-fits = Die { $number } passt zu allen Antworten.
review-summary = Es war die { $number }. { $chance }
review-hinted = { $summary } Du hattest einen Tipp.
judged-wasted = { $guess } war schon ausgeschlossen.
judged-slip = { $guess } war riskant. Nah an der Mitte schließt du mehr aus.
judged-only = Nur die { $guess } war noch übrig.
judged-most-equal = Fast jede Zahl war so gut wie { $guess }.
judged-best = { $guess } war ein starker Versuch.
judged-gone = Bei { $guess } war der Sieg schon weg.
judged-certain = Mit { $guess } blieb der Sieg sicher.
judged-let-go = Mit { $guess } war der Sieg weg. Mit { $best } wäre er sicher geblieben.
judged-any-of = jeder Zahl von { $low } bis { $high }
set-up = Stell dein Spiel ein
set-up-low = Kleinste Zahl
set-up-high = Größte Zahl
set-up-guesses = Versuche
set-up-easy = Leicht
set-up-hundred = Hundert
set-up-below-zero = Unter null
set-up-huge = Riesig
set-up-odds =
    { $certain ->
        [one] Bestes Spiel gewinnt zu { $par }. Mit { $certain } Versuch ist der Sieg sicher.
       *[other] Bestes Spiel gewinnt zu { $par }. Mit { $certain } Versuchen ist der Sieg sicher.
    }
daily-place-kept = Du kannst das Tagesspiel später fortsetzen.
share-with-accuracy = Hunch { $title }: { $summary }, Genauigkeit { $accuracy }. Du bist dran: { $link }
share = Hunch { $title }: { $summary }. Du bist dran: { $link }
classic-title = Klassik
classic-blurb = Drei Versuche. Wie viel war Glück?
custom-title = Nach Maß
custom-blurb = Du machst die Regeln.
custom-rules-choose = Du wählst die kleinste Zahl, die größte und wie viele Versuche du hast.
custom-rules-host = Der Wichtel denkt sich eine Zahl und sagt dir nach jedem Versuch die Richtung.
custom-rules = Dein Spiel, deine Regeln
custom-address = „Nach Maß“ braucht hinter dem Code drei Zahlen: die kleinste, die größte und die Versuche
devious-title = Schlitzohr
devious-blurb = Kein Patzer erlaubt.
devious-rules-dodge = Ich denke mir keine Zahl. Ich antworte so, dass die meisten Zahlen übrig bleiben, und gebe erst bei der letzten auf. Aber ich lüge nie.
devious-rules-levels = Deine Versuche reichen nur, wenn du perfekt spielst. Jeder Sieg bringt dich ein Level weiter, und es gibt { $levels }.
devious-rules = Ich trickse
standing-daily = Fünf Partien
standing-yesterday = Spiel von gestern
standing-level = Level { $level } von { $levels }
standing-set-up = Zuletzt: { $low } bis { $high } mit { $guesses }
standing-continue = Weiter mit Partie { $number }
guess-key-digits = Zahl eingeben
guess-key-answers = H, T, R, Z
guess-key-answers-do = Dem Hellseher antworten
guess-key-rows = Auf, Ab
guess-key-rows-do = Rückblick wählen
header-code = Code { $code }
header-level = { $title } · Level { $level }
header-match = { $title } · Partie { $number }
header-score =
    { $wins ->
        [one] { $wins } Sieg · { $losses } verloren
       *[other] { $wins } Siege · { $losses } verloren
    }
tile-too-high = zu hoch
tile-too-low = zu tief
tile = Kachel { $number }
number-line = Zahlenstrahl
levels-not-reached = Level { $level } ist noch zu, denn du bist erst bei Level { $highest }
levels-earlier = Frühere Level
levels-play = Level { $highest } spielen
lesson-offer = Zeig mir den Trick
lesson-piles = { $guess } lässt Stapel mit { $below } und { $above } übrig.
lesson-ruled-out = { $guess } ist schon ausgeschlossen. Das teilt nichts.
lesson-choose = Wähle eine Kachel
lesson-choose-line = Meine Zahl ist eine von 1 bis 15. Zeig auf eine Kachel, dann siehst du ihre zwei Stapel. Dann rate.
lesson-try = Jetzt du
lesson-try-line =
    { $left ->
        [one] Ich stecke im größeren Stapel! Du hast { $left } Versuch.
       *[other] Ich stecke im größeren Stapel! Du hast { $left } Versuche.
    }
lesson-found-middle = Das ist die Mitte!
lesson-compare = Rand oder Mitte?
lesson-compare-line = Die Zahl kann im größeren Stapel stecken. Die Mitte hält diesen Stapel klein.
try-again = Noch mal
lesson-lost = Ich bin entwischt!
lesson-lost-line = Ein Stapel war zu groß. Mach die beiden Stapel jedes Mal gleich groß.
lesson-lost-ruled-out = { $guess } war schon ausgeschlossen und hat dir nichts Neues verraten. Nimm nur Zahlen, die noch im Stapel sind.
practice-title = Aus Patzern lernen
practice-blurb = Finde Zug für Zug einen besseren Versuch.
second-try-title = Zweiter Anlauf
practice-ask = Welche Zahl ist die beste?
practice-position =
    { $left ->
        [one] Die Zahl ist eine von { $low } bis { $high }, und du hast { $left } Versuch.
       *[other] Die Zahl ist eine von { $low } bis { $high }, und du hast { $left } Versuche.
    }
practice-done = Kein Patzer mehr!
practice-done-line = Wenn dir ein neuer passiert, wartet er hier auf dich.
practice-good = { $guess } ist ein starker Versuch!
practice-left =
    { $count ->
        [0] Das war der letzte.
        [one] Noch { $count } Patzer wartet auf dich.
       *[other] Noch { $count } Patzer warten auf dich.
    }
practice-risky = { $guess } ist riskant
practice-better = Mit { $best } schließt du mehr aus. Diese Aufgabe kommt wieder.
set-classic =
    { $matches ->
        [one] Klassik, { $matches } Partie
       *[other] Klassik, { $matches } Partien
    }
set-range =
    { $guesses ->
        [one] { $low } bis { $high } mit { $guesses } Versuch
       *[other] { $low } bis { $high } mit { $guesses } Versuchen
    }
set-custom =
    { $matches ->
        [one] { $each }, { $matches } Partie
       *[other] { $each }, { $matches } Partien
    }
set-matches = Partien
set-match = Partie { $number }
