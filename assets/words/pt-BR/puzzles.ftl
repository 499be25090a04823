puzzle-host =
    { $host ->
        [balloons] Balões
        [warmer] Faísca
        [echo] Eco
        [fibber] Lorota
        [digits] Dígitos
        [clues] Lupa
        [fox] Raposa
        [toll] Pedágio
       *[other] { $host }
    }
puzzle-motto =
    { $host ->
        [balloons] Passou, estourou!
        [warmer] Quente ou frio?
        [echo] Respondo depois…
        [fibber] Posso mentir uma vez.
        [digits] Abra meu cadeado.
        [clues] Faça uma pergunta.
        [fox] Errou? Eu fujo!
        [toll] Todo erro tem preço.
       *[other] { $host }
    }
puzzle-rule =
    { $host ->
        [balloons] Eu digo se o seu palpite é muito alto ou muito baixo. Muito alto estoura um balão. Se o último estourar, você perde!
        [warmer] Eu digo quente se o seu palpite está mais perto do número do que o anterior, e frio se está mais longe. Senão, digo que a distância é igual.
        [echo] Eu digo muito alto ou muito baixo, mas com um palpite de atraso. Depois do segundo, respondo ao primeiro.
        [fibber] Eu digo muito alto ou muito baixo, mas posso mentir uma vez. Quando você acerta, nunca minto.
        [digits] Ache um código sem dígitos repetidos. Eu digo quantos dos seus dígitos estão no lugar certo e quantos estão no código, mas fora do lugar.
        [clues] Escolha uma carta para me fazer a pergunta dela, ou chute um número. Cada carta conta como um palpite, então escolha bem!
        [fox] Eu me escondo em um buraco e, depois de cada erro, tenho que correr por um túnel. Você me pega quando não posso estar em nenhum outro buraco.
        [toll] Eu digo se é alto ou baixo demais, e cada erro custa o preço do seu número. Acertar é de graça, então pague o mínimo que puder!
       *[other] { $host }
    }
puzzle-reminder =
    { $host ->
        [balloons]
            { $number ->
                [0] Restam { $number } balões.
                [one] Resta { $number } balão.
               *[other] Restam { $number } balões.
            }
        [warmer] Agora vou comparar com o { $number }.
        [echo] Chute de novo para saber do { $number }.
       *[other] { $number }
    }
puzzle-dead-end =
    { $host ->
        [balloons] O último balão estourou. Podia ser o { $number }.
       *[other] { $number }
    }
puzzle-idea-title =
    { $host ->
        [balloons] Números triangulares
        [warmer] Mire no ponto médio
        [echo] Números de Fibonacci
        [fibber] Uns números pesam mais
        [digits] Deixe os montes pequenos
        [clues] Pense na próxima carta
        [fox] Pinte os buracos
        [toll] Equilibre o custo
       *[other] { $host }
    }
puzzle-idea =
    { $host ->
        [balloons] Com dois balões, encurte cada salto em um, porque, se um balão estourar, você terá que subir de um em um. Assim, 5 palpites cobrem 5 + 4 + 3 + 2 + 1 = 15 números: um triângulo!
        [warmer] Imagine uma linha bem entre os seus dois palpites: quente ou frio diz de que lado dela está o número. Ponha essa linha no meio do que sobrou, mesmo chutando um número descartado.
        [echo] Você precisa chutar de novo antes de me ouvir, então faça duas partes desiguais. Os melhores palpites vêm de 1, 2, 3, 5, 8, 13, 21, em que cada número é a soma dos dois anteriores.
        [fibber] Um número que combina com tudo é pesado: são precisas duas respostas para descartá-lo, porque uma pode ser mentira. Um que já precisa de mentira é leve. Chute onde os dois lados pesam o mesmo.
        [digits] Cada palpite separa os códigos em montes, um para cada resposta, e você fica com o mais difícil. Escolha o palpite que deixa o maior monte com menos códigos.
        [clues] Uma boa carta divide os números em partes iguais. A melhor ainda deixa duas metades que as suas outras cartas conseguem dividir de novo.
        [fox] Pinte os buracos como um tabuleiro de xadrez: a raposa muda de cor a cada passo. Passe uma vez para o caso de ela ter começado em uma cor, e outra vez para a outra cor.
        [toll] Poucos números caros podem custar mais que muitos baratos. Divida onde os dois lados custam o mesmo, e não onde têm o mesmo tamanho.
       *[other] { $host }
    }
puzzle-card-question =
    { $card ->
        [even] É par?
        [prime] É primo?
        [square] É um quadrado?
        [multiple] É múltiplo de { $number }?
        [factor] É divisor de { $number }?
       *[digit] Tem o dígito { $number }?
    }
puzzle-card-face =
    { $card ->
        [even] Par?
        [prime] Primo?
        [square] Qua-|drado?
        [multiple] Múltiplo|de { $number }?
        [factor] Divisor|de { $number }?
       *[digit] Tem|um { $number }?
    }
puzzle-card-meaning =
    { $card ->
        [even] Um número par forma duplas sem sobrar nada, como 2, 4 e 6.
        [prime] Um primo só tem dois divisores, o 1 e ele mesmo, como 2, 3, 5 e 7.
        [square] Um quadrado é um número vezes ele mesmo, como 1, 4 e 9.
        [multiple] Um múltiplo de { $number } está na tabuada do { $number }.
        [factor] Um divisor de { $number } divide { $number } sem deixar resto.
       *[digit] Um dos dígitos dele é { $number }.
    }
puzzle-restart = Recomeçar
puzzle-map = Ver enigmas
puzzle-unknown = { $name } não é um enigma como balloons-3, today ou 2026-01-31
puzzle-no-such-level = { $host } tem níveis de 1 a { $last }, e { $number } não é um deles
puzzle-no-cards = este monstrinho não tem cartas
puzzle-no-such-card = essa carta não existe: { $cause }
puzzle-card-asked = você já usou a carta { $place }
puzzle-over = este enigma já terminou
puzzle-nothing-to-undo = não há palpite para desfazer
puzzle-counts = a primeira tentativa no enigma de hoje não tem Dica, Desfazer nem Recomeçar
puzzle-not-a-code = { $text } não é um código de dígitos
puzzle-wrong-length = o código tem { $needed } dígitos
puzzle-digit-outside = o dígito { $digit } está fora do intervalo de { $low } a { $high }
puzzle-digit-twice = o código não pode ter o dígito { $digit } duas vezes
puzzle-set-progress = Esse foi o enigma { $number } de { $levels }.
puzzle-try-again = Tentar de novo daqui
puzzle-try-again-costs = Daqui você ganha até 2 estrelas. Recomece para tentar as 3.
puzzle-solved =
    { $count ->
        [0] Resolvido com { $count } palpites: { $stars }
        [one] Resolvido com { $count } palpite: { $stars }
       *[other] Resolvido com { $count } palpites: { $stars }
    }
puzzle-solved-for-coins =
    { $count ->
        [0] Resolvido por { $count } moedas: { $stars }
        [one] Resolvido por { $count } moeda: { $stars }
       *[other] Resolvido por { $count } moedas: { $stars }
    }
puzzle-not-solved = Não foi desta vez
puzzle-out-of-guesses = Acabaram os palpites. Podia ser o { $number }.
puzzle-out-of-coins = Suas moedas acabaram. Podia ser o { $number }.
puzzle-lied-high = Menti quando disse que { $guess } era muito alto!
puzzle-lied-low = Menti quando disse que { $guess } era muito baixo!
puzzle-no-lie = Desta vez eu não menti.
puzzle-path = Eu posso ter corrido assim: { $places }.
puzzle-review = Você jogou { $played }. Era melhor jogar { $better }.
puzzle-helped = Resolva sem Dica nem Desfazer para ganhar 3 estrelas.
puzzle-see-idea = Ver o truque
puzzle-see-review = Revisão
puzzle-level-stars =
    { $stars ->
        [0] { $name }: { $stars } estrelas
        [one] { $name }: { $stars } estrela
       *[other] { $name }: { $stars } estrelas
    }
puzzle-total = { $stars } de { $most } estrelas
puzzle-next-is = Próximo: { $name }
puzzle-map-how = Para escolher um nível, digite o nome dele, como echo-3.
puzzle-today-done = Hoje: feito
puzzle-today = Hoje: { $host }
puzzle-play = Jogar { $level }
puzzles-title = Enigmas
puzzle-map-line = Aqui não tem sorte: cada monstrinho dá a resposta mais difícil possível. Bata a meta e ganhe 3 estrelas.
puzzle-back = Voltar
map-idea-short = Truque
puzzle-target-earns = Meta: { $amount }, para ganhar 3 estrelas.
puzzle-day-before = Dia anterior
puzzle-first-try = A primeira tentativa é a que vale. Ela não tem Dica, Desfazer nem Recomeçar.
puzzle-played-already = A sua primeira tentativa já valeu, então esta é só treino.
puzzle-no-secret = Não tenho número secreto. Vou mudando de ideia, e dou a resposta mais difícil que possa ser verdade!
puzzle-of-day = { $host }, { $day }
puzzle-level = { $host } { $number }
puzzle-guesses =
    { $count ->
        [0] { $count } palpites
        [one] { $count } palpite
       *[other] { $count } palpites
    }
puzzle-coins =
    { $count ->
        [0] { $count } moedas
        [one] { $count } moeda
       *[other] { $count } moedas
    }
puzzle-stars =
    { $count ->
        [0] { $count } estrelas
        [one] { $count } estrela
       *[other] { $count } estrelas
    }
puzzle-target = Meta: { $amount }
puzzle-guess-code = Chute um código de { $length } dígitos, de { $low } a { $high }.
puzzle-guess-number = Chute um número de { $low } a { $high }.
puzzle-pick-a-card = Pergunte com uma carta.
puzzle-not-it = Não é o { $guess }
puzzle-warmer = { $guess }: mais quente
puzzle-colder = { $guess }: mais frio
puzzle-just-as-far = { $guess }: mesma distância
puzzle-places = { $in_place } no lugar, { $out_of_place } fora do lugar
puzzle-clue-yes = { $question } Sim
puzzle-clue-no = { $question } Não
puzzle-card-quoted = “{ $question }”
puzzle-fits = O que combina com tudo: { $numbers }.
puzzle-fits-if-lied = O que combina se houve uma mentira: { $numbers }.
puzzle-why-only = Nenhum outro combina.
puzzle-why-safe = Com um palpite mais alto, você pode perder na hora.
puzzle-why-each = Só restam { $left }, e o melhor é tentar um por um.
puzzle-why-prepares = Agora diz pouco, mas ajuda o seu próximo palpite a dividir bem o resto.
puzzle-why-splits = Não pode ser esse, mas qualquer resposta deixa no máximo { $most_left }.
puzzle-why-smallest = Qualquer resposta deixa no máximo { $most_left }, e nenhuma jogada deixa menos.
puzzle-why-ahead = { $tempting } divide melhor, mas o que sobra dá mais trabalho. Assim, bastam { $count } palpites.
puzzle-set-type-helps = Você também pode digitar desfazer, pista ou dica.
puzzle-menu-title = Jogando { $level }
puzzle-used = Palpites usados: { $used }. A meta é { $target }.
puzzle-paid = Moedas pagas: { $used }. A meta é { $target }.
puzzle-card-in-hand = Carta { $place }: { $question }
puzzle-undo = Desfazer
puzzle-type-cards = Digite perguntar 2 para jogar a segunda carta, ou explicar 2 para ver o que ela quer dizer.
puzzle-type-helps = Você também pode digitar desfazer, pista, dica, recomeçar ou mapa.
puzzle-undone = Jogada desfeita
puzzle-menu = Menu
puzzle-card-true-of-none = Não vale para nenhum dos que sobraram.
puzzle-card-true-of = Vale para { $numbers }.
puzzle-ask = Perguntar
puzzle-help-costs = Com Desfazer ou Dica, você ganha até 2 estrelas. Recomeçar não custa nada.
puzzle-set-one-try = Neste jogo, você tem uma só tentativa em cada nível.
puzzle-set-no-help = Este jogo não tem Dica nem Desfazer.
puzzle-overtaken = Este enigma foi jogado lá. Você continua do ponto que ficou salvo.
puzzles-blurb = Oito monstrinhos e nada de sorte.
puzzle-key-digits = Digitar um palpite
puzzle-cards = Cartas
puzzle-pop = muito alto: pou!
puzzle-if-yes =
    { $count ->
        [0] sim: restam { $count }
        [one] sim: resta { $count }
       *[other] sim: restam { $count }
    }
puzzle-if-no =
    { $count ->
        [0] não: restam { $count }
        [one] não: resta { $count }
       *[other] não: restam { $count }
    }
puzzle-key-in-place = no lugar
puzzle-key-out-of-place = fora do lugar
puzzle-on-its-way = a resposta do { $guess } já vem
puzzle-the-lie = menti!
puzzle-key-fits = ainda combina
puzzle-key-lied = só se eu menti
puzzle-leaves =
    { $count ->
        [0] { $answer }: restam { $count }
        [one] { $answer }: resta { $count }
       *[other] { $answer }: restam { $count }
    }
puzzle-last-guess = o anterior
puzzle-if-warmer = quente
puzzle-if-colder = frio
puzzle-if-just-as-far = igual
puzzles-standing-today = Enigma de hoje
puzzles-standing-yesterday = Enigma de ontem
puzzles-standing-next = Próximo: { $level }
puzzle-set-count = escolha de 1 a { $most } níveis
