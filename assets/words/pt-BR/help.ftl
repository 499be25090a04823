## Hints

nudge-title = Pense nisto
nudge-show-move = Mostre
nudge-only-one = Só resta uma resposta possível. Consegue ver qual?
nudge-try-each = Só restam { $count }. Algum truque é mais rápido do que tentar um por um?
nudge-codes =
    { $count ->
        [1] Só este código combina: { $codes }.
       *[other] Estes { $count } códigos combinam: { $codes }. Qual palpite os separa melhor?
    }
nudge =
    { $host ->
        [balloons]
            { $reminder ->
                [1] Você só tem um balão, e ele não pode estourar. Qual palpite não pode ser muito alto?
                [2] Dá para fazer em { $needed } palpites. Se um balão estourar agora, dá tempo de subir de um em um desde o { $lowest }?
               *[other] Restam { $count } números, e passar custa um balão. É melhor deixar mais deles abaixo do palpite ou acima?
            }
        [warmer]
            { $has_reminder ->
                [0] O primeiro palpite só prepara o segundo. De onde a linha do meio poderia dividir os { $count } números por igual?
               *[other] A linha fica bem entre o { $reminder } e o seu palpite. Dá para mirar de modo que nenhum monte passe de { $most_left }?
            }
        [echo]
            { $fewer ->
                [0] O palpite depois deste só ajuda um dos lados. Como dividir { $count } números para o outro lado não precisar de ajuda?
               *[other] Abaixo do { $reminder }: { $below }. Acima: { $above }. Qual lado precisa mais de ajuda, e onde você o dividiria?
            }
        [fibber]
            { $fitting ->
                [0] Já gastei a mentira, então agora digo a verdade. Onde fica o meio dos { $count } que restam?
               *[other]
                    { $needing_a_lie ->
                        [0] Os { $count } números são pesados: todos aguentam uma mentira. Minha resposta deixa um lado leve. Como manter pequeno o lado pesado?
                       *[other] Números pesados, que combinam com tudo: { $fitting }. Leves, que precisam de mentira: { $needing_a_lie }. Onde eles se equilibram?
                    }
            }
        [clues]
            { $is_card ->
                [0] Uma carta também custa um palpite. Com { $count } números, ela economiza mesmo algum?
               *[other] Procure uma carta cujo monte maior tenha { $most_left }. As outras cartas conseguem dividir os dois montes?
            }
        [fox] Posso estar em { $count } buracos, e a cada passo mudo de cor, como no xadrez. Dá para encurralar uma cor?
        [toll] Dá para fazer pagando { $needed }. Em qual número o preço mais o lado mais caro não passam disso?
       *[other] Qual jogada deixa no máximo { $most_left }?
    }
why-shuts-out = Se eu não estiver aí, não consigo chegar ao buraco { $place } em seguida. Você o fecha para mim.
why-waits = Não fecha nenhum buraco, mas eu tenho que correr, e aí fica mais fácil me pegar.
why-weight = Ele divide o peso: diga eu o que disser, no máximo { $most_fitting } ainda vão combinar com tudo.
why-balances = Custa { $price }. Depois, os de baixo custam { $lower } e os de cima { $higher }. Você paga no máximo { $count }.
why-costs-least =
    { $rest ->
        [0] Custa { $price }, e o último número sai de graça. Você paga no máximo { $count }.
       *[other] Custa { $price }, e o resto custa { $rest }. Você paga no máximo { $count }.
    }

## The review's title

review-loses-at-once = Foi arriscado demais
review-misses-sure-guess = Só restava um
review-lets-it-escape = Assim eu escapei
review-changes-nothing = Isso não trouxe nada novo
review-costs-too-much = Esse palpite saiu caro
review-leaves-dear-pile = Sobrou um monte caro
review-prepares-badly = Dali fica difícil seguir
review-leaves-heavy-pile = Um monte pesava demais
review-leaves-big-pile = Um monte ficou grande demais
review-leaves-too-many = Sobraram muitos
review-leaves-hard-pile = Um monte era difícil demais
review-leaves-hard-half = Metades iguais, mas uma difícil

## The review's explanation

review-cost-a-star =
    { $turn ->
        [1] O primeiro palpite custou uma estrela.
        [2] O segundo palpite custou uma estrela.
        [3] O terceiro palpite custou uma estrela.
       *[other] O palpite número { $turn } custou uma estrela.
    }
review-lost =
    { $turn ->
        [1] Você perdeu no primeiro palpite.
        [2] Você perdeu no segundo palpite.
        [3] Você perdeu no terceiro palpite.
       *[other] Você perdeu no palpite número { $turn }.
    }
review-hardest = Eu sempre escolho o monte mais difícil, então disse “{ $answer }”.
review-only-pile = Sobrou um monte só.
review-ran = Depois, eu podia estar em { $count } buracos. Esse é o monte.
review-guesses-short = Esse monte precisa de { $needs }, e você só tinha { $had }.
review-coins-short = Você pagou { $price }, e esse monte custa mais { $needs }, mas você só tinha { $had }.
review-even-the-best = Até a melhor jogada ali, { $next }, pode deixar { $most_left }.
review-check-first = Antes do palpite, veja o que ainda é possível.
review-advice =
    { $host ->
        [balloons]
            { $case ->
                [lost] Com um balão só, apenas o menor número que resta é seguro.
                [high] O salto foi longo demais. Depois de um estouro você vai mais devagar, e com um balão só, de um em um.
               *[other] O salto foi curto demais e deixou muito acima. Salte o quanto ainda daria para percorrer depois de um estouro.
            }
        [warmer] A linha entre dois palpites corta os montes. Por isso cada palpite decide também onde a próxima linha pode ficar.
        [echo] Você chuta de novo antes de ouvir, e isso só ajuda um lado. Deixe um lado pequeno e chute no grande.
        [fibber] Uma peça cheia combina com tudo, então aguenta uma mentira. Uma vazada, não. As cheias pesam mais.
        [digits] Um bom palpite separa os códigos em muitos montes pequenos, mesmo sem poder acertar.
        [clues] Um monte só é fácil se for pequeno ou se as cartas que restam puderem dividi-lo.
        [fox] Os buracos acesos são para onde posso correr. Procure onde você me fecha um buraco, e não me deixe voltar.
        [toll] Some o preço de um número ao custo do lado mais caro. O melhor tem a menor soma.
       *[other] Deixe o monte mais difícil o mais fácil possível.
    }
review-idea = O truque

## The review's panels

review-you-guessed = Você chutou
review-you-asked = Você perguntou
review-better = Era melhor
review-pile =
    { $count ->
        [one] { $answer }: resta { $count }.
       *[other] { $answer }: restam { $count }.
    }
review-pile-lost = Perde na hora
review-needs = Precisa de { $amount }
review-costs = Custa { $price } + { $needs } = { $total }
review-too-many = { $cost }: { $excess } a mais
review-other-piles = Os outros { $piles } montes têm até { $most } cada, e precisam de no máximo { $needs }.
review-then = A melhor jogada depois é { $next }:
review-just-as-good = Tão bom quanto: { $moves }.
review-enough = Todos os montes dele podem ser resolvidos a tempo.
review-last-guess = A peça redonda é o último palpite. A próxima resposta depende dele.

## Practice at the review's hard pile

hard-pile-begin =
    { $piles ->
        [2] Jogar essa metade
       *[other] Jogar esse monte
    }
hard-pile-title = É só treino
hard-pile-challenge =
    { $had ->
        [0] Veja do que este monte precisa.
       *[other] Você tem { $amount } para este monte. É o bastante?
    }
hard-pile-found = Você precisou de { $amount }.
hard-pile-not-found = Esse monte ganhou de você.
hard-pile-lesson = Até o melhor jogo precisa de { $needs } aqui, e você tinha { $had }. Então é a jogada anterior que deve mudar.
