guess = Probar
your-guess = Tu intento
hint = Pista
no-thanks = No, gracias
play-again = Jugar otra vez
next = Siguiente
stop = Parar
key-digits = 0 a 9
date-unreadable = { $text } no es una fecha como 2026-01-31
date-to-come = el { $day } aún no ha llegado: hoy es { $today }
address-garbled = algunas de sus letras no se entienden
address-unknown = Hunch no tiene ningún juego llamado { $name }
address-too-long = para «{ $title }» sobra la parte { $extra }
takes-no-level = { $name } no tiene niveles
needs-window = «{ $title }» necesita una ventana y no se puede jugar en la terminal
ok = Aceptar
cancel = Cancelar
copy = Copiar
figure = { $name } { $value }
hub-streak =
    { $days ->
        [one] { $days } día
       *[other] { $days } días seguidos
    }
hub-spoken = { $title }: { $blurb }
hub-code-blurb = Abre un juego que te compartieron.
hub-stats-blurb = Mira cómo te va.
hub-title = Hunch
hub-question = ¿A qué quieres jugar?
key-enter = Enter
key-enter-does = Pulsar el botón
key-tab = Tab
key-tab-does = Botón siguiente
key-shift-tab = Mayús+Tab
key-shift-tab-does = Botón anterior
key-escape = Esc
key-escape-does = Cancelar o volver
key-yes-no = S, N
key-yes-no-does = Sí o no
key-page-down = Av Pág
key-page-down-does = Bajar
key-question-mark-does = Ver esta lista
key-arrows = Flechas
key-hub-arrows-does = Ir a un juego
keys-key = Tecla
keys-does = Para qué sirve
keys = Teclas
cannot-open = Ese juego no se puede abrir
play-code-as = Jugar como «{ $title }»
play-code-field = Código o enlace
play-code = Usar código
play = Jugar
play-code-line = Con el mismo código, a todos les salen los mismos números. Si solo escribes el código, se abre «{ $title }».
play-code-dead-link = el enlace { $link } no lleva a ningún juego
profile-switch = Cambiar perfil
delete-password = Para borrarlo, escribe su contraseña.
profile-delete = Borrar perfil
sign-out = Cerrar sesión
profile = Tu perfil
delete = Borrar
delete-question = ¿Borrar el perfil de { $name }?
delete-warning = Sus estadísticas, puntos y juegos guardados se borrarán para siempre.
register-undrawable =
    { $count ->
        [one] Hunch no sabe dibujar la letra { $places } de este nombre y pone ? en su lugar. Por tu color y tu cara se sabrá que eres tú.
       *[other] Hunch no sabe dibujar las letras { $places } de este nombre y pone ? en su lugar. Por tu color y tu cara se sabrá que eres tú.
    }
profile-password = Contraseña
sign-in = Entrar
profile-name-or-email = Nombre o correo
sign-in-make = Crear perfil
register = Registrarme
profile-name = Nombre
profile-email = Correo
sign-in-guest = Jugar sin perfil
profiles-are-local = Los perfiles se quedan en este dispositivo. No se envía nada.
yes = Sí
no = No
quit = ¿Terminar la partida y el juego?
save-trouble = Sobre tu progreso
settings-links = Clases y desafíos
settings-mute = Silencio
settings-quiet = Bajo
settings-usual = Normal
settings-loud = Alto
settings-reduced-motion = Menos movimiento
settings-high-contrast = Alto contraste
settings-full-screen = Pantalla completa
settings-sound = Sonido
settings-text-size = Tamaño de letra
settings-display = Pantalla
done = Listo
settings = Ajustes
settings-language = Idioma
settings-language-later = Lo que está abierto detrás cambiará en tu próxima jugada.
settings-no-sound = Esta versión viene sin sonido.
story-too-soon =
    { $count ->
        [one] Juega { $count } partida más para ver si vas mejorando.
       *[other] Juega { $count } partidas más para ver si vas mejorando.
    }
story-better = ¡Vas mejorando! Tus intentos geniales subieron de { $before } a { $now } de cada 10.
story-worse = Tus intentos geniales bajaron de { $before } a { $now } de cada 10. Prueba más por el centro.
story-steady = Mantienes el ritmo: tus intentos geniales son { $now } de cada 10.
stats-stars = Estrellas
stats-star-count = { $earned }/{ $all }
stats-all = Todo
stats-calendar = Calendario
stats-export-advice = El navegador puede olvidar un sitio que no se usa. Con Exportar guardas una copia.
stats-matches = Partidas
stats-wins = Victorias
stats-streak = Racha
stats-best-streak = Mejor racha
stats-daily-streak = Racha diaria
stats-last-bar = { $wins } con { $guesses } o más
stats-bar = { $wins } con { $guesses }
stats-no-bars = Victorias según los intentos usados: aún no hay.
stats-bars = Victorias según los intentos usados: { $bars }.
stats-figure = { $name }: { $value }
totals-accuracy = Precisión: { $accuracy }. Intentos geniales: { $best_guesses } de { $guesses }.
totals-wins =
    { $matches ->
        [one] En { $matches } partida: mejor estrategia { $par }, despistes { $slips }, suerte { $luck }.
       *[other] En { $matches } partidas: mejor estrategia { $par }, despistes { $slips }, suerte { $luck }.
    }
stats = Estadísticas
guest = Visitante
export = Exportar
import = Importar
thanks-come-back = Vuelve pronto.
thanks = Gracias por jugar
export-rename = Elegir otro nombre
export-question = ¿Reemplazar ese archivo?
export-taken = { $file } ya tiene un progreso guardado.
export-title = Exportar el progreso
export-line = Esto guarda en un archivo todos los perfiles de este dispositivo.
import-title = Importar el progreso
import-line = Esto reemplaza todos los perfiles de este dispositivo. El progreso anterior se guarda aparte.
file = Archivo
exported = Exportado
imported = Importado
imported-line = Lo que había antes queda guardado aparte.
pasted-bad-address = esa dirección no lleva a ningún juego: { $cause }
import-boards =
    { $boards ->
        [one] una pizarra de clase
       *[other] { $boards } pizarras de clase
    }
import-more-names = { $names } y { $more } más
import-coming = Lo que llega: { $names }.
import-nobody = No llega nadie, porque ese archivo está vacío.
replace = Reemplazar
import-question = ¿Reemplazar los perfiles de aquí?
import-going = Lo que se va: { $names }.
import-undo = Podrás recuperar lo anterior en Estadísticas. Tus ajustes no cambian.
replaced-save =
    { $matches ->
        [one] { $number }. { $names }: { $matches } partida
       *[other] { $number }. { $names }: { $matches } partidas
    }
bring-back = Copias anteriores
bring-back-line = Estas copias se reemplazaron al importar. Elige una para recuperarla. La primera es la más reciente.
days-played = { $day }, jugado
days-later = Después
days-line =
    { $count ->
        [0] Elige un día para practicar con su Reto diario.
        [one] Has jugado { $count } día. Elige un día para practicar con su Reto diario.
       *[other] Has jugado { $count } días. Elige un día para practicar con su Reto diario.
    }
days-earlier = Antes
who-is-playing = ¿Quién juega?
profile-new = ¿Cómo te llamas?
profile-start = Soy yo
profile-protect = Poner contraseña
take-over-no = Empezar de cero
take-over-yes = Sí, era yo
take-over = ¿Jugabas tú como visitante?
take-over-line = Entonces puedes quedarte con esos juegos, estrellas y racha.
file-too-large = es demasiado grande: el navegador admite hasta 128 MiB, y la versión de escritorio, cualquier tamaño
file-not-plain = no es un archivo normal
challenge-a-friend = Desafiar a alguien
site-choice = Web de los enlaces
site-too-long = Esa dirección no cabe en un código QR. Puede tener hasta { $most } caracteres.
site-not-an-address = { $text } no es una dirección web. Debe empezar por https:// y no llevar espacios.
site-field = Dirección
site-line = ¿En qué página web está Hunch? Los enlaces y los códigos QR llevarán allí. Si no hay ninguna, déjalo en blanco.
download-save = Guardar
download-title = Guardar el archivo
download-taken = Ya hay un archivo llamado { $file }.
download-saved = Guardado
