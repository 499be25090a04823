class-round-unfinished = Sin terminar
class-tiles-lie = Una ficha con borde oscuro solo encaja si hubo una mentira.
discuss-progress = Pregunta { $number } de { $all }
discuss-reveal = Ver la respuesta
discuss-next = Siguiente pregunta
discuss-previous = Anterior
discuss-again = Primera pregunta
discuss-every-guess = Cada intento
discuss-ask-first = ¿Por dónde empezamos? ¿Qué comienzo es el mejor?
discuss-ask-later = ¿Qué probamos después? ¿Qué es lo mejor ahora?
discuss-ask-wins =
    { $unit ->
        [stars] ¿Dieron más estrellas las mejores jugadas?
       *[wins] ¿Ganaron más quienes jugaron mejor?
    }
discuss-best-was = Lo mejor: { $moves }
discuss-more = una de otras { $count }
discuss-best-middle = El centro de lo que queda siempre es de lo mejor.
discuss-best-differs = Depende de lo que quedaba. Pulsa un punto para ver sus fichas.
discuss-each-dot = Cada punto es un estudiante. Pulsa uno para ver su juego.
discuss-by-position = Cada punto es un intento, entre los números que le quedaban a su estudiante.
discuss-nobody = Aún no hay nadie en este gráfico.
discuss-others = otros
discuss-lowest = lo más bajo
discuss-middle = centro
discuss-highest = lo más alto
discuss-ruled-out = descartado
discuss-pupils =
    { $count ->
        [one] { $count } estudiante
       *[other] { $count } estudiantes
    }
discuss-wins-title =
    { $unit ->
        [stars] Estrellas y habilidad
       *[wins] Victorias y habilidad
    }
discuss-unit =
    { $unit ->
        [stars] estrellas
       *[wins] victorias
    }
discuss-level = { $scored }: { $score }. Habilidad de { $low } a { $high }
discuss-skill = habilidad
discuss-at-random = al azar
discuss-best-play = mejor estrategia
discuss-dotted = La línea de puntos es lo que cabe esperar.
discuss-unfinished = Un aro aún no ha terminado.
discuss-expected =
    { $unit ->
        [stars] En promedio, al azar se logran { $random } estrellas, y con la mejor estrategia, { $best }.
       *[wins] En promedio, al azar se ganan { $random } partidas, y con la mejor estrategia, { $best }.
    }
discuss-questions = Preguntas
discuss-header = { $progress } · { $chart }
discuss-shared-luck = Los números fueron los mismos para toda la clase, y parte de la suerte también.
discuss-keys = En Comentar, avanzar y retroceder. También con un mando de presentación.
