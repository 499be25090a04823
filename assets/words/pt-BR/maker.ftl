maker-title = Crie um enigma
maker-short = Criar
maker-blurb = Crie, resolva e mande para alguém.
maker-pick-host = Escolha um monstrinho
maker-other-host = { $host }: escolher outro monstrinho
maker-surprise = Surpresa
maker-replaced = Mude o que quiser. Desfazer traz de volta o que você tinha.
maker-play = Jogar
maker-share = Enviar
maker-share-locked = Resolva e envie
maker-solve-first = Para enviar seu enigma, primeiro bata a meta, sem Dica nem Desfazer.
maker-back = Continuar criando
maker-like-this = Criar um assim
maker-thinking = Pensando…
maker-solvable = Tem solução!
maker-unfinished = Ainda não está pronto
maker-no-solution = Não tem solução
maker-too-long = Precisa de mais de { $most } palpites
maker-too-big = É grande demais para conferir
maker-first-moves =
    { $count ->
        [one] Só { $count } primeira jogada serve.
       *[other] { $count } primeiras jogadas servem.
    }
maker-how-hard = É muito difícil?
maker-hardness =
    { $bars ->
        [1] Fácil
        [2] Nem tão fácil
        [3] Complicado
        [4] Difícil
       *[other] Muito difícil
    }
maker-numbers = Números
maker-balloons = Balões
maker-less = { $label }: menos { $amount }
maker-more = { $label }: mais { $amount }
maker-how-numbers = Escolha quantos números há.
maker-how-balloons = Escolha quantos balões e números há.
maker-how-warmer = Aperte um número para riscá-lo. Aí ele não pode ser a resposta.
maker-knock-out = Riscar o { $number }
maker-put-back = Devolver o { $number }
maker-none-left = Todos os números estão riscados. Aperte um para devolvê-lo.
maker-use-fewer = Tente com menos números.
maker-add-balloon = Ponha mais um balão ou use menos números.
maker-how-clues = Aperte uma carta para pôr ou tirar. Aperte um número para riscá-lo.
maker-no-cards = Não há cartas. Aperte uma para pôr.
maker-too-many-cards = Só cabem { $most } cartas. Aperte uma para tirar.
maker-add-card = Ponha mais cartas ou use menos números.
maker-how-toll = Cada moeda é o preço de um erro. Aumente ou diminua.
maker-price = Preço do { $number }
maker-how-digits = Uma linha é um palpite grátis com a resposta. Aperte qualquer parte para mudar.
maker-length = Tamanho do código
maker-digits = Maior dígito
maker-row-add = Dar uma linha
maker-row-remove = Tirar a linha { $row }
maker-row-digit = Linha { $row }, lugar { $place }: { $digit }
maker-row-count = Linha { $row }, { $count }
maker-too-many-codes = Isso dá mais de { $most } códigos. Encurte o código ou diminua o maior dígito.
maker-row-twice = A linha { $row } repete o { $digit }. Aperte um para mudar.
maker-row-outside = A linha { $row } tem um dígito maior que { $most }. Aperte para mudar.
maker-row-repeated = A linha { $row } repete o código de outra linha. Mude um dígito.
maker-row-nothing-fits = Com a linha { $row }, nenhum código serve. Mude a resposta dela.
maker-how-fox = Toque em um mais para cavar um buraco, e em um buraco para tapá-lo. Toque em um túnel para deixá-lo de mão única, virá-lo ou fechá-lo.
maker-dig = Cavar na linha { $row }, coluna { $column }
maker-fill-in = Tapar o buraco { $hole }, na linha { $row }, coluna { $column }
maker-no-tunnel = Sem túnel entre { $first } e { $second }
maker-tunnel = Túnel entre { $first } e { $second }
maker-one-way = Túnel só de { $from } para { $to }
maker-dig-two = A raposa precisa de pelo menos dois buracos. Aperte um espaço para cavar.
maker-lone-hole = O buraco { $hole } não tem túnel. Aperte a linha tracejada ao lado.
maker-far-hole = O buraco { $hole } está sozinho. Cave outro ao lado ou aperte para tapar.
maker-cut-off = Nenhum túnel liga o buraco { $hole } ao 1. Cave para ligar as duas partes.
maker-no-way-out = A raposa ficaria presa no buraco { $hole }. Aperte um túnel para dar uma saída.
maker-ring = A raposa pode rodar para sempre por { $holes }. Aperte um túnel para quebrar a volta.
maker-forks = A raposa tem saídas demais em { $holes }. Mude um túnel ali.
maker-my-puzzles = Meus enigmas
maker-kept = Está guardado em Meus enigmas.
maker-not-kept = Meus enigmas já tem { $most } e este não coube. Apague um e depois envie este para guardá-lo.
maker-none-yet = Crie um enigma e bata a meta. Ele fica guardado aqui.
maker-count = Você tem { $count }, e cabem { $most }.
maker-full = Já são { $most } e não cabe mais. Apague um para abrir espaço.
maker-listed = { $number }. { $host }, { $amount }
maker-holes = Buracos
maker-prices = Preços
maker-rows = Linhas
maker-knocked-out = Riscados
maker-change = Mudar
maker-delete-question = Apagar este enigma?
maker-contents =
    { $count ->
        [one] { $count } enigma próprio
       *[other] { $count } enigmas próprios
    }
