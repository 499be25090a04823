class-delete-board = Borrar pizarra
class-back = Volver
class-scan = Escanea y juega
class-or-enter = o escribe esto en «Usar código»
class-enter = Abre Hunch y escribe esto en «Usar código»
class-waiting = Aún no hay resultados
class-waiting-line = Cada estudiante recibe un código QR y un enlace al terminar. Escanea los códigos, o pega los enlaces en «Añadir resultados».
class-code-line = Código de clase: { $code }
class-csv = Guardar CSV
class-hide = Sin nombres
class-next-guess = Próximo intento
class-untitled = Pizarra de la clase
class-copy-link = Copiar enlace
class-copy-code = Copiar código
class-add = Añadir resultados
class-challenge-line = La otra persona juega lo mismo que tú, y solo ve tus intentos al final.
class-add-title = Pega los resultados
class-added-before = { $name } ya estaba en la pizarra.
class-added = Ahora { $name } está en la pizarra.
class-added-later = La pizarra tiene ahora el resultado más reciente de { $name }.
class-none-found = ahí no hay ningún resultado. Un resultado es un enlace que contiene #result/
class-paste = Pega aquí
class-add-button = Añadir
class-add-line = Pega los enlaces, o un chat o correo entero. Hunch encuentra todos los resultados que haya.
class-add-file = Elegir archivo
class-not-added = No se añadió nada
class-result-line = Resultado: { $link }
class-better-stars = { $name } jugó mejor. Estrellas: { $own } contra { $other }.
class-better = { $name } jugó mejor. Precisión: { $own } contra { $other }.
class-as-good = Nadie jugó mejor: es un empate.
class-no-luck = Nadie tuvo más suerte: en los enigmas no la hay.
class-as-lucky = La suerte se repartió por igual.
class-luckier = { $name } tuvo más suerte.
class-send-back = Enviar el mío
class-versus = { $name } contra { $rival }
class-well-done = ¡Terminaste, { $name }!
class-hand-in = Ahora entrega tu resultado: envía el enlace a tu profe, o deja que lo escanee.
class-name-field = Tu nombre
class-challenged = ¡{ $name } te desafía!
class-join = Juega con tu clase
class-ask-name = ¿Cómo te llamas?
class-undrawable =
    { $count ->
        [one] Hunch no puede dibujar la letra { $places } de este nombre, y muestra un signo de interrogación. Si puedes, escribe tu nombre con otras letras.
       *[other] Hunch no puede dibujar las letras { $places } de este nombre, y muestra signos de interrogación. Si puedes, escribe tu nombre con otras letras.
    }
class-has-finished = { $name } ya terminó este juego. Cualquier otra persona empieza desde el principio.
class-has-begun = { $name } ya empezó este juego. Cualquier otra persona empieza desde el principio.
class-are-you = ¿Eres { $name }?
class-own = Crea el tuyo
class-saved-board =
    { $count ->
        [one] { $title }, { $day }: { $count } resultado
       *[other] { $title }, { $day }: { $count } resultados
    }
class-boards = Tus pizarras
class-line = Todos juegan con los mismos números y entregan un enlace. Nadie necesita una cuenta.
class-code-empty = falta el código de clase
class-code-letter = ningún código de clase lleva { $letter }
class-code-short = el código de clase es demasiado corto: falta una letra o hay una equivocada
class-code-long = el código de clase es demasiado largo: sobra una letra o hay una equivocada
class-code-miscopied = hay una letra equivocada en el código de clase, así que revísalas una por una
class-code-newer = ese código de clase necesita una versión más nueva de Hunch
class-result-short = el enlace está cortado, así que pide que te lo envíen entero
class-result-changed = el enlace está dañado, así que pídelo otra vez
class-result-version = el enlace tiene dañado el principio, o necesita una versión más nueva de Hunch
class-too-many = en una pizarra caben { $most } resultados, y con esto serían { $count }
class-too-much = son más de { $most } MiB de texto, así que añádelo por partes
class-file-archive = ese archivo está comprimido, como un zip o un archivo de Word. Descomprímelo y elige el archivo de texto que contiene, o ábrelo y pega su texto
class-file-picture = ese archivo es una imagen o un PDF. Copia los enlaces como texto y pégalos
class-tally = Nuevos: { $new }. Repetidos: { $repeated }. Dañados: { $damaged }.
class-tally-updated = Actualizados: { $count }.
class-tally-elsewhere = Puestos en las pizarras de otros juegos: { $count }. Vuelve atrás para verlas.
class-out-of = { $count } de { $all }
class-luck-none = no hizo falta
class-luck-very = muy buena
class-luck-lucky = buena
class-luck-little = un poquito
class-luck-even = normal
class-luck-unlucky = mala
class-luck-very-unlucky = muy mala
class-score-stars = Precisión: { $best }. Resueltos: { $won }. Estrellas: { $stars }.
class-score = Precisión: { $best }. Victorias: { $won }. Suerte: { $luck }.
class-no-score = Aún no hay puntuación.
class-unknown-game = esta versión de Hunch no conoce ese juego, así que quizá haga falta una más nueva
class-impossible = el resultado tiene jugadas que no encajan con su juego
class-not-a-class = ese resultado es de un desafío, no de una clase
class-halving = Por la mitad
class-halving-blurb = Del 1 al 100 en 7 intentos. ¿Por qué ir al centro?
class-luck = Habilidad o suerte
class-luck-blurb = Cinco partidas de Clásico. ¿Gana más quien juega mejor?
class-negative = Números negativos
class-negative-blurb = Del -50 al 50 en 7 intentos. ¿Cuál es mayor, -8 o -3?
class-pattern = Busca el patrón
class-pattern-blurb = Tres enigmas de un monstruito. No basta con ir al centro.
class-next-pupil = Siguiente
class-long-title = Un título puede tener hasta { $most } caracteres.
class-title-field = Título, si quieres
class-hints = Con pistas
class-make = Crear pizarra
class-set-up = Prepara un juego de clase
class-chosen = Elegiste: { $levels }
class-place-kept = Podrás seguir donde ibas. Abre otra vez el mismo código o enlace.
class-played-on = Este juego continuó allí, así que sigue desde donde lo dejó esa ventana.
class-pupil = Estudiante { $number }
class-again = { $name } ({ $attempt })
class-helped = { $name }, con pistas
class-namesake = { $name } n.º { $number }
class-unfinished = { $name }, sin terminar
class-finding-stars = Enigmas resueltos: { $wins }. Dentro de la meta: { $clean }.
class-finding-won =
    { $wins ->
        [0] No se ganó ninguna partida.
        [one] La clase ganó { $wins } partida. Victorias con suerte: { $lucky }.
       *[other] La clase ganó { $wins } partidas. Victorias con suerte: { $lucky }.
    }
class-finding-lost =
    { $count ->
        [one] Se perdió { $count } partida sin ningún despiste.
       *[other] Se perdieron { $count } partidas sin ningún despiste.
    }
class-name = Nombre
class-chart =
    { $count ->
        [one] { $round }, intento { $number }: qué probó { $count } estudiante
       *[other] { $round }, intento { $number }: qué probaron { $count } estudiantes
    }
class-chart-caption = Intentos geniales (puntos): { $best } de { $all }. Los aros son intentos arriesgados.
class-delete = ¿Borrar esta pizarra?
class-delete-line =
    { $count ->
        [0] Aún no tiene resultados.
        [one] Su resultado se borrará para siempre.
       *[other] Sus { $count } resultados se borrarán para siempre.
    }
class-title = En clase
class-blurb = Un juego para todos, con los resultados en una pizarra
class-device-results = Resultados de este dispositivo
class-played-here = Jugado aquí
class-device-results-line = Elige un nombre para entregar ese resultado.
class-a-challenge = Desafío
class-newer = Más nuevos
class-older = Más antiguos
class-hand-in-all = Entregar todos
class-hand-in-all-line = Resultados: { $count }. Envíalos a tu profe en un solo texto, o en un archivo.
class-save-results = Guardar archivo
class-delete-result = ¿Borrar este resultado?
class-delete-result-line = El juego de { $name } desaparece de esta lista para siempre. Si está en una pizarra, allí se queda.
