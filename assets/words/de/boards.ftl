digits-row = { $in_place } am Platz, { $out_of_place } woanders
digits-key = Ziffer { $digit }
digits-rub-out = Eine Ziffer löschen
digits-play-row = Diesen Code spielen
digits-notes = Meine Notizen
digits-close-notes = Notizen schließen
digits-ordinal =
    { $place ->
        [1] 1.
        [2] 2.
        [3] 3.
       *[other] { $place }.
    }
digits-mark-place = Notizen zu Platz { $place }
digits-unmarked = { $digit } auf Platz { $place }: ohne Zeichen
digits-crossed = { $digit } auf Platz { $place }: durchgestrichen
digits-ticked = { $digit } auf Platz { $place }: abgehakt
fox-could-be-here = hier könnte ich sein
fox-could-be-next = Pfoten: wohin ich laufen könnte
toll-key = ein Fehler kostet den Preis darunter
toll-paid = Münzen bezahlt: { $count }
toll-price = Preis: { $price }
