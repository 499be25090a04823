guess = Raten
your-guess = Dein Versuch
hint = Tipp
no-thanks = Nein, danke
play-again = Noch mal
next = Weiter
stop = Stopp
key-digits = 0 bis 9
date-unreadable = { $text } ist kein Datum wie 2026-01-31
date-to-come = der { $day } kommt erst noch: Heute ist der { $today }
address-garbled = einige ihrer Zeichen sind verstümmelt
address-unknown = Hunch hat kein Spiel namens { $name }
address-too-long = „{ $title }“ kann mit { $extra } darin nichts anfangen
takes-no-level = { $name } hat keine Level
needs-window = „{ $title }“ braucht ein Fenster und lässt sich nicht im Terminal spielen
ok = OK
cancel = Abbrechen
copy = Kopieren
figure = { $name } { $value }
hub-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] { $days } Tage in Folge
    }
hub-spoken = { $title }: { $blurb }
hub-half-played = Angefangen
hub-code-blurb = Spiel ein Spiel, das jemand geteilt hat.
hub-stats-blurb = Sieh nach, wie es bisher lief.
hub-title = Hunch
hub-question = Was möchtest du spielen?
key-enter = Enter
key-enter-does = Knopf drücken
key-tab = Tab
key-tab-does = Nächster Knopf
key-shift-tab = Shift+Tab
key-shift-tab-does = Voriger Knopf
key-escape = Esc
key-escape-does = Abbrechen oder zurück
key-yes-no = J, N
key-yes-no-does = Ja oder nein
key-page-down = Bild ab
key-page-down-does = Blättern
key-question-mark-does = Diese Liste zeigen
key-arrows = Pfeile
key-hub-arrows-does = Spiel wählen
keys-key = Taste
keys-does = Was sie tut
keys = Tasten
cannot-open = Dieses Spiel lässt sich nicht öffnen
play-code-as = Als „{ $title }“ spielen
play-code-field = Code oder Link
play-code = Code spielen
play = Spielen
play-code-line = Alle mit demselben Code bekommen dieselben Zahlen. Ein Code allein startet „{ $title }“.
play-code-dead-link = der Link { $link } führt zu keinem Spiel
yes = Ja
no = Nein
quit = Partie und Spiel beenden?
quit-for-now = Jetzt aufhören?
quit-place-kept = Du kannst später hier weitermachen.
save-trouble = Dein Spielstand
settings-links = Klassen und Duelle
settings-mute = Stumm
settings-quiet = Leise
settings-usual = Normal
settings-loud = Laut
settings-reduced-motion = Wenig Bewegung
settings-high-contrast = Hoher Kontrast
settings-full-screen = Vollbild
settings-sound = Ton
settings-text-size = Schriftgröße
settings-display = Anzeige
done = Fertig
settings = Optionen
settings-language = Sprache
settings-language-later = Was dahinter offen ist, wechselt bei deinem nächsten Zug.
settings-no-sound = Diese Ausgabe hat keinen Ton.
story-too-soon =
    { $count ->
        [one] Spiel noch { $count } Partie, dann siehst du, ob du besser wirst.
       *[other] Spiel noch { $count } Partien, dann siehst du, ob du besser wirst.
    }
story-better =
    { $now ->
        [one] Du wirst besser: { $now } von 10 deiner Versuche ist stark, vorher { $before }.
       *[other] Du wirst besser: { $now } von 10 deiner Versuche sind stark, vorher { $before }.
    }
story-worse =
    { $now ->
        [one] Zuletzt war { $now } von 10 deiner Versuche stark, vorher { $before }. Nimm öfter die Mitte.
       *[other] Zuletzt waren { $now } von 10 deiner Versuche stark, vorher { $before }. Nimm öfter die Mitte.
    }
story-steady =
    { $now ->
        [one] Du hältst deine Form: { $now } von 10 deiner Versuche ist stark.
       *[other] Du hältst deine Form: { $now } von 10 deiner Versuche sind stark.
    }
story-no-luck = Partien ohne Zufall, wie bei „Schlitzohr“, zählen nicht für Genauigkeit und Glück.
stats-stars = Sterne
stats-star-count = { $earned }/{ $all }
stats-all = Alle
stats-calendar = Kalender
stats-export-advice = Ein Browser kann eine Seite vergessen, die du lange nicht besuchst. Ein Export sichert eine Kopie.
stats-matches = Partien
stats-wins = Siege
stats-streak = Serie
stats-best-streak = Beste Serie
stats-daily-streak = Tage in Folge
stats-last-bar = { $wins } mit { $guesses } oder mehr
stats-bar = { $wins } mit { $guesses }
stats-no-bars = Siege nach Zahl der Versuche: noch keine.
stats-bars = Siege nach Zahl der Versuche: { $bars }.
stats-figure = { $name }: { $value }
totals-accuracy =
    Genauigkeit { $accuracy }: { $best_guesses } von { $guesses } { $guesses ->
        [one] Versuch
       *[other] Versuchen
    } { $best_guesses ->
        [one] war
       *[other] waren
    } stark.
totals-wins =
    { $matches ->
        [one] In { $matches } Partie: bestes Spiel { $par }, Patzer { $slips }, Glück { $luck }.
       *[other] In { $matches } Partien: bestes Spiel { $par }, Patzer { $slips }, Glück { $luck }.
    }
stats = Statistik
guest = Gast
export = Export
import = Import
thanks-come-back = Komm bald wieder.
thanks = Danke fürs Spielen
pasted-bad-address = diese Adresse führt zu keinem Spiel: { $cause }
days-played = { $day }, gespielt
days-half-played = { $day }, angefangen
days-yesterday = Das von gestern ist angefangen. Spiel es heute zu Ende, dann zählt es noch.
days-later = Später
days-line =
    { $count ->
        [0] Wähle einen Tag und übe mit seinem Tagesspiel.
        [one] Du hast an { $count } Tag gespielt. Wähle einen Tag und übe mit seinem Tagesspiel.
       *[other] Du hast an { $count } Tagen gespielt. Wähle einen Tag und übe mit seinem Tagesspiel.
    }
days-earlier = Früher
file-too-large = die Datei ist zu groß: Ein Browser nimmt höchstens 128 MiB, das installierte Spiel jede Größe
file-not-plain = es ist keine normale Datei
challenge-a-friend = Zum Duell fordern
site-choice = Webseite für Links
site-too-long = Diese Adresse ist zu lang für einen QR-Code. Sie darf { $most } Zeichen haben.
site-not-an-address = { $text } ist keine Webadresse. Die beginnt mit https:// und hat keine Leerzeichen.
site-field = Adresse
site-line = Wo steht Hunch im Web? Links und QR-Codes führen dann dorthin. Ohne Webseite lässt du das Feld leer.
site-line-built-in = Wo steht Hunch im Web? Links und QR-Codes führen dann dorthin. Bleibt das Feld leer, gilt { $address }
