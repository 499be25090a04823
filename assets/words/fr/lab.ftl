lab-draws-field = Tirages
lab-test = Tester
lab-own-pair = Autre paire
lab-choose = Choisis un générateur
lab-choose-line = Tous, sauf le premier, font une erreur que de vrais programmeurs font aussi. Regarde le test les démasquer.

lab-summary =
    { $passed ->
        [one] { $passed } paire réussie sur { $pairs }
       *[other] { $passed } paires réussies sur { $pairs }
    }
lab-pass = réussite
lab-fail = échec
lab-draws = { $draws } tirages, le plus petit à { $lowest }, le plus grand à { $highest }.
lab-draws-fault = { $draws } tirages, le plus petit à { $lowest }, le plus grand à { $highest } ; { $cause }.
lab-refused = Paire non valide ({ $cause }), et refusée.
lab-not-refused = Paire non valide ({ $cause }), mais pas refusée.
lab-pair = Minimum { $low }, maximum { $high }.
habit-never-high = Le générateur est { $name } : il oublie le maximum.
habit-overshoot = Le générateur est { $name } : il peut donner le maximum + 1.
habit-rounded-ends = Le générateur est { $name } : il arrondit un nombre à virgule, donc chaque extrémité n’a que la moitié de sa part.
habit-modulo-bias = Le générateur est { $name } : il prend le reste d’une division, ce qui favorise les petits nombres.
habit-toward-zero = Le générateur est { $name } : il coupe après la virgule, ce qui fausse tout sous zéro.
habit-float-precision = Le générateur est { $name } : il étire 53 bits sur un intervalle trop large.
habit-constant = Le générateur est { $name } : il donne toujours le milieu.
habit-counter = Le générateur est { $name } : il parcourt l’intervalle en boucle.
lab-band =
    { $strays ->
        [0] Toutes les barres sont dans la zone où reste un bon générateur.
        [one] { $strays } barre sort de la zone où reste un bon générateur.
       *[other] { $strays } barres sortent de la zone où reste un bon générateur.
    }
lab-side-low = le minimum
lab-side-high = le maximum
invalid-equal = le minimum est égal au maximum
invalid-reversed = le minimum dépasse le maximum
invalid-fraction = { $side } n’est pas entier
invalid-word = { $side } est un mot
invalid-empty = { $side } est vide
invalid-infinite = { $side } est infini
invalid-not-a-number = { $side } n’est pas un nombre
invalid-too-large = { $side } est trop grand pour 64 bits
fault-out-of-range =
    { $count ->
        [one] { $count } tirage est tombé hors de l’intervalle : { $example }
       *[other] { $count } tirages sont tombés hors de l’intervalle, par exemple { $example }
    }
fault-stuck = tous les tirages ont donné { $number }
fault-missing-end = { $side } ({ $end }) n’est jamais sorti, alors qu’on l’attendait environ { $expected } fois
fault-uneven-value = les tirages sont mal répartis : { $number } est sorti { $seen } fois, au lieu d’environ { $expected }
fault-uneven-values = les tirages sont mal répartis : les nombres de { $first } à { $last } sont sortis { $seen } fois, au lieu d’environ { $expected }
fault-low-bits = les derniers chiffres binaires ne sont pas tirés au hasard, donc des nombres sont oubliés ou favorisés : une terminaison est sortie { $seen } fois, au lieu d’environ { $expected }
fault-linked-pairs = chaque tirage trahit le suivant : une même suite de deux tirages est sortie { $seen } fois, au lieu d’environ { $expected }
samples-line = à la ligne { $line }, { $cause }
samples-too-few = il faut au moins { $least } nombres, et il y en a { $count }

lab-case = { $name } : { $verdict }
lab-generators = Générateurs
lab-samples = Tes tirages
lab-pair-number = Paire { $number } sur { $pairs }
lab-run-all = Tout tester
lab-drawing = Tirage en cours…
lab-low = Min.
lab-high = Max.
lab-result = Résultat
lab-none-judged = Aucune paire testée
lab-invalid-passes = Pour une paire non valide, le test est réussi si elle est refusée.
lab-run-rest = Tester le reste

samples-which = Quels nombres doit contenir { $file } ?
samples-drop = Dépose sur cette fenêtre un fichier d’au moins 1 000 nombres, ou tape son chemin.
samples-unusable = Impossible d’utiliser ce fichier : { $cause }.
samples-title = Teste ton propre générateur
samples-reading = Lecture de tes nombres
samples-yours = Tes nombres

lab-title = Labo du hasard
lab-blurb = Mets le hasard à l’épreuve.

histogram = Histogramme de { $draws } tirages
histogram-growing = { $draws } tirages, déjà { $share }
