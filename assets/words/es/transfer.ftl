export-rename = Elegir otro nombre
export-question = ¿Reemplazar ese archivo?
export-taken = { $file } ya tiene un progreso guardado. Se conservaría junto al nuevo.
export-title = Exportar el progreso
export-line = ¿Dónde se guarda el archivo?
import-title = Importar el progreso
import-line = Un archivo de una sola persona la añade. Uno de todos pregunta antes de reemplazar a alguien.
file = Archivo
exported = Exportado
export-whose = ¿De quién son los juegos que exportas?
export-mine = Míos
export-everybody = De todos
export-mine-line = Míos: solo { $name }.
export-everybody-line = De todos: todo lo de este dispositivo ({ $names }).
export-holds = En el archivo: { $names }.
export-holds-nobody = El archivo no tiene juegos, porque aún no se ha jugado nada.
export-holds-secrets = También tiene correos y contraseñas cifradas, así que no lo compartas.
export-kept-old = El progreso que había en ese archivo está ahora en { $file }.

imported = Importado
imported-line = Lo que había antes queda guardado aparte.
import-added = { $name } ya está en este dispositivo.
import-renamed = El nombre { $from } ya estaba aquí, así que el perfil nuevo se llama { $to }.
import-already-here = { $name } ya está aquí, con los mismos juegos.
import-sign-in = Para jugar como { $name }, entra con la contraseña.

import-boards =
    { $boards ->
        [one] una pizarra de clase
       *[other] { $boards } pizarras de clase
    }
import-class-games =
    { $results ->
        [one] un juego de clase
       *[other] { $results } juegos de clase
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
bring-back-line = Hunch guardó estas copias tras una importación, una actualización o un daño. Elige una para recuperarla o borrarla.
earlier-delete = Borrar esta copia
earlier-delete-question = ¿Borrar esta copia?
earlier-delete-line = Se borrará para siempre. El progreso que usas ahora se queda.
earlier-damaged = Está dañada, así que Hunch no puede recuperarla.
earlier-deleted = Copia borrada

download-save = Guardar
download-title = Guardar el archivo
download-taken = Ya hay un archivo llamado { $file }.
download-saved = Guardado
