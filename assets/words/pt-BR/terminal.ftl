stream-failed = a entrada ou a saída falhou: { $cause }
cannot-be-used = não dá para usar { $name }: { $cause }
complaint = hunch: { $cause }.
takes-no-code = { $name } não aceita código
takes-no-date = só daily aceita uma data
carries-on = { $cause }, então o jogo continua no terminal
review-unfinished =
    { $left ->
        [one] a partida está em aberto: falta achar o { $secret }, e resta { $left } palpite
       *[other] a partida está em aberto: falta achar o { $secret }, e restam { $left } palpites
    }
review-win = Vitória. { $headline }
review-loss = Derrota. { $headline }
standard-input = entrada padrão
frame-seed = semente { $code }
frame-progress = Sorteando { $bar } { $percent }%, faltam { $time }
not-one-of = { $value } não é nenhuma destas opções: { $names }
terminal-type-or-command = Digite { $words }, ou então { $command } e um número.
terminal-type = Digite { $words }.
terminal-unknown-answer = Essa não é uma das respostas.
terminal-field = { $label }?
terminal-long-line = Essa linha é longa demais: tem mais de { $most } caracteres.
terminal-not-text = Essa linha não é texto UTF-8.
class-file-failed = não dá para ler { $file }: { $cause }
class-too-many-games = aqui há resultados de mais de { $most } jogos
class-counts = resultados: { $new }, repetidos: { $repeated }, danificados: { $damaged }
class-none-played = nenhum jogo da turma nem duelo foi jogado neste aparelho
