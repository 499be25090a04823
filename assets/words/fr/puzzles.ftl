puzzle-host =
    { $host ->
        [balloons] Ballon
        [warmer] Frisson
        [echo] Écho
        [fibber] Bobard
        [digits] Cadenas
        [clues] Fouine
        [fox] Renard
        [toll] Péage
       *[other] { $host }
    }
puzzle-motto =
    { $host ->
        [balloons] Trop grand ? Pan !
        [warmer] Chaud ou froid ?
        [echo] Je réponds en retard…
        [fibber] Je peux mentir une fois.
        [digits] Trouve mon code.
        [clues] Interroge-moi.
        [fox] Raté ? Je file !
        [toll] Chaque erreur se paie.
       *[other] { $host }
    }
puzzle-rule =
    { $host ->
        [balloons] Je te dis si ton essai est trop grand ou trop petit. S’il est trop grand, un ballon éclate. Si c’est le dernier, tu perds !
        [warmer] Je dis « plus chaud » si ton essai est plus près du nombre que celui d’avant, et « plus froid » s’il est plus loin. Sinon, je dis « aussi loin ».
        [echo] Je dis « trop grand » ou « trop petit », mais avec un essai de retard. Après ton deuxième essai, je réponds au premier.
        [fibber] Je dis « trop grand » ou « trop petit », mais je peux mentir une fois. Si tu as trouvé, je ne mens jamais.
        [digits] Trouve un code dont les chiffres sont tous différents. Je te dis combien de tes chiffres sont bien placés, et combien sont dans le code, mais mal placés.
        [clues] Choisis une carte pour me poser sa question, ou essaie un nombre. Chaque carte coûte un essai, alors choisis bien !
        [fox] Je me cache dans un trou, et après chaque erreur je dois filer par un tunnel. Tu m’attrapes quand je ne peux être dans aucun autre trou.
        [toll] Je dis trop grand ou trop petit, et chaque erreur coûte le prix de son nombre. Le bon nombre est gratuit, alors paie le moins possible !
       *[other] { $host }
    }
puzzle-reminder =
    { $host ->
        [balloons]
            { $number ->
                [one] Encore { $number } ballon.
               *[other] Encore { $number } ballons.
            }
        [warmer] Je comparerai ensuite avec { $number }.
        [echo] Rejoue, et je réponds pour { $number }.
       *[other] { $number }
    }
puzzle-dead-end =
    { $host ->
        [balloons] Le dernier ballon a éclaté. Ça pouvait être { $number }.
       *[other] { $number }
    }
puzzle-idea-title =
    { $host ->
        [balloons] Les nombres triangulaires
        [warmer] Vise avec la frontière
        [echo] La suite de Fibonacci
        [fibber] Des nombres plus lourds
        [digits] Fais de petits tas
        [clues] Une carte d’avance
        [fox] Colorie les trous
        [toll] Équilibre le coût
       *[other] { $host }
    }
puzzle-idea =
    { $host ->
        [balloons] Avec deux ballons, raccourcis ton saut de 1 à chaque fois, car si un ballon éclate, il faut avancer de 1 en 1. Avec 5 essais, tu couvres 5 + 4 + 3 + 2 + 1 = 15 nombres : un triangle !
        [warmer] À mi-chemin entre tes deux essais, il y a une frontière, et je te dis de quel côté est le nombre. Alors place-la au milieu de ce qui reste, même s’il faut jouer un nombre éliminé.
        [echo] Tu dois rejouer avant d’avoir la réponse, alors fais deux tas inégaux. Les meilleurs essais viennent de la suite 1, 2, 3, 5, 8, 13, 21, où chaque nombre est la somme des deux précédents.
        [fibber] Un nombre qui va avec toutes les réponses est lourd : il en faut deux pour l’éliminer, car l’une peut être un mensonge. Un nombre qui suppose déjà un mensonge est léger. Joue là où les deux côtés pèsent autant.
        [digits] Un essai trie les codes en tas, un par réponse, et tu reçois le tas le plus difficile. Alors choisis l’essai dont le plus gros tas est le plus petit possible.
        [clues] Une bonne carte partage les nombres en deux tas égaux. La meilleure laisse aussi deux moitiés que tes autres cartes pourront encore partager.
        [fox] Colorie les trous comme un damier : le renard change de couleur à chaque pas. Fais donc un passage pour le cas où il est parti d’une couleur, puis un autre pour l’autre couleur.
        [toll] Quelques nombres chers peuvent coûter plus que beaucoup de nombres bon marché. Coupe donc là où les deux côtés coûtent autant, pas là où ils sont de même taille.
       *[other] { $host }
    }

puzzle-card-question =
    { $card ->
        [even] Est-il pair ?
        [prime] Est-il premier ?
        [square] Est-ce un carré ?
        [multiple] Est-ce un multiple de { $number } ?
        [factor] Est-ce un diviseur de { $number } ?
       *[digit] Contient-il un { $number } ?
    }
puzzle-card-face =
    { $card ->
        [even] Pair ?
        [prime] Premier ?
        [square] Carré ?
        [multiple] Multiple|de { $number } ?
        [factor] Diviseur|de { $number } ?
       *[digit] Contient|un { $number } ?
    }
puzzle-card-meaning =
    { $card ->
        [even] Un nombre pair se partage en deux sans reste, comme 2, 4 et 6.
        [prime] Un nombre premier a juste deux diviseurs, 1 et lui-même, comme 2, 3, 5 et 7.
        [square] Un carré est un nombre multiplié par lui-même, comme 1, 4 et 9.
        [multiple] Un multiple de { $number } est dans la table de { $number }.
        [factor] Quand on divise { $number } par un diviseur de { $number }, il ne reste rien.
       *[digit] Un de ses chiffres est un { $number }.
    }

puzzle-restart = Recommencer
puzzle-map = Les énigmes

puzzle-unknown = { $name } n’est pas une énigme comme balloons-3, today ou 2026-01-31
puzzle-no-such-level = les niveaux vont de 1 à { $last } chez { $host }, et il n’y a pas de niveau { $number }
puzzle-no-cards = cette créature n’a pas de cartes
puzzle-no-such-card = cette carte n’existe pas : { $cause }
puzzle-card-asked = tu as déjà joué la carte { $place }
puzzle-over = cette énigme est finie
puzzle-nothing-to-undo = il n’y a aucun essai à retirer
puzzle-counts = ta première tentative à l’énigme du jour se joue sans Indice, Retour ni Recommencer
puzzle-not-a-code = { $text } n’est pas un code en chiffres
puzzle-wrong-length = un code a { $needed } chiffres
puzzle-digit-outside = le chiffre { $digit } n’est pas entre { $low } et { $high }
puzzle-digit-twice = un code ne peut pas avoir deux fois le chiffre { $digit }

puzzle-set-progress = C’était l’énigme { $number } sur { $levels }.
puzzle-try-again = Réessayer d’ici
puzzle-try-again-costs = D’ici, tu gagnes 2 étoiles au plus. Recommence pour en viser 3.
puzzle-solved =
    { $count ->
        [one] Résolue en { $count } essai : { $stars }
       *[other] Résolue en { $count } essais : { $stars }
    }
puzzle-solved-for-coins =
    { $count ->
        [one] Résolue pour { $count } pièce : { $stars }
       *[other] Résolue pour { $count } pièces : { $stars }
    }
puzzle-not-solved = Pas résolue
puzzle-out-of-guesses = Tu n’as plus d’essais. Ça pouvait être { $number }.
puzzle-out-of-coins = Tu n’as plus assez de pièces. C’était peut-être { $number }.
puzzle-lied-high = J’ai menti en disant que { $guess } était trop grand !
puzzle-lied-low = J’ai menti en disant que { $guess } était trop petit !
puzzle-no-lie = Cette fois, je n’ai pas menti.
puzzle-path = J’ai pu filer comme ça : { $places }.
puzzle-review = Tu as joué { $played }. Il valait mieux jouer { $better }.
puzzle-helped = Réussis sans Indice ni Retour pour avoir 3 étoiles.
puzzle-see-idea = Voir l’idée
puzzle-see-review = Analyse

puzzle-level-stars =
    { $stars ->
        [one] { $name } : { $stars } étoile
       *[other] { $name } : { $stars } étoiles
    }
puzzle-total =
    { $stars ->
        [one] { $stars } étoile sur { $most }
       *[other] { $stars } étoiles sur { $most }
    }
puzzle-next-is = À suivre : { $name }
puzzle-map-how = Pour choisir un niveau, tape son nom, par exemple echo-3.
puzzle-today-done = Aujourd’hui : fait
puzzle-today = Aujourd’hui : { $host }
puzzle-play = Jouer : { $level }
puzzles-title = Énigmes
puzzle-map-line = Ici, pas de hasard : chaque créature donne la réponse la plus dure possible. Atteins l’objectif pour avoir 3 étoiles.
puzzle-back = Fermer
map-idea-short = Idée

puzzle-target-earns = Objectif : { $amount }, pour 3 étoiles.
puzzle-day-before = La veille
puzzle-first-try = Ta première tentative compte. Elle se joue sans Indice, Retour ni Recommencer.
puzzle-played-already = Ta première tentative est enregistrée. Celle-ci, c’est pour t’entraîner.

puzzle-no-secret = Je n’ai pas de nombre secret. Je change d’avis sans arrêt, et je donne la réponse la plus dure qui puisse être vraie !
puzzle-of-day = { $host }, { $day }
puzzle-level = { $host } { $number }
puzzle-guesses =
    { $count ->
        [one] { $count } essai
       *[other] { $count } essais
    }
puzzle-coins =
    { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
puzzle-stars =
    { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    }
puzzle-target = Objectif : { $amount }
puzzle-guess-code = Devine un code : { $length } chiffres de { $low } à { $high }.
puzzle-guess-number = Devine un nombre de { $low } à { $high }.
puzzle-pick-a-card = Ou appuie sur une carte.
puzzle-not-it = Ce n’est pas { $guess }
puzzle-warmer = { $guess }, c’est plus chaud
puzzle-colder = { $guess }, c’est plus froid
puzzle-just-as-far = { $guess }, c’est aussi loin
puzzle-places =
    { $in_place ->
        [one] { $in_place } bien placé
       *[other] { $in_place } bien placés
    }, { $out_of_place ->
        [one] { $out_of_place } mal placé
       *[other] { $out_of_place } mal placés
    }
puzzle-clue-yes = { $question } Oui
puzzle-clue-no = { $question } Non
puzzle-card-quoted = « { $question } »
puzzle-fits = Encore possible : { $numbers }.
puzzle-fits-if-lied = Possible si j’ai menti une fois : { $numbers }.
puzzle-why-only = Rien d’autre n’est possible.
puzzle-why-safe = Avec un essai plus grand, tu pourrais perdre tout de suite.
puzzle-why-each = Il n’en reste que { $left } : le mieux est de les essayer un par un.
puzzle-why-prepares = Ce coup t’apprend peu de chose, mais il aide le suivant à bien partager le reste.
puzzle-why-splits =
    { $most_left ->
        [one] Ce n’est pas la solution, mais ensuite il restera au plus { $most_left } possibilité.
       *[other] Ce n’est pas la solution, mais ensuite il restera au plus { $most_left } possibilités.
    }
puzzle-why-smallest =
    { $most_left ->
        [one] Ensuite, il restera au plus { $most_left } possibilité. Aucun coup n’en laisse moins.
       *[other] Ensuite, il restera au plus { $most_left } possibilités. Aucun coup n’en laisse moins.
    }
puzzle-why-ahead = { $tempting } fait des tas plus égaux, mais la suite est plus longue. Avec ce coup-ci, { $count } essais suffisent.

puzzle-set-type-helps = Tu peux aussi taper retour, piste ou indice.
puzzle-menu-title = En cours : { $level }
puzzle-used = Essais joués : { $used }. Objectif : { $target }.
puzzle-paid = Pièces payées : { $used }. Objectif : { $target }.
puzzle-card-in-hand = Carte { $place } : { $question }
puzzle-undo = Retour
puzzle-type-cards = Tape « demander 2 » pour jouer la deuxième carte, ou « expliquer 2 » pour savoir ce qu’elle veut dire.
puzzle-type-helps = Tu peux aussi taper retour, piste, indice, recommencer ou énigmes.
puzzle-undone = Coup retiré
puzzle-menu = Menu
puzzle-card-true-of-none = Ce n’est vrai pour aucun des nombres qui restent.
puzzle-card-true-of = C’est vrai pour : { $numbers }.
puzzle-ask = Demander
puzzle-help-costs = Avec Retour ou Indice, tu gagnes 2 étoiles au plus. Recommencer ne coûte rien.


puzzle-set-one-try = Dans cette partie, tu n’as qu’une tentative par niveau.
puzzle-set-no-help = Cette partie se joue sans Indice ni Retour.
puzzle-overtaken = Cette énigme a été jouée là-bas. Tu reprends là où elle a été sauvegardée.

puzzles-blurb = Huit créatures, et aucun hasard.
puzzle-key-digits = Taper un essai

puzzle-cards = Cartes

puzzle-pop = trop grand : pan !

puzzle-if-yes = oui : reste { $count }
puzzle-if-no = non : reste { $count }

puzzle-key-in-place = bien placé
puzzle-key-out-of-place = mal placé

puzzle-on-its-way = la réponse pour { $guess } arrive

puzzle-the-lie = j’ai menti !
puzzle-key-fits = possible
puzzle-key-lied = si j’ai menti

puzzle-leaves = { $answer } : reste { $count }
puzzle-last-guess = essai d’avant
puzzle-if-warmer = chaud
puzzle-if-colder = froid
puzzle-if-just-as-far = aussi loin


puzzles-standing-today = Énigme du jour
puzzles-standing-yesterday = Énigme d’hier
puzzles-standing-next = À suivre : { $level }

puzzle-set-count = choisis entre 1 et { $most } niveaux
