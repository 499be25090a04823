daily-row-won = { $number }: encontrado. Intentos geniales: { $best } de { $guesses }.
daily-row-lost = { $number }: se escapó. Intentos geniales: { $best } de { $guesses }.
daily-score =
    { $wins ->
        [0] Esta vez se escaparon los { $matches }
       *[other] ¡Encontraste { $wins } de { $matches }!
    }
daily-share-practice = Jugado otro día, para practicar.
daily-title = Reto diario
daily-blurb = Cinco partidas, hoy las mismas para todos.
daily-day = Reto diario, { $day }
daily-played = Hoy ya jugaste
daily-earlier = Es un día anterior, para practicar. No cuenta.
daily-tomorrow = Es el de mañana. Puedes jugarlo ahora, y cuenta para mañana.
daily-rules = Cinco partidas, hoy las mismas para todos. No hay pistas.
daily-one-attempt = Solo se juega una vez. Si sales, podrás seguir donde ibas.
daily-earlier-days = Otros días
daily-share = Hunch, Reto diario { $day }: gané { $wins } de { $matches }, precisión { $accuracy }
hint-try = Prueba con { $middle }
lesson-title = Lección
lesson-blurb = Descubre por qué lo mejor es ir al centro.
lesson-guess = Probar el { $middle }
lesson-step = El truco de la mitad
lesson-end = ¡Aquí está!
lesson-half = El centro deja la mitad o menos. Por eso, entre 15 números, siempre bastan 4 intentos.
lesson-double = Cada intento extra duplica tu alcance: 7 intentos cubren 127 números, y 20 cubren un millón.
mind-undo = Deshacer
mind-reader-title = Telepatía
mind-reader-blurb = Piensa un número.
mind-too-high = Muy alto
mind-too-low = Muy bajo
mind-correct = Correcto
mind-think = Piensa un número del { $low } al { $high }. Lo adivinaré en { $guesses } intentos o menos.
mind-only-one = Es el único número que queda.
mind-somewhere = Tu número está en el rango de { $low } a { $high }.
mind-is-it = ¿Es el { $guess }?
mind-take-back = Deshacer «{ $answer }»
mind-lowest = { $end } es el número más bajo
mind-highest = { $end } es el número más alto
mind-clash = Mmm, ningún número encaja
mind-clash-line = «{ $latest }» y «{ $other }» no pueden ser verdad a la vez.
mind-found = ¡Tu número es el { $number }!
mind-found-line =
    { $count ->
        [one] Lo adiviné en { $count } intento, preguntando siempre por el número del centro.
       *[other] Lo adiviné en { $count } intentos, preguntando siempre por el número del centro.
    }
overtaken = Mientras tanto, en otra ventana…
overtaken-played-on = Este juego avanzó. Sigues desde ahí, para que cada partida cuente una sola vez.
overtaken-ended = Este juego terminó. Lo que vale es lo que jugaste allí.
overtaken-deleted = Se borró tu perfil, y con él su juego.
continue-todays = Jugar el de hoy
continue-not-now = Ahora no
continue-new = Juego nuevo
continue-first = Dejaste «{ $title }» en la partida { $number }.
continue-later = Dejaste «{ $title }» en la partida { $number }. { $summary }.
continue = Seguir
continue-question = ¿Sigues con tu juego?
continue-yesterday = Es el de ayer. Si lo terminas hoy, todavía cuenta para tu racha.
range = { $low } a { $high }
guess-too-high = { $guess } es muy alto
guess-too-low = { $guess } es muy bajo
guess-correct = ¡Sí, es el { $guess }!
summary-empty = Ninguna partida jugada
summary-host =
    { $count ->
        [one] El monstruito adivinó { $count } número
       *[other] El monstruito adivinó { $count } números
    }
summary =
    { $wins ->
        [one] { $matches ->
            [one] { $wins } victoria en { $matches } partida
           *[other] { $wins } victoria en { $matches } partidas
        }
       *[other] { $matches ->
            [one] { $wins } victorias en { $matches } partida
           *[other] { $wins } victorias en { $matches } partidas
        }
    }
why-the-middle =
    { $count ->
        [one] El { $middle } es el único número que queda.
       *[other] El { $middle } está en el centro, del { $low } al { $high }. Pase lo que pase, de estos { $count } números no quedarán más de { $half }.
    }
guess-too-late = el intento { $guess } llega cuando la partida ya terminó
result-practice = Este juego es de práctica y no cuenta en tus estadísticas.
prompt-level = Nivel { $level }
prompt-title = ¿Cuál crees que es?
prompt-ruled-out = El { $guess } ya está descartado.
prompt =
    { $left ->
        [one] Queda { $left } intento. Di un número del { $low } al { $high }.
       *[other] Quedan { $left } intentos. Di un número del { $low } al { $high }.
    }
win-found =
    { $count ->
        [one] Lo encontraste en { $count } intento.
       *[other] Lo encontraste en { $count } intentos.
    }
win-recorded = La partida terminó y se anotó una victoria.
loss-number = No quedan intentos. Era el { $number }.
loss-recorded = La partida terminó y se anotó una derrota.
set-progress = Partida { $number } de { $matches }
report-host-won = Gané
next-level = Subir de nivel
daily-progress = { $number } de { $matches }
report-no-review = La partida { $number } no tiene repaso.
report-guesses = Intentos
report-guesses-used = Intentos usados
report-match = Partida
report-range = Rango
report-result = Final
report-win = Victoria
report-loss = Derrota
report-unfinished = A medias
report = Tu resumen
report-question = ¿Otra partida?
report-all-done = ¡Terminaste!
report-game-won = ¡Ganaste el juego!
report-final = Resumen final
report-code = Código del juego: { $code }
report-review = Repaso de la partida { $number }: { $headline }
report-line-win = victoria
report-line-loss = derrota
report-line-unfinished = a medias
report-line =
    { $guesses ->
        [one] Partida { $number }: del { $low } al { $high }, { $result }, { $guesses } intento
       *[other] Partida { $number }: del { $low } al { $high }, { $result }, { $guesses } intentos
    }
review-try-again = Repetir desde aquí
review-green = La línea verde marca los mejores intentos.
verdict-found = ¡Lo encontraste!
verdict-perfect = ¡Perfecto!
verdict-lucky = ¡Qué suerte!
verdict-great-unlucky = Bien jugado, mala suerte
verdict-unlucky = Solo fue mala suerte
verdict-got-away = Ese se escapó
details = Detalles
often-always = Con intentos geniales se encuentra siempre.
often = Con intentos geniales se encuentra { $wins } de cada { $tries } veces.
often-nearly-always = Con intentos geniales se encuentra casi siempre.
often-about = Con intentos geniales se encuentra más o menos { $wins } de cada { $tries } veces.
details-kept = El { $guess } mantuvo tu probabilidad en { $after }.
details-cut = El { $guess } bajó tu probabilidad de { $before } a { $after }. Con { $best } no habría bajado.
details-sum = Mejor estrategia: { $par }. Despistes: { $slips }. Suerte: { $luck }.
review-heading = Partida { $number }
review-cornered = Acorralaste al { $number }.
review-fits = El { $number } encaja con todas las respuestas.
review-summary = Era el { $number }. { $chance }
review-hinted = { $summary } Usaste una pista.
judged-wasted = El { $guess } ya estaba descartado.
judged-slip = El { $guess } era arriesgado. Cerca del centro descartas más.
judged-only = El { $guess } era el único que quedaba.
judged-most-equal = Casi cualquier intento era tan bueno como el { $guess }.
judged-best = El { $guess } fue un intento genial.
judged-gone = Cuando probaste el { $guess }, ya no podías ganar.
judged-certain = El { $guess } mantuvo asegurada la victoria.
judged-let-go = Con el { $guess } se escapó la victoria. Con { $best } seguía siendo tuya.
judged-any-of = cualquiera del { $low } al { $high }
set-up = Prepara tu juego
set-up-low = Número más bajo
set-up-high = Número más alto
set-up-guesses = Intentos
set-up-easy = Fácil
set-up-hundred = Cien
set-up-below-zero = Bajo cero
set-up-huge = Enorme
set-up-odds =
    { $certain ->
        [one] La mejor estrategia gana el { $par } de las veces. Con { $certain } intento, gana siempre.
       *[other] La mejor estrategia gana el { $par } de las veces. Con { $certain } intentos, gana siempre.
    }
daily-place-kept = Podrás seguir el Reto diario donde ibas.
share-with-accuracy = Hunch, { $title }: { $summary }, precisión { $accuracy }. Te toca: { $link }
share = Hunch, { $title }: { $summary }. Te toca: { $link }
classic-title = Clásico
classic-blurb = Tres intentos. ¿Cuánto fue suerte?
custom-title = A tu gusto
custom-blurb = Tu rango, tus intentos.
custom-rules-choose = Tú eliges el número más bajo, el más alto y cuántos intentos tienes.
custom-rules-host = El monstruito elige un número y, tras cada intento, te dice si debes subir o bajar.
custom-rules = Tu juego, tus reglas
custom-address = después del código, «A tu gusto» necesita tres números: el menor, el mayor y los intentos
devious-title = Escurridizo
devious-blurb = No vale ni un despiste.
devious-rules-dodge = No elijo ningún número. Doy la respuesta que deja más números, y solo me rindo cuando queda uno. Pero nunca miento.
devious-rules-levels = Tienes los intentos justos para ganar sin un solo despiste. Cada victoria te sube un nivel, y hay { $levels }.
devious-rules = Tengo mis trucos
standing-daily = Cinco partidas
standing-yesterday = Reto de ayer
standing-level = Nivel { $level } de { $levels }
standing-set-up = Último: { $low } a { $high } en { $guesses }
standing-continue = Sigue la partida { $number }
guess-key-digits = Escribir un número
guess-key-answers = A, B, C, D
guess-key-answers-do = Responder en Telepatía
guess-key-rows = Arriba, Abajo
guess-key-rows-do = Repasar una partida
header-code = Código { $code }
header-level = { $title } · nivel { $level }
header-match = { $title } · partida { $number }
header-score = Tú { $wins } · Yo { $losses }
tile-too-high = muy alto
tile-too-low = muy bajo
tile = Ficha { $number }
number-line = Recta numérica
levels-not-reached = el nivel { $level } aún no está abierto, porque vas por el nivel { $highest }
levels-earlier = Otros niveles
levels-play = Jugar nivel { $highest }
lesson-offer = Enséñame el truco
lesson-piles = El { $guess } deja montones de { $below } y { $above }.
lesson-ruled-out = El { $guess } ya está descartado. No divide nada.
lesson-choose = Elige una ficha
lesson-choose-line = Mi número es del 1 al 15. Señala una ficha para ver los dos montones que deja, y luego prueba.
lesson-try = Ahora tú
lesson-try-line =
    { $left ->
        [one] ¡Me escondo en el montón más grande! Tienes { $left } intento.
       *[other] ¡Me escondo en el montón más grande! Tienes { $left } intentos.
    }
lesson-found-middle = ¡Elegiste el centro!
lesson-compare = ¿El borde o el centro?
lesson-compare-line = El número puede estar en el montón más grande. Con el centro, ese montón queda pequeño.
try-again = Otra vez
lesson-lost = ¡Me escapé!
lesson-lost-line = Un montón era demasiado grande. Deja siempre los dos montones iguales.
lesson-lost-ruled-out = El { $guess } ya estaba descartado, así que no te dijo nada nuevo. Elige solo números que sigan en el montón.
practice-title = Mis despistes
practice-blurb = Practica y busca un intento mejor, paso a paso.
second-try-title = Revancha
practice-ask = ¿Cuál es el mejor intento?
practice-position =
    { $left ->
        [one] El número es del { $low } al { $high } y tienes { $left } intento.
       *[other] El número es del { $low } al { $high } y tienes { $left } intentos.
    }
practice-done = ¡No quedan despistes!
practice-done-line = Cuando tengas otro, te esperará aquí.
practice-good = ¡El { $guess } es un intento genial!
practice-left =
    { $count ->
        [0] Ese era el último.
        [one] Queda { $count } despiste por practicar.
       *[other] Quedan { $count } despistes por practicar.
    }
practice-risky = El { $guess } es arriesgado
practice-better = Con { $best } descartarías más. Este volverá a salir.
set-classic =
    { $matches ->
        [one] Clásico, { $matches } partida
       *[other] Clásico, { $matches } partidas
    }
set-range =
    { $guesses ->
        [one] { $low } a { $high } en { $guesses } intento
       *[other] { $low } a { $high } en { $guesses } intentos
    }
set-custom =
    { $matches ->
        [one] { $each }, { $matches } partida
       *[other] { $each }, { $matches } partidas
    }
set-matches = Partidas
set-match = Partida { $number }
