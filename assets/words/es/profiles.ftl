who-is-playing = ¿Quién juega?

profile-new = ¿Cómo te llamas?
profile-start = Soy yo
profile-protect = Poner contraseña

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

take-over-no = Empezar de cero
take-over-yes = Sí, era yo
take-over = ¿Jugabas tú como visitante?
take-over-line = Entonces puedes quedarte con esos juegos, estrellas y racha.

profile-switch = Cambiar perfil
delete-password = Para borrarlo, escribe su contraseña.
profile-delete = Borrar perfil
sign-out = Cerrar sesión
profile = Tu perfil
delete = Borrar
delete-question = ¿Borrar el perfil de { $name }?
delete-warning = Sus estadísticas, puntos y juegos guardados se borrarán para siempre.
