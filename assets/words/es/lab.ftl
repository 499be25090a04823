die-faces =
    { $faces ->
        [one] { $faces } cara
       *[other] { $faces } caras
    }
die-range = { $low } a { $high }
die-change = Dado: { $die }
die-other = Otros números
die-which = ¿Qué vas a lanzar?
die-too-many-faces = Aquí un dado puede tener hasta { $most } caras.
die-other-title = ¿Qué números tiene tu dado?
die-face = Cara { $face }
die-counts-title = ¿Cuántas veces salió cada cara?
die-cells = Celdas
die-paste-title = Pega tus celdas
die-paste-line = Copia las tiradas de una hoja de cálculo, con sus nombres y encabezados, y pégalas en el recuadro. También sirve un recuento.
die-paste-empty = El recuadro está vacío. Pega primero las celdas.
lab-draws-field = Sorteos
lab-test = Probar
lab-own-pair = Tu propio par
lab-choose = Elige un generador
lab-choose-line = Todos menos el primero tienen un error que se comete de verdad al programar. Mira cómo lo descubre la prueba.
lab-summary = Pares que pasan: { $passed } de { $pairs }
lab-pass = pasa
lab-fail = falla
lab-draws = { $draws } sorteos; el menor, { $lowest }; el mayor, { $highest }.
lab-draws-fault = { $draws } sorteos; el menor, { $lowest }; el mayor, { $highest }; { $cause }.
lab-refused = No es válido ({ $cause }) y se rechazó.
lab-not-refused = No es válido ({ $cause }), pero no se rechazó.
lab-pair = Mínimo { $low }, máximo { $high }.
habit-never-high = El generador es { $name }: nunca saca el máximo.
habit-overshoot = El generador es { $name }: puede sacar el máximo + 1.
habit-rounded-ends = El generador es { $name }: redondea un decimal, y cada extremo sale la mitad de lo que debería.
habit-modulo-bias = El generador es { $name }: usa el resto de una división, y eso favorece a los números bajos.
habit-toward-zero = El generador es { $name }: corta los decimales, y eso sale mal por debajo de cero.
habit-float-precision = El generador es { $name }: estira 53 bits para cubrir un rango más amplio.
habit-constant = El generador es { $name }: siempre saca el del centro.
habit-counter = El generador es { $name }: recorre el rango en orden, una y otra vez.
lab-band =
    { $strays ->
        [0] Todas las barras están dentro de la franja de un generador justo.
        [one] { $strays } barra se sale de la franja de un generador justo.
       *[other] { $strays } barras se salen de la franja de un generador justo.
    }
lab-side-low = el mínimo
lab-side-high = el máximo
invalid-equal = el mínimo es igual al máximo
invalid-reversed = el mínimo es mayor que el máximo
invalid-fraction = { $side } tiene decimales
invalid-word = { $side } es una palabra
invalid-empty = { $side } está vacío
invalid-infinite = { $side } es infinito
invalid-not-a-number = { $side } no es un número
invalid-too-large = { $side } no cabe en 64 bits
fault-out-of-range =
    { $count ->
        [one] { $count } de los sorteos cayó fuera del rango, como { $example }
       *[other] { $count } de los sorteos cayeron fuera del rango, como { $example }
    }
fault-stuck = en todos los sorteos salió { $number }
fault-missing-end = { $side } ({ $end }) no salió nunca, y debía salir unas { $expected } veces
fault-uneven-value =
    { $seen ->
        [one] el reparto es desigual: el { $number } salió { $seen } vez, y se esperaban unas { $expected }
       *[other] el reparto es desigual: el { $number } salió { $seen } veces, y se esperaban unas { $expected }
    }
fault-uneven-values =
    { $seen ->
        [one] el reparto es desigual: los números del { $first } al { $last } salieron { $seen } vez, y se esperaban unas { $expected }
       *[other] el reparto es desigual: los números del { $first } al { $last } salieron { $seen } veces, y se esperaban unas { $expected }
    }
fault-low-bits =
    { $seen ->
        [one] las últimas cifras binarias no salen al azar, así que algunos números faltan o salen de más: una terminación salió { $seen } vez, y se esperaban unas { $expected }
       *[other] las últimas cifras binarias no salen al azar, así que algunos números faltan o salen de más: una terminación salió { $seen } veces, y se esperaban unas { $expected }
    }
fault-linked-pairs =
    { $seen ->
        [one] cada sorteo delata al siguiente: una combinación de dos sorteos salió { $seen } vez, y se esperaban unas { $expected }
       *[other] cada sorteo delata al siguiente: una combinación de dos sorteos salió { $seen } veces, y se esperaban unas { $expected }
    }
samples-too-few = necesita al menos { $least } números, y tiene { $count }
lab-case = { $name }: { $verdict }
lab-generators = Generadores
lab-samples = Muestras
lab-pair-number = Par { $number } de { $pairs }
lab-run-all = Probar todos
lab-drawing = Sorteando números…
lab-low = Mínimo
lab-high = Máximo
lab-result = Prueba
lab-none-judged = No se probó ningún par
lab-invalid-passes = Un par no válido pasa la prueba si se rechaza.
lab-run-rest = Probar el resto
samples-which = ¿Qué números debería tener { $file }?
samples-unusable = No se puede usar el archivo: { $cause }.
samples-title = Prueba tu propio generador
samples-reading = Leyendo tus números
samples-yours = Tus números
die-title = Probar un dado
key-die-digits-does = Anotar una tirada. El 0 vale 10
lab-title = Laboratorio
lab-blurb = ¿Tu dado es justo?
histogram = Histograma de { $draws } sorteos
histogram-growing = { $draws } sorteos, { $share } completado
fair-too-many-faces = un dado puede tener hasta { $most } caras; hunch test-frame --samples evalúa cualquier rango
fair-group =
    { $throws ->
        [one] { $title } ({ $throws } tirada)
       *[other] { $title } ({ $throws } tiradas)
    }
fair-group-order =
    { $throws ->
        [one] { $title } ({ $throws } tirada; el orden no es al azar)
       *[other] { $title } ({ $throws } tiradas; el orden no es al azar)
    }
offer-by = Para un veredicto por cada valor de { $column }, añade --by { $number }.
offer-counts = si son recuentos, usa { $options }
offer = { $cause }; { $advice }
offer-throws = si son tiradas, usa { $options }
offer-digits = si es así, añade { $options }
offer-fair = a hunch fair le bastan menos
offer-fair-with = a hunch fair le bastan menos, con { $options }
offer-leave-out = para omitir { $columns }, usa { $options }
offer-read = para leer { $columns }, usa { $options }
offer-skip-bad = para omitir las celdas que no se pueden leer, añade { $options }
coin-heads = Cara
coin-tails = Cruz
die-band = Un dado justo no se sale de la franja verde.
die-choose-file = Elegir archivo
die-undo = Deshacer
die-paste = Pegar celdas
die-clear = Reiniciar
die-question = ¿Tu dado es justo?
die-wolf = Dado de Wolf
die-coin = Moneda
die-wolf-story = Rudolf Wolf, un astrónomo suizo, lanzó este dado blanco 20 000 veces.
die-type-counts = Anotar recuento
die-advice = Lánzalo y toca la cara que salga. O copia las tiradas de la clase de una hoja de cálculo y pégalas aquí.
die-advice-no-keys = Copia las tiradas de una hoja de cálculo y pégalas aquí.
die-odd-order = orden raro
die-more-groups =
    { $more ->
        [one] Hay { $more } más sin mostrar, y no es peor.
       *[other] Hay { $more } más sin mostrar, y ninguno es peor.
    }
die-columns = Columnas
die-leave-out = Omitir { $column }
die-read = Leer { $column }
die-skip-bad = Omitir celdas con error
die-which-reading = ¿Qué es lo correcto?
die-cells-refused = Aún no se pueden evaluar estas celdas
die-file-refused = Aún no se puede evaluar { $file }
die-as-throws = Son tiradas
die-as-counts = Son recuentos
die-as-digits = Cada cifra es una tirada
die-by-value = Por { $column }
die-by-rows = Cada fila
die-by-columns = Cada columna
die-by = ¿Qué quieres evaluar?
die-content = ¿Qué son estos números?
die-which-columns = ¿Qué columnas cuentan?
die-which-sheet = ¿Qué hoja?
part-throws = tiradas
part-counts = recuentos
part-faces = caras
part-names = nombres
part-doubtful = ¿leer o no?
die-reading-share = { $share } completado
die-reading = Leyendo las tiradas
group-column = Columna { $column }
group-in-column = { $name } (columna { $column })
group-line = Línea { $line }
group-on-line = { $name } (línea { $line })
read-column = columna { $column }
read-tally =
    { $throws ->
        [one] Se leyó un recuento de { $throws } tirada en: { $columns }.
       *[other] Se leyó un recuento de { $throws } tiradas en: { $columns }.
    }
read-columns =
    { $throws ->
        [one] Se leyó { $throws } tirada en: { $columns }.
       *[other] Se leyeron { $throws } tiradas en: { $columns }.
    }
read-list =
    { $throws ->
        [one] Se leyó { $throws } tirada.
       *[other] Se leyeron { $throws } tiradas.
    }
read-heading = La línea { $line } es el encabezado.
read-sheet = La hoja es { $name }.
read-faces = Las caras están en: { $columns }.
read-names = Los nombres están en: { $columns }.
read-sorted = Cada fila está ordenada, así que no se evalúan ni las columnas ni el orden.
read-lost-letters = Algunos nombres no se pueden leer, así que se indica su línea o columna. Para verlos, guarda el archivo como CSV en UTF-8.
read-stray = El primer número fuera del rango está en { $place }.
left-out-column = { $column } ({ $why })
left-out-line = línea { $line } ({ $text })
left-out-sheet = la hoja { $name }
left-out-comments =
    { $lines ->
        [one] { $lines } línea de comentario
       *[other] { $lines } líneas de comentario
    }
left-out = Se omitió: { $things }.
left-out-cell = { $text } en { $place }
left-out-cells = Celdas con error que se omitieron: { $things }.
read-and-more = { $things } y { $more } más
why-row-numbers = números de fila
why-labels = etiquetas
why-dates = fechas u horas
why-words = palabras
why-fractions = decimales
why-totals = cálculos hechos con las tiradas
why-beside = fuera de la tabla
why-empty = vacía
why-not-chosen = no elegida
place = la línea { $line }, columna { $column }
place-headed = la línea { $line }, columna { $column } ({ $heading })
place-named = { $place }, de { $name }
trouble-workbook = es un libro de hojas de cálculo o un zip, así que guárdalo como CSV o pega las celdas
trouble-bad-workbook = es un zip o un libro que no se puede abrir, así que guárdalo como CSV o pega las celdas
trouble-not-text = no es texto simple, así que guárdalo como CSV en UTF-8 o pega las celdas
trouble-no-throws = no contiene tiradas
trouble-wide = la línea { $line } tiene más de { $most } columnas, demasiadas para una tabla
trouble-groups = en la línea { $line } ya hay más de { $most } grupos, y son demasiados
trouble-long-cell = en { $place }, una celda tiene más de { $most } caracteres
trouble-open-quote = en { $place }, hay unas comillas sin cerrar
trouble-cell = en { $place }, { $cause }
trouble-no-column = no tiene la columna { $name }
trouble-no-sheet = no tiene la hoja { $name }
trouble-digits = en { $place }, las cifras van pegadas, así que cada una podría ser una tirada
trouble-counts = sus números podrían ser tiradas o el recuento de cada cara
trouble-two-readings = el veredicto depende de si los números de { $columns } son de un dado
trouble-not-counts = no contiene un recuento de cada cara
verdict-too-few = faltan tiradas
verdict-looks-fair = parece justo
verdict-suspect = sospechoso
verdict-unfair = no es justo
verdict-named = { $name }: { $verdict }
die-all = Todo junto
die-sums-title = Las sumas
die-sums =
    { $dice ->
        [2] Parecen sumas de dos dados, así que los números del medio deberían salir más.
       *[other] Parecen sumas de tres dados, así que los números del medio deberían salir más.
    }
die-too-few = Faltan tiradas para saberlo
die-looks-fair = Este dado parece justo
die-suspect = Este dado es sospechoso
die-unfair = Este dado no es justo
die-needs =
    { $more ->
        [one] Para un veredicto hacen falta { $least } tiradas, así que lanza { $more } vez más.
       *[other] Para un veredicto hacen falta { $least } tiradas, así que lanza { $more } veces más.
    }
die-furthest =
    { $seen ->
        [one] La cara que más se desvía es: { $face }. Salió { $seen } vez, y lo justo serían unas { $expected }.
       *[other] La cara que más se desvía es: { $face }. Salió { $seen } veces, y lo justo serían unas { $expected }.
    }
die-excused = Con tantos dados, uno puede salir así de desigual por pura suerte.
die-settle =
    { $more ->
        [one] Con { $more } tirada más saldríamos de dudas.
       *[other] Con unas { $more } tiradas más saldríamos de dudas.
    }
die-count = { $face }: { $count }
die-counts = Veces que salió cada cara: { $counts }.
die-stand-out =
    { $odd ->
        [0] Ninguno de los { $judged } llama la atención.
        [one] { $odd } de los { $judged } llama la atención.
       *[other] { $odd } de los { $judged } llaman la atención.
    }
samples-doubt = En la prueba solo falla lo que sin duda está mal. Como tiradas de un dado, estos números no parecen justos.
die-chance-usual = Un dado justo sale así de desigual casi siempre.
die-chance-tenths = Un dado justo sale así de desigual más o menos { $times } de cada 10 veces.
die-chance = Un dado justo sale así de desigual más o menos 1 vez de cada { $times }.
die-chance-tiny = Un dado justo sale así de desigual menos de 1 vez de cada { $times }.
die-hide-times =
    { $times ->
        [one] Con tan pocas tiradas, una cara podría salir { $times } vez lo que le toca sin que se note.
       *[other] Con tan pocas tiradas, una cara podría salir { $times } veces lo que le toca sin que se note.
    }
die-hide-half = Con tan pocas tiradas, una cara podría desviarse la mitad de lo que le toca sin que se note.
die-hide-third = Con tan pocas tiradas, una cara podría desviarse un tercio de lo que le toca sin que se note.
die-hide-quarter = Con tan pocas tiradas, una cara podría desviarse un cuarto de lo que le toca sin que se note.
die-hide-percent = Con estas tiradas, una cara podría desviarse un { $share } sin que se note.
die-order-linked = El orden no es al azar: algunas caras salen demasiado a menudo detrás de otras.
die-order-few =
    { $seen ->
        [one] El orden no es al azar: salió la misma cara dos veces seguidas en { $seen } ocasión, y no en unas { $expected }. Eso pasa cuando alguien se inventa los números.
       *[other] El orden no es al azar: salió la misma cara dos veces seguidas en { $seen } ocasiones, y no en unas { $expected }. Eso pasa cuando alguien se inventa los números.
    }
die-order-many =
    { $seen ->
        [one] El orden no es al azar: salió la misma cara dos veces seguidas en { $seen } ocasión, y no en unas { $expected }. ¿Alguien ordenó las tiradas?
       *[other] El orden no es al azar: salió la misma cara dos veces seguidas en { $seen } ocasiones, y no en unas { $expected }. ¿Alguien ordenó las tiradas?
    }
