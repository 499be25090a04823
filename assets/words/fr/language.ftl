language-name = Français

number-group-mark = { "\u00A0" }
number-grouped-from = 1000
number-decimal-mark = ,
percent = { $number } %

date-in-digits = { $day }/{ $month }/{ $year }
date-in-words =
    { $month ->
        [1] { $day ->
            [1] 1er
           *[other] { $day }
        } janvier { $year }
        [2] { $day ->
            [1] 1er
           *[other] { $day }
        } février { $year }
        [3] { $day ->
            [1] 1er
           *[other] { $day }
        } mars { $year }
        [4] { $day ->
            [1] 1er
           *[other] { $day }
        } avril { $year }
        [5] { $day ->
            [1] 1er
           *[other] { $day }
        } mai { $year }
        [6] { $day ->
            [1] 1er
           *[other] { $day }
        } juin { $year }
        [7] { $day ->
            [1] 1er
           *[other] { $day }
        } juillet { $year }
        [8] { $day ->
            [1] 1er
           *[other] { $day }
        } août { $year }
        [9] { $day ->
            [1] 1er
           *[other] { $day }
        } septembre { $year }
        [10] { $day ->
            [1] 1er
           *[other] { $day }
        } octobre { $year }
        [11] { $day ->
            [1] 1er
           *[other] { $day }
        } novembre { $year }
       *[12] { $day ->
            [1] 1er
           *[other] { $day }
        } décembre { $year }
    }
month-in-words =
    { $month ->
        [1] Janvier { $year }
        [2] Février { $year }
        [3] Mars { $year }
        [4] Avril { $year }
        [5] Mai { $year }
        [6] Juin { $year }
        [7] Juillet { $year }
        [8] Août { $year }
        [9] Septembre { $year }
        [10] Octobre { $year }
        [11] Novembre { $year }
       *[12] Décembre { $year }
    }
weekday-initial =
    { $number ->
        [1] L
        [2] M
        [3] M
        [4] J
        [5] V
        [6] S
       *[7] D
    }

typed-words =
    { $word ->
        [yes] oui, o
        [no] non, n
        [cancel] annuler
        [high] grand, trop grand, g
        [low] petit, trop petit, p
        [correct] exact, e
        [undo] retour, r
        [last] dernière, derniere
        [earlier] ancienne
        [nudge] piste
        [hint] indice
        [restart] recommencer
        [map] énigmes, enigmes
        [next] suivant
        [today] aujourd’hui, aujourd'hui, aujourdhui
        [ask] demander
        [explain] expliquer
        [review] analyse
        [easy] facile
        [medium] moyen
        [perfect] parfait
        [human] deux, à deux, a deux
        [hand-in] rendre
        [anyway] quand même, quand meme
       *[other] { $word }
    }

system-error =
    { $kind ->
        [NotFound] ce fichier ou ce dossier n’existe pas
        [PermissionDenied] l’accès est refusé
        [IsADirectory] c’est un dossier
        [StorageFull] le disque est plein
       *[other] { $text }
    }
