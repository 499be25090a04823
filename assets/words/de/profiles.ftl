who-is-playing = Wer spielt?

profile-new = Wie heißt du?
profile-start = Das bin ich
profile-protect = Mit Passwort

register-undrawable =
    { $count ->
        [one] Hunch kann das Zeichen an Stelle { $places } dieses Namens nicht darstellen und zeigt dafür ein ?. An deiner Farbe und deinem Gesicht erkennst du dich trotzdem.
       *[other] Hunch kann die Zeichen an den Stellen { $places } dieses Namens nicht darstellen und zeigt dafür ein ?. An deiner Farbe und deinem Gesicht erkennst du dich trotzdem.
    }
profile-password = Passwort
sign-in = Anmelden
profile-name-or-email = Name oder E-Mail
sign-in-make = Profil anlegen
register = Anlegen
profile-name = Name
profile-email = E-Mail
sign-in-guest = Als Gast spielen
profiles-are-local = Profile bleiben auf diesem Gerät. Nichts wird verschickt.

take-over-no = Neu anfangen
take-over-yes = Ja, das war ich
take-over = Warst du der Gast?
take-over-line = Dann kannst du die Spiele, die Sterne und die Serie des Gastes übernehmen.

profile-switch = Profil wechseln
delete-password = Gib zum Löschen das Passwort ein.
profile-delete = Profil löschen
sign-out = Abmelden
profile = Dein Profil
delete = Löschen
delete-question = Das Profil von { $name } löschen?
delete-warning = Seine Statistik, Punkte und gespeicherten Spiele sind dann für immer weg.
