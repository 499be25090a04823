daily-row-won = { $number }: achou. Ótimos palpites: { $best } de { $guesses }.
daily-row-lost = { $number }: escapou. Ótimos palpites: { $best } de { $guesses }.
daily-score =
    { $wins ->
        [0] Desta vez, os { $matches } escaparam
       *[other] Você achou { $wins } de { $matches }!
    }
daily-share-practice = Jogado depois, como treino.
daily-title = Diário
daily-blurb = Cinco partidas, as mesmas para todos hoje.
daily-day = Desafio diário, { $day }
daily-played = Você já jogou hoje
daily-earlier = É um dia anterior, só para treinar. Não conta.
daily-tomorrow = É o de amanhã. Você pode jogar agora, e ele conta para amanhã.
daily-rules = Cinco partidas, as mesmas para todo mundo hoje. Não tem dicas.
daily-one-attempt = Só dá para jogar uma vez. Se sair, você continua de onde parou.
daily-earlier-days = Outros dias
daily-share = Hunch Diário { $day }: ganhei { $wins } de { $matches }, precisão de { $accuracy }
hint-try = Tente { $middle }
lesson-title = Lição
lesson-blurb = Descubra por que o meio é o melhor palpite.
lesson-guess = Chutar { $middle }
lesson-step = O truque da metade
lesson-end = Achamos!
lesson-half = O meio deixa no máximo a metade. Por isso, entre 15 números, 4 palpites sempre bastam.
lesson-double = Cada palpite a mais dobra o seu alcance: 7 palpites cobrem 127 números, e 20 cobrem um milhão.
mind-undo = Desfazer
mind-reader-title = Telepatia
mind-reader-blurb = Pense em um número.
mind-too-high = Muito alto
mind-too-low = Muito baixo
mind-correct = Certo
mind-think = Pense em um número de { $low } a { $high }. Eu adivinho com { $guesses } palpites ou menos.
mind-only-one = É o único número que sobrou.
mind-somewhere = O seu número está no intervalo de { $low } a { $high }.
mind-is-it = É o { $guess }?
mind-take-back = Desfazer “{ $answer }”
mind-lowest = { $end } é o menor número
mind-highest = { $end } é o maior número
mind-clash = Ué, nenhum número serve
mind-clash-line = “{ $latest }” e “{ $other }” não podem ser verdade ao mesmo tempo.
mind-found = O seu número é { $number }!
mind-found-line =
    { $count ->
        [one] Adivinhei com { $count } palpite, perguntando sempre pelo número do meio.
       *[other] Adivinhei com { $count } palpites, perguntando sempre pelo número do meio.
    }
overtaken = Enquanto isso, em outra janela…
overtaken-played-on = Este jogo avançou. Você continua dali, para cada partida contar só uma vez.
overtaken-ended = Este jogo terminou. Vale o que você jogou lá.
overtaken-deleted = O seu perfil foi apagado, e o jogo foi junto.
continue-todays = Jogar o de hoje
continue-not-now = Agora não
continue-new = Novo jogo
continue-first = Você parou na partida { $number } de “{ $title }”.
continue-later = Você parou na partida { $number } de “{ $title }”. { $summary }.
continue = Continuar
continue-question = Continuar o seu jogo?
continue-yesterday = É o de ontem. Se terminar hoje, ele ainda conta para a sua sequência.
range = { $low } a { $high }
guess-too-high = { $guess } é muito alto
guess-too-low = { $guess } é muito baixo
guess-correct = Isso, é o { $guess }!
summary-empty = Nenhuma partida jogada
summary-host =
    { $count ->
        [0] O monstrinho adivinhou { $count } números
        [one] O monstrinho adivinhou { $count } número
       *[other] O monstrinho adivinhou { $count } números
    }
summary =
    { $wins ->
        [0] { $matches ->
            [one] { $wins } vitórias em { $matches } partida
           *[other] { $wins } vitórias em { $matches } partidas
        }
        [one] { $matches ->
            [one] { $wins } vitória em { $matches } partida
           *[other] { $wins } vitória em { $matches } partidas
        }
       *[other] { $matches ->
            [one] { $wins } vitórias em { $matches } partida
           *[other] { $wins } vitórias em { $matches } partidas
        }
    }
why-the-middle =
    { $count ->
        [one] Só sobrou { $count } número: o { $middle }.
       *[other] O { $middle } fica no meio, de { $low } a { $high }. Seja qual for a resposta, você fica com no máximo { $half } destes { $count } números.
    }
guess-too-late = o palpite { $guess } vem depois do fim da partida
result-practice = Este jogo é treino e não entra nas suas estatísticas.
prompt-level = Nível { $level }
prompt-title = Qual é o seu palpite?
prompt-ruled-out = O { $guess } já foi descartado.
prompt =
    { $left ->
        [one] Resta { $left } palpite. Chute um número de { $low } a { $high }.
       *[other] Restam { $left } palpites. Chute um número de { $low } a { $high }.
    }
win-found =
    { $count ->
        [one] Você achou com { $count } palpite.
       *[other] Você achou com { $count } palpites.
    }
win-recorded = A partida acabou e contou como vitória.
loss-number = Acabaram os palpites. Era o { $number }.
loss-recorded = A partida acabou e contou como derrota.
set-progress = Partida { $number } de { $matches }
report-host-won = Ganhei
next-level = Próximo nível
daily-progress = { $number } de { $matches }
report-no-review = A partida { $number } não tem revisão.
report-guesses = Palpites
report-guesses-used = Palpites usados
report-match = Partida
report-range = Números
report-result = Final
report-win = Vitória
report-loss = Derrota
report-unfinished = Em aberto
report = Seu resumo
report-question = Mais uma partida?
report-all-done = Terminou!
report-game-won = Você ganhou o jogo!
report-final = Resumo final
report-code = Código do jogo: { $code }
report-review = Revisão da partida { $number }: { $headline }
report-line-win = vitória
report-line-loss = derrota
report-line-unfinished = em aberto
report-line =
    { $guesses ->
        [0] Partida { $number }: de { $low } a { $high }, { $result }, { $guesses } palpites
        [one] Partida { $number }: de { $low } a { $high }, { $result }, { $guesses } palpite
       *[other] Partida { $number }: de { $low } a { $high }, { $result }, { $guesses } palpites
    }
review-try-again = Tentar de novo daqui
review-green = A linha verde marca os melhores palpites.
verdict-found = Você achou!
verdict-perfect = Perfeito!
verdict-lucky = Que sorte!
verdict-great-unlucky = Jogou bem, faltou sorte
verdict-unlucky = Foi só azar
verdict-got-away = Esse escapou
details = Detalhes
often-always = Com ótimos palpites, dá para achar sempre.
often = Com ótimos palpites, dá para achar { $wins } em cada { $tries } vezes.
often-nearly-always = Com ótimos palpites, dá para achar quase sempre.
often-about = Com ótimos palpites, dá para achar cerca de { $wins } em cada { $tries } vezes.
details-kept = O { $guess } manteve a sua chance em { $after }.
details-cut = O { $guess } baixou a sua chance de { $before } para { $after }. Com { $best }, ela não cairia.
details-sum = Melhor estratégia: { $par }. Deslizes: { $slips }. Sorte: { $luck }.
review-heading = Partida { $number }
review-cornered = Você encurralou o { $number }.
review-fits = O { $number } combina com todas as respostas.
review-summary = Era o { $number }. { $chance }
review-hinted = { $summary } Você usou uma dica.
judged-wasted = O { $guess } já estava descartado.
judged-slip = O { $guess } foi arriscado. Perto do meio você descarta mais.
judged-only = O { $guess } era o único que sobrava.
judged-most-equal = Quase todo palpite era tão bom quanto o { $guess }.
judged-best = O { $guess } foi um ótimo palpite.
judged-gone = Quando você chutou { $guess }, já não dava para ganhar.
judged-certain = O { $guess } manteve a vitória garantida.
judged-let-go = O { $guess } deixou a vitória escapar. Com { $best }, ela ainda seria sua.
judged-any-of = qualquer um de { $low } a { $high }
set-up = Monte o seu jogo
set-up-low = Menor número
set-up-high = Maior número
set-up-guesses = Palpites
set-up-easy = Fácil
set-up-hundred = Cem
set-up-below-zero = Negativos
set-up-huge = Enorme
set-up-odds =
    { $certain ->
        [one] A melhor estratégia ganha { $par } das vezes. Com { $certain } palpite, ganha sempre.
       *[other] A melhor estratégia ganha { $par } das vezes. Com { $certain } palpites, ganha sempre.
    }
daily-place-kept = O desafio diário fica guardado onde você parou.
share-with-accuracy = Hunch, { $title }: { $summary }, precisão de { $accuracy }. Sua vez: { $link }
share = Hunch, { $title }: { $summary }. Sua vez: { $link }
classic-title = Clássico
classic-blurb = Três palpites. Quanto foi sorte?
custom-title = Do seu jeito
custom-blurb = Seus números, seus palpites.
custom-rules-choose = Você escolhe o menor número, o maior e quantos palpites vai ter.
custom-rules-host = O monstrinho escolhe um número e, a cada palpite, diz se é para subir ou descer.
custom-rules = Seu jogo, suas regras
custom-address = depois do código, “Do seu jeito” precisa de três números: o menor, o maior e os palpites
devious-title = Espertinho
devious-blurb = Não vale nenhum deslize.
devious-rules-dodge = Eu não escolho número nenhum. Dou a resposta que deixa mais números e só me rendo quando sobra um. Mas nunca minto.
devious-rules-levels = Os palpites são contados: só ganha quem não comete deslize. A cada vitória você sobe um nível, e são { $levels }.
devious-rules = Tenho meus truques
standing-daily = Cinco partidas
standing-yesterday = Desafio de ontem
standing-level = Nível { $level } de { $levels }
standing-set-up = Último: { $low } a { $high } em { $guesses }
standing-continue = Voltar à partida { $number }
guess-key-digits = Digitar um palpite
guess-key-answers = A, B, C, D
guess-key-answers-do = Responder em Telepatia
guess-key-rows = Cima, Baixo
guess-key-rows-do = Rever uma partida
header-code = Código { $code }
header-level = { $title } · nível { $level }
header-match = { $title } · partida { $number }
header-score = Você { $wins } · Eu { $losses }
tile-too-high = muito alto
tile-too-low = muito baixo
tile = Peça { $number }
number-line = Reta numérica
levels-not-reached = o nível { $level } ainda não abriu, porque você só chegou ao nível { $highest }
levels-earlier = Outros níveis
levels-play = Jogar nível { $highest }
lesson-offer = Quero ver o truque
lesson-piles = O { $guess } deixa montes de { $below } e { $above }.
lesson-ruled-out = O { $guess } já está descartado. Ele não divide nada.
lesson-choose = Escolha uma peça
lesson-choose-line = Meu número é de 1 a 15. Aponte para uma peça, veja os dois montes que ela deixa e depois chute.
lesson-try = Agora é você
lesson-try-line =
    { $left ->
        [one] Eu me escondo no monte maior! Você tem { $left } palpite.
       *[other] Eu me escondo no monte maior! Você tem { $left } palpites.
    }
lesson-found-middle = Você escolheu o meio!
lesson-compare = A ponta ou o meio?
lesson-compare-line = O número pode estar no monte maior. Chutando no meio, esse monte fica pequeno.
try-again = Tentar de novo
lesson-lost = Escapei!
lesson-lost-line = Um monte ficou grande demais. Deixe sempre os dois montes do mesmo tamanho.
lesson-lost-ruled-out = O { $guess } já estava descartado, então não contou nada de novo. Escolha só números que ainda estão no monte.
practice-title = Meus deslizes
practice-blurb = Treine e ache um palpite melhor, passo a passo.
second-try-title = Revanche
practice-ask = Qual é o melhor palpite?
practice-position =
    { $left ->
        [one] O número é de { $low } a { $high }, e você tem { $left } palpite.
       *[other] O número é de { $low } a { $high }, e você tem { $left } palpites.
    }
practice-done = Acabaram os deslizes!
practice-done-line = Quando acontecer outro, ele vai esperar você aqui.
practice-good = { $guess } é um ótimo palpite!
practice-left =
    { $count ->
        [0] Esse foi o último.
        [one] Falta { $count } deslize para treinar.
       *[other] Faltam { $count } deslizes para treinar.
    }
practice-risky = { $guess } é arriscado
practice-better = Com { $best }, você descartaria mais. Este vai aparecer de novo.
set-classic =
    { $matches ->
        [one] Clássico, { $matches } partida
       *[other] Clássico, { $matches } partidas
    }
set-range =
    { $guesses ->
        [one] { $low } a { $high } em { $guesses } palpite
       *[other] { $low } a { $high } em { $guesses } palpites
    }
set-custom =
    { $matches ->
        [one] { $each }, { $matches } partida
       *[other] { $each }, { $matches } partidas
    }
set-matches = Partidas
set-match = Partida { $number }
