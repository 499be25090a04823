## Hints

nudge-title = Réfléchis à ceci
nudge-show-move = Montre
nudge-only-one = Il ne reste qu’une solution possible. Tu la vois ?
nudge-try-each = Il n’en reste que { $count }. Y a-t-il une astuce plus rapide que de les essayer un par un ?
nudge-codes =
    { $count ->
        [1] Seul ce code est possible : { $codes }.
       *[other] Ces { $count } codes sont possibles : { $codes }. Quel essai les distingue le mieux ?
    }
nudge =
    { $host ->
        [balloons]
            { $reminder ->
                [1] Tu n’as qu’un ballon : il ne doit pas éclater. Quel essai ne peut pas être trop grand ?
                [2] C’est faisable en { $needed } essais. Si un ballon éclate, auras-tu le temps d’avancer de 1 en 1 depuis { $lowest } ?
               *[other] Il reste { $count } nombres, et « trop grand » coûte un ballon. Vaut-il mieux en laisser plus sous ton essai, ou au-dessus ?
            }
        [warmer]
            { $has_reminder ->
                [0] Ton premier essai prépare le deuxième. D’où la frontière pourrait-elle bien partager les { $count } nombres ?
               *[other] La frontière passe à mi-chemin entre { $reminder } et ton essai. Peux-tu la placer pour qu’aucun tas ne dépasse { $most_left } ?
            }
        [echo]
            { $fewer ->
                [0] L’essai d’après n’aidera qu’un seul côté. Comment partager { $count } nombres pour que l’autre côté s’en passe ?
               *[other] Sous { $reminder } : reste { $below }. Au-dessus : reste { $above }. Quel côté a le plus besoin de toi, et où le couper ?
            }
        [fibber]
            { $fitting ->
                [0] J’ai déjà menti, alors maintenant je dis la vérité. Où est le milieu des { $count } qui restent ?
               *[other]
                    { $needing_a_lie ->
                        [0] Les { $count } nombres sont lourds : chacun survit à un mensonge. Ma réponse rendra un côté léger. Comment garder petit le côté lourd ?
                       *[other] Nombres lourds, qui vont avec tout : { $fitting }. Légers, possibles si j’ai menti : { $needing_a_lie }. Où est l’équilibre ?
                    }
            }
        [clues]
            { $is_card ->
                [0] Une carte coûte aussi un essai. Avec { $count } nombres, en vaut-elle vraiment la peine ?
               *[other] Cherche une carte dont le plus gros tas en a { $most_left }. Tes autres cartes peuvent-elles partager ses deux tas ?
            }
        [fox] Je peux être dans { $count } trous, et à chaque pas je change de couleur, comme sur un damier. Peux-tu coincer une couleur ?
        [toll] C’est faisable pour { $needed }. Pour quel nombre le prix, plus le côté le plus cher, ne dépasse-t-il pas cela ?
       *[other] Quel coup en laisse { $most_left } au plus ?
    }
why-shuts-out = Si je n’y suis pas, je ne peux pas aller ensuite au trou { $place }. Tu me le fermes.
why-waits = Cela ne me ferme aucun trou, mais je dois filer, et je serai plus facile à coincer.
why-weight = Il partage le poids : quoi que je dise, il n’y en aura pas plus de { $most_fitting } pour aller avec toutes les réponses.
why-balances = Il coûte { $price }. Ensuite, ceux du dessous coûtent { $lower }, et ceux du dessus { $higher }. Tu paies donc { $count } au plus.
why-costs-least =
    { $rest ->
        [0] Il coûte { $price }, puis le dernier nombre est gratuit. Tu paies donc { $count } au plus.
       *[other] Il coûte { $price }, puis le reste coûte { $rest }. Tu paies donc { $count } au plus.
    }

## The review's title

review-loses-at-once = C’était trop risqué
review-misses-sure-guess = Il n’en restait qu’un
review-lets-it-escape = Tu m’as laissé filer
review-changes-nothing = Tu n’as rien appris
review-costs-too-much = Cet essai coûtait trop
review-leaves-dear-pile = Il restait un tas trop cher
review-prepares-badly = La suite était trop dure
review-leaves-heavy-pile = Un tas était trop lourd
review-leaves-big-pile = Un tas était trop gros
review-leaves-too-many = Il en restait trop
review-leaves-hard-pile = Un tas était trop dur
review-leaves-hard-half = Deux moitiés, dont une trop dure

## The review's explanation

review-cost-a-star =
    { $turn ->
        [1] Ton premier essai t’a coûté une étoile.
        [2] Ton deuxième essai t’a coûté une étoile.
        [3] Ton troisième essai t’a coûté une étoile.
       *[other] L’essai numéro { $turn } t’a coûté une étoile.
    }
review-lost =
    { $turn ->
        [1] Ton premier essai t’a fait perdre.
        [2] Ton deuxième essai t’a fait perdre.
        [3] Ton troisième essai t’a fait perdre.
       *[other] L’essai numéro { $turn } t’a fait perdre.
    }
review-hardest = Je choisis toujours le tas le plus dur, alors j’ai dit « { $answer } ».
review-only-pile = Il n’a laissé qu’un tas.
review-ran = Ensuite, je pouvais être dans { $count } trous. C’est ça, le tas.
review-guesses-short = Ce tas demande { $needs }, et il t’en restait { $had }.
review-coins-short = Tu as payé { $price }, et ce tas coûte encore { $needs }, mais tu n’avais que { $had }.
review-even-the-best = Même le meilleur coup ensuite, { $next }, peut en laisser { $most_left }.
review-check-first = Avant de jouer, regarde ce qui est encore possible.
review-advice =
    { $host ->
        [balloons]
            { $case ->
                [lost] Avec un seul ballon, seul le plus petit nombre restant est sans danger.
                [high] Ce saut était trop long. Avec moins de ballons, on va moins vite, et avec un seul, de 1 en 1.
               *[other] Ce saut était trop court : il en laissait trop au-dessus. Saute aussi loin que tu pourrais rattraper si un ballon éclate.
            }
        [warmer] La frontière entre deux essais coupe les tas. Chaque essai décide donc aussi où pourra passer la suivante.
        [echo] Tu rejoues avant d’entendre la réponse, et cela n’aide qu’un côté. Fais donc un petit côté, et joue dans le grand.
        [fibber] Une case pleine va avec toutes les réponses : elle survit à un mensonge. Une case vide, non. Les pleines pèsent plus lourd.
        [digits] Un bon essai trie les codes en beaucoup de petits tas, même s’il ne peut pas être le bon.
        [clues] Un tas n’est facile que s’il est petit, ou si tes autres cartes peuvent le partager.
        [fox] Les trous allumés sont ceux où je peux filer. Cherche là où tu me fermes un trou, et ne me laisse pas y revenir.
        [toll] Ajoute le prix d’un nombre au coût de son côté le plus cher. Le meilleur a la plus petite somme.
       *[other] Rends ton tas le plus dur aussi facile que possible.
    }
review-idea = L’idée

## The review's panels

review-you-guessed = Tu as joué
review-you-asked = Tu as demandé
review-better = Il valait mieux
review-pile = { $answer } : reste { $count }.
review-pile-lost = Perdu tout de suite
review-needs = Demande { $amount }
review-costs = Coûte { $price } + { $needs } = { $total }
review-too-many = { $cost } : { $excess } de trop
review-other-piles = Les { $piles } autres tas en ont { $most } ou moins, et demandent { $needs } au plus.
review-then = Ensuite, le meilleur coup est { $next } :
review-just-as-good = Aussi bien : { $moves }.
review-enough = Chacun de ses tas peut être résolu à temps.
review-last-guess = La case ronde est le dernier essai. La prochaine réponse en dépend.

## Practice at the review's hard pile

hard-pile-begin =
    { $piles ->
        [2] Jouer cette moitié
       *[other] Jouer ce tas
    }
hard-pile-title = Entraînement
hard-pile-challenge =
    { $had ->
        [0] Vois ce que demande ce tas.
       *[other] Tu as { $amount } pour ce tas. Est-ce assez ?
    }
hard-pile-found = Il t’a fallu { $amount }.
hard-pile-not-found = Ce tas a gagné.
hard-pile-lesson = Même en jouant au mieux, il en faut { $needs } ici, et tu en avais { $had }. C’est donc le coup d’avant qu’il faut changer.
