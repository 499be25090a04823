digits-row = { $in_place } no lugar, { $out_of_place } fora
digits-key = Algarismo { $digit }
digits-rub-out = Apagar um algarismo
digits-play-row = Jogar este código
digits-notes = Minhas notas
digits-close-notes = Fechar minhas notas
digits-ordinal =
    { $place ->
        [1] 1º
        [2] 2º
        [3] 3º
       *[other] { $place }º
    }
digits-mark-place = Notas do lugar { $place }
digits-unmarked = { $digit } no lugar { $place }: sem marca
digits-crossed = { $digit } no lugar { $place }: riscado
digits-ticked = { $digit } no lugar { $place }: confirmado
fox-could-be-here = posso estar aqui
fox-could-be-next = pegadas: aonde posso correr
toll-key = um erro custa o preço abaixo
toll-paid = moedas pagas: { $count }
toll-price = preço: { $price }
