export-rename = Anderer Name
export-question = Diese Datei ersetzen?
export-taken = In { $file } steht schon ein Spielstand. Er wird dann neben dem neuen aufbewahrt.
export-title = Spielstand exportieren
export-line = Wohin soll die Datei?
import-title = Spielstand importieren
import-line = Eine Datei mit einem Profil fügt es hinzu. Bei einer Datei mit allen wird gefragt, bevor jemand ersetzt wird.
file = Datei
exported = Exportiert
export-whose = Wessen Spiele kommen in die Datei?
export-mine = Meine
export-everybody = Alle
export-mine-line = Meine: nur { $name }.
export-everybody-line = Alle: alles auf diesem Gerät ({ $names }).
export-holds = In der Datei: { $names }.
export-holds-nobody = In der Datei sind keine Spiele, denn es wurde noch nichts gespielt.
export-holds-secrets = Darin stehen auch E-Mail-Adressen und verwürfelte Passwörter. Gib sie also nicht weiter.
export-kept-old = Der Spielstand, der in dieser Datei stand, ist jetzt in { $file }.

imported = Importiert
imported-line = Was ersetzt wurde, wird aufbewahrt.
import-added = { $name } ist jetzt auf diesem Gerät.
import-renamed = { $from } gab es hier schon, darum heißt das neue Profil { $to }.
import-already-here = { $name } ist schon hier, mit denselben Spielen.
import-sign-in = Um als { $name } zu spielen, melde dich mit dem Passwort an.

import-boards =
    { $boards ->
        [one] eine Klassentafel
       *[other] { $boards } Klassentafeln
    }
import-class-games =
    { $results ->
        [one] ein Klassenspiel
       *[other] { $results } Klassenspiele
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
bring-back-line = Hunch hat sie nach einem Import, einem Update oder einem Schaden aufbewahrt. Wähle einen, um ihn zurückzuholen oder zu löschen.
earlier-delete = Diesen Spielstand löschen
earlier-delete-question = Diesen Spielstand löschen?
earlier-delete-line = Er ist dann für immer weg. Dein jetziger Spielstand bleibt.
earlier-damaged = Er ist beschädigt, darum kann Hunch ihn nicht zurückholen.
earlier-deleted = Gelöscht

download-save = Speichern
download-title = Datei speichern
download-taken = Es gibt schon eine Datei namens { $file }.
download-saved = Gespeichert
