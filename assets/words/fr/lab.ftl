die-faces =
    { $faces ->
        [one] { $faces } face
       *[other] { $faces } faces
    }
die-range = { $low } à { $high }
die-change = Dé : { $die }
die-other = Autres nombres
die-which = Que lances-tu ?
die-too-many-faces = Ici, un dé a { $most } faces au plus.
die-other-title = Quels nombres y a-t-il sur ton dé ?
die-face = Face { $face }
die-counts-title = Combien de fois chaque face est-elle sortie ?
die-cells = Cellules
die-paste-title = Colle tes cellules
die-paste-line = Copie les lancers depuis un tableur, avec les noms et les titres, et colle-les dans la case. Les totaux par face marchent aussi.
die-paste-empty = La case est vide. Colle d’abord les cellules dedans.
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
samples-unusable = Impossible d’utiliser ce fichier : { $cause }.
samples-title = Teste ton propre générateur
samples-reading = Lecture de tes nombres
samples-yours = Tes nombres

die-title = Tester un dé
key-die-digits-does = Compter un lancer. 0 vaut 10
lab-title = Labo du hasard
lab-blurb = Ton dé est-il équilibré ?

histogram = Histogramme de { $draws } tirages
histogram-growing = { $draws } tirages, déjà { $share }

fair-too-many-faces = un dé a { $most } faces au plus ; hunch test-frame --samples juge n’importe quel intervalle
fair-group =
    { $throws ->
        [one] { $title } ({ $throws } lancer)
       *[other] { $title } ({ $throws } lancers)
    }
fair-group-order =
    { $throws ->
        [one] { $title } ({ $throws } lancer ; l’ordre n’est pas dû au hasard)
       *[other] { $title } ({ $throws } lancers ; l’ordre n’est pas dû au hasard)
    }
offer-by = Pour avoir un verdict par valeur dans { $column }, ajoute --by { $number }.

offer-counts = si ce sont des totaux, utilise { $options }
offer = { $cause } ; { $advice }
offer-throws = si ce sont des lancers, utilise { $options }
offer-digits = si c’est le cas, ajoute { $options }
offer-fair = avec moins de nombres, utilise hunch fair
offer-fair-with = avec moins de nombres, utilise hunch fair avec { $options }
offer-leave-out = pour ignorer { $columns }, utilise { $options }
offer-read = pour lire { $columns }, utilise { $options }
offer-skip-bad = pour ignorer les cellules illisibles, ajoute { $options }

coin-heads = Face
coin-tails = Pile

die-band = Un dé équilibré reste dans la zone verte.
die-choose-file = Choisir un fichier
die-undo = Retour
die-paste = Coller
die-clear = Recommencer
die-question = Ton dé est-il équilibré ?
die-wolf = Dé de Wolf
die-coin = Pièce
die-wolf-story = Rudolf Wolf, un astronome suisse, a lancé ce dé blanc 20 000 fois.
die-type-counts = Taper les totaux
die-advice = Lance-le, et touche la face qui sort. Ou copie les lancers de la classe depuis un tableur, et colle-les ici.
die-advice-no-keys = Copie les lancers depuis un tableur, et colle-les ici.
die-odd-order = drôle d’ordre
die-more-groups =
    { $more ->
        [one] Il y en a { $more } autre, non affiché, qui n’est pas pire.
       *[other] Il y en a { $more } autres, non affichés, et aucun n’est pire.
    }
die-columns = Colonnes

die-leave-out = Ignorer { $column }
die-read = Lire { $column }
die-skip-bad = Ignorer les erreurs
die-which-reading = Quelle lecture est la bonne ?
die-cells-refused = Pas encore de verdict pour ces cellules
die-file-refused = Pas encore de verdict pour { $file }
die-as-throws = Des lancers
die-as-counts = Des totaux
die-as-digits = Un lancer par chiffre
die-by-value = Selon { $column }
die-by-rows = Par ligne
die-by-columns = Par colonne
die-by = Comment juger les lancers ?
die-content = Que sont ces nombres ?
die-which-columns = Quelles colonnes comptent ?
die-which-sheet = Quelle feuille ?
part-throws = lancers
part-counts = totaux
part-faces = faces
part-names = noms
part-doubtful = à lire ou non ?

die-reading-share = Déjà { $share }
die-reading = Lecture des lancers

group-column = Colonne { $column }
group-in-column = { $name } (colonne { $column })
group-line = Ligne { $line }
group-on-line = { $name } (ligne { $line })
read-column = la colonne { $column }
read-tally =
    { $throws ->
        [one] Totaux lus dans { $columns } : { $throws } lancer.
       *[other] Totaux lus dans { $columns } : { $throws } lancers.
    }
read-columns =
    { $throws ->
        [one] { $throws } lancer lu dans { $columns }.
       *[other] { $throws } lancers lus dans { $columns }.
    }
read-list =
    { $throws ->
        [one] { $throws } lancer lu.
       *[other] { $throws } lancers lus.
    }
read-heading = Les titres sont à la ligne { $line }.
read-sheet = La feuille est { $name }.
read-faces = Les faces sont dans { $columns }.
read-names = Les noms sont dans { $columns }.
read-sorted = Chaque ligne est triée, alors ni les colonnes ni l’ordre ne sont jugés.
read-lost-letters = Certains noms sont illisibles, alors leur ligne ou leur colonne est indiquée. Pour les voir, enregistre le fichier en CSV (UTF-8).
read-stray = Le premier nombre hors de l’intervalle est à { $place }.
left-out-column = { $column } ({ $why })
left-out-line = la ligne { $line } ({ $text })
left-out-sheet = la feuille { $name }
left-out-comments =
    { $lines ->
        [one] { $lines } ligne de commentaire
       *[other] { $lines } lignes de commentaire
    }
left-out = Hunch a ignoré { $things }.
left-out-cell = { $text } à { $place }
left-out-cells = Cellules ignorées à cause d’une erreur : { $things }.
read-and-more = { $things } et { $more } de plus
why-row-numbers = numéros de ligne
why-labels = étiquettes
why-dates = dates ou heures
why-words = mots
why-fractions = nombres non entiers
why-totals = calculs faits à partir des lancers
why-beside = à côté du tableau
why-empty = vide
why-not-chosen = non choisie
place = la ligne { $line }, colonne { $column }
place-headed = la ligne { $line }, colonne { $column } ({ $heading })
place-named = { $place }, pour { $name }
trouble-workbook = c’est un classeur ou un fichier zip, alors enregistre-le en CSV, ou colle les cellules
trouble-bad-workbook = c’est un fichier zip ou un classeur qui ne s’ouvre pas, alors enregistre-le en CSV, ou colle les cellules
trouble-not-text = ce n’est pas du texte brut, alors enregistre-le en CSV (UTF-8), ou colle les cellules
trouble-no-throws = il n’y a aucun lancer dedans
trouble-wide = la ligne { $line } a plus de { $most } colonnes, et c’est trop pour un tableau
trouble-groups = à la ligne { $line }, il y a déjà plus de { $most } groupes, et c’est trop
trouble-long-cell = à { $place }, une cellule dépasse { $most } caractères
trouble-open-quote = à { $place }, un guillemet n’est jamais refermé
trouble-cell = à { $place }, { $cause }
trouble-no-column = il n’y a pas de colonne { $name }
trouble-no-sheet = il n’y a pas de feuille { $name }
trouble-digits = à { $place }, les chiffres sont collés, et chacun est peut-être un lancer
trouble-counts = ces nombres peuvent être des lancers, ou des totaux par face
trouble-two-readings = le verdict change si les nombres dans { $columns } viennent d’un dé ou non
trouble-not-counts = il n’y a pas un total pour chaque face

verdict-too-few = trop peu
verdict-looks-fair = semble équilibré
verdict-suspect = suspect
verdict-unfair = déséquilibré
verdict-named = { $name } : { $verdict }
die-all = Tous ensemble
die-sums-title = Les sommes
die-sums =
    { $dice ->
        [2] On dirait des sommes de deux dés, alors les nombres du milieu doivent sortir le plus souvent.
       *[other] On dirait des sommes de trois dés, alors les nombres du milieu doivent sortir le plus souvent.
    }
die-too-few = Trop peu de lancers pour savoir
die-looks-fair = Ce dé semble équilibré
die-suspect = Ce dé est suspect
die-unfair = Ce dé est déséquilibré
die-needs = Il faut { $least } lancers pour un verdict, alors lance encore { $more } fois.
die-furthest = Le plus gros écart est pour { $face } : ce résultat est sorti { $seen } fois, au lieu d’environ { $expected }.
die-excused = Avec autant de dés, le hasard suffit pour que l’un d’eux ait de tels écarts.
die-settle =
    { $more ->
        [one] Encore { $more } lancer environ, et on saura.
       *[other] Encore { $more } lancers environ, et on saura.
    }
die-count = { $face } : { $count }
die-counts = Totaux par face : { $counts }.
die-stand-out =
    { $odd ->
        [0] Aucun des { $judged } ne sort de l’ordinaire.
        [one] { $odd } sur { $judged } sort de l’ordinaire.
       *[other] { $odd } sur { $judged } sortent de l’ordinaire.
    }
samples-doubt = Le test ne rejette que ce qui est faussé à coup sûr. Si ces nombres venaient d’un dé, il ne semblerait pas équilibré.
die-chance-usual = Un dé équilibré a de tels écarts presque à chaque fois.
die-chance-tenths = Un dé équilibré a de tels écarts environ { $times } fois sur 10.
die-chance = Un dé équilibré a de tels écarts environ 1 fois sur { $times }.
die-chance-tiny = Un dé équilibré a de tels écarts moins d’une fois sur { $times }.
die-hide-times = Avec si peu de lancers, une face pourrait sortir { $times } fois plus que prévu sans que ça se voie.
die-hide-half = Avec si peu de lancers, une face pourrait être faussée de moitié sans que ça se voie.
die-hide-third = Avec si peu de lancers, une face pourrait être faussée d’un tiers sans que ça se voie.
die-hide-quarter = Avec si peu de lancers, une face pourrait être faussée d’un quart sans que ça se voie.
die-hide-percent = Avec ce nombre de lancers, une face pourrait être faussée de { $share } sans que ça se voie.
die-order-linked = L’ordre n’est pas dû au hasard : certaines faces se suivent trop souvent.
die-order-few = L’ordre n’est pas dû au hasard : on compte { $seen } fois deux faces pareilles de suite, au lieu d’environ { $expected }. C’est ce qui arrive quand on invente les nombres.
die-order-many = L’ordre n’est pas dû au hasard : on compte { $seen } fois deux faces pareilles de suite, au lieu d’environ { $expected }. Les lancers ont-ils été triés ?
