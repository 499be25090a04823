who-is-playing = Qui joue ?

profile-new = Comment t’appelles-tu ?
profile-start = C’est moi
profile-protect = Avec mot de passe

register-undrawable =
    { $count ->
        [one] Hunch ne sait pas dessiner la lettre { $places } de ce nom, et met « ? » à la place. On te reconnaîtra à ta couleur et à ta frimousse.
       *[other] Hunch ne sait pas dessiner les lettres { $places } de ce nom, et met « ? » à la place. On te reconnaîtra à ta couleur et à ta frimousse.
    }
profile-password = Mot de passe
sign-in = Connexion
profile-name-or-email = Nom ou e-mail
sign-in-make = Créer un profil
register = S’inscrire
profile-name = Nom
profile-email = E-mail
sign-in-guest = Mode invité
profiles-are-local = Les profils restent sur cet appareil. Rien n’est envoyé ailleurs.

take-over-no = Partir de zéro
take-over-yes = Oui, c’était moi
take-over = L’invité, c’était toi ?
take-over-line = Si oui, tu peux garder ses parties, ses étoiles et sa série.

profile-switch = Autre profil
delete-password = Pour le supprimer, tape son mot de passe.
profile-delete = Supprimer le profil
sign-out = Déconnexion
profile = Ton profil
delete = Supprimer
delete-question = Supprimer le profil « { $name } » ?
delete-warning = Ses stats, ses scores et ses parties sauvegardées disparaîtront pour toujours.
