stream-failed = falló la entrada o la salida: { $cause }
cannot-be-used = no se puede usar { $name }: { $cause }
complaint = hunch: { $cause }.
takes-no-code = { $name } no admite código
takes-no-date = solo daily admite una fecha
carries-on = { $cause }, así que el juego sigue en la terminal
review-unfinished =
    { $left ->
        [one] la partida está a medias: falta encontrar el { $secret } y queda { $left } intento
       *[other] la partida está a medias: falta encontrar el { $secret } y quedan { $left } intentos
    }
review-win = Victoria. { $headline }
review-loss = Derrota. { $headline }
standard-input = entrada estándar
frame-seed = semilla { $code }
frame-progress = Sorteando { $bar } { $percent } %, faltan { $time }
not-one-of = { $value } no es ninguna de estas opciones: { $names }
terminal-type-or-command = Escribe { $words }, o bien { $command } y un número.
terminal-type = Escribe { $words }.
terminal-unknown-answer = Esa no es una de las respuestas.
terminal-field = ¿{ $label }?
terminal-long-line = Esa línea es demasiado larga: tiene más de { $most } caracteres.
terminal-not-text = Esa línea no es texto UTF-8.
class-file-failed = no se puede leer { $file }: { $cause }
class-too-many-games = aquí hay resultados de más de { $most } juegos
class-counts = resultados: { $new }, repetidos: { $repeated }, dañados: { $damaged }
class-none-played = en este dispositivo no se ha jugado ningún juego de clase ni ningún desafío
