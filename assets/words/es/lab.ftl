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
samples-line = en la línea { $line }, { $cause }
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
samples-drop = Arrastra a esta ventana un archivo con 1000 números o más, o escribe su ruta.
samples-unusable = No se puede usar el archivo: { $cause }.
samples-title = Prueba tu propio generador
samples-reading = Leyendo tus números
samples-yours = Tus números
lab-title = Laboratorio
lab-blurb = Pon a prueba el azar.
histogram = Histograma de { $draws } sorteos
histogram-growing = { $draws } sorteos, { $share } completado
