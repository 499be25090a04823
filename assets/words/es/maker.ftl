maker-title = Crea un enigma
maker-short = Crear
maker-blurb = Créalo, resuélvelo y envíalo a alguien.
maker-pick-host = Elige un monstruito
maker-other-host = { $host }: elegir otro monstruito
maker-surprise = Sorpresa
maker-replaced = Cambia lo que quieras. Con Deshacer vuelve lo que tenías antes.
maker-play = Jugarlo
maker-share = Enviarlo
maker-share-locked = Resuelve y envía
maker-solve-first = Para enviar tu enigma, primero cumple tú la meta, sin Pista ni Deshacer.
maker-back = Seguir creando
maker-like-this = Crear uno así
maker-thinking = Pensando…
maker-solvable = ¡Tiene solución!
maker-unfinished = Aún no está listo
maker-no-solution = No tiene solución
maker-too-long = Necesita más de { $most } intentos
maker-too-big = Es muy grande para revisarlo
maker-first-moves =
    { $count ->
        [one] Solo sirve una primera jugada.
       *[other] Sirven { $count } primeras jugadas.
    }
maker-how-hard = ¿Es muy difícil?
maker-hardness =
    { $bars ->
        [1] Fácil
        [2] No tan fácil
        [3] Con truco
        [4] Difícil
       *[other] Muy difícil
    }
maker-numbers = Números
maker-balloons = Globos
maker-less = { $label }: menos { $amount }
maker-more = { $label }: más { $amount }
maker-how-numbers = Elige cuántos números hay.
maker-how-balloons = Elige cuántos globos y números hay.
maker-how-warmer = Pulsa un número para tacharlo. Así no puede ser la respuesta.
maker-knock-out = Tachar el { $number }
maker-put-back = Recuperar el { $number }
maker-none-left = Todos los números están tachados. Pulsa uno para recuperarlo.
maker-use-fewer = Prueba con menos números.
maker-add-balloon = Añade un globo o usa menos números.
maker-how-clues = Pulsa una carta para ponerla o quitarla. Pulsa un número para tacharlo.
maker-no-cards = No tiene cartas. Pulsa una para ponerla.
maker-too-many-cards = Solo caben { $most } cartas. Pulsa una para quitarla.
maker-add-card = Pon más cartas o usa menos números.
maker-how-toll = Cada moneda es el precio de un fallo. Súbelo o bájalo.
maker-price = Precio del { $number }
maker-how-digits = Una fila es un intento gratis con su respuesta. Pulsa cualquier parte para cambiarla.
maker-length = Largo del código
maker-digits = Cifra más alta
maker-row-add = Regalar una fila
maker-row-remove = Quitar la fila { $row }
maker-row-digit = Fila { $row }, lugar { $place }: { $digit }
maker-row-count = Fila { $row }, { $count }
maker-too-many-codes = Salen más de { $most } códigos. Acorta el código o baja la cifra más alta.
maker-row-twice = La fila { $row } repite el { $digit }. Pulsa uno para cambiarlo.
maker-row-outside = La fila { $row } tiene una cifra mayor que { $most }. Púlsala para cambiarla.
maker-row-repeated = La fila { $row } repite el código de otra fila. Cambia una cifra.
maker-row-nothing-fits = Con la fila { $row } ya no encaja ningún código. Cambia su respuesta.
maker-how-fox = Pulsa un más para cavar un agujero, y un agujero para taparlo. Pulsa un túnel para darle un solo sentido, girarlo o cerrarlo.
maker-dig = Cavar en la fila { $row }, columna { $column }
maker-fill-in = Tapar el agujero { $hole }, en la fila { $row }, columna { $column }
maker-no-tunnel = Sin túnel entre { $first } y { $second }
maker-tunnel = Túnel entre { $first } y { $second }
maker-one-way = Túnel solo de { $from } a { $to }
maker-dig-two = El zorro necesita al menos dos agujeros. Pulsa un hueco para cavar.
maker-lone-hole = El agujero { $hole } no tiene túnel. Pulsa la línea de puntos de al lado.
maker-far-hole = El agujero { $hole } está solo. Cava otro al lado o púlsalo para taparlo.
maker-cut-off = Ningún túnel une el agujero { $hole } con el 1. Cava para unir las dos partes.
maker-no-way-out = El zorro no podría salir del agujero { $hole }. Pulsa un túnel para darle salida.
maker-ring = El zorro puede dar vueltas sin fin por { $holes }. Pulsa un túnel para romper el círculo.
maker-forks = El zorro tiene demasiadas salidas en { $holes }. Cambia un túnel ahí.
maker-my-puzzles = Mis enigmas
maker-kept = Está guardado en Mis enigmas.
maker-not-kept = Mis enigmas ya tiene { $most } y este no cabe. Borra uno y luego envía este para guardarlo.
maker-none-yet = Crea un enigma y cumple su meta. Se guardará aquí.
maker-count = Tienes { $count } y caben { $most }.
maker-full = Ya tienes { $most } y no caben más. Borra uno para hacer sitio.
maker-listed = { $number }. { $host }, { $amount }
maker-holes = Agujeros
maker-prices = Precios
maker-rows = Filas
maker-knocked-out = Tachados
maker-change = Cambiarlo
maker-delete-question = ¿Borrar este enigma?
maker-contents =
    { $count ->
        [one] { $count } enigma propio
       *[other] { $count } enigmas propios
    }
