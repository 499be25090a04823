digits-row = { $in_place } en place, { $out_of_place } ailleurs
digits-key = Chiffre { $digit }
digits-rub-out = Effacer un chiffre
digits-play-row = Jouer ce code
digits-notes = Mes notes
digits-close-notes = Fermer mes notes
digits-ordinal =
    { $place ->
        [1] 1re
        [2] 2e
        [3] 3e
       *[other] { $place }e
    }
digits-mark-place = Notes pour la place { $place }
digits-unmarked = { $digit } à la place { $place } : sans marque
digits-crossed = { $digit } à la place { $place } : barré
digits-ticked = { $digit } à la place { $place } : coché
fox-could-be-here = je pourrais être ici
fox-could-be-next = pattes : où je pourrais filer
toll-key = une erreur coûte le prix dessous
toll-paid = pièces payées : { $count }
toll-price = prix : { $price }
