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
samples-line = na linha { $line }, { $cause }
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
samples-drop = Arraste para esta janela um arquivo com 1 000 números ou mais, ou digite o caminho dele.
samples-unusable = Não dá para usar o arquivo: { $cause }.
samples-title = Teste o seu gerador
samples-reading = Lendo os seus números
samples-yours = Seus números
lab-title = Laboratório
lab-blurb = Teste os números sorteados.
histogram = Histograma de { $draws } sorteios
histogram-growing = { $draws } sorteios, { $share } concluído
