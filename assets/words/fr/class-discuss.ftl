class-round-unfinished = Pas encore fini
class-tiles-lie = Une case au bord foncé n’est possible que si une réponse était un mensonge.
discuss-progress = Question { $number } sur { $all }
discuss-reveal = Voir la réponse
discuss-next = Question suivante
discuss-previous = Précédent
discuss-again = Première question
discuss-every-guess = Tous les essais
discuss-ask-first = Par quoi avons-nous commencé ? Quel est le meilleur début ?
discuss-ask-later = Qu’avons-nous essayé ensuite ? Que vaut-il mieux jouer ?
discuss-ask-wins =
    { $unit ->
        [stars] Les meilleurs coups ont-ils rapporté le plus d’étoiles ?
       *[wins] Qui joue le mieux gagne-t-il le plus ?
    }
discuss-best-was = Le mieux : { $moves }
discuss-more = l’un des { $count } autres
discuss-best-middle = Le milieu de ce qui reste est toujours l’un des meilleurs essais.
discuss-best-differs = Cela dépend de ce qui restait. Appuie sur un point pour voir ses cases.
discuss-each-dot = Chaque point est un élève. Appuie dessus pour voir sa partie.
discuss-by-position = Chaque point est un essai, parmi les nombres qui restaient à son élève.
discuss-nobody = Il n’y a encore personne sur ce graphique.
discuss-others = autres
discuss-lowest = tout en bas
discuss-middle = milieu
discuss-highest = tout en haut
discuss-ruled-out = éliminé
discuss-pupils =
    { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
discuss-wins-title =
    { $unit ->
        [stars] Étoiles et talent
       *[wins] Victoires et talent
    }
discuss-unit =
    { $unit ->
        [stars] étoiles
       *[wins] victoires
    }
discuss-level = { $scored } : { $score }. Talent de { $low } à { $high }
discuss-skill = talent
discuss-at-random = au hasard
discuss-best-play = jeu parfait
discuss-dotted = Les pointillés montrent ce qu’on peut attendre.
discuss-unfinished = Un anneau n’a pas fini.
discuss-expected =
    { $unit ->
        [stars] Étoiles en moyenne : { $random } au hasard, et { $best } avec un jeu parfait.
       *[wins] Victoires en moyenne : { $random } au hasard, et { $best } avec un jeu parfait.
    }
discuss-questions = Questions
discuss-header = { $progress } · { $chart }
discuss-shared-luck = Nous avions les mêmes nombres, donc un peu la même chance.
discuss-keys = Dans Discuter, avancer et reculer. Une télécommande marche aussi.
