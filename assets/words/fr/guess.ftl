daily-row-won = { $number } : trouvé. Essais malins : { $best } sur { $guesses }.
daily-row-lost = { $number } : raté. Essais malins : { $best } sur { $guesses }.
daily-score =
    { $wins ->
        [0] Les { $matches } t’ont échappé cette fois
       *[other] Tu en as trouvé { $wins } sur { $matches } !
    }
daily-share-practice = Joué plus tard, pour m’entraîner.
daily-title = Défi du jour
daily-blurb = Cinq manches, les mêmes pour tout le monde.
daily-day = Défi du { $day }
daily-played = Tu as déjà joué aujourd’hui
daily-earlier = Un ancien Défi, pour t’entraîner. Il ne compte pas.
daily-tomorrow = C’est le jeu de demain. Tu peux y jouer maintenant, et il comptera pour demain.
daily-rules = Cinq manches, les mêmes pour tout le monde aujourd’hui. Il n’y a pas d’indices.
daily-one-attempt = Tu n’as qu’une tentative. Si tu pars, tu reprendras au même endroit.
daily-earlier-days = Jours passés
daily-share =
    { $wins ->
        [one] Hunch, Défi du { $day } : { $wins } victoire sur { $matches }, précision { $accuracy }
       *[other] Hunch, Défi du { $day } : { $wins } victoires sur { $matches }, précision { $accuracy }
    }

hint-try = Essaie { $middle }

lesson-title = Leçon
lesson-blurb = Découvre pourquoi il faut viser le milieu.
lesson-guess = Essayer { $middle }
lesson-step = Pourquoi couper en deux ?
lesson-end = Trouvé !
lesson-half = Avec le milieu, il reste au plus la moitié. Donc 4 essais suffisent toujours pour 15 nombres.
lesson-double = Un essai de plus, et tu vas deux fois plus loin : 7 essais pour 127 nombres, 20 pour un million.

mind-undo = Retour
mind-reader-title = Télépathe
mind-reader-blurb = Pense à un nombre.
mind-too-high = Trop grand
mind-too-low = Trop petit
mind-correct = Exact
mind-think = Pense à un nombre de { $low } à { $high }. Je le trouverai en { $guesses } essais au plus.
mind-only-one = Il ne reste que celui-là.
mind-somewhere = Ton nombre est entre { $low } et { $high }.
mind-is-it = C’est { $guess } ?
mind-take-back = Retirer « { $answer } »
mind-lowest = { $end } est le plus petit nombre
mind-highest = { $end } est le plus grand nombre
mind-clash = Hum, aucun nombre ne va
mind-clash-line = « { $latest } » et « { $other } » : les deux à la fois, c’est impossible.
mind-found = Ton nombre est { $number } !
mind-found-line =
    { $count ->
        [one] Je l’ai trouvé en { $count } essai, en visant le milieu.
       *[other] Je l’ai trouvé en { $count } essais, en visant toujours le milieu.
    }

overtaken = Pendant ce temps, dans une autre fenêtre…
overtaken-played-on = Cette partie a continué. Tu reprends là où elle en est, pour que chaque manche ne compte qu’une fois.
overtaken-ended = Cette partie s’est terminée. C’est ce que tu as joué là-bas qui compte.
overtaken-deleted = Ton profil a été supprimé, et sa partie aussi.
continue-todays = Défi du jour
continue-not-now = Plus tard
continue-new = Autre partie
continue-first = { $title } : tu en étais à la manche { $number }.
continue-later = { $title } : tu en étais à la manche { $number }. { $summary }.
continue = Continuer
continue-question = Continuer ta partie ?
continue-yesterday = C’est le Défi d’hier. Finis-le aujourd’hui, et il comptera quand même pour ta série.

range = { $low } à { $high }
guess-too-high = { $guess } est trop grand
guess-too-low = { $guess } est trop petit
guess-correct = C’est bien { $guess } !
summary-empty = Aucune manche jouée
summary-host =
    { $count ->
        [one] La créature a trouvé { $count } nombre
       *[other] La créature a trouvé { $count } nombres
    }
summary =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } en { $matches ->
        [one] { $matches } manche
       *[other] { $matches } manches
    }
why-the-middle =
    { $count ->
        [one] Il ne reste que { $count } nombre : { $middle }.
       *[other] De { $low } à { $high }, le milieu est { $middle }. Quelle que soit la réponse, sur ces { $count } nombres, il en restera { $half } au plus.
    }
guess-too-late = l’essai { $guess } arrive après la fin de la manche

result-practice = C’est un entraînement : cette partie ne compte pas dans tes stats.
prompt-level = Niveau { $level }
prompt-title = Tu as une idée ?
prompt-ruled-out = { $guess } est déjà éliminé.
prompt =
    { $left ->
        [one] Encore { $left } essai. Devine un nombre de { $low } à { $high }.
       *[other] Encore { $left } essais. Devine un nombre de { $low } à { $high }.
    }
win-found =
    { $count ->
        [one] Tu as trouvé en { $count } essai.
       *[other] Tu as trouvé en { $count } essais.
    }
win-recorded = La manche est finie, et ta victoire est enregistrée.
loss-number = Tu n’as plus d’essais. C’était { $number }.
loss-recorded = La manche est finie, et elle compte comme une défaite.

set-progress = Manche { $number } sur { $matches }
report-host-won = J’ai gagné
next-level = Niveau suivant
daily-progress = { $number } sur { $matches }
report-no-review = Pas d’analyse pour la manche { $number }.
report-guesses = Essais
report-guesses-used = Essais joués
report-match = Manche
report-range = Nombres
report-result = Résultat
report-win = Gagnée
report-loss = Perdue
report-unfinished = Pas finie
report = Ton bilan
report-question = Encore une manche ?
report-all-done = C’est fini !
report-game-won = Tu as gagné la partie !
report-final = Bilan final

report-code = Code de la partie : { $code }
report-review = Analyse de la manche { $number } : { $headline }
report-line-win = gagnée
report-line-loss = perdue
report-line-unfinished = pas finie
report-line =
    { $guesses ->
        [one] Manche { $number } : de { $low } à { $high }, { $result }, { $guesses } essai
       *[other] Manche { $number } : de { $low } à { $high }, { $result }, { $guesses } essais
    }

review-try-again = Réessayer d’ici
review-green = Les meilleurs essais sont soulignés en vert.
verdict-found = Tu as trouvé !
verdict-perfect = Parfait !
verdict-lucky = Coup de chance !
verdict-great-unlucky = Bien joué, mais pas de chance
verdict-unlucky = Pas de chance, c’est tout
verdict-got-away = Celui-là t’a échappé
details = Détails
often-always = Avec des essais malins, on trouve à tous les coups.
often = Avec des essais malins, on trouve { $wins } fois sur { $tries }.
often-nearly-always = Avec des essais malins, on trouve presque toujours.
often-about = Avec des essais malins, on trouve environ { $wins } fois sur { $tries }.
details-kept = Avec { $guess }, tes chances sont restées à { $after }.
details-cut = Avec { $guess }, tes chances sont tombées de { $before } à { $after }. Il valait mieux jouer { $best }.
details-sum = Jeu parfait : { $par }. Faux pas : { $slips }. Chance : { $luck }.
review-heading = Manche { $number }
review-cornered = Tu as coincé le { $number }.
review-fits = { $number } va avec toutes les réponses.
review-summary = C’était { $number }. { $chance }
review-hinted = { $summary } Tu as eu un indice.
judged-wasted = { $guess } était déjà éliminé.
judged-slip = { $guess } était risqué. Près du milieu, on en élimine plus.
judged-only = Il ne restait que le { $guess }.
judged-most-equal = Presque tous les essais valaient autant que { $guess }.
judged-best = { $guess } était un essai malin.
judged-gone = Quand tu as joué { $guess }, il était déjà trop tard.
judged-certain = Avec { $guess }, la victoire restait assurée.
judged-let-go = Avec { $guess }, la victoire a filé. Il fallait jouer { $best }.
judged-any-of = un nombre de { $low } à { $high }

set-up = Prépare ta partie
set-up-low = Minimum
set-up-high = Maximum
set-up-guesses = Essais
set-up-easy = Facile
set-up-hundred = Cent
set-up-below-zero = Sous zéro
set-up-huge = Géant
set-up-odds =
    { $certain ->
        [one] Jeu parfait : { $par } de victoires. Victoire assurée avec { $certain } essai.
       *[other] Jeu parfait : { $par } de victoires. Victoire assurée avec { $certain } essais.
    }

daily-place-kept = Tu reprendras le Défi au même endroit.
share-with-accuracy = Hunch, { $title } : { $summary }, précision { $accuracy }. À toi de jouer : { $link }
share = Hunch, { $title } : { $summary }. À toi de jouer : { $link }

classic-title = Classique
classic-blurb = Trois essais. Talent ou chance ?

custom-title = Sur mesure
custom-blurb = Tes nombres, tes essais.
custom-rules-choose = Tu choisis le plus petit nombre, le plus grand, et combien tu as d’essais.
custom-rules-host = La créature choisit un nombre. Après chaque essai, elle te dit de quel côté chercher.
custom-rules = Ta partie, tes règles
custom-address = après le code, le mode Sur mesure demande trois nombres : le minimum, le maximum et le nombre d’essais

devious-title = Filou
devious-blurb = Il faut un jeu parfait.
devious-rules-dodge = Je n’ai pas de nombre secret. Je donne la réponse qui laisse le plus de nombres, et je me rends quand il n’en reste qu’un. Mais je ne mens jamais.
devious-rules-levels = Tu as juste assez d’essais pour un jeu parfait. Chaque victoire te fait monter d’un niveau, et il y en a { $levels }.
devious-rules = J’ai plus d’un tour dans mon sac

standing-daily = Cinq manches
standing-yesterday = Défi d’hier
standing-level = Niveau { $level } sur { $levels }
standing-set-up =
    { $guesses ->
        [one] { $low } à { $high } en { $guesses } essai
       *[other] { $low } à { $high } en { $guesses } essais
    }
standing-continue = Continuer la manche { $number }
guess-key-digits = Taper un essai
guess-key-answers = G, P, E, R
guess-key-answers-do = Répondre dans Télépathe
guess-key-rows = Haut, Bas
guess-key-rows-do = Analyser une manche

header-code = Code { $code }
header-level = { $title } · niveau { $level }
header-match = { $title } · manche { $number }
header-score =
    { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    } · { $losses ->
        [one] { $losses } perdue
       *[other] { $losses } perdues
    }

tile-too-high = trop grand
tile-too-low = trop petit

tile = Case { $number }
number-line = Droite graduée

levels-not-reached = le niveau { $level } n’est pas encore ouvert, car tu en es au niveau { $highest }
levels-earlier = Niveaux passés
levels-play = Jouer le niveau { $highest }

lesson-offer = Voir l’astuce
lesson-piles = { $guess } laisse deux tas : { $below } et { $above }.
lesson-ruled-out = { $guess } est déjà éliminé. Il ne partage rien.
lesson-choose = Choisis une case
lesson-choose-line = Mon nombre est entre 1 et 15. Pointe une case pour voir les deux tas qu’elle laisse, puis essaie.
lesson-try = À toi de jouer
lesson-try-line =
    { $left ->
        [one] Je me cache dans le plus gros tas ! Tu as { $left } essai.
       *[other] Je me cache dans le plus gros tas ! Tu as { $left } essais.
    }
lesson-found-middle = Tu as choisi le milieu !
lesson-compare = Le bord ou le milieu ?
lesson-compare-line = Le nombre peut être dans le plus gros tas. Avec le milieu, ce tas reste petit.
try-again = Réessayer
lesson-lost = Je t’ai échappé !
lesson-lost-line = Un des tas était trop gros. Fais deux tas de la même taille à chaque fois.
lesson-lost-ruled-out = { $guess } était déjà éliminé : il ne t’a rien appris. Choisis seulement des nombres qui sont encore dans le tas.

practice-title = Revoir mes faux pas
practice-blurb = Trouve un meilleur essai, coup par coup.
second-try-title = Deuxième chance
practice-ask = Quel est le meilleur essai ?
practice-position =
    { $left ->
        [one] Le nombre est entre { $low } et { $high }, et tu as { $left } essai.
       *[other] Le nombre est entre { $low } et { $high }, et tu as { $left } essais.
    }
practice-done = Plus aucun faux pas !
practice-done-line = Si tu en fais un autre, il t’attendra ici.
practice-good = { $guess } est un essai malin !
practice-left =
    { $count ->
        [0] C’était le dernier.
       *[other] Encore { $count } faux pas à revoir.
    }
practice-risky = { $guess } est risqué
practice-better = Avec { $best }, tu éliminerais plus de nombres. On reverra ce coup.

set-classic =
    { $matches ->
        [one] Classique, { $matches } manche
       *[other] Classique, { $matches } manches
    }
set-range =
    { $guesses ->
        [one] { $low } à { $high } en { $guesses } essai
       *[other] { $low } à { $high } en { $guesses } essais
    }
set-custom =
    { $matches ->
        [one] { $each }, { $matches } manche
       *[other] { $each }, { $matches } manches
    }
set-matches = Manches
set-match = Manche { $number }
