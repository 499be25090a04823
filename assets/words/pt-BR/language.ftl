language-name = Português (Brasil)
number-group-mark = { "\u00A0" }
number-grouped-from = 1000
number-decimal-mark = ,
percent = { $number }%
date-in-digits = { $day }/{ $month }/{ $year }
date-in-words =
    { $month ->
        [1] { $day } de janeiro de { $year }
        [2] { $day } de fevereiro de { $year }
        [3] { $day } de março de { $year }
        [4] { $day } de abril de { $year }
        [5] { $day } de maio de { $year }
        [6] { $day } de junho de { $year }
        [7] { $day } de julho de { $year }
        [8] { $day } de agosto de { $year }
        [9] { $day } de setembro de { $year }
        [10] { $day } de outubro de { $year }
        [11] { $day } de novembro de { $year }
       *[12] { $day } de dezembro de { $year }
    }
month-in-words =
    { $month ->
        [1] Janeiro de { $year }
        [2] Fevereiro de { $year }
        [3] Março de { $year }
        [4] Abril de { $year }
        [5] Maio de { $year }
        [6] Junho de { $year }
        [7] Julho de { $year }
        [8] Agosto de { $year }
        [9] Setembro de { $year }
        [10] Outubro de { $year }
        [11] Novembro de { $year }
       *[12] Dezembro de { $year }
    }
weekday-initial =
    { $number ->
        [1] S
        [2] T
        [3] Q
        [4] Q
        [5] S
        [6] S
       *[7] D
    }
typed-words =
    { $word ->
        [yes] sim, s
        [no] não, nao, n
        [cancel] cancelar, sair
        [high] alto, muito alto, a
        [low] baixo, muito baixo, b
        [correct] certo, c
        [undo] desfazer, d
        [last] última, ultima
        [earlier] anterior
        [nudge] pista
        [hint] dica
        [restart] recomeçar, recomecar
        [map] mapa
        [next] próximo, proximo
        [today] hoje
        [ask] perguntar
        [explain] explicar
        [review] revisão, revisao
        [easy] fácil, facil
        [medium] médio, medio
        [perfect] perfeito
        [human] pessoas, pessoa
        [hand-in] entregar
        [anyway] jogar
       *[other] { $word }
    }
system-error =
    { $kind ->
        [NotFound] esse arquivo ou pasta não existe
        [PermissionDenied] você não tem permissão
        [IsADirectory] é uma pasta, não um arquivo
        [StorageFull] não há mais espaço no disco
       *[other] { $text }
    }
