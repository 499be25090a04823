stream-failed = die Ein- oder Ausgabe ist fehlgeschlagen: { $cause }
cannot-be-used = { $name } lässt sich nicht verwenden: { $cause }
complaint = hunch: { $cause }.
takes-no-code = { $name } nimmt keinen Code
takes-no-date = nur daily nimmt ein Datum
carries-on = { $cause }, darum geht das Spiel im Terminal weiter
review-unfinished =
    { $left ->
        [one] die Partie ist noch offen: { $secret } ist nicht gefunden, und { $left } Versuch ist übrig
       *[other] die Partie ist noch offen: { $secret } ist nicht gefunden, und { $left } Versuche sind übrig
    }
review-win = Gewonnen. { $headline }
review-loss = Verloren. { $headline }
standard-input = Standardeingabe
frame-seed = Code { $code }
frame-progress = Ziehung { $bar } { $percent } %, noch { $time }
not-one-of = { $value } steht nicht in der Liste: { $names }
terminal-type-or-command = Gib { $words } ein, oder { $command } und eine Zahl.
terminal-type = Gib { $words } ein.
terminal-unknown-answer = Das ist keine der Antworten.
terminal-field = { $label }?
terminal-long-line = Diese Zeile ist zu lang: Sie hat über { $most } Zeichen.
terminal-not-text = Diese Zeile ist kein UTF-8-Text.
class-file-failed = { $file } lässt sich nicht lesen: { $cause }
class-too-many-games = das sind Ergebnisse aus mehr als { $most } Spielen
class-counts = Ergebnisse: { $new }, doppelt: { $repeated }, beschädigt: { $damaged }
class-none-played = auf diesem Gerät wurde noch kein Klassenspiel und kein Duell gespielt
