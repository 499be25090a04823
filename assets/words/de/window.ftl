downloaded = Du findest { $file } in deinen Downloads.
not-exported = Nichts wurde exportiert
not-imported = Nichts wurde geändert
not-imported-line = Diese Datei lässt sich nicht importieren: { $cause }.
copied = Kopiert
hide-password = Passwort verbergen
show-password = Passwort zeigen
close = Schließen
no-display = kein Bildschirm wurde gefunden
no-graphics-driver = kein Grafiktreiber wurde gefunden
keypad = Zahlenfeld
hub-lead = Errate die Zahl
hub-play = { $title } spielen
keypad-delete = Löschen
stats-no-charts = Spiel eine Partie zu Ende, dann siehst du hier deine Diagramme.
stats-bars-title = Versuche bis zum Sieg
stats-plot = { $title }, Partie für Partie
stats-accuracy = Genauigkeit in %
stats-luck = Glück in Siegen
graphics-failed = die Grafikkarte ist ausgefallen, darum wurde Hunch beendet ({ $cause })
home = Startseite
hub-stars = { $earned } / { $all }
hub-today = Heute
picker-title = Welche Datei?
picker-open = Öffnen
picker-missing = Dieser Computer kann seine Dateien nicht auflisten. Dafür braucht er xdg-desktop-portal oder zenity. Gib stattdessen den Pfad der Datei ein.
paste-box-long =
    { $lines ->
        [one] Hier steht { $lines } lange Zeile.
       *[other] Hier stehen { $lines } Zeilen.
    }
