class-tab-join = Start
class-tab-collect = Sammeln
class-tab-discuss = Besprechen
class-tab-pupils = Kinder
class-show-names = Mit Namen
class-go-collect = Ergebnisse sammeln
class-retitle = Titel ändern
class-text-too-long = das sind mehr als { $most } Zeichen
class-roll-count = Abgegeben: { $count }
class-roll-out-of = Abgegeben: { $count } von { $all }
class-not-yet = noch nicht
class-in-doubt = wer ist das?
class-visitor = Gast
class-not-finished = nicht fertig
class-sort-names = Namen zuordnen ({ $count })
class-undo = Rückgängig
class-of-board = Klasse: { $name }
class-choose = Klasse wählen
class-choose-why = Mit einer Klassenliste zeigt die Tafel, wer fehlt, und die Stunde kommt in den Verlauf dieser Klasse.
class-which = Welche Klasse spielt?
class-no-class = Keine Klasse
class-press-a-name = Tippe auf einen Namen, um das Ergebnis umzubenennen, zu verschieben oder zu entfernen.
class-send-all = Alle senden
class-send-all-line = Ergebnisse: { $count }. Schicke sie als Text oder als Datei an ein anderes Gerät. Wähle dort „Ergebnisse einfügen“.
class-damaged-at = Hier steht ein beschädigtes Ergebnis: { $words }
class-who-is = Wer ist { $name }?
class-began-with = Dieses Spiel begann mit { $moves }.
class-move-line = Abgegeben als { $name }. Gehört es einem anderen Kind, wähle es aus.
class-could-be = Vielleicht
class-not-in-yet = Noch ohne Ergebnis
class-in-already = Ein zweiter Anlauf von
class-is-visitor = Ein Gast
class-rename = Umbenennen
class-remove = Entfernen
class-result-gone = Dieses Ergebnis steht nicht mehr an der Tafel.
class-removed = Das Ergebnis von { $name } ist entfernt.
class-now-visitor = { $name } bleibt an dieser Tafel, kommt aber nicht in den Verlauf.
class-remembered = { $name } ist { $now }. Hunch merkt sich diesen Namen.
class-moved = Das Ergebnis von { $name } steht jetzt unter { $now }.
class-undone = Das Ergebnis von { $name } ist wieder wie vorher.
class-skill-line = Können ist 100 bei bestem Spiel, 0 bei zufälligem Raten und weniger, wenn es schlechter ist.
class-skill-so-far = Können bisher: { $skill }.
class-score-and-skill = { $score } Können: { $skill }.
class-outcome-won = Siege: { $won }
class-outcome-luck = Siege: { $won }. Glück: { $luck }
class-outcome-stars = Gelöst: { $won }. Sterne: { $stars }
class-your-classes = Deine Klassen
class-new = Neue Klasse
class-list = Klassenliste
class-list-name = Name der Klasse
class-list-names = Kinder
class-list-line = Füge die Namen ein oder tippe sie, einen pro Zeile. Sie bleiben auf diesem Gerät.
class-list-headings = name, namen, vorname, nachname, rufname, familienname, kind, kinder, schüler, schüler/in
class-list-count = Kinder: { $count }
class-list-add = Kinder hinzufügen
class-list-rename = Klasse umbenennen
class-list-delete = Klasse löschen
class-list-delete-question = { $name } löschen?
class-list-delete-line = Die Liste und alle ihre Tafeln sind dann für immer weg. Tafeln: { $boards }. Um die Zahlen zu behalten, wähle vorher „CSV speichern“.
class-list-remove = Von der Liste nehmen
class-list-remove-question = { $name } von der Liste nehmen?
class-list-remove-line = Die Ergebnisse verlassen den Verlauf und bleiben als die eines Gastes an den Tafeln.
class-list-spellings = Gibt auch ab als: { $names }
class-list-forget = Andere Namen vergessen
class-list-no-names = darin steht kein Name
class-list-long-name = { $name } ist zu lang für einen Namen. Gib nur die Namen an, jeden in einer eigenen Zeile
class-list-too-many = eine Klasse hat höchstens { $most } Kinder, und so wären es { $count }
class-name-taken = der Name { $name } ist schon vergeben, wähle also einen anderen
term-empty = Noch keine Stunden. Eine Tafel kommt in diesen Verlauf, wenn bei „Sammeln“ diese Klasse steht.
term-in-doubt = Ergebnisse, die noch keinem Kind gehören: { $count }. Tippe auf eine Stunde mit „?“, um sie zuzuordnen.
term-whole-class = Ganze Klasse
term-no-result = fehlt
term-change = Veränderung
term-up = Besser: von { $from } auf { $to }
term-down = Schwächer: von { $from } auf { $to }
term-too-soon = noch nicht zu sagen
term-line = { $name }: { $skills }. Veränderung: { $change }.
term-change-note = Eine Stunde sagt wenig. Eine Veränderung vergleicht Zug für Zug die spätere Hälfte von mindestens { $lessons } Stunden derselben Art mit der früheren. Sie erscheint nur, wenn Zufall sie kaum erklärt.
term-unfinished-note = { $mark } Nicht fertig.
term-hints-note = { $mark } Mit Tipps, zählt also nicht.
term-earlier = Frühere
term-later = Spätere
term-showing = Stunden { $first } bis { $last } von { $all }
term-day =
    { $month ->
        [1] { $day }. Jan.
        [2] { $day }. Feb.
        [3] { $day }. März
        [4] { $day }. Apr.
        [5] { $day }. Mai
        [6] { $day }. Juni
        [7] { $day }. Juli
        [8] { $day }. Aug.
        [9] { $day }. Sept.
        [10] { $day }. Okt.
        [11] { $day }. Nov.
       *[12] { $day }. Dez.
    }
import-class-lists =
    { $lists ->
        [one] eine Klassenliste
       *[other] { $lists } Klassenlisten
    }
set-classic-topic = Klassik
set-custom-topic = Zahlen: { $fewest }–{ $most }. Versuche: { $guesses }
class-shared-name = Damit es nächstes Mal gleich klappt, können sie den ersten Buchstaben ihres Nachnamens anhängen.
term-open-lesson = Stunde wählen
