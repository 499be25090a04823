language-name = Español
number-group-mark = { "\u00A0" }
number-grouped-from = 10000
number-decimal-mark = ,
percent = { $number } %
date-in-digits = { $day }/{ $month }/{ $year }
date-in-words =
    { $month ->
        [1] { $day } de enero de { $year }
        [2] { $day } de febrero de { $year }
        [3] { $day } de marzo de { $year }
        [4] { $day } de abril de { $year }
        [5] { $day } de mayo de { $year }
        [6] { $day } de junio de { $year }
        [7] { $day } de julio de { $year }
        [8] { $day } de agosto de { $year }
        [9] { $day } de septiembre de { $year }
        [10] { $day } de octubre de { $year }
        [11] { $day } de noviembre de { $year }
       *[12] { $day } de diciembre de { $year }
    }
month-in-words =
    { $month ->
        [1] Enero de { $year }
        [2] Febrero de { $year }
        [3] Marzo de { $year }
        [4] Abril de { $year }
        [5] Mayo de { $year }
        [6] Junio de { $year }
        [7] Julio de { $year }
        [8] Agosto de { $year }
        [9] Septiembre de { $year }
        [10] Octubre de { $year }
        [11] Noviembre de { $year }
       *[12] Diciembre de { $year }
    }
weekday-initial =
    { $number ->
        [1] Lu
        [2] Ma
        [3] Mi
        [4] Ju
        [5] Vi
        [6] Sá
       *[7] Do
    }
typed-words =
    { $word ->
        [yes] sí, si, s
        [no] no, n
        [cancel] cancelar, salir
        [high] alto, muy alto, a
        [low] bajo, muy bajo, b
        [correct] correcto, c
        [undo] deshacer, d
        [last] última, ultima
        [earlier] anterior
        [nudge] idea
        [hint] pista
        [restart] reiniciar
        [map] mapa
        [next] siguiente
        [today] hoy
        [ask] preguntar
        [explain] explicar
        [review] repaso
        [easy] fácil, facil
        [medium] medio
        [perfect] perfecto
        [human] personas, persona
        [hand-in] entregar
        [anyway] jugar
       *[other] { $word }
    }
system-error =
    { $kind ->
        [NotFound] no existe ese archivo o carpeta
        [PermissionDenied] no tienes permiso
        [IsADirectory] es una carpeta, no un archivo
        [StorageFull] no queda espacio en el disco
       *[other] { $text }
    }
