maker-title = Rätsel bauen
maker-short = Bauen
maker-blurb = Bau eins, löse es und schick es weiter.
maker-pick-host = Wähl einen Wichtel
maker-other-host = { $host }: anderen Wichtel wählen
maker-surprise = Zufall
maker-replaced = Ändere, was du willst. Mit „Zurück“ kommt dein voriges Rätsel wieder.
maker-play = Spielen
maker-share = Weitergeben
maker-share-locked = Erst lösen, dann teilen
maker-solve-first = Zum Teilen musst du das Ziel erst selbst schaffen, ohne Tipp und Zurück.
maker-back = Weiterbauen
maker-like-this = So eins bauen
maker-thinking = Ich denke nach…
maker-solvable = Es ist lösbar!
maker-unfinished = Noch nicht fertig
maker-no-solution = Es ist nicht lösbar
maker-too-long = Es braucht über { $most } Versuche
maker-too-big = Es ist zu groß zum Prüfen
maker-first-moves =
    { $count ->
        [one] Nur ein erster Zug schafft das.
       *[other] { $count } erste Züge schaffen das.
    }
maker-how-hard = Wie schwer ist es?
maker-hardness =
    { $bars ->
        [1] Leicht
        [2] Mittel
        [3] Knifflig
        [4] Schwer
       *[other] Sehr schwer
    }
maker-numbers = Zahlen
maker-balloons = Ballons
maker-less = { $label }: minus { $amount }
maker-more = { $label }: plus { $amount }
maker-how-numbers = Wähl, wie viele Zahlen es gibt.
maker-how-balloons = Wähl, wie viele Ballons und Zahlen es gibt.
maker-how-warmer = Drück auf eine Zahl, um sie zu streichen. Dann kann sie nicht die Lösung sein.
maker-knock-out = { $number } streichen
maker-put-back = { $number } zurückholen
maker-none-left = Alle Zahlen sind gestrichen. Drück auf eine, um sie zurückzuholen.
maker-use-fewer = Versuch es mit weniger Zahlen.
maker-add-balloon = Nimm einen Ballon mehr oder weniger Zahlen.
maker-how-clues = Drück auf eine Karte, um sie zu nehmen oder wegzulegen. Drück auf eine Zahl, um sie zu streichen.
maker-no-cards = Es hat keine Karten. Drück auf eine, um sie zu nehmen.
maker-too-many-cards = Es passen nur { $most } Karten. Drück auf eine, um sie wegzulegen.
maker-add-card = Nimm mehr Karten oder weniger Zahlen.
maker-how-toll = Jede Münze zeigt, was ein Fehlversuch kostet. Mach ihn teurer oder billiger.
maker-price = Preis der { $number }
maker-how-digits = Eine Reihe ist ein geschenkter Versuch mit Antwort. Drück auf einen Teil, um ihn zu ändern.
maker-length = Codelänge
maker-digits = Höchste Ziffer
maker-row-add = Reihe schenken
maker-row-remove = Reihe { $row } wegnehmen
maker-row-digit = Reihe { $row }, Platz { $place }: { $digit }
maker-row-count = Reihe { $row }, { $count }
maker-too-many-codes = Das sind über { $most } Codes. Mach den Code kürzer oder die höchste Ziffer kleiner.
maker-row-twice = Reihe { $row } hat die { $digit } doppelt. Drück auf eine, um sie zu ändern.
maker-row-outside = Reihe { $row } hat eine Ziffer über { $most }. Drück darauf, um sie zu ändern.
maker-row-repeated = Reihe { $row } hat denselben Code wie eine Reihe darüber. Ändere eine Ziffer.
maker-row-nothing-fits = Mit Reihe { $row } passt kein Code mehr. Ändere ihre Antwort.
maker-how-fox = Drücke ein Plus, um ein Loch zu graben, und ein Loch, um es zu füllen. Drücke einen Gang: Er wird zur Einbahn, dreht sich um oder schließt sich.
maker-dig = Loch graben in Reihe { $row }, Spalte { $column }
maker-fill-in = Loch { $hole } zuschütten, in Reihe { $row }, Spalte { $column }
maker-no-tunnel = Kein Gang zwischen { $first } und { $second }
maker-tunnel = Gang zwischen { $first } und { $second }
maker-one-way = Gang nur von { $from } nach { $to }
maker-dig-two = Der Fuchs braucht mindestens zwei Löcher. Drück auf ein Plus.
maker-lone-hole = Loch { $hole } hat keinen Gang. Drück auf die gestrichelte Linie daneben.
maker-far-hole = Loch { $hole } ist ganz allein. Grab ein Loch daneben, oder drück darauf, um es zuzuschütten.
maker-cut-off = Kein Weg verbindet Loch { $hole } mit Loch 1. Verbinde die beiden Teile.
maker-no-way-out = In Loch { $hole } säße der Fuchs fest. Drück auf einen Gang, damit er hinauskommt.
maker-ring = Der Fuchs kann ewig durch { $holes } im Kreis laufen. Drück auf einen Gang im Kreis.
maker-forks = Von { $holes } aus hat der Fuchs zu viele Wege. Ändere dort einen Gang.
maker-my-puzzles = Meine Rätsel
maker-kept = Es liegt jetzt in „Meine Rätsel“.
maker-not-kept = „Meine Rätsel“ ist mit { $most } voll, darum fehlt dieses dort. Lösch eins und gib dann dieses weiter, damit es bleibt.
maker-none-yet = Bau ein Rätsel und schaff sein Ziel. Dann liegt es hier.
maker-count = Du hast { $count }, und Platz ist für { $most }.
maker-full = Mit { $most } ist es voll. Lösch eins, um Platz zu machen.
maker-listed = { $number }. { $host }, { $amount }
maker-holes = Löcher
maker-prices = Preise
maker-rows = Reihen
maker-knocked-out = Gestrichen
maker-change = Ändern
maker-delete-question = Dieses Rätsel löschen?
maker-contents =
    { $count ->
        [one] { $count } selbst gebautes Rätsel
       *[other] { $count } selbst gebaute Rätsel
    }
