puzzle-host =
    { $host ->
        [balloons] Ballons
        [warmer] Wärmer
        [echo] Echo
        [fibber] Flunkerer
        [digits] Ziffern
        [clues] Fragen
        [fox] Fuchs
        [toll] Zoll
       *[other] { $host }
    }
puzzle-motto =
    { $host ->
        [balloons] Zu hoch? Peng!
        [warmer] Wärmer oder kälter?
        [echo] Ich antworte spät …
        [fibber] Ich darf einmal lügen.
        [digits] Knack meinen Code.
        [clues] Frag mich was.
        [fox] Daneben? Ich laufe!
        [toll] Jeder Fehler kostet.
       *[other] { $host }
    }
puzzle-rule =
    { $host ->
        [balloons] Ich sage dir, ob deine Zahl zu hoch oder zu tief ist. Bei „zu hoch“ platzt ein Ballon. Platzt der letzte, hast du verloren!
        [warmer] Ich sage „wärmer“, wenn dein Versuch näher an der Zahl liegt als der davor, und „kälter“, wenn er weiter weg ist. Sonst sage ich „gleich weit“.
        [echo] Ich sage „zu hoch“ oder „zu tief“, aber einen Versuch zu spät. Nach deinem zweiten antworte ich auf den ersten.
        [fibber] Ich sage „zu hoch“ oder „zu tief“, aber einmal darf ich lügen. Wenn du richtig rätst, lüge ich nie.
        [digits] Finde einen Code aus lauter verschiedenen Ziffern. Ich sage, wie viele deiner Ziffern am richtigen Platz stehen und wie viele im Code vorkommen, aber woanders.
        [clues] Wähle eine Karte und stell mir ihre Frage, oder rate eine Zahl. Jede Karte zählt als Versuch, also wähle gut!
        [fox] Ich stecke in einem Loch und muss nach jedem Fehlversuch durch einen Gang laufen. Du fängst mich, wenn ich in keinem anderen Loch sein kann.
        [toll] Ich sage zu hoch oder zu niedrig, und jeder Fehlversuch kostet den Preis seiner Zahl. Der Treffer ist gratis, also zahle so wenig wie möglich!
       *[other] { $host }
    }
puzzle-reminder =
    { $host ->
        [balloons]
            { $number ->
                [one] Noch ein Ballon.
               *[other] Noch { $number } Ballons.
            }
        [warmer] Als Nächstes vergleiche ich mit { $number }.
        [echo] Die Antwort zu { $number } kommt noch.
       *[other] { $number }
    }
puzzle-dead-end =
    { $host ->
        [balloons] Der letzte Ballon ist geplatzt. Es hätte die { $number } sein können.
       *[other] { $number }
    }
puzzle-idea-title =
    { $host ->
        [balloons] Dreieckszahlen
        [warmer] Ziele mit der Mittellinie
        [echo] Fibonacci-Zahlen
        [fibber] Manche Zahlen wiegen mehr
        [digits] Halte alle Stapel klein
        [clues] Denk eine Karte voraus
        [fox] Färbe die Löcher
        [toll] Wiege die Kosten ab
       *[other] { $host }
    }
puzzle-idea =
    { $host ->
        [balloons] Mach mit zwei Ballons jeden Sprung um eins kürzer als den davor, denn wenn einer platzt, musst du einzeln hochzählen. So reichen 5 Versuche für 5 + 4 + 3 + 2 + 1 = 15 Zahlen: ein Dreieck!
        [warmer] Wärmer oder kälter verrät, auf welcher Seite der Mittellinie zwischen deinen Versuchen die Zahl liegt. Ziele also mit der Linie: Leg sie in die Mitte der übrigen Zahlen, auch wenn dein Versuch schon ausgeschlossen ist.
        [echo] Du musst weiterraten, bevor du die Antwort hörst. Teile die Zahlen also ungleich. Die besten Versuche kommen aus der Reihe 1, 2, 3, 5, 8, 13, 21: Jede Zahl ist die Summe der beiden davor.
        [fibber] Eine Zahl, die zu allen Antworten passt, ist schwer: Erst zwei Antworten schließen sie aus, denn eine kann gelogen sein. Eine Zahl, die schon eine Lüge braucht, ist leicht. Rate dort, wo beide Seiten gleich viel wiegen.
        [digits] Ein Versuch sortiert die Codes in Stapel, einen für jede Antwort, und du bekommst den schwersten. Wähle also den Versuch, dessen größter Stapel am kleinsten ist.
        [clues] Eine gute Karte teilt die Zahlen gleichmäßig. Die beste lässt außerdem zwei Hälften übrig, die deine anderen Karten wieder teilen können.
        [fox] Färbe die Löcher wie ein Schachbrett: Der Fuchs wechselt bei jedem Zug die Farbe. Suche also einmal alles für die eine Startfarbe ab und dann noch einmal für die andere.
        [toll] Ein paar teure Zahlen können mehr kosten als viele billige. Teile also dort, wo beide Seiten gleich viel kosten, nicht dort, wo sie gleich groß sind.
       *[other] { $host }
    }
puzzle-card-question =
    { $card ->
        [even] Ist sie gerade?
        [prime] Ist sie eine Primzahl?
        [square] Ist sie eine Quadratzahl?
        [multiple] Ist sie durch { $number } teilbar?
        [factor] Ist sie ein Teiler von { $number }?
       *[digit] Kommt eine { $number } vor?
    }
puzzle-card-face =
    { $card ->
        [even] Gerade?
        [prime] Prim-|zahl?
        [square] Quadrat-|zahl?
        [multiple] Teilbar|durch { $number }?
        [factor] Teiler|von { $number }?
       *[digit] Mit|einer { $number }?
    }
puzzle-card-meaning =
    { $card ->
        [even] Eine gerade Zahl lässt sich in Paare aufteilen, wie 2, 4 und 6.
        [prime] Eine Primzahl hat genau zwei Teiler, 1 und sich selbst, wie 2, 3, 5 und 7.
        [square] Eine Quadratzahl ist eine Zahl mal sich selbst, wie 1, 4 und 9.
        [multiple] Eine Zahl, die durch { $number } teilbar ist, steht in der { $number }er-Reihe.
        [factor] Ein Teiler von { $number } teilt { $number } ohne Rest.
       *[digit] Eine ihrer Ziffern ist eine { $number }.
    }
puzzle-restart = Neustart
puzzle-map = Alle Rätsel
puzzle-unknown = { $name } ist kein Rätsel wie balloons-3, today oder 2026-01-31
puzzle-no-such-level = { $host } hat die Level 1 bis { $last }, und { $number } gehört nicht dazu
puzzle-no-cards = dieser Wichtel hat keine Karten
puzzle-no-such-card = diese Karte gibt es nicht: { $cause }
puzzle-card-asked = du hast Karte { $place } schon gespielt
puzzle-over = dieses Rätsel ist vorbei
puzzle-nothing-to-undo = es gibt keinen Versuch zum Zurücknehmen
puzzle-counts = beim ersten Anlauf im Tagesrätsel gibt es weder Tipp noch Zurück noch Neustart
puzzle-not-a-code = { $text } ist kein Code aus Ziffern
puzzle-wrong-length = ein Code hat { $needed } Ziffern
puzzle-digit-outside = die Ziffer { $digit } liegt nicht im Bereich von { $low } bis { $high }
puzzle-digit-twice = die Ziffer { $digit } darf im Code nicht zweimal vorkommen
puzzle-set-progress = Das war Rätsel { $number } von { $levels }.
puzzle-try-again = Ab hier noch mal
puzzle-try-again-costs = Ab hier gibt es höchstens 2 Sterne. Mit einem Neustart sind 3 möglich.
puzzle-solved =
    { $count ->
        [one] Mit { $count } Versuch gelöst: { $stars }
       *[other] Mit { $count } Versuchen gelöst: { $stars }
    }
puzzle-solved-for-coins =
    { $count ->
        [one] Für { $count } Münze gelöst: { $stars }
       *[other] Für { $count } Münzen gelöst: { $stars }
    }
puzzle-not-solved = Nicht gelöst
puzzle-out-of-guesses = Kein Versuch mehr übrig. Es hätte die { $number } sein können.
puzzle-out-of-coins = Deine Münzen sind alle. Es hätte { $number } sein können.
puzzle-lied-high = „{ $guess } ist zu hoch“ war gelogen!
puzzle-lied-low = „{ $guess } ist zu tief“ war gelogen!
puzzle-no-lie = Diesmal habe ich nicht gelogen.
puzzle-path = So hätte ich laufen können: { $places }.
puzzle-review = Du hast { $played } gespielt. Besser war { $better }.
puzzle-helped = Ohne „Tipp“ und „Zurück“ gibt es 3 Sterne.
puzzle-see-idea = Zeig die Idee
puzzle-see-review = Rückblick
puzzle-level-stars =
    { $stars ->
        [one] { $name }: { $stars } Stern
       *[other] { $name }: { $stars } Sterne
    }
puzzle-total = { $stars } von { $most } Sternen
puzzle-next-is = Als Nächstes: { $name }
puzzle-map-how = Gib den Namen eines Levels ein, zum Beispiel echo-3.
puzzle-today-done = Heute: fertig
puzzle-today = Heute: { $host }
puzzle-play = { $level } spielen
puzzles-title = Rätsel
puzzle-map-line = Hier hilft kein Glück: Jeder Wichtel gibt die schwerste Antwort, die passt. Schaff das Ziel für 3 Sterne.
puzzle-back = Weglegen
map-idea-short = Idee
puzzle-target-earns = Ziel: { $amount }, für 3 Sterne.
puzzle-day-before = Der Tag davor
puzzle-first-try = Dein erster Anlauf zählt. Es gibt weder Tipp noch Zurück noch Neustart.
puzzle-played-already = Dein erster Anlauf ist gewertet. Dieser hier ist zum Üben.
puzzle-no-secret = Ich denke mir keine Zahl. Ich überlege es mir immer neu und gebe die schwerste Antwort, die stimmen kann!
puzzle-of-day = { $host }, { $day }
puzzle-level = { $host } { $number }
puzzle-guesses =
    { $count ->
        [one] { $count } Versuch
       *[other] { $count } Versuche
    }
puzzle-coins =
    { $count ->
        [one] { $count } Münze
       *[other] { $count } Münzen
    }
puzzle-stars =
    { $count ->
        [one] { $count } Stern
       *[other] { $count } Sterne
    }
puzzle-target = Ziel: { $amount }
puzzle-guess-code = Rate einen Code: { $length } Ziffern von { $low } bis { $high }.
puzzle-guess-number = Rate eine Zahl von { $low } bis { $high }.
puzzle-pick-a-card = Drück auf eine Karte.
puzzle-not-it = { $guess } ist es nicht
puzzle-warmer = { $guess } ist wärmer
puzzle-colder = { $guess } ist kälter
puzzle-just-as-far = { $guess } ist gleich weit weg
puzzle-places = { $in_place } am Platz, { $out_of_place } woanders
puzzle-clue-yes = { $question } Ja
puzzle-clue-no = { $question } Nein
puzzle-card-quoted = „{ $question }“
puzzle-fits = Passt zu allen Antworten: { $numbers }.
puzzle-fits-if-lied = Passt, wenn eine Antwort gelogen war: { $numbers }.
puzzle-why-only = Nichts anderes passt.
puzzle-why-safe = Mit jeder höheren Zahl könntest du sofort verlieren.
puzzle-why-each = Nur { $left } sind übrig. Am besten probierst du sie der Reihe nach.
puzzle-why-prepares = Das verrät jetzt wenig, aber danach teilt dein nächster Versuch den Rest gut.
puzzle-why-splits =
    { $most_left ->
        [one] Richtig ist das nicht, aber es bleibt dann höchstens { $most_left } übrig.
       *[other] Richtig ist das nicht, aber es bleiben dann höchstens { $most_left } übrig.
    }
puzzle-why-smallest =
    { $most_left ->
        [one] Dann bleibt höchstens { $most_left } übrig, und kein Zug lässt weniger übrig.
       *[other] Dann bleiben höchstens { $most_left } übrig, und kein Zug lässt weniger übrig.
    }
puzzle-why-ahead = { $tempting } teilt gleichmäßiger, aber der Rest dauert dann länger. So reichen { $count } Versuche.
puzzle-set-type-helps = Du kannst auch zurück, anstoß oder tipp eingeben.
puzzle-menu-title = Du spielst { $level }
puzzle-used = Versuche bisher: { $used }. Das Ziel sind { $target }.
puzzle-paid = Münzen bisher: { $used }. Das Ziel sind { $target }.
puzzle-card-in-hand = Karte { $place }: { $question }
puzzle-undo = Zurück
puzzle-type-cards = Mit „frage 2“ spielst du die zweite Karte, mit „erkläre 2“ siehst du, was sie bedeutet.
puzzle-type-helps = Du kannst auch zurück, anstoß, tipp, neustart oder alle eingeben.
puzzle-undone = Zug gestrichen
puzzle-menu = Menü
puzzle-card-true-of-none = Das stimmt für keine der übrigen Zahlen.
puzzle-card-true-of = Das stimmt für { $numbers }.
puzzle-ask = Fragen
puzzle-help-costs = Mit „Zurück“ oder „Tipp“ gibt es höchstens 2 Sterne. Ein Neustart kostet nichts.
puzzle-set-one-try = In diesem Spiel hast du für jedes Level einen Anlauf.
puzzle-set-no-help = In diesem Spiel gibt es weder Tipp noch Zurück.
puzzle-overtaken = Dieses Rätsel wurde dort gespielt. Du machst beim gespeicherten Stand weiter.
puzzles-blurb = Acht Wichtel, ganz ohne Glück.
puzzle-key-digits = Zahl eingeben
puzzle-cards = Karten
puzzle-pop = zu hoch: peng!
puzzle-if-yes = ja: noch { $count }
puzzle-if-no = nein: noch { $count }
puzzle-key-in-place = am Platz
puzzle-key-out-of-place = woanders
puzzle-on-its-way = die Antwort zu { $guess } ist unterwegs
puzzle-the-lie = gelogen!
puzzle-key-fits = passt noch
puzzle-key-lied = nur mit Lüge
puzzle-leaves = { $answer }: noch { $count }
puzzle-last-guess = zuletzt
puzzle-if-warmer = wärmer
puzzle-if-colder = kälter
puzzle-if-just-as-far = gleich weit
puzzles-standing-today = Tagesrätsel
puzzles-standing-yesterday = Rätsel von gestern
puzzles-standing-next = Weiter: { $level }
puzzle-set-count = wähle 1 bis { $most } Level
