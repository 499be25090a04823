language-name = Deutsch
number-group-mark = { "\u00A0" }
number-grouped-from = 1000
number-decimal-mark = ,
percent = { $number } %
date-in-digits = { $day }.{ $month }.{ $year }
date-in-words =
    { $month ->
        [1] { $day }. Januar { $year }
        [2] { $day }. Februar { $year }
        [3] { $day }. März { $year }
        [4] { $day }. April { $year }
        [5] { $day }. Mai { $year }
        [6] { $day }. Juni { $year }
        [7] { $day }. Juli { $year }
        [8] { $day }. August { $year }
        [9] { $day }. September { $year }
        [10] { $day }. Oktober { $year }
        [11] { $day }. November { $year }
       *[12] { $day }. Dezember { $year }
    }
month-in-words =
    { $month ->
        [1] Januar { $year }
        [2] Februar { $year }
        [3] März { $year }
        [4] April { $year }
        [5] Mai { $year }
        [6] Juni { $year }
        [7] Juli { $year }
        [8] August { $year }
        [9] September { $year }
        [10] Oktober { $year }
        [11] November { $year }
       *[12] Dezember { $year }
    }
weekday-initial =
    { $number ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
typed-words =
    { $word ->
        [yes] ja, j
        [no] nein, n
        [cancel] abbrechen, ende
        [high] hoch, h, zu hoch
        [low] tief, t, zu tief, niedrig
        [correct] richtig, r
        [undo] zurück, zurueck, z
        [last] letzte
        [earlier] frühere, fruehere
        [nudge] anstoß, anstoss
        [hint] tipp
        [restart] neustart
        [map] alle
        [next] weiter
        [today] heute
        [ask] frage, frag
        [explain] erkläre, erklär, erklaere
        [review] rückblick, rueckblick
        [easy] leicht
        [medium] mittel
        [perfect] perfekt
        [human] zweit, zu zweit
        [hand-in] abgeben
        [anyway] trotzdem
       *[other] { $word }
    }
system-error =
    { $kind ->
        [NotFound] die Datei oder der Ordner fehlt
        [PermissionDenied] der Zugriff ist nicht erlaubt
        [IsADirectory] das ist ein Ordner
        [StorageFull] der Speicher ist voll
       *[other] { $text }
    }
