maker-title = Crée une énigme
maker-short = Créer
maker-blurb = Crée-la, résous-la et envoie-la.
maker-pick-host = Choisis une créature
maker-other-host = { $host } : choisir une autre créature
maker-surprise = Surprise
maker-replaced = Change ce que tu veux. Retour ramène ce que tu avais avant.
maker-play = Y jouer
maker-share = L’envoyer
maker-share-locked = Résous, puis envoie
maker-solve-first = Pour envoyer ton énigme, atteins d’abord son objectif, sans Indice ni Retour.
maker-back = Créer encore
maker-like-this = En créer une pareille
maker-thinking = Je réfléchis…
maker-solvable = On peut la résoudre !
maker-unfinished = Pas encore prête
maker-no-solution = Elle est impossible
maker-too-long = Il faut plus de { $most } essais
maker-too-big = Elle est trop grande à vérifier
maker-first-moves =
    { $count ->
        [one] { $count } seul premier coup y mène.
       *[other] { $count } premiers coups y mènent.
    }
maker-how-hard = Est-elle difficile ?
maker-hardness =
    { $bars ->
        [1] Facile
        [2] Pas si facile
        [3] Corsée
        [4] Difficile
       *[other] Très difficile
    }
maker-numbers = Nombres
maker-balloons = Ballons
maker-less = { $label } : moins { $amount }
maker-more = { $label } : plus { $amount }
maker-how-numbers = Choisis combien il y a de nombres.
maker-how-balloons = Choisis combien il y a de ballons et de nombres.
maker-how-warmer = Appuie sur un nombre pour le barrer. Il ne peut plus être la réponse.
maker-knock-out = Barrer { $number }
maker-put-back = Remettre { $number }
maker-none-left = Tous les nombres sont barrés. Appuie sur l’un d’eux pour le remettre.
maker-use-fewer = Essaie avec moins de nombres.
maker-add-balloon = Ajoute un ballon, ou prends moins de nombres.
maker-how-clues = Appuie sur une carte pour la prendre ou l’enlever. Appuie sur un nombre pour le barrer.
maker-no-cards = Elle n’a aucune carte. Appuie sur l’une d’elles pour la prendre.
maker-too-many-cards = Il n’y a de place que pour { $most } cartes. Enlèves-en une.
maker-add-card = Prends plus de cartes, ou moins de nombres.
maker-how-toll = Chaque pièce est le prix d’une erreur. Monte-le ou baisse-le.
maker-price = Prix du { $number }
maker-how-digits = Une ligne est un essai offert, avec sa réponse. Appuie sur une partie pour la changer.
maker-length = Taille du code
maker-digits = Plus grand chiffre
maker-row-add = Offrir une ligne
maker-row-remove = Enlever la ligne { $row }
maker-row-digit = Ligne { $row }, place { $place } : { $digit }
maker-row-count = Ligne { $row }, { $count }
maker-too-many-codes = Cela fait plus de { $most } codes. Raccourcis le code, ou baisse le plus grand chiffre.
maker-row-twice = La ligne { $row } a deux fois le { $digit }. Changes-en un.
maker-row-outside = La ligne { $row } a un chiffre plus grand que { $most }. Change-le.
maker-row-repeated = La ligne { $row } a le même code qu’une autre. Change un chiffre.
maker-row-nothing-fits = Avec la ligne { $row }, plus aucun code ne convient. Change sa réponse.
maker-how-fox = Appuie sur un plus pour creuser un trou, et sur un trou pour le boucher. Appuie sur un tunnel pour le mettre à sens unique, le retourner ou le fermer.
maker-dig = Creuser ligne { $row }, colonne { $column }
maker-fill-in = Boucher le trou { $hole }, ligne { $row }, colonne { $column }
maker-no-tunnel = Pas de tunnel entre { $first } et { $second }
maker-tunnel = Tunnel entre { $first } et { $second }
maker-one-way = Tunnel à sens unique de { $from } à { $to }
maker-dig-two = Il faut au moins deux trous au renard. Appuie sur un plus.
maker-lone-hole = Le trou { $hole } n’a pas de tunnel. Appuie sur les pointillés à côté.
maker-far-hole = Le trou { $hole } est tout seul. Creuse à côté, ou appuie dessus pour le boucher.
maker-cut-off = Rien ne relie le trou { $hole } au trou 1. Creuse pour relier les deux parties.
maker-no-way-out = Le renard serait coincé dans le trou { $hole }. Appuie sur un tunnel pour qu’il sorte.
maker-ring = Le renard peut tourner sans fin par { $holes }. Appuie sur un tunnel pour casser la boucle.
maker-forks = Le renard a trop de chemins depuis { $holes }. Changes-y un tunnel.
maker-my-puzzles = Mes énigmes
maker-kept = Elle est gardée dans Mes énigmes.
maker-not-kept = Mes énigmes en a déjà { $most }, donc celle-ci n’y est pas. Supprimes-en une, puis envoie celle-ci pour la garder.
maker-none-yet = Crée une énigme et atteins son objectif. Elle sera gardée ici.
maker-count = Tu en as { $count }, et il y a de la place pour { $most }.
maker-full = C’est plein, avec { $most }. Supprimes-en une pour faire de la place.
maker-listed = { $number }. { $host }, { $amount }
maker-holes = Trous
maker-prices = Prix
maker-rows = Lignes
maker-knocked-out = Barrés
maker-change = La changer
maker-delete-question = Supprimer cette énigme ?
maker-contents =
    { $count ->
        [one] { $count } énigme maison
       *[other] { $count } énigmes maison
    }
