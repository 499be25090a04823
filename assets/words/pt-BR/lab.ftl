die-faces =
    { $faces ->
        [one] { $faces } face
       *[other] { $faces } faces
    }
die-range = { $low } a { $high }
die-change = Dado: { $die }
die-other = Outros números
die-which = O que você vai lançar?
die-too-many-faces = Aqui, um dado pode ter até { $most } faces.
die-other-title = Que números o seu dado tem?
die-face = Face { $face }
die-counts-title = Quantas vezes saiu cada face?
die-cells = Células
die-paste-title = Cole as suas células
die-paste-line = Copie os lançamentos de uma planilha, com os nomes e cabeçalhos, e cole no campo. Uma contagem também serve.
die-paste-empty = O campo está vazio. Cole as células primeiro.
lab-draws-field = Sorteios
lab-test = Testar
lab-own-pair = Seu próprio par
lab-choose = Escolha um gerador
lab-choose-line = Tirando o primeiro, todos têm um erro que programadores cometem de verdade. Veja como o teste descobre.
lab-summary = Pares que passaram: { $passed } de { $pairs }
lab-pass = passou
lab-fail = falhou
lab-draws = { $draws } sorteios; menor: { $lowest }; maior: { $highest }.
lab-draws-fault = { $draws } sorteios; menor: { $lowest }; maior: { $highest }; { $cause }.
lab-refused = É inválido ({ $cause }) e foi recusado.
lab-not-refused = É inválido ({ $cause }), mas não foi recusado.
lab-pair = Mínimo { $low }, máximo { $high }.
habit-never-high = O gerador é { $name }: nunca sorteia o máximo.
habit-overshoot = O gerador é { $name }: pode sortear o máximo + 1.
habit-rounded-ends = O gerador é { $name }: arredonda um decimal, e cada ponta sai só metade do que deveria.
habit-modulo-bias = O gerador é { $name }: usa o resto de uma divisão, o que favorece os números baixos.
habit-toward-zero = O gerador é { $name }: corta as casas decimais, o que dá errado abaixo de zero.
habit-float-precision = O gerador é { $name }: estica 53 bits para cobrir um intervalo maior.
habit-constant = O gerador é { $name }: sempre dá o número do meio.
habit-counter = O gerador é { $name }: percorre o intervalo em ordem, sem parar.
lab-band =
    { $strays ->
        [0] Todas as barras estão dentro da faixa de um gerador honesto.
        [one] { $strays } barra está fora da faixa de um gerador honesto.
       *[other] { $strays } barras estão fora da faixa de um gerador honesto.
    }
lab-side-low = o mínimo
lab-side-high = o máximo
invalid-equal = o mínimo é igual ao máximo
invalid-reversed = o mínimo é maior que o máximo
invalid-fraction = { $side } tem casas decimais
invalid-word = { $side } é uma palavra
invalid-empty = { $side } está vazio
invalid-infinite = { $side } é infinito
invalid-not-a-number = { $side } não é um número
invalid-too-large = { $side } não cabe em 64 bits
fault-out-of-range =
    { $count ->
        [one] { $count } dos sorteios caiu fora do intervalo, como { $example }
       *[other] { $count } dos sorteios caíram fora do intervalo, como { $example }
    }
fault-stuck = todos os sorteios deram { $number }
fault-missing-end = { $side } ({ $end }) nunca saiu, e o esperado era cerca de { $expected } vezes
fault-uneven-value =
    { $seen ->
        [0] os sorteios estão desiguais: o { $number } saiu { $seen } vezes, e o esperado era cerca de { $expected }
        [one] os sorteios estão desiguais: o { $number } saiu { $seen } vez, e o esperado era cerca de { $expected }
       *[other] os sorteios estão desiguais: o { $number } saiu { $seen } vezes, e o esperado era cerca de { $expected }
    }
fault-uneven-values =
    { $seen ->
        [0] os sorteios estão desiguais: os números de { $first } a { $last } saíram { $seen } vezes, e o esperado era cerca de { $expected }
        [one] os sorteios estão desiguais: os números de { $first } a { $last } saíram { $seen } vez, e o esperado era cerca de { $expected }
       *[other] os sorteios estão desiguais: os números de { $first } a { $last } saíram { $seen } vezes, e o esperado era cerca de { $expected }
    }
fault-low-bits =
    { $seen ->
        [0] os últimos dígitos binários não são aleatórios, então alguns números ficam de fora ou saem demais: uma terminação saiu { $seen } vezes, e o esperado era cerca de { $expected }
        [one] os últimos dígitos binários não são aleatórios, então alguns números ficam de fora ou saem demais: uma terminação saiu { $seen } vez, e o esperado era cerca de { $expected }
       *[other] os últimos dígitos binários não são aleatórios, então alguns números ficam de fora ou saem demais: uma terminação saiu { $seen } vezes, e o esperado era cerca de { $expected }
    }
fault-linked-pairs =
    { $seen ->
        [0] cada sorteio entrega o seguinte: uma combinação de dois sorteios saiu { $seen } vezes, e o esperado era cerca de { $expected }
        [one] cada sorteio entrega o seguinte: uma combinação de dois sorteios saiu { $seen } vez, e o esperado era cerca de { $expected }
       *[other] cada sorteio entrega o seguinte: uma combinação de dois sorteios saiu { $seen } vezes, e o esperado era cerca de { $expected }
    }
samples-too-few = ele precisa de pelo menos { $least } números, e tem { $count }
lab-case = { $name }: { $verdict }
lab-generators = Geradores
lab-samples = Amostras
lab-pair-number = Par { $number } de { $pairs }
lab-run-all = Testar todos
lab-drawing = Sorteando números…
lab-low = Mínimo
lab-high = Máximo
lab-result = Teste
lab-none-judged = Nenhum par foi testado
lab-invalid-passes = Um par inválido passa no teste quando é recusado.
lab-run-rest = Testar o resto
samples-which = Que números { $file } deveria ter?
samples-unusable = Não dá para usar o arquivo: { $cause }.
samples-title = Teste o seu gerador
samples-reading = Lendo os seus números
samples-yours = Seus números
die-title = Testar um dado
key-die-digits-does = Anotar um lançamento. O 0 vale 10
lab-title = Laboratório
lab-blurb = Seu dado é honesto?
histogram = Histograma de { $draws } sorteios
histogram-growing = { $draws } sorteios, { $share } concluído
fair-too-many-faces = um dado pode ter até { $most } faces; hunch test-frame --samples avalia qualquer intervalo
fair-group =
    { $throws ->
        [0] { $title } ({ $throws } lançamentos)
        [one] { $title } ({ $throws } lançamento)
       *[other] { $title } ({ $throws } lançamentos)
    }
fair-group-order =
    { $throws ->
        [one] { $title } ({ $throws } lançamento; a ordem não é aleatória)
       *[other] { $title } ({ $throws } lançamentos; a ordem não é aleatória)
    }
offer-by = Para um veredito sobre cada valor de { $column }, acrescente --by { $number }.
offer-counts = se forem contagens, use { $options }
offer = { $cause }; { $advice }
offer-throws = se forem lançamentos, use { $options }
offer-digits = se for isso, acrescente { $options }
offer-fair = hunch fair precisa de menos
offer-fair-with = hunch fair precisa de menos, com { $options }
offer-leave-out = para ignorar { $columns }, use { $options }
offer-read = para ler { $columns }, use { $options }
offer-skip-bad = para ignorar as células que não dá para ler, acrescente { $options }
coin-heads = Cara
coin-tails = Coroa
die-band = Um dado honesto fica dentro da faixa verde.
die-choose-file = Abrir arquivo
die-undo = Desfazer
die-paste = Colar células
die-clear = Recomeçar
die-question = Seu dado é honesto?
die-wolf = Dado de Wolf
die-coin = Moeda
die-wolf-story = Rudolf Wolf, um astrônomo suíço, lançou este dado branco 20 000 vezes.
die-type-counts = Digitar contagem
die-advice = Lance o dado e toque na face que sair. Ou copie os lançamentos da turma de uma planilha e cole aqui.
die-advice-no-keys = Copie os lançamentos de uma planilha e cole aqui.
die-odd-order = ordem estranha
die-more-groups =
    { $more ->
        [one] Há mais { $more } que não aparece aqui, e ele não é pior.
       *[other] Há mais { $more } que não aparecem aqui, e nenhum é pior.
    }
die-columns = Colunas
die-leave-out = Ignorar { $column }
die-read = Ler { $column }
die-skip-bad = Ignorar células com erro
die-which-reading = Qual é o jeito certo?
die-cells-refused = Ainda não dá para avaliar estas células
die-file-refused = Ainda não dá para avaliar { $file }
die-as-throws = São lançamentos
die-as-counts = São contagens
die-as-digits = Cada dígito é um lançamento
die-by-value = Por { $column }
die-by-rows = Cada linha
die-by-columns = Cada coluna
die-by = O que você quer avaliar?
die-content = O que são estes números?
die-which-columns = Quais colunas contam?
die-which-sheet = Qual aba?
part-throws = lançamentos
part-counts = contagens
part-faces = faces
part-names = nomes
part-doubtful = ler ou não?
die-reading-share = { $share } concluído
die-reading = Lendo os lançamentos
group-column = Coluna { $column }
group-in-column = { $name } (coluna { $column })
group-line = Linha { $line }
group-on-line = { $name } (linha { $line })
read-column = coluna { $column }
read-tally =
    { $throws ->
        [0] Foi lida uma contagem de { $throws } lançamentos em: { $columns }.
        [one] Foi lida uma contagem de { $throws } lançamento em: { $columns }.
       *[other] Foi lida uma contagem de { $throws } lançamentos em: { $columns }.
    }
read-columns =
    { $throws ->
        [0] Foram lidos { $throws } lançamentos em: { $columns }.
        [one] Foi lido { $throws } lançamento em: { $columns }.
       *[other] Foram lidos { $throws } lançamentos em: { $columns }.
    }
read-list =
    { $throws ->
        [0] Foram lidos { $throws } lançamentos.
        [one] Foi lido { $throws } lançamento.
       *[other] Foram lidos { $throws } lançamentos.
    }
read-heading = A linha { $line } é o cabeçalho.
read-sheet = A aba é { $name }.
read-faces = As faces estão em: { $columns }.
read-names = Os nomes estão em: { $columns }.
read-sorted = Cada linha está em ordem, então nem as colunas nem a ordem são avaliadas.
read-lost-letters = Não dá para ler alguns nomes, então aparece a linha ou a coluna deles. Para vê-los, salve o arquivo como CSV em UTF-8.
read-stray = O primeiro número fora do intervalo está na { $place }.
left-out-column = { $column } ({ $why })
left-out-line = linha { $line } ({ $text })
left-out-sheet = a aba { $name }
left-out-comments =
    { $lines ->
        [one] { $lines } linha de comentário
       *[other] { $lines } linhas de comentário
    }
left-out = O que ficou de fora: { $things }.
left-out-cell = { $text } na { $place }
left-out-cells = Células com erro que ficaram de fora: { $things }.
read-and-more = { $things } e mais { $more }
why-row-numbers = números de linha
why-labels = rótulos
why-dates = datas ou horários
why-words = palavras
why-fractions = decimais
why-totals = contas feitas com os lançamentos
why-beside = fora da tabela
why-empty = vazia
why-not-chosen = não escolhida
place = linha { $line }, coluna { $column }
place-headed = linha { $line }, coluna { $column } ({ $heading })
place-named = { $place }, de { $name }
trouble-workbook = é um arquivo de planilha ou um zip, então salve como CSV ou cole as células
trouble-bad-workbook = é um zip ou uma planilha que não abre, então salve como CSV ou cole as células
trouble-not-text = não é texto simples, então salve como CSV em UTF-8 ou cole as células
trouble-no-throws = não há nenhum lançamento
trouble-wide = a linha { $line } tem mais de { $most } colunas, o que é demais para uma tabela
trouble-groups = na linha { $line } já são mais de { $most } grupos, o que é demais
trouble-long-cell = na { $place }, uma célula tem mais de { $most } caracteres
trouble-open-quote = na { $place }, faltou fechar as aspas
trouble-cell = na { $place }, { $cause }
trouble-no-column = não existe a coluna { $name }
trouble-no-sheet = não existe a aba { $name }
trouble-digits = na { $place }, os dígitos estão grudados, então cada um pode ser um lançamento
trouble-counts = os números podem ser lançamentos ou a contagem de cada face
trouble-two-readings = o veredito muda se os números em { $columns } forem de um dado ou não
trouble-not-counts = não há uma contagem para cada face
verdict-too-few = muito poucos
verdict-looks-fair = parece honesto
verdict-suspect = suspeito
verdict-unfair = viciado
verdict-named = { $name }: { $verdict }
die-all = Tudo junto
die-sums-title = As somas
die-sums =
    { $dice ->
        [2] Parecem somas de dois dados, então os números do meio devem sair mais.
       *[other] Parecem somas de três dados, então os números do meio devem sair mais.
    }
die-too-few = Faltam lançamentos para saber
die-looks-fair = Este dado parece honesto
die-suspect = Este dado é suspeito
die-unfair = Este dado é viciado
die-needs =
    { $more ->
        [one] Um veredito precisa de { $least } lançamentos, então lance mais { $more } vez.
       *[other] Um veredito precisa de { $least } lançamentos, então lance mais { $more } vezes.
    }
die-furthest =
    { $seen ->
        [0] A face que mais foge do esperado é: { $face }. Ela saiu { $seen } vezes, e o normal seria cerca de { $expected }.
        [one] A face que mais foge do esperado é: { $face }. Ela saiu { $seen } vez, e o normal seria cerca de { $expected }.
       *[other] A face que mais foge do esperado é: { $face }. Ela saiu { $seen } vezes, e o normal seria cerca de { $expected }.
    }
die-excused = Com tantos dados, um deles pode sair desigual assim por puro acaso.
die-settle =
    { $more ->
        [one] Com mais { $more } lançamento, dá para tirar a dúvida.
       *[other] Com mais uns { $more } lançamentos, dá para tirar a dúvida.
    }
die-count = { $face }: { $count }
die-counts = Quantas vezes saiu cada face: { $counts }.
die-stand-out =
    { $odd ->
        [0] Nenhum dos { $judged } chama a atenção.
        [one] { $odd } dos { $judged } chama a atenção.
       *[other] { $odd } dos { $judged } chamam a atenção.
    }
samples-doubt = No teste, só falha o que com certeza está errado. Como lançamentos de um dado, estes números não parecem honestos.
die-chance-usual = Um dado honesto sai desigual assim quase sempre.
die-chance-tenths = Um dado honesto sai desigual assim cerca de { $times } em cada 10 vezes.
die-chance = Um dado honesto sai desigual assim cerca de 1 vez em cada { $times }.
die-chance-tiny = Um dado honesto sai desigual assim menos de 1 vez em cada { $times }.
die-hide-times =
    { $times ->
        [one] Com tão poucos lançamentos, uma face poderia sair { $times } vez o esperado sem ninguém notar.
       *[other] Com tão poucos lançamentos, uma face poderia sair { $times } vezes o esperado sem ninguém notar.
    }
die-hide-half = Com tão poucos lançamentos, uma face poderia sair metade a mais ou a menos sem ninguém notar.
die-hide-third = Com tão poucos lançamentos, uma face poderia sair um terço a mais ou a menos sem ninguém notar.
die-hide-quarter = Com tão poucos lançamentos, uma face poderia sair um quarto a mais ou a menos sem ninguém notar.
die-hide-percent = Com estes lançamentos, uma face poderia sair { $share } a mais ou a menos sem ninguém notar.
die-order-linked = A ordem não é aleatória: algumas faces saem vezes demais depois de outras.
die-order-few =
    { $seen ->
        [0] A ordem não é aleatória: a mesma face saiu duas vezes seguidas em { $seen } ocasiões, e não em cerca de { $expected }. Isso acontece quando alguém inventa os números.
        [one] A ordem não é aleatória: a mesma face saiu duas vezes seguidas em { $seen } ocasião, e não em cerca de { $expected }. Isso acontece quando alguém inventa os números.
       *[other] A ordem não é aleatória: a mesma face saiu duas vezes seguidas em { $seen } ocasiões, e não em cerca de { $expected }. Isso acontece quando alguém inventa os números.
    }
die-order-many =
    { $seen ->
        [0] A ordem não é aleatória: a mesma face saiu duas vezes seguidas em { $seen } ocasiões, e não em cerca de { $expected }. Alguém pôs os lançamentos em ordem?
        [one] A ordem não é aleatória: a mesma face saiu duas vezes seguidas em { $seen } ocasião, e não em cerca de { $expected }. Alguém pôs os lançamentos em ordem?
       *[other] A ordem não é aleatória: a mesma face saiu duas vezes seguidas em { $seen } ocasiões, e não em cerca de { $expected }. Alguém pôs os lançamentos em ordem?
    }
