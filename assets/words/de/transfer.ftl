export-rename = Anderer Name
export-question = Diese Datei ersetzen?
export-taken = In { $file } steht schon ein Spielstand.
export-title = Spielstand exportieren
export-line = Das schreibt alle Profile dieses Geräts in eine Datei.
import-title = Spielstand importieren
import-line = Das ersetzt alle Profile auf diesem Gerät. Der alte Spielstand wird aufbewahrt.
file = Datei
exported = Exportiert

imported = Importiert
imported-line = Was ersetzt wurde, wird aufbewahrt.

import-boards =
    { $boards ->
        [one] eine Klassentafel
       *[other] { $boards } Klassentafeln
    }
import-more-names = { $names } und noch { $more }
import-coming = Neu dazu: { $names }.
import-nobody = Niemand kommt, denn dieser Spielstand ist leer.
replace = Ersetzen
import-question = Die Profile hier ersetzen?
import-going = Weg sind dann: { $names }.
import-undo = In der Statistik kannst du die alten zurückholen. Deine Optionen bleiben.
replaced-save =
    { $matches ->
        [one] { $number }. { $names }: { $matches } Partie
       *[other] { $number }. { $names }: { $matches } Partien
    }
bring-back = Frühere Spielstände
bring-back-line = Jeden davon hat ein Import ersetzt. Wähle einen, um ihn zurückzuholen. Der neueste steht vorn.

download-save = Speichern
download-title = Datei speichern
download-taken = Es gibt schon eine Datei namens { $file }.
download-saved = Gespeichert
