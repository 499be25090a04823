class-delete-board = Supprimer le tableau
class-back = Revenir
class-scan = Scanne pour jouer
class-or-enter = ou tape ceci dans « Jouer un code »
class-enter = Ouvre Hunch, et tape ceci dans « Jouer un code »
class-waiting = Pas encore de résultats
class-waiting-line = À la fin, chaque élève obtient un code QR et un lien. Scanne les codes, ou colle les liens dans « Ajouter des résultats ».
class-code-line = Code de classe : { $code }
class-csv = Export CSV
class-hide = Sans les noms
class-next-guess = Essai suivant
class-untitled = Tableau de la classe
class-copy-link = Copier le lien
class-copy-code = Copier le code
class-add = Ajouter des résultats

class-challenge-line = L’autre joue la même partie, et ne voit tes essais qu’à la fin.

class-add-title = Colle les résultats
class-added-before = { $name } est déjà dans le tableau.
class-added = { $name } est maintenant dans le tableau.
class-added-later = { $name } a maintenant son résultat le plus récent dans le tableau.
class-none-found = il n’y a aucun résultat là-dedans. Un résultat est un lien qui contient #result/
class-paste = Colle ici
class-add-button = Ajouter
class-add-line = Colle les liens, ou même toute une discussion ou un e-mail. Hunch y trouvera tous les résultats.
class-add-file = Choisir un fichier
class-not-added = Rien n’a été ajouté

class-result-line = Résultat : { $link }
class-better-stars = { $name } a mieux joué. Étoiles : { $own } contre { $other }.
class-better = { $name } a mieux joué : { $own } d’essais malins contre { $other }.
class-as-good = Côté talent, vous êtes à égalité.
class-no-luck = Personne n’a eu plus de chance : dans une énigme, il n’y a pas de hasard.
class-as-lucky = Côté chance, vous êtes à égalité.
class-luckier = { $name } a eu plus de chance.
class-send-back = Envoyer ma partie
class-versus = { $name } et { $rival }
class-well-done = C’est fini, { $name } !
class-hand-in = Rends ton résultat : envoie le lien à ton professeur, ou fais-le-lui scanner.

class-name-field = Ton prénom
class-challenged = { $name } te lance un duel !
class-join = Joue avec ta classe
class-ask-name = Quel est ton prénom ?
class-undrawable =
    { $count ->
        [one] Hunch ne sait pas dessiner la lettre { $places } de ce prénom, et met un point d’interrogation à la place. Si tu peux, écris-le avec d’autres lettres.
       *[other] Hunch ne sait pas dessiner les lettres { $places } de ce prénom, et met des points d’interrogation à la place. Si tu peux, écris-le avec d’autres lettres.
    }
class-has-finished = { $name } a fini cette partie. Si ce n’est pas toi, tu commences au début.
class-has-begun = { $name } a commencé cette partie. Si ce n’est pas toi, tu commences au début.
class-are-you = { $name }, c’est toi ?

class-own = À créer soi-même
class-saved-board =
    { $count ->
        [one] { $title }, { $day } : { $count } résultat
       *[other] { $title }, { $day } : { $count } résultats
    }
class-boards = Tes tableaux
class-line = Tout le monde joue avec les mêmes nombres, et rend son résultat grâce à un lien. Pas besoin de compte.

class-code-empty = il manque le code de classe
class-code-letter = il n’y a jamais de { $letter } dans un code de classe
class-code-short = le code de classe est trop court : il manque une lettre, ou l’une d’elles est fausse
class-code-long = le code de classe est trop long : il y a une lettre en trop, ou l’une d’elles est fausse
class-code-miscopied = une lettre du code de classe est fausse, alors vérifie-les une par une
class-code-newer = ce code de classe demande une version plus récente de Hunch
class-result-short = le lien est coupé, alors redemande-le en entier
class-result-changed = le lien a été abîmé, alors redemande-le
class-result-version = le début du lien est abîmé, ou il faut une version plus récente de Hunch
class-too-many = un tableau contient { $most } résultats au plus, et cela en ferait { $count }
class-too-much = ce texte dépasse { $most } Mio, alors ajoute-le par petits morceaux
class-file-archive = ce fichier est compressé, comme un zip ou un fichier Word. Décompresse-le et choisis le fichier texte qu’il contient, ou ouvre-le et colle son texte
class-file-picture = ce fichier est une image ou un PDF. Copie le texte des liens, puis colle-le
class-tally = Nouveaux : { $new }. En double : { $repeated }. Abîmés : { $damaged }.
class-tally-updated = Mis à jour : { $count }.
class-tally-elsewhere = Rangés dans les tableaux d’autres parties : { $count }. Reviens en arrière pour les voir.
class-out-of = { $count } sur { $all }
class-luck-none = pas besoin
class-luck-very = énormément
class-luck-lucky = beaucoup
class-luck-little = un peu
class-luck-even = comme prévu
class-luck-unlucky = pas trop
class-luck-very-unlucky = pas du tout
class-score-stars = Coups malins : { $best }. Énigmes résolues : { $won }. Étoiles : { $stars }.
class-score = Essais malins : { $best }. Victoires : { $won }. Chance : { $luck }.
class-no-score = Pas encore de score.

class-unknown-game = cette version de Hunch ne connaît pas ce jeu : il en faut peut-être une plus récente
class-impossible = ce résultat contient des coups impossibles dans cette partie
class-not-a-class = ce résultat vient d’un duel, pas d’une classe

class-halving = Couper en deux
class-halving-blurb = De 1 à 100 en 7 essais. Pourquoi partir du milieu ?
class-luck = Talent ou chance
class-luck-blurb = Cinq manches en Classique. Bien jouer suffit-il pour gagner ?
class-negative = Nombres négatifs
class-negative-blurb = De -50 à 50 en 7 essais. Quel est le plus grand, -8 ou -3 ?
class-pattern = Trouver la méthode
class-pattern-blurb = Une créature, trois énigmes : couper en deux ne suffit plus.

class-next-pupil = Élève suivant

class-long-title = Un titre ne peut pas dépasser { $most } caractères.
class-title-field = Titre (facultatif)
class-hints = Avec indices
class-make = Créer le tableau
class-set-up = Préparer une partie de classe
class-chosen = Ton choix : { $levels }

class-place-kept = Ta partie t’attend. Rouvre le même code ou le même lien pour continuer.
class-played-on = Cette partie a continué là-bas. Elle reprend donc là où l’autre fenêtre l’a laissée.

class-pupil = Élève { $number }
class-again = { $name } ({ $attempt })
class-helped = { $name }, avec indices
class-namesake = { $name } n° { $number }
class-unfinished = { $name }, pas fini
class-finding-stars = Énigmes résolues : { $wins }, dont { $clean } sans dépasser l’objectif.
class-finding-won =
    { $wins ->
        [0] Aucune manche n’a été gagnée.
        [one] La classe a gagné { $wins } manche, { $lucky ->
            [0] sans l’aide de la chance
           *[other] avec l’aide de la chance
        }.
       *[other] La classe a gagné { $wins } manches, { $lucky ->
            [0] sans l’aide de la chance
           *[other] dont { $lucky } avec l’aide de la chance
        }.
    }
class-finding-lost =
    { $count ->
        [one] { $count } manche a été perdue sans aucun faux pas.
       *[other] { $count } manches ont été perdues sans aucun faux pas.
    }
class-name = Nom
class-chart =
    { $count ->
        [one] { $round }, essai { $number } : le choix de { $count } élève
       *[other] { $round }, essai { $number } : les choix de { $count } élèves
    }
class-chart-caption = Essais malins (points) : { $best } sur { $all }. Anneaux : essais risqués.

class-delete = Supprimer ce tableau ?
class-delete-line =
    { $count ->
        [0] Il n’a pas encore de résultats.
        [one] Son résultat disparaîtra pour toujours.
       *[other] Ses { $count } résultats disparaîtront pour toujours.
    }

class-title = En classe
class-blurb = Une même partie pour tous, et les résultats dans un tableau


class-device-results = Résultats sur cet appareil
class-played-here = Joué ici
class-device-results-line = Choisis un prénom pour rendre ce résultat.
class-a-challenge = Duel
class-newer = Plus récents
class-older = Plus anciens
class-hand-in-all = Tout rendre
class-hand-in-all-line = Résultats : { $count }. Envoie-les à ton professeur en un seul texte, ou dans un fichier.
class-save-results = Enregistrer un fichier
class-delete-result = Supprimer ce résultat ?
class-delete-result-line = La partie jouée par { $name } quitte cette liste pour de bon. Si elle est dans un tableau, elle y reste.
