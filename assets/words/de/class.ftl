class-delete-board = Tafel löschen
class-back = Zurück
class-scan = Scannen und spielen
class-or-enter = oder bei „Code spielen“ eingeben:
class-enter = Öffne Hunch und gib das bei „Code spielen“ ein:
class-waiting = Noch keine Ergebnisse
class-waiting-line = Jedes Kind bekommt am Ende einen QR-Code und einen Link. Scanne die Codes oder füge die Links bei „Ergebnisse einfügen“ ein.
class-code-line = Klassencode: { $code }
class-csv = CSV speichern
class-hide = Ohne Namen
class-next-guess = Nächster Versuch
class-untitled = Klassentafel
class-copy-link = Link kopieren
class-copy-code = Code kopieren
class-add = Ergebnisse einfügen
class-challenge-line = Dein Gegenüber spielt dasselbe Spiel und sieht deine Versuche erst danach.
class-add-title = Ergebnisse einfügen
class-added-before = { $name } steht schon an der Tafel.
class-added = { $name } steht jetzt an der Tafel.
class-added-later = An der Tafel steht jetzt das neuere Ergebnis von { $name }.
class-none-found = darin steht kein Ergebnis. Ein Ergebnis ist ein Link, der #result/ enthält
class-paste = Hier einfügen
class-add-button = Hinzufügen
class-add-line = Füge die Links ein, oder einen ganzen Chat oder eine E-Mail. Hunch findet jedes Ergebnis darin.
class-add-file = Datei wählen
class-not-added = Nichts wurde hinzugefügt
class-result-line = Ergebnis: { $link }
class-better-stars = { $name } hat besser gespielt. Sterne: { $own } zu { $other }.
class-better = { $name } hat besser gespielt: { $own } starke Versuche gegen { $other }.
class-as-good = Ihr habt gleich gut gespielt.
class-no-luck = Niemand hatte mehr Glück: In einem Rätsel gibt es keins.
class-as-lucky = Ihr hattet gleich viel Glück.
class-luckier = { $name } hatte mehr Glück.
class-send-back = Zurückschicken
class-versus = { $name } und { $rival }
class-well-done = Geschafft, { $name }!
class-hand-in = Jetzt abgeben: Schick den Link an deine Lehrkraft oder lass ihn scannen.
class-name-field = Dein Vorname
class-challenged = { $name } fordert dich heraus!
class-join = Spiel mit der Klasse
class-ask-name = Wie ist dein Vorname?
class-undrawable =
    { $count ->
        [one] Hunch kann Buchstabe { $places } dieses Namens nicht zeichnen und zeigt dafür ein Fragezeichen. Schreib deinen Namen mit anderen Buchstaben, wenn du kannst.
       *[other] Hunch kann die Buchstaben { $places } dieses Namens nicht zeichnen und zeigt dafür Fragezeichen. Schreib deinen Namen mit anderen Buchstaben, wenn du kannst.
    }
class-has-finished = { $name } ist mit diesem Spiel fertig. Alle anderen fangen von vorn an.
class-has-begun = { $name } hat dieses Spiel begonnen. Alle anderen fangen von vorn an.
class-are-you = Bist du { $name }?
class-own = Selbst gestalten
class-saved-board =
    { $count ->
        [one] { $title }, { $day }: { $count } Ergebnis
       *[other] { $title }, { $day }: { $count } Ergebnisse
    }
class-boards = Deine Tafeln
class-line = Alle spielen mit denselben Zahlen und geben mit einem Link ab. Niemand braucht ein Konto.
class-code-empty = der Klassencode fehlt
class-code-letter = in keinem Klassencode kommt { $letter } vor
class-code-short = der Klassencode ist zu kurz: Ein Zeichen fehlt oder ist falsch
class-code-long = der Klassencode ist zu lang: Ein Zeichen ist zu viel oder falsch
class-code-miscopied = ein Zeichen im Klassencode ist falsch, also prüfe jedes einzeln
class-code-newer = dieser Klassencode braucht eine neuere Version von Hunch
class-result-short = der Link ist abgeschnitten, also lass dir den ganzen schicken
class-result-changed = der Link ist beschädigt, also lass ihn dir noch mal schicken
class-result-version = der Link ist am Anfang beschädigt oder braucht eine neuere Version von Hunch
class-too-many = auf eine Tafel passen { $most } Ergebnisse, und das wären { $count }
class-too-much = das ist mehr als { $most } MiB Text, also füge ihn in kleineren Teilen ein
class-file-archive = diese Datei ist gepackt, wie eine Zip- oder Word-Datei. Entpacke sie und wähle die Textdatei darin, oder öffne sie und füge ihren Text ein
class-file-picture = diese Datei ist ein Bild oder ein PDF. Kopiere die Links als Text und füge sie ein
class-tally = Neu: { $new }. Doppelt: { $repeated }. Beschädigt: { $damaged }.
class-tally-updated = Aktualisiert: { $count }.
class-tally-elsewhere = An die Tafeln anderer Spiele gesetzt: { $count }. Geh zurück, um sie zu sehen.
class-out-of = { $count } von { $all }
class-luck-none = nicht nötig
class-luck-very = sehr viel
class-luck-lucky = viel
class-luck-little = ein bisschen
class-luck-even = wie erwartet
class-luck-unlucky = Pech
class-luck-very-unlucky = viel Pech
class-score-stars = Starke Züge: { $best }. Gelöst: { $won }. Sterne: { $stars }.
class-score = Starke Versuche: { $best }. Gewonnen: { $won }. Glück: { $luck }.
class-no-score = Noch keine Wertung.
class-unknown-game = dieses Hunch kennt das Spiel nicht, vielleicht braucht es eine neuere Version
class-impossible = das Ergebnis enthält Züge, die nicht zu seinem Spiel passen
class-not-a-class = dieses Ergebnis stammt aus einem Duell, nicht aus einer Klasse
class-halving = Halbieren
class-halving-blurb = 1 bis 100 mit 7 Versuchen. Warum in der Mitte anfangen?
class-luck = Können oder Glück
class-luck-blurb = Fünf Partien Klassik. Gewinnt am meisten, wer am besten spielt?
class-negative = Negative Zahlen
class-negative-blurb = -50 bis 50 mit 7 Versuchen. Was ist größer, -8 oder -3?
class-pattern = Finde das Muster
class-pattern-blurb = Drei Rätsel mit einem Wichtel, bei dem Halbieren nicht reicht.
class-next-pupil = Nächstes Kind
class-long-title = Ein Titel darf { $most } Zeichen haben.
class-title-field = Titel, wenn du magst
class-hints = Tipps erlauben
class-make = Tafel anlegen
class-set-up = Klassenspiel einrichten
class-chosen = Gewählt: { $levels }
class-place-kept = Dein Stand ist gespeichert. Öffne denselben Code oder Link, um weiterzuspielen.
class-played-on = Dieses Spiel wurde dort weitergespielt. Es geht also dort weiter, wo das andere Fenster aufgehört hat.
class-pupil = Kind { $number }
class-again = { $name } ({ $attempt })
class-helped = { $name }, mit Tipps
class-namesake = { $name } Nr. { $number }
class-unfinished = { $name }, nicht fertig
class-finding-stars = Gelöste Rätsel: { $wins }. Ziel geschafft: { $clean }.
class-finding-won =
    { $wins ->
        [0] Keine Partie wurde gewonnen.
        [one] Die Klasse hat { $wins } Partie gewonnen, { $lucky } davon mit Glück.
       *[other] Die Klasse hat { $wins } Partien gewonnen, { $lucky } davon mit Glück.
    }
class-finding-lost =
    { $count ->
        [one] { $count } Partie ging ohne Patzer verloren.
       *[other] { $count } Partien gingen ohne Patzer verloren.
    }
class-name = Name
class-chart =
    { $count ->
        [one] { $round }, Versuch { $number }: die Zahl von { $count } Kind
       *[other] { $round }, Versuch { $number }: die Zahlen von { $count } Kindern
    }
class-chart-caption = Starke Versuche (Punkte): { $best } von { $all }. Ringe sind riskant.
class-delete = Diese Tafel löschen?
class-delete-line =
    { $count ->
        [0] Sie hat noch keine Ergebnisse.
        [one] Ihr Ergebnis ist dann für immer weg.
       *[other] Ihre { $count } Ergebnisse sind dann für immer weg.
    }
class-title = Für Klassen
class-blurb = Ein Spiel für alle, und alle Ergebnisse auf einer Tafel
class-device-results = Ergebnisse auf diesem Gerät
class-played-here = Hier gespielt
class-device-results-line = Wähle einen Namen, um dieses Ergebnis abzugeben.
class-a-challenge = Duell
class-newer = Neuere
class-older = Ältere
class-hand-in-all = Alle abgeben
class-hand-in-all-line = Ergebnisse: { $count }. Schick sie als einen Text oder als Datei an deine Lehrkraft.
class-save-results = Als Datei speichern
class-delete-result = Dieses Ergebnis löschen?
class-delete-result-line = Das Spiel von { $name } verschwindet für immer aus dieser Liste. Steht es an einer Tafel, bleibt es dort.
