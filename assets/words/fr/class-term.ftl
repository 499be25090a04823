class-tab-join = Entrer
class-tab-collect = Ramasser
class-tab-discuss = Discuter
class-tab-pupils = Élèves
class-show-names = Avec les noms
class-go-collect = Ramasser les résultats
class-retitle = Changer le titre
class-text-too-long = cela fait plus de { $most } caractères
class-roll-count = Rendus : { $count }
class-roll-out-of = Rendus : { $count } sur { $all }
class-not-yet = pas encore
class-in-doubt = qui est-ce ?
class-visitor = en visite
class-not-finished = pas fini
class-sort-names = Attribuer les noms ({ $count })
class-undo = Revenir en arrière
class-of-board = Classe : { $name }
class-choose = Choisir la classe
class-choose-why = Avec une liste de classe, le tableau dit qui manque, et la leçon entre dans le trimestre de cette classe.
class-which = Quelle classe joue ?
class-no-class = Aucune classe
class-press-a-name = Appuie sur un nom pour renommer, déplacer ou retirer ce résultat.
class-send-all = Tout envoyer
class-send-all-line = Résultats : { $count }. Envoie-les à un autre appareil, en un texte ou en un fichier. Là-bas, appuie sur « Ajouter des résultats ».
class-damaged-at = Un résultat abîmé se trouve ici : { $words }
class-who-is = Qui est { $name } ?
class-began-with = Cette partie a commencé par { $moves }.
class-move-line = Ce résultat a été rendu au nom de { $name }. S’il est à quelqu’un d’autre, choisis son nom.
class-could-be = Peut-être
class-not-in-yet = Pas encore de résultat
class-in-already = Un deuxième essai de
class-is-visitor = En visite
class-rename = Renommer
class-remove = Retirer
class-result-gone = Ce résultat n’est plus au tableau.
class-removed = Le résultat de { $name } est retiré du tableau.
class-now-visitor = { $name } reste sur ce tableau, mais pas dans le trimestre.
class-remembered = { $name }, c’est { $now }. Hunch se souviendra de ce nom.
class-moved = Le résultat de { $name } est maintenant au nom de { $now }.
class-undone = Le résultat de { $name } est redevenu comme avant.
class-skill-line = Le talent vaut 100 avec le meilleur jeu, 0 en jouant au hasard, et moins en jouant plus mal.
class-skill-so-far = Talent pour l’instant : { $skill }.
class-score-and-skill = { $score } Talent : { $skill }.
class-outcome-won = Victoires : { $won }
class-outcome-luck = Victoires : { $won }. Chance : { $luck }
class-outcome-stars = Résolus : { $won }. Étoiles : { $stars }
class-your-classes = Tes classes
class-new = Nouvelle classe
class-list = Liste de classe
class-list-name = Nom de la classe
class-list-names = Élèves
class-list-line = Colle ou tape les noms, un par ligne. Ils restent sur cet appareil.
class-list-headings = name, nom, noms, prénom, prénoms, nom de famille, nom complet, élève, élèves
class-list-count = Élèves : { $count }
class-list-add = Ajouter des élèves
class-list-rename = Renommer la classe
class-list-delete = Supprimer la classe
class-list-delete-question = Supprimer { $name } ?
class-list-delete-line = Sa liste et tous ses tableaux disparaissent pour de bon. Tableaux : { $boards }. Pour garder ses chiffres, appuie d’abord sur « Export CSV ».
class-list-remove = Retirer de la liste
class-list-remove-question = Retirer { $name } de la liste ?
class-list-remove-line = Ses résultats quittent le trimestre, et restent aux tableaux comme ceux d’un élève en visite.
class-list-spellings = Rend aussi au nom de : { $names }
class-list-forget = Oublier les autres noms
class-list-no-names = il n’y a aucun nom là-dedans
class-list-long-name = { $name } est trop long pour un nom. Donne seulement les noms, un par ligne
class-list-too-many = une classe compte au plus { $most } élèves, et cela en ferait { $count }
class-name-taken = le nom { $name } est déjà pris, choisis-en un autre
term-empty = Pas encore de leçon. Un tableau entre dans ce trimestre quand il a cette classe dans « Ramasser ».
term-in-doubt = Résultats encore sans élève : { $count }. Appuie sur une leçon marquée « ? » pour les attribuer.
term-whole-class = Toute la classe
term-no-result = rien
term-change = Évolution
term-up = En hausse, de { $from } à { $to }
term-down = En baisse, de { $from } à { $to }
term-too-soon = trop tôt pour le dire
term-line = { $name } : { $skills }. Évolution : { $change }.
term-change-note = Une seule leçon en dit peu. Une évolution compare, coup par coup, la seconde moitié d’au moins { $lessons } leçons du même genre à la première. Elle n’apparaît que si le hasard l’explique mal.
term-unfinished-note = { $mark } Pas fini.
term-hints-note = { $mark } Avec des indices, donc pas compté.
term-earlier = Avant
term-later = Après
term-showing = Leçons { $first } à { $last } sur { $all }
term-day =
    { $month ->
        [1] { $day } janv.
        [2] { $day } févr.
        [3] { $day } mars
        [4] { $day } avr.
        [5] { $day } mai
        [6] { $day } juin
        [7] { $day } juil.
        [8] { $day } août
        [9] { $day } sept.
        [10] { $day } oct.
        [11] { $day } nov.
       *[12] { $day } déc.
    }
import-class-lists =
    { $lists ->
        [one] { $lists } liste de classe
       *[other] { $lists } listes de classe
    }
set-classic-topic = Classique
set-custom-topic = Nombres : { $fewest }–{ $most }. Essais : { $guesses }
class-shared-name = Pour éviter le doute la prochaine fois, il suffit d’ajouter l’initiale du nom de famille.
term-open-lesson = Choisir une leçon
