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
hub-half-played = A medias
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
yes = Sí
no = No
quit = ¿Terminar la partida y el juego?
quit-for-now = ¿Paras por ahora?
quit-place-kept = Podrás seguir donde ibas.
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
story-no-luck = Las partidas sin azar, como las de «Escurridizo», no cuentan para la precisión ni la suerte.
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
pasted-bad-address = esa dirección no lleva a ningún juego: { $cause }
days-played = { $day }, jugado
days-half-played = { $day }, a medias
days-yesterday = El de ayer quedó a medias. Si lo terminas hoy, todavía cuenta.
days-later = Después
days-line =
    { $count ->
        [0] Elige un día para practicar con su Reto diario.
        [one] Has jugado { $count } día. Elige un día para practicar con su Reto diario.
       *[other] Has jugado { $count } días. Elige un día para practicar con su Reto diario.
    }
days-earlier = Antes
file-too-large = es demasiado grande: el navegador admite hasta 128 MiB, y la versión de escritorio, cualquier tamaño
file-not-plain = no es un archivo normal
challenge-a-friend = Desafiar a alguien
site-choice = Web de los enlaces
site-too-long = Esa dirección no cabe en un código QR. Puede tener hasta { $most } caracteres.
site-not-an-address = { $text } no es una dirección web. Debe empezar por https:// y no llevar espacios.
site-field = Dirección
site-line = ¿En qué página web está Hunch? Los enlaces y los códigos QR llevarán allí. Si no hay ninguna, déjalo en blanco.
site-line-built-in = ¿En qué página web está Hunch? Los enlaces y los códigos QR llevarán allí. Déjalo en blanco para usar { $address }
