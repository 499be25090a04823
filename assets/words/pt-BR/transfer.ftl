export-rename = Escolher outro nome
export-question = Substituir esse arquivo?
export-taken = { $file } já tem um progresso salvo. Ele ficaria guardado ao lado do novo.
export-title = Exportar o progresso
export-line = Onde o arquivo vai ficar?
import-title = Importar o progresso
import-line = Um arquivo de uma só pessoa a adiciona. Um de todos pergunta antes de substituir alguém.
file = Arquivo
exported = Exportado
export-whose = De quem são os jogos que vão no arquivo?
export-mine = Meus
export-everybody = De todos
export-mine-line = Meus: só { $name }.
export-everybody-line = De todos: tudo o que há neste aparelho ({ $names }).
export-holds = No arquivo: { $names }.
export-holds-nobody = O arquivo não tem jogos, porque nada foi jogado ainda.
export-holds-secrets = Ele também tem e-mails e senhas embaralhadas, então não o compartilhe.
export-kept-old = O progresso que estava nesse arquivo agora está em { $file }.

imported = Importado
imported-line = O que havia antes ficou guardado à parte.
import-added = { $name } agora está neste aparelho.
import-renamed = O nome { $from } já existia aqui, então o perfil novo se chama { $to }.
import-already-here = { $name } já está aqui, com os mesmos jogos.
import-sign-in = Para jogar como { $name }, entre com a senha.

import-boards =
    { $boards ->
        [one] { $boards } quadro de turma
       *[other] { $boards } quadros de turma
    }
import-class-games =
    { $results ->
        [one] { $results } jogo de turma
       *[other] { $results } jogos de turma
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
bring-back-line = O Hunch guardou estas cópias depois de uma importação, uma atualização ou um dano. Escolha uma para recuperar ou apagar.
earlier-delete = Apagar esta cópia
earlier-delete-question = Apagar esta cópia?
earlier-delete-line = Ela some para sempre. O progresso que você usa agora fica.
earlier-damaged = Ela está danificada, então o Hunch não consegue recuperá-la.
earlier-deleted = Cópia apagada

download-save = Salvar
download-title = Salvar o arquivo
download-taken = Já existe um arquivo chamado { $file }.
download-saved = Salvo
