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

download-save = Guardar
download-title = Guardar el archivo
download-taken = Ya hay un archivo llamado { $file }.
download-saved = Guardado
