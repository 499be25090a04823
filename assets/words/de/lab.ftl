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
samples-line = Zeile { $line }: { $cause }
samples-too-few = nötig sind mindestens { $least } Zahlen, und sie enthält { $count }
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
samples-drop = Zieh eine Datei mit mindestens 1 000 Zahlen in dieses Fenster oder gib ihren Pfad ein.
samples-unusable = Die Datei passt nicht: { $cause }.
samples-title = Teste deinen Generator
samples-reading = Ich lese deine Zahlen
samples-yours = Deine Zahlen
lab-title = Zufallslabor
lab-blurb = Teste den Zufall.
histogram = Ein Histogramm aus { $draws } Ziehungen
histogram-growing = { $draws } Ziehungen, { $share } fertig
