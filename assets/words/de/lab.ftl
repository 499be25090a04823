die-faces =
    { $faces ->
        [one] { $faces } Seite
       *[other] { $faces } Seiten
    }
die-range = { $low } bis { $high }
die-change = Würfel: { $die }
die-other = Andere Zahlen
die-which = Was wirfst du?
die-too-many-faces = Ein Würfel hat hier höchstens { $most } Seiten.
die-other-title = Welche Zahlen hat dein Würfel?
die-face = Seite { $face }
die-counts-title = Wie oft kam jede Seite?
die-cells = Zellen
die-paste-title = Füge deine Zellen ein
die-paste-line = Kopiere die Würfe mit Namen und Überschriften aus einer Tabelle und füge sie in das Feld ein. Anzahlen gehen auch.
die-paste-empty = Das Feld ist leer. Füge zuerst die Zellen ein.
lab-draws-field = Ziehungen
lab-test = Testen
lab-own-pair = Eigenes Paar
lab-choose = Wähle einen Generator
lab-choose-line = Alle außer dem ersten machen einen Fehler, der beim Programmieren wirklich passiert. Sieh zu, wie der Test ihn findet.
lab-summary =
    { $pairs ->
        [one] { $passed } von { $pairs } Paar bestanden
       *[other] { $passed } von { $pairs } Paaren bestanden
    }
lab-pass = gut
lab-fail = Fehler
lab-draws = { $draws } Ziehungen, kleinste Zahl { $lowest }, größte { $highest }.
lab-draws-fault = { $draws } Ziehungen, kleinste Zahl { $lowest }, größte { $highest }; { $cause }.
lab-refused = Ungültig ({ $cause }) und abgelehnt.
lab-not-refused = Ungültig ({ $cause }), aber nicht abgelehnt.
lab-pair = Minimum { $low }, Maximum { $high }.
habit-never-high = Der Generator ist { $name }: Er lässt das Maximum aus.
habit-overshoot = Der Generator ist { $name }: Er kann das Maximum + 1 liefern.
habit-rounded-ends = Der Generator ist { $name }: Er rundet eine Kommazahl, darum kommt jedes Ende nur halb so oft.
habit-modulo-bias = Der Generator ist { $name }: Er nimmt einen Rest und bevorzugt so kleine Zahlen.
habit-toward-zero = Der Generator ist { $name }: Er schneidet nach dem Komma ab, und das geht unter null schief.
habit-float-precision = Der Generator ist { $name }: Er dehnt 53 Bits über einen größeren Bereich.
habit-constant = Der Generator ist { $name }: Er liefert immer die Mitte.
habit-counter = Der Generator ist { $name }: Er geht den Bereich der Reihe nach durch.
lab-band =
    { $strays ->
        [0] Jeder Balken liegt in dem Band, in dem ein fairer Generator bleibt.
        [one] { $strays } Balken liegt außerhalb des Bandes, in dem ein fairer Generator bleibt.
       *[other] { $strays } Balken liegen außerhalb des Bandes, in dem ein fairer Generator bleibt.
    }
lab-side-low = das Minimum
lab-side-high = das Maximum
invalid-equal = Minimum und Maximum sind gleich
invalid-reversed = das Minimum liegt über dem Maximum
invalid-fraction = { $side } ist eine Kommazahl
invalid-word = { $side } ist ein Wort
invalid-empty = { $side } ist leer
invalid-infinite = { $side } ist unendlich
invalid-not-a-number = { $side } ist keine Zahl
invalid-too-large = { $side } ist zu groß für 64 Bits
fault-out-of-range =
    { $count ->
        [one] { $count } der Ziehungen lag außerhalb des Bereichs, zum Beispiel { $example }
       *[other] { $count } der Ziehungen lagen außerhalb des Bereichs, zum Beispiel { $example }
    }
fault-stuck = jede Ziehung ergab { $number }
fault-missing-end = { $side } ({ $end }) kam nie, erwartet war es etwa { $expected }-mal
fault-uneven-value = die Ziehungen sind ungleich verteilt: { $number } kam { $seen }-mal statt etwa { $expected }-mal
fault-uneven-values = die Ziehungen sind ungleich verteilt: { $first } bis { $last } kamen { $seen }-mal statt etwa { $expected }-mal
fault-low-bits = die letzten Binärziffern sind nicht zufällig, also werden manche Zahlen ausgelassen oder bevorzugt: Eine Endung kam { $seen }-mal statt etwa { $expected }-mal
fault-linked-pairs = jede Ziehung verrät die nächste: Ein Muster aus zwei Ziehungen kam { $seen }-mal statt etwa { $expected }-mal
samples-too-few =
    { $count ->
        [one] nötig sind mindestens { $least } Zahlen, aber es ist nur { $count }
       *[other] nötig sind mindestens { $least } Zahlen, aber es sind nur { $count }
    }
lab-case = { $name }: { $verdict }
lab-generators = Generatoren
lab-samples = Stichproben
lab-pair-number = Paar { $number } von { $pairs }
lab-run-all = Alle testen
lab-drawing = Ich ziehe Zahlen …
lab-low = Min.
lab-high = Max.
lab-result = Urteil
lab-none-judged = Kein Paar wurde geprüft
lab-invalid-passes = Ein ungültiges Paar besteht, wenn es abgelehnt wird.
lab-run-rest = Rest testen
samples-which = Welche Zahlen soll { $file } enthalten?
samples-unusable = Die Datei passt nicht: { $cause }.
samples-title = Teste deinen Generator
samples-reading = Ich lese deine Zahlen
samples-yours = Deine Zahlen
die-title = Würfel testen
key-die-digits-does = Wurf zählen. 0 zählt als 10
lab-title = Zufallslabor
lab-blurb = Ist dein Würfel fair?
histogram = Ein Histogramm aus { $draws } Ziehungen
histogram-growing = { $draws } Ziehungen, { $share } fertig
fair-too-many-faces = ein Würfel hat höchstens { $most } Seiten; hunch test-frame --samples prüft jeden Bereich
fair-group =
    { $throws ->
        [one] { $title } ({ $throws } Wurf)
       *[other] { $title } ({ $throws } Würfe)
    }
fair-group-order =
    { $throws ->
        [one] { $title } ({ $throws } Wurf; die Reihenfolge ist nicht zufällig)
       *[other] { $title } ({ $throws } Würfe; die Reihenfolge ist nicht zufällig)
    }
offer-by = Ein Urteil für jeden Wert von { $column } bekommst du mit --by { $number }.
offer-counts = wenn es Anzahlen sind, nimm { $options }
offer = { $cause }; { $advice }
offer-throws = wenn es Würfe sind, nimm { $options }
offer-digits = wenn das stimmt, ergänze { $options }
offer-fair = hunch fair prüft auch weniger
offer-fair-with = hunch fair prüft auch weniger, mit { $options }
offer-leave-out = um { $columns } wegzulassen, nimm { $options }
offer-read = um { $columns } zu lesen, nimm { $options }
offer-skip-bad = um unlesbare Zellen wegzulassen, ergänze { $options }
coin-heads = Kopf
coin-tails = Zahl
die-band = Ein fairer Würfel bleibt im grünen Band.
die-choose-file = Datei wählen
die-undo = Zurück
die-paste = Zellen einfügen
die-clear = Von vorn
die-question = Ist dein Würfel fair?
die-wolf = Wolfs Würfel
die-coin = Münze
die-wolf-story = Der Schweizer Astronom Rudolf Wolf hat diesen weißen Würfel 20 000-mal geworfen.
die-type-counts = Anzahlen eingeben
die-advice = Würfle und tippe auf die Seite, die oben liegt. Oder kopiere die Würfe einer Klasse aus einer Tabelle und füge sie hier ein.
die-advice-no-keys = Kopiere die Würfe aus einer Tabelle und füge sie hier ein.
die-odd-order = seltsame Folge
die-more-groups =
    { $more ->
        [one] { $more } weiterer wird nicht gezeigt, und er ist nicht schlechter.
       *[other] { $more } weitere werden nicht gezeigt, und keiner ist schlechter.
    }
die-columns = Spalten
die-leave-out = Ohne { $column }
die-read = Mit { $column }
die-skip-bad = Ohne falsche Zellen
die-which-reading = Was ist richtig?
die-cells-refused = Diese Zellen lassen sich noch nicht prüfen
die-file-refused = { $file } lässt sich noch nicht prüfen
die-as-throws = Es sind Würfe
die-as-counts = Es sind Anzahlen
die-as-digits = Jede Ziffer ist ein Wurf
die-by-value = Nach { $column }
die-by-rows = Jede Zeile
die-by-columns = Jede Spalte
die-by = Was bekommt ein Urteil?
die-content = Was sind die Zahlen?
die-which-columns = Welche Spalten zählen?
die-which-sheet = Welches Blatt?
part-throws = Würfe
part-counts = Anzahlen
part-faces = Seiten
part-names = Namen
part-doubtful = lesen oder nicht?
die-reading-share = { $share } fertig
die-reading = Ich lese die Würfe
group-column = Spalte { $column }
group-in-column = { $name } (Spalte { $column })
group-line = Zeile { $line }
group-on-line = { $name } (Zeile { $line })
read-column = Spalte { $column }
read-tally =
    { $throws ->
        [one] Anzahlen für { $throws } Wurf aus { $columns } gelesen.
       *[other] Anzahlen für { $throws } Würfe aus { $columns } gelesen.
    }
read-columns =
    { $throws ->
        [one] { $throws } Wurf aus { $columns } gelesen.
       *[other] { $throws } Würfe aus { $columns } gelesen.
    }
read-list =
    { $throws ->
        [one] { $throws } Wurf gelesen.
       *[other] { $throws } Würfe gelesen.
    }
read-heading = Zeile { $line } ist die Überschrift.
read-sheet = Das Blatt ist { $name }.
read-faces = Die Seiten stehen in { $columns }.
read-names = Die Namen stehen in { $columns }.
read-sorted = Jede Zeile ist sortiert, also bekommen weder die Spalten noch die Reihenfolge ein Urteil.
read-lost-letters = Manche Namen sind nicht lesbar, darum steht ihre Zeile oder Spalte dabei. Um sie zu sehen, speichere die Datei als CSV in UTF-8.
read-stray = Die erste Zahl außerhalb des Bereichs steht in { $place }.
left-out-column = { $column } ({ $why })
left-out-line = Zeile { $line } ({ $text })
left-out-sheet = das Blatt { $name }
left-out-comments =
    { $lines ->
        [one] { $lines } Kommentarzeile
       *[other] { $lines } Kommentarzeilen
    }
left-out = Weggelassen: { $things }.
left-out-cell = { $text } in { $place }
left-out-cells = Falsche Zellen, die weggelassen wurden: { $things }.
read-and-more = { $things } und noch { $more }
why-row-numbers = Zeilennummern
why-labels = Beschriftungen
why-dates = Datum oder Uhrzeit
why-words = Wörter
why-fractions = Kommazahlen
why-totals = aus den Würfen berechnet
why-beside = neben der Tabelle
why-empty = leer
why-not-chosen = nicht gewählt
place = Zeile { $line }, Spalte { $column }
place-headed = Zeile { $line }, Spalte { $column } ({ $heading })
place-named = { $place }, bei { $name }
trouble-workbook = das ist eine Arbeitsmappe oder ZIP-Datei, also speichere sie als CSV oder füge die Zellen ein
trouble-bad-workbook = das ist eine ZIP-Datei oder eine Arbeitsmappe, die sich nicht öffnen lässt, also speichere sie als CSV oder füge die Zellen ein
trouble-not-text = das ist kein reiner Text, also speichere die Datei als CSV in UTF-8 oder füge die Zellen ein
trouble-no-throws = darin stehen keine Würfe
trouble-wide = Zeile { $line } hat mehr als { $most } Spalten, und das ist zu viel für eine Tabelle
trouble-groups = bis Zeile { $line } gibt es schon mehr als { $most } Gruppen, und das ist zu viel
trouble-long-cell = in { $place } hat eine Zelle mehr als { $most } Zeichen
trouble-open-quote = in { $place } wird ein Anführungszeichen nie geschlossen
trouble-cell = { $place }: { $cause }
trouble-no-column = es gibt keine Spalte { $name }
trouble-no-sheet = es gibt kein Blatt { $name }
trouble-digits = in { $place } stehen die Ziffern ohne Lücke, also könnte jede ein Wurf sein
trouble-counts = die Zahlen könnten Würfe sein oder eine Anzahl für jede Seite
trouble-two-readings = das Urteil hängt davon ab, ob die Zahlen in { $columns } zu einem Würfel gehören
trouble-not-counts = darin steht nicht für jede Seite eine Anzahl
verdict-too-few = zu wenige
verdict-looks-fair = wirkt fair
verdict-suspect = verdächtig
verdict-unfair = unfair
verdict-named = { $name }: { $verdict }
die-all = Alle zusammen
die-sums-title = Die Summen
die-sums =
    { $dice ->
        [2] Das sieht nach Summen von zwei Würfeln aus, also sollten die mittleren Zahlen am häufigsten kommen.
       *[other] Das sieht nach Summen von drei Würfeln aus, also sollten die mittleren Zahlen am häufigsten kommen.
    }
die-too-few = Das sind noch zu wenige Würfe
die-looks-fair = Dieser Würfel wirkt fair
die-suspect = Dieser Würfel ist verdächtig
die-unfair = Dieser Würfel ist unfair
die-needs = Ein Urteil braucht { $least } Würfe, also wirf noch { $more }-mal.
die-furthest = Am meisten weicht die Seite { $face } ab. Sie kam { $seen }-mal, fair wäre etwa { $expected }-mal.
die-excused = Bei so vielen Würfeln kann einer rein zufällig so ungleich ausfallen.
die-settle =
    { $more ->
        [one] Etwa { $more } Wurf mehr würde es klären.
       *[other] Etwa { $more } Würfe mehr würden es klären.
    }
die-count = { $face }: { $count }
die-counts = So oft kam jede Seite: { $counts }.
die-stand-out =
    { $odd ->
        [0] Keiner von { $judged } fällt auf.
        [one] { $odd } von { $judged } fällt auf.
       *[other] { $odd } von { $judged } fallen auf.
    }
samples-doubt = Der Test lässt nur durchfallen, was sicher kaputt ist. Als Würfe eines Würfels wirken diese Zahlen nicht fair.
die-chance-usual = Ein fairer Würfel fällt fast jedes Mal so ungleich aus.
die-chance-tenths = Ein fairer Würfel fällt in etwa { $times } von 10 Fällen so ungleich aus.
die-chance = Ein fairer Würfel fällt in etwa 1 von { $times } Fällen so ungleich aus.
die-chance-tiny = Ein fairer Würfel fällt in weniger als 1 von { $times } Fällen so ungleich aus.
die-hide-times = Bei so wenigen Würfen könnte eine Seite { $times }-mal so oft kommen, wie sie sollte, ohne dass es auffällt.
die-hide-half = Bei so wenigen Würfen könnte eine Seite um die Hälfte abweichen, ohne dass es auffällt.
die-hide-third = Bei so wenigen Würfen könnte eine Seite um ein Drittel abweichen, ohne dass es auffällt.
die-hide-quarter = Bei so wenigen Würfen könnte eine Seite um ein Viertel abweichen, ohne dass es auffällt.
die-hide-percent = Bei so vielen Würfen könnte eine Seite um { $share } abweichen, ohne dass es auffällt.
die-order-linked = Die Reihenfolge ist nicht zufällig: Manche Seiten folgen zu oft auf andere.
die-order-few = Die Reihenfolge ist nicht zufällig: Dieselbe Seite kam { $seen }-mal doppelt hintereinander statt etwa { $expected }-mal. Das passiert, wenn sich jemand Zahlen ausdenkt.
die-order-many = Die Reihenfolge ist nicht zufällig: Dieselbe Seite kam { $seen }-mal doppelt hintereinander statt etwa { $expected }-mal. Wurden die Würfe sortiert?
