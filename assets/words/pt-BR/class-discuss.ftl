class-round-unfinished = Sem terminar
class-tiles-lie = Uma peça de borda escura só combina se houve uma mentira.
discuss-progress = Pergunta { $number } de { $all }
discuss-reveal = Ver a resposta
discuss-next = Próxima pergunta
discuss-previous = Anterior
discuss-again = Primeira pergunta
discuss-every-guess = Cada palpite
discuss-ask-first = Por onde começamos? Qual é o melhor começo?
discuss-ask-later = O que tentamos depois? O que é melhor agora?
discuss-ask-wins =
    { $unit ->
        [stars] As melhores jogadas deram mais estrelas?
       *[wins] Quem jogou melhor venceu mais?
    }
discuss-best-was = O melhor: { $moves }
discuss-more = uma de outras { $count }
discuss-best-middle = O meio do que sobrou é sempre um dos melhores.
discuss-best-differs = Depende do que sobrou. Toque em um ponto para ver as peças.
discuss-each-dot = Cada ponto é um estudante. Toque em um para ver o jogo.
discuss-by-position = Cada ponto é um palpite, entre os números que sobravam para seu estudante.
discuss-nobody = Ainda não há ninguém neste gráfico.
discuss-others = outros
discuss-lowest = mais baixo
discuss-middle = meio
discuss-highest = mais alto
discuss-ruled-out = descartado
discuss-pupils =
    { $count ->
        [one] { $count } estudante
       *[other] { $count } estudantes
    }
discuss-wins-title =
    { $unit ->
        [stars] Estrelas e habilidade
       *[wins] Vitórias e habilidade
    }
discuss-unit =
    { $unit ->
        [stars] estrelas
       *[wins] vitórias
    }
discuss-level = { $scored }: { $score }. Habilidade de { $low } a { $high }
discuss-skill = habilidade
discuss-at-random = ao acaso
discuss-best-play = melhor estratégia
discuss-dotted = A linha pontilhada é o que se pode esperar.
discuss-unfinished = Um anel ainda não terminou.
discuss-expected =
    { $unit ->
        [stars] Estrelas, em média: { $random } ao acaso, e { $best } com a melhor estratégia.
       *[wins] Vitórias, em média: { $random } ao acaso, e { $best } com a melhor estratégia.
    }
discuss-questions = Perguntas
discuss-header = { $progress } · { $chart }
discuss-shared-luck = Os números foram os mesmos para a turma toda, e parte da sorte também.
discuss-keys = Em Conversar, avançar e voltar. Um passador de slides também serve.
