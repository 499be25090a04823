downloaded = Busca { $file } en tus descargas.
not-exported = No se exportó nada
not-imported = No se cambió nada
not-imported-line = Ese archivo no se puede importar: { $cause }.
copied = Copiado
hide-password = Ocultar contraseña
show-password = Ver contraseña
close = Cerrar
no-display = no se encontró ninguna pantalla
no-graphics-driver = no se encontró ningún controlador de gráficos
keypad = Teclado
hub-lead = Adivina el número
hub-play = Jugar: { $title }
keypad-delete = Borrar
stats-no-charts = Termina una partida y aquí verás tus gráficos.
stats-bars-title = Intentos usados para ganar
stats-plot = { $title }, partida a partida
stats-accuracy = Precisión, en %
stats-luck = Suerte, en victorias
graphics-failed = la tarjeta gráfica falló y Hunch se detuvo ({ $cause })
home = Inicio
hub-stars = { $earned } / { $all }
hub-today = Hoy
picker-title = ¿Qué archivo?
picker-open = Abrir
picker-missing = Este equipo no puede mostrar la lista de sus archivos: le falta xdg-desktop-portal o zenity. Escribe la ruta del archivo.
paste-box-long =
    { $lines ->
        [one] Aquí hay { $lines } línea larga.
       *[other] Aquí hay { $lines } líneas.
    }
