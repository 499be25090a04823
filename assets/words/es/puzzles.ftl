puzzle-host =
    { $host ->
        [balloons] Globos
        [warmer] Chispa
        [echo] Eco
        [fibber] Pinocho
        [digits] Cifras
        [clues] Lupa
        [fox] Zorro
        [toll] Peaje
       *[other] { $host }
    }
puzzle-motto =
    { $host ->
        [balloons] Si te pasas, ¡pum!
        [warmer] ¿Frío o caliente?
        [echo] Respondo tarde…
        [fibber] Quizá mienta una vez.
        [digits] Abre mi candado.
        [clues] Hazme una pregunta.
        [fox] ¡Si fallas, me muevo!
        [toll] Cada fallo se paga.
       *[other] { $host }
    }
puzzle-rule =
    { $host ->
        [balloons] Te digo si tu número es muy alto o muy bajo. Si es muy alto, explota un globo. Y si explota el último, ¡pierdes!
        [warmer] Digo caliente si tu intento está más cerca del número que el anterior, y frío si está más lejos. Si no, digo que está igual de lejos.
        [echo] Digo muy alto o muy bajo, pero con un intento de retraso. Después del segundo, te respondo al primero.
        [fibber] Digo muy alto o muy bajo, pero puedo mentir una vez. Si aciertas, nunca miento.
        [digits] Busca un código sin cifras repetidas. Te digo cuántas de tus cifras están en su lugar y cuántas están en el código, pero en otro lugar.
        [clues] Elige una carta para hacerme su pregunta, o prueba un número. Cada carta cuenta como un intento, ¡así que elige bien!
        [fox] Me escondo en un agujero, y tras cada fallo tengo que correr por un túnel. Me atrapas cuando no puedo estar en ningún otro agujero.
        [toll] Digo si es muy alto o muy bajo, y cada fallo cuesta el precio de su número. Acertar es gratis, ¡así que paga lo menos posible!
       *[other] { $host }
    }
puzzle-reminder =
    { $host ->
        [balloons]
            { $number ->
                [one] Queda un globo.
               *[other] Quedan { $number } globos.
            }
        [warmer] Ahora compararé con el { $number }.
        [echo] Prueba otro y te hablo del { $number }.
       *[other] { $number }
    }
puzzle-dead-end =
    { $host ->
        [balloons] Explotó el último globo. Podía ser el { $number }.
       *[other] { $number }
    }
puzzle-idea-title =
    { $host ->
        [balloons] Números triangulares
        [warmer] Fíjate en el punto medio
        [echo] Números de Fibonacci
        [fibber] Unos números pesan más
        [digits] Montones pequeños
        [clues] Piensa en la próxima carta
        [fox] Colorea los agujeros
        [toll] Equilibra el coste
       *[other] { $host }
    }
puzzle-idea =
    { $host ->
        [balloons] Con dos globos, acorta cada salto en uno, porque si explota un globo tendrás que subir de uno en uno. Así, 5 intentos cubren 5 + 4 + 3 + 2 + 1 = 15 números: ¡un triángulo!
        [warmer] Imagina una línea a medio camino entre tus dos intentos: frío o caliente te dice de qué lado está el número. Pon esa línea en el centro de lo que queda, aunque pruebes un número descartado.
        [echo] Tienes que probar otra vez antes de oírme, así que haz dos partes desiguales. Los mejores intentos salen de 1, 2, 3, 5, 8, 13, 21, donde cada número es la suma de los dos anteriores.
        [fibber] Un número que encaja con todo es pesado: hacen falta dos respuestas para descartarlo, porque una puede ser mentira. Uno que ya necesita una mentira es ligero. Prueba donde los dos lados pesen lo mismo.
        [digits] Cada intento reparte los códigos en montones, uno por respuesta, y a ti te toca el más difícil. Elige el intento que deje más pequeño el montón más grande.
        [clues] Una buena carta reparte los números a partes iguales. La mejor, además, deja dos mitades que tus otras cartas pueden volver a partir.
        [fox] Colorea los agujeros como un tablero de ajedrez: el zorro cambia de color en cada paso. Recórrelos una vez por si empezó en un color, y otra vez por si empezó en el otro.
        [toll] Unos pocos números caros pueden costar más que muchos baratos. Divide donde los dos lados cuesten lo mismo, no donde tengan los mismos números.
       *[other] { $host }
    }
puzzle-card-question =
    { $card ->
        [even] ¿Es par?
        [prime] ¿Es primo?
        [square] ¿Es un cuadrado?
        [multiple] ¿Es múltiplo de { $number }?
        [factor] ¿Es divisor de { $number }?
       *[digit] ¿Tiene un { $number }?
    }
puzzle-card-face =
    { $card ->
        [even] ¿Par?
        [prime] ¿Primo?
        [square] ¿Cua-|drado?
        [multiple] ¿Múltiplo|de { $number }?
        [factor] ¿Divisor|de { $number }?
       *[digit] ¿Tiene|un { $number }?
    }
puzzle-card-meaning =
    { $card ->
        [even] Un número par se reparte en parejas, como 2, 4 y 6.
        [prime] Un primo solo tiene dos divisores, el 1 y él mismo, como 2, 3, 5 y 7.
        [square] Un cuadrado es un número multiplicado por sí mismo, como 1, 4 y 9.
        [multiple] Un múltiplo de { $number } está en la tabla del { $number }.
        [factor] Un divisor de { $number } divide a { $number } sin que sobre nada.
       *[digit] Una de sus cifras es un { $number }.
    }
puzzle-restart = Reiniciar
puzzle-map = Ver enigmas
puzzle-unknown = { $name } no es un enigma como balloons-3, today o 2026-01-31
puzzle-no-such-level = { $host } tiene niveles del 1 al { $last }, y el { $number } no es uno de ellos
puzzle-no-cards = este monstruito no tiene cartas
puzzle-no-such-card = esa carta no existe: { $cause }
puzzle-card-asked = ya usaste la carta { $place }
puzzle-over = este enigma ya terminó
puzzle-nothing-to-undo = no hay ningún intento que deshacer
puzzle-counts = la primera vez que juegas el enigma de hoy no hay Pista, Deshacer ni Reiniciar
puzzle-not-a-code = { $text } no es un código de cifras
puzzle-wrong-length = el código tiene { $needed } cifras
puzzle-digit-outside = la cifra { $digit } está fuera del rango de { $low } a { $high }
puzzle-digit-twice = el código no puede llevar dos veces la cifra { $digit }
puzzle-set-progress = Ese fue el enigma { $number } de { $levels }.
puzzle-try-again = Repetir desde aquí
puzzle-try-again-costs = Desde aquí puedes ganar hasta 2 estrellas. Reinicia para ir por las 3.
puzzle-solved =
    { $count ->
        [one] Resuelto en { $count } intento: { $stars }
       *[other] Resuelto en { $count } intentos: { $stars }
    }
puzzle-solved-for-coins =
    { $count ->
        [one] Resuelto por { $count } moneda: { $stars }
       *[other] Resuelto por { $count } monedas: { $stars }
    }
puzzle-not-solved = Sin resolver
puzzle-out-of-guesses = No te quedan intentos. Podía ser el { $number }.
puzzle-out-of-coins = Te quedaste sin monedas. Podía ser el { $number }.
puzzle-lied-high = ¡Mentí al decir que el { $guess } era muy alto!
puzzle-lied-low = ¡Mentí al decir que el { $guess } era muy bajo!
puzzle-no-lie = Esta vez no mentí.
puzzle-path = Pude haber corrido así: { $places }.
puzzle-review = Jugaste { $played }. Era mejor jugar { $better }.
puzzle-helped = Hazlo sin Pista ni Deshacer para ganar 3 estrellas.
puzzle-see-idea = Ver el truco
puzzle-see-review = Repaso
puzzle-level-stars =
    { $stars ->
        [one] { $name }: { $stars } estrella
       *[other] { $name }: { $stars } estrellas
    }
puzzle-total = { $stars } de { $most } estrellas
puzzle-next-is = Siguiente: { $name }
puzzle-map-how = Para elegir un nivel, escribe su nombre, como echo-3.
puzzle-today-done = Hoy: hecho
puzzle-today = Hoy: { $host }
puzzle-play = Jugar { $level }
puzzles-title = Enigmas
puzzle-map-line = Aquí no hay suerte: cada monstruito da la respuesta más difícil que encaje. Cumple la meta y gana 3 estrellas.
puzzle-back = Volver
map-idea-short = Truco
puzzle-target-earns = Meta: { $amount }, para ganar 3 estrellas.
puzzle-day-before = Día anterior
puzzle-first-try = La primera vez es la que cuenta, y no hay Pista, Deshacer ni Reiniciar.
puzzle-played-already = Ya jugaste una vez, así que ahora es para practicar.
puzzle-no-secret = No tengo un número secreto. Voy cambiando de idea, ¡y doy la respuesta más difícil que pueda ser cierta!
puzzle-of-day = { $host }, { $day }
puzzle-level = { $host } { $number }
puzzle-guesses =
    { $count ->
        [one] { $count } intento
       *[other] { $count } intentos
    }
puzzle-coins =
    { $count ->
        [one] { $count } moneda
       *[other] { $count } monedas
    }
puzzle-stars =
    { $count ->
        [one] { $count } estrella
       *[other] { $count } estrellas
    }
puzzle-target = Meta: { $amount }
puzzle-guess-code = Di un código de { $length } cifras del { $low } al { $high }.
puzzle-guess-number = Di un número del { $low } al { $high }.
puzzle-pick-a-card = Pregunta con una carta.
puzzle-not-it = No es el { $guess }
puzzle-warmer = { $guess }: más caliente
puzzle-colder = { $guess }: más frío
puzzle-just-as-far = { $guess }: igual de lejos
puzzle-places = { $in_place } en su lugar, { $out_of_place } en otro
puzzle-clue-yes = { $question } Sí
puzzle-clue-no = { $question } No
puzzle-card-quoted = «{ $question }»
puzzle-fits = Lo que encaja con todo: { $numbers }.
puzzle-fits-if-lied = Lo que encaja si hubo una mentira: { $numbers }.
puzzle-why-only = No encaja ningún otro.
puzzle-why-safe = Con uno más alto podrías perder de golpe.
puzzle-why-each = Solo quedan { $left }, y lo mejor es probarlos uno por uno.
puzzle-why-prepares = Ahora dice poco, pero ayuda a que tu próximo intento reparta bien el resto.
puzzle-why-splits = No puede ser ese, pero cualquier respuesta deja { $most_left } como máximo.
puzzle-why-smallest = Cualquier respuesta deja { $most_left } como máximo, y ninguna jugada deja menos.
puzzle-why-ahead = { $tempting } reparte mejor, pero con lo que deja se tarda más. Así bastan { $count } intentos.
puzzle-set-type-helps = También puedes escribir deshacer, idea o pista.
puzzle-menu-title = Estás en { $level }
puzzle-used = Intentos usados: { $used }. La meta es { $target }.
puzzle-paid = Monedas pagadas: { $used }. La meta es { $target }.
puzzle-card-in-hand = Carta { $place }: { $question }
puzzle-undo = Deshacer
puzzle-type-cards = Escribe preguntar 2 para jugar la segunda carta, o explicar 2 para ver qué significa.
puzzle-type-helps = También puedes escribir deshacer, idea, pista, reiniciar o mapa.
puzzle-undone = Un paso atrás
puzzle-menu = Menú
puzzle-card-true-of-none = No se cumple para ninguno de los que quedan.
puzzle-card-true-of = Se cumple para { $numbers }.
puzzle-ask = Preguntar
puzzle-help-costs = Con Deshacer o Pista puedes ganar hasta 2 estrellas. Reiniciar es gratis.
puzzle-set-one-try = En este juego, cada nivel se juega una sola vez.
puzzle-set-no-help = En este juego no hay Pista ni Deshacer.
puzzle-overtaken = Este enigma se jugó allí. Sigues desde lo que quedó guardado.
puzzles-blurb = Ocho monstruitos y nada de suerte.
puzzle-key-digits = Escribir un número
puzzle-cards = Cartas
puzzle-pop = muy alto: ¡pum!
puzzle-if-yes =
    { $count ->
        [one] sí: queda { $count }
       *[other] sí: quedan { $count }
    }
puzzle-if-no =
    { $count ->
        [one] no: queda { $count }
       *[other] no: quedan { $count }
    }
puzzle-key-in-place = en su lugar
puzzle-key-out-of-place = en otro lugar
puzzle-on-its-way = ya viene la respuesta al { $guess }
puzzle-the-lie = ¡mentí!
puzzle-key-fits = aún encaja
puzzle-key-lied = solo si mentí
puzzle-leaves =
    { $count ->
        [one] { $answer }: queda { $count }
       *[other] { $answer }: quedan { $count }
    }
puzzle-last-guess = el anterior
puzzle-if-warmer = caliente
puzzle-if-colder = frío
puzzle-if-just-as-far = igual
puzzles-standing-today = Enigma de hoy
puzzles-standing-yesterday = Enigma de ayer
puzzles-standing-next = Sigue: { $level }
puzzle-set-count = elige de 1 a { $most } niveles
