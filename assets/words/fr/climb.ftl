climb-title = Ascension
climb-blurb = Des énigmes qui suivent ton rythme.
climb-in-hub = Ascension : { $step }
hub-levels = Niveaux
climb-step = Marche { $step }
climb-recipe = Énigme : { $recipe }
climb-how = Atteins l’objectif pour monter : de quatre jusqu’à ton premier raté, puis d’un seul. Si tu rates, tu redescends de trois.
climb-up =
    { $steps ->
        [1] Objectif atteint ! Tu montes d’une marche.
       *[other] Objectif atteint ! Tu montes de { $steps } marches.
    }
climb-down =
    { $steps ->
        [0] Objectif manqué.
        [one] Objectif manqué. Tu descends d’une marche.
       *[other] Objectif manqué. Tu descends de { $steps } marches.
    }
climb-at-top = Objectif atteint ! C’est le sommet.
climb-now = { $change } Tu es sur la marche { $step }.
climb-first-try = Seule ta première tentative compte, sans Indice, Retour ni Recommencer.
climb-no-help = Dans l’Ascension, seule la première tentative compte : pas d’Indice, de Retour ni de Recommencer.
climb-warm-up = En voici une facile pour t’échauffer. Elle ne compte pas.
climb-warmed-up = C’était un échauffement : tu restes sur ta marche.
climb-retried = Une nouvelle tentative ne change pas ta marche.
climb-sent-back = Cette énigme t’attend dans l’Ascension. Joue-la d’abord ici.
climb-mountain = Montagne
climb-next = À suivre
climb-next-warm-up = Échauffement
climb-dealing = Un instant…
climb-latest = Derniers objectifs atteints : { $met } sur { $all }.
climb-best-step = Meilleure marche
climb-best-flag = record { $step }
climb-hosts = Créatures
climb-hosts-line = Choisis qui tu rencontres en chemin.
climb-hosts-waiting = { $host } a déjà une énigme pour toi. Elle passe d’abord.
climb-hosts-last = Garde au moins une créature.
climb-misses = À refaire
climb-no-misses = Rien ici. Une énigme manquée attend ici que tu la réussisses.
climb-misses-line = À résoudre : { $count }. Chacune reste jusqu’à ce que tu atteignes son objectif. Les indices sont permis.
climb-miss = { $number }. { $host }, marche { $step }
climb-newer = Plus récentes
climb-older = Plus anciennes
climb-stats-step = Marche
climb-stats-played = Énigmes jouées
climb-stats-chart = Ta marche après chaque énigme
