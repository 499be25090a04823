export-rename = Escolher outro nome
export-question = Substituir esse arquivo?
export-taken = { $file } já tem um progresso salvo.
export-title = Exportar o progresso
export-line = Isto grava todos os perfis deste aparelho em um arquivo.
import-title = Importar o progresso
import-line = Isto substitui todos os perfis deste aparelho. O progresso antigo fica guardado à parte.
file = Arquivo
exported = Exportado

imported = Importado
imported-line = O que havia antes ficou guardado à parte.

import-boards =
    { $boards ->
        [one] { $boards } quadro de turma
       *[other] { $boards } quadros de turma
    }
import-more-names = { $names } e mais { $more }
import-coming = O que chega: { $names }.
import-nobody = Não chega ninguém, porque esse arquivo está vazio.
replace = Substituir
import-question = Substituir os perfis daqui?
import-going = O que sai: { $names }.
import-undo = Dá para recuperar os antigos em Estatísticas. Os seus ajustes não mudam.
replaced-save =
    { $matches ->
        [0] { $number }. { $names }: { $matches } partidas
        [one] { $number }. { $names }: { $matches } partida
       *[other] { $number }. { $names }: { $matches } partidas
    }
bring-back = Cópias antigas
bring-back-line = Estas cópias foram substituídas ao importar. Escolha uma para recuperar. A mais nova vem primeiro.

download-save = Salvar
download-title = Salvar o arquivo
download-taken = Já existe um arquivo chamado { $file }.
download-saved = Salvo
