downloaded = Cherche { $file } dans tes téléchargements.
not-exported = Rien n’a été exporté
not-imported = Rien n’a changé
not-imported-line = Importation impossible : { $cause }.

copied = Copié
hide-password = Cacher le mot de passe
show-password = Voir le mot de passe
close = Fermer

no-display = aucun écran n’a été trouvé
no-graphics-driver = aucun pilote graphique n’a été trouvé

keypad = Clavier

hub-lead = Devine le nombre
hub-play = Jouer : { $title }

keypad-delete = Effacer

stats-no-charts = Finis une manche, et tes graphiques s’afficheront ici.
stats-bars-title = Essais pour gagner
stats-plot = { $title }, manche après manche
stats-accuracy = Précision, en %
stats-luck = Chance, en victoires

graphics-failed = la carte graphique a eu une panne, alors Hunch s’est arrêté ({ $cause })

home = Accueil

hub-stars = { $earned } / { $all }

hub-today = Aujourd’hui

picker-title = Quel fichier ?
picker-open = Ouvrir
picker-missing = Cet ordinateur ne peut pas afficher la liste de ses fichiers : il lui faut xdg-desktop-portal ou zenity. Tape plutôt le chemin du fichier.

paste-box-long =
    { $lines ->
        [one] Il y a ici { $lines } longue ligne.
       *[other] Il y a ici { $lines } lignes.
    }
