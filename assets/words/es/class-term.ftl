class-tab-join = Entrar
class-tab-collect = Recoger
class-tab-discuss = Comentar
class-tab-pupils = Clase
class-show-names = Con nombres
class-go-collect = Recoger los resultados
class-retitle = Cambiar título
class-text-too-long = eso tiene más de { $most } caracteres
class-roll-count = Entregados: { $count }
class-roll-out-of = Entregados: { $count } de { $all }
class-not-yet = aún no
class-in-doubt = ¿quién es?
class-visitor = visitante
class-not-finished = sin terminar
class-sort-names = Asignar nombres ({ $count })
class-undo = Deshacer
class-of-board = Clase: { $name }
class-choose = Elegir la clase
class-choose-why = Con una lista de clase, la pizarra dice quién falta y la lección entra en el trimestre de esa clase.
class-which = ¿Qué clase juega?
class-no-class = Ninguna clase
class-press-a-name = Pulsa un nombre para renombrar, mover o quitar ese resultado.
class-send-all = Enviar todos
class-send-all-line = Resultados: { $count }. Envíalos a otro dispositivo en un texto o en un archivo. Allí, pulsa «Añadir resultados».
class-damaged-at = Aquí hay un resultado dañado: { $words }
class-who-is = ¿Quién es { $name }?
class-began-with = Esta partida empezó con { $moves }.
class-move-line = Se entregó como { $name }. Si es de otra persona, elígela.
class-could-be = Podría ser
class-not-in-yet = Aún sin resultado
class-in-already = Segundo intento de
class-is-visitor = Visitante
class-rename = Renombrar
class-remove = Quitar
class-result-gone = Ese resultado ya no está en la pizarra.
class-removed = El resultado de { $name } ya no está en la pizarra.
class-now-visitor = { $name } se queda en esta pizarra, pero fuera del trimestre.
class-remembered = { $name } es { $now }. Hunch recordará ese nombre.
class-moved = El resultado de { $name } figura ahora como { $now }.
class-undone = El resultado de { $name } vuelve a estar como antes.
class-skill-line = La habilidad es 100 con el mejor juego, 0 si se juega al azar, y menos si se juega peor.
class-skill-so-far = Habilidad hasta ahora: { $skill }.
class-score-and-skill = { $score } Habilidad: { $skill }.
class-outcome-won = Ganó { $won }
class-outcome-luck = Ganó { $won }. Suerte: { $luck }
class-outcome-stars = Resolvió { $won }. Estrellas: { $stars }
class-your-classes = Tus clases
class-new = Nueva clase
class-list = Lista de clase
class-list-name = Nombre de la clase
class-list-names = Estudiantes
class-list-line = Pega o escribe los nombres, uno en cada línea. Se quedan en este dispositivo.
class-list-headings = name, nombre, nombres, apellido, apellidos, nombre completo, nombre y apellidos, alumno, alumnos, alumno/a, estudiante, estudiantes
class-list-count = Estudiantes: { $count }
class-list-add = Añadir estudiantes
class-list-rename = Renombrar clase
class-list-delete = Borrar clase
class-list-delete-question = ¿Borrar { $name }?
class-list-delete-line = Su lista y todas sus pizarras se borran para siempre. Pizarras: { $boards }. Para conservar sus cifras, pulsa antes «Guardar CSV».
class-list-remove = Quitar de la lista
class-list-remove-question = ¿Quitar a { $name } de la lista?
class-list-remove-line = Sus resultados salen del trimestre y se quedan en las pizarras como de visitante.
class-list-spellings = También entrega como: { $names }
class-list-forget = Olvidar otros nombres
class-list-no-names = ahí no hay ningún nombre
class-list-long-name = { $name } es demasiado largo para un nombre. Pon solo los nombres, uno en cada línea
class-list-too-many = en una clase caben { $most } estudiantes, y así serían { $count }
class-name-taken = el nombre { $name } ya está en uso; elige otro
term-empty = Aún no hay lecciones. Una pizarra entra en este trimestre cuando tiene esta clase en «Recoger».
term-in-doubt = Resultados aún sin estudiante: { $count }. Pulsa una lección con «?» para asignarlos.
term-whole-class = Toda la clase
term-no-result = nada
term-change = Cambio
term-up = Sube de { $from } a { $to }
term-down = Baja de { $from } a { $to }
term-too-soon = aún no se sabe
term-line = { $name }: { $skills }. Cambio: { $change }.
term-change-note = Una lección dice poco. Un cambio compara, jugada a jugada, la segunda mitad de { $lessons } o más lecciones del mismo tipo con la primera. Solo aparece si es difícil que sea casualidad.
term-unfinished-note = { $mark } Sin terminar.
term-hints-note = { $mark } Con pistas, así que no cuenta.
term-earlier = Anteriores
term-later = Siguientes
term-showing = Lecciones { $first } a { $last } de { $all }
term-day =
    { $month ->
        [1] { $day } ene
        [2] { $day } feb
        [3] { $day } mar
        [4] { $day } abr
        [5] { $day } may
        [6] { $day } jun
        [7] { $day } jul
        [8] { $day } ago
        [9] { $day } sept
        [10] { $day } oct
        [11] { $day } nov
       *[12] { $day } dic
    }
import-class-lists =
    { $lists ->
        [one] una lista de clase
       *[other] { $lists } listas de clase
    }
set-classic-topic = Clásico
set-custom-topic = Números: { $fewest }–{ $most }. Intentos: { $guesses }
class-shared-name = Para que la próxima vez no haya duda, pueden añadir la inicial de su apellido.
term-open-lesson = Elegir una lección
