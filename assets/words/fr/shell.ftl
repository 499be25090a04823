guess = Essayer
your-guess = Ton essai
hint = Indice
no-thanks = Non, merci
play-again = Rejouer
next = Suivant
stop = Arrêter
key-digits = 0 à 9

date-unreadable = { $text } n’est pas une date comme 2026-01-31
date-to-come = le { $day } n’est pas encore arrivé : nous sommes le { $today }

address-garbled = certaines de ses lettres sont illisibles
address-unknown = Hunch n’a pas de jeu qui s’appelle { $name }
address-too-long = { $extra } est en trop pour le jeu { $title }

takes-no-level = { $name } n’a pas de niveaux
needs-window = le jeu { $title } a besoin d’une fenêtre, et ne marche pas dans le terminal

ok = OK
cancel = Annuler
copy = Copier

figure = { $name } { $value }

hub-streak =
    { $days ->
        [one] Série : { $days } jour
       *[other] Série : { $days } jours
    }
hub-spoken = { $title } : { $blurb }
hub-half-played = En cours
hub-code-blurb = Joue une partie qu’on t’a envoyée.
hub-stats-blurb = Regarde tes résultats.
hub-title = Hunch
hub-question = À quoi veux-tu jouer ?

key-enter = Entrée
key-enter-does = Appuyer sur le bouton
key-tab = Tab
key-tab-does = Bouton suivant
key-shift-tab = Maj+Tab
key-shift-tab-does = Bouton précédent
key-escape = Échap
key-escape-does = Annuler ou revenir
key-yes-no = O, N
key-yes-no-does = Oui ou non
key-page-down = Page suiv.
key-page-down-does = Faire défiler
key-question-mark-does = Voir cette liste
key-arrows = Flèches
key-hub-arrows-does = Choisir un jeu
keys-key = Touche
keys-does = Action
keys = Touches

cannot-open = Impossible d’ouvrir ce jeu

play-code-as = En mode { $title }
play-code-field = Code ou lien
play-code = Jouer un code
play = Jouer
play-code-line = Avec le même code, tout le monde a les mêmes nombres. Un code tout seul lance le mode { $title }.
play-code-dead-link = le lien { $link } ne mène à aucun jeu

yes = Oui
no = Non
quit = Arrêter la manche et la partie ?
quit-for-now = Arrêter pour le moment ?
quit-place-kept = Tu reprendras au même endroit.

save-trouble = À propos de ta sauvegarde

settings-links = Classes et duels
settings-mute = Muet
settings-quiet = Doux
settings-usual = Normal
settings-loud = Fort
settings-reduced-motion = Moins d’animations
settings-high-contrast = Contraste fort
settings-full-screen = Plein écran
settings-sound = Son
settings-text-size = Taille du texte
settings-display = Affichage
done = Terminé
settings = Réglages
settings-language = Langue
settings-language-later = Ce qui est ouvert derrière changera à ton prochain coup.
settings-no-sound = Cette version de Hunch n’a pas de son.

story-too-soon =
    { $count ->
        [one] Joue encore { $count } manche pour voir si tu progresses.
       *[other] Joue encore { $count } manches pour voir si tu progresses.
    }
story-better =
    { $now ->
        [one] Tu progresses : { $now } essai malin sur 10, contre { $before } avant.
       *[other] Tu progresses : { $now } essais malins sur 10, contre { $before } avant.
    }
story-worse =
    { $now ->
        [one] En ce moment, tu fais { $now } essai malin sur 10, contre { $before } avant. Vise plus souvent le milieu.
       *[other] En ce moment, tu fais { $now } essais malins sur 10, contre { $before } avant. Vise plus souvent le milieu.
    }
story-steady =
    { $now ->
        [one] Tu gardes le même niveau : { $now } essai malin sur 10.
       *[other] Tu gardes le même niveau : { $now } essais malins sur 10.
    }
story-no-luck = Les manches sans hasard, comme celles de Filou, ne comptent ni pour la précision ni pour la chance.
stats-stars = Étoiles
stats-star-count = { $earned }/{ $all }
stats-all = Tout
stats-calendar = Calendrier
stats-export-advice = Un navigateur peut oublier un site où l’on ne va plus. Exporte pour garder une copie.
stats-matches = Manches
stats-wins = Victoires
stats-streak = Série
stats-best-streak = Série record
stats-daily-streak = Jours de suite
stats-last-bar = { $wins } en { $guesses } essais ou plus
stats-bar =
    { $guesses ->
        [one] { $wins } en { $guesses } essai
       *[other] { $wins } en { $guesses } essais
    }
stats-no-bars = Victoires par nombre d’essais : aucune pour l’instant.
stats-bars = Victoires par nombre d’essais : { $bars }.
stats-figure = { $name } : { $value }
totals-accuracy =
    { $best_guesses ->
        [one] Précision de { $accuracy } : { $best_guesses } essai malin sur { $guesses }.
       *[other] Précision de { $accuracy } : { $best_guesses } essais malins sur { $guesses }.
    }
totals-wins =
    { $matches ->
        [one] En { $matches } manche : jeu parfait { $par }, faux pas { $slips }, chance { $luck }.
       *[other] En { $matches } manches : jeu parfait { $par }, faux pas { $slips }, chance { $luck }.
    }
stats = Stats
guest = Invité
export = Exporter
import = Importer

thanks-come-back = À bientôt !
thanks = Merci d’avoir joué

pasted-bad-address = cette adresse ne mène à aucun jeu : { $cause }

days-played = { $day }, joué
days-half-played = { $day }, en cours
days-yesterday = Celui d’hier est en cours. Finis-le aujourd’hui, et il comptera quand même.
days-later = Après
days-line =
    { $count ->
        [0] Choisis un jour pour t’entraîner sur son Défi.
        [one] Tu as joué { $count } jour. Choisis un jour pour t’entraîner sur son Défi.
       *[other] Tu as joué { $count } jours. Choisis un jour pour t’entraîner sur son Défi.
    }
days-earlier = Avant

file-too-large = le fichier est trop gros : un navigateur accepte 128 Mio au plus, alors que le jeu installé sur ordinateur n’a pas de limite
file-not-plain = ce n’est pas un fichier ordinaire

challenge-a-friend = Lancer un duel

site-choice = Page web des liens
site-too-long = Cette adresse est trop longue pour un code QR. Elle ne peut pas dépasser { $most } caractères.
site-not-an-address = { $text } n’est pas une adresse web. Une adresse commence par https:// et n’a pas d’espaces.
site-field = Adresse
site-line = Où se trouve Hunch sur le web ? Les liens et les codes QR y mèneront. S’il n’y a pas de page, n’écris rien.
site-line-built-in = Où se trouve Hunch sur le web ? Les liens et les codes QR y mèneront. N’écris rien pour utiliser { $address }
