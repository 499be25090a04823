class-delete-board = Apagar quadro
class-back = Voltar
class-scan = Escaneie e jogue
class-or-enter = ou digite isto em “Usar código”
class-enter = Abra o Hunch e digite isto em “Usar código”
class-waiting = Ainda sem resultados
class-waiting-line = Cada estudante recebe um código QR e um link no final. Leia os códigos, ou cole os links em “Incluir resultados”.
class-code-line = Código da turma: { $code }
class-csv = Salvar CSV
class-hide = Sem nomes
class-next-guess = Próximo palpite
class-untitled = Quadro da turma
class-copy-link = Copiar link
class-copy-code = Copiar código
class-add = Incluir resultados
class-challenge-line = A outra pessoa joga o mesmo jogo e só vê os seus palpites no final.
class-add-title = Cole os resultados
class-added-before = { $name } já estava no quadro.
class-added = Agora { $name } está no quadro.
class-added-later = O quadro agora tem o resultado mais recente de { $name }.
class-none-found = não há nenhum resultado aí. Um resultado é um link que contém #result/
class-paste = Cole aqui
class-add-button = Incluir
class-add-line = Cole os links, ou até uma conversa ou um e-mail inteiro. O Hunch acha todos os resultados.
class-add-file = Abrir arquivo
class-not-added = Nada foi incluído
class-result-line = Resultado: { $link }
class-better-stars = { $name } jogou melhor. Estrelas: { $own } contra { $other }.
class-better = { $name } jogou melhor. Precisão: { $own } contra { $other }.
class-as-good = Vocês jogaram igualmente bem.
class-no-luck = Ninguém teve mais sorte: nos enigmas ela não conta.
class-as-lucky = Vocês tiveram a mesma sorte.
class-luckier = { $name } teve mais sorte.
class-send-back = Enviar o meu
class-versus = { $name } e { $rival }
class-well-done = Você terminou, { $name }!
class-hand-in = Agora é só entregar: envie o link ao professor ou à professora, ou mostre o QR code.
class-name-field = Seu primeiro nome
class-challenged = { $name } quer um duelo!
class-join = Jogue com a turma
class-ask-name = Qual é o seu primeiro nome?
class-undrawable =
    { $count ->
        [one] O Hunch não consegue desenhar a letra { $places } deste nome e mostra um ponto de interrogação. Se puder, escreva seu nome com outras letras.
       *[other] O Hunch não consegue desenhar as letras { $places } deste nome e mostra pontos de interrogação. Se puder, escreva seu nome com outras letras.
    }
class-has-finished = { $name } já terminou este jogo. Qualquer outra pessoa começa do início.
class-has-begun = { $name } já começou este jogo. Qualquer outra pessoa começa do início.
class-are-you = Você é { $name }?
class-own = Crie o seu
class-saved-board =
    { $count ->
        [0] { $title }, { $day }: { $count } resultados
        [one] { $title }, { $day }: { $count } resultado
       *[other] { $title }, { $day }: { $count } resultados
    }
class-boards = Seus quadros
class-line = Todos jogam com os mesmos números e entregam um link. Ninguém precisa de conta.
class-code-empty = falta o código da turma
class-code-letter = nenhum código de turma tem { $letter }
class-code-short = o código da turma está curto demais: tem uma letra faltando ou errada
class-code-long = o código da turma está longo demais: tem uma letra sobrando ou errada
class-code-miscopied = uma letra do código da turma está errada, então confira uma por uma
class-code-newer = esse código de turma precisa de uma versão mais nova do Hunch
class-result-short = o link está cortado, então peça o link inteiro
class-result-changed = o link está danificado, então peça de novo
class-result-version = o link está danificado no começo, ou precisa de uma versão mais nova do Hunch
class-too-many = em um quadro cabem { $most } resultados, e assim seriam { $count }
class-too-much = são mais de { $most } MiB de texto, então inclua por partes
class-file-archive = esse arquivo está compactado, como um zip ou um arquivo do Word. Descompacte e escolha o arquivo de texto que está dentro, ou abra e cole o texto
class-file-picture = esse arquivo é uma imagem ou um PDF. Copie os links como texto e cole
class-tally = Novos: { $new }. Repetidos: { $repeated }. Danificados: { $damaged }.
class-tally-updated = Atualizados: { $count }.
class-tally-elsewhere = Colocados nos quadros de outros jogos: { $count }. Volte para ver esses quadros.
class-out-of = { $count } de { $all }
class-luck-none = nem precisou
class-luck-very = muita
class-luck-lucky = boa
class-luck-little = um pouco
class-luck-even = normal
class-luck-unlucky = faltou
class-luck-very-unlucky = faltou muita
class-score-stars = Precisão: { $best }. Resolvidos: { $won }. Estrelas: { $stars }.
class-score = Precisão: { $best }. Vitórias: { $won }. Sorte: { $luck }.
class-no-score = Ainda sem pontuação.
class-unknown-game = esta versão do Hunch não conhece esse jogo, então talvez você precise de uma mais nova
class-impossible = o resultado tem jogadas que não combinam com o jogo dele
class-not-a-class = esse resultado é de um duelo, não de uma turma
class-halving = Pela metade
class-halving-blurb = De 1 a 100 em 7 palpites. Por que começar no meio?
class-luck = Habilidade ou sorte
class-luck-blurb = Cinco partidas do Clássico. Quem joga melhor ganha mais?
class-negative = Números negativos
class-negative-blurb = De -50 a 50 em 7 palpites. Qual é maior, -8 ou -3?
class-pattern = Ache o padrão
class-pattern-blurb = Três enigmas de um monstrinho. Dividir ao meio não basta.
class-next-pupil = Avançar
class-long-title = Um título pode ter até { $most } caracteres.
class-title-field = Título, se quiser
class-hints = Com dicas
class-make = Criar quadro
class-set-up = Monte um jogo para a turma
class-chosen = Você escolheu: { $levels }
class-place-kept = O jogo fica guardado onde você parou. Abra o mesmo código ou link para continuar.
class-played-on = Este jogo continuou lá, então ele segue de onde a outra janela parou.
class-pupil = Estudante { $number }
class-again = { $name } ({ $attempt })
class-helped = { $name }, com dicas
class-namesake = { $name } nº { $number }
class-unfinished = { $name }, sem terminar
class-finding-stars = Enigmas resolvidos: { $wins }. Dentro da meta: { $clean }.
class-finding-won =
    { $wins ->
        [0] A turma não ganhou nenhuma partida.
        [one] A turma ganhou { $wins } partida. Vitórias com sorte: { $lucky }.
       *[other] A turma ganhou { $wins } partidas. Vitórias com sorte: { $lucky }.
    }
class-finding-lost =
    { $count ->
        [one] { $count } partida foi perdida sem nenhum deslize.
       *[other] { $count } partidas foram perdidas sem nenhum deslize.
    }
class-name = Nome
class-chart =
    { $count ->
        [0] { $round }, palpite { $number }: o que { $count } estudantes chutaram
        [one] { $round }, palpite { $number }: o que { $count } estudante chutou
       *[other] { $round }, palpite { $number }: o que { $count } estudantes chutaram
    }
class-chart-caption = Ótimos palpites (pontos): { $best } de { $all }. Os anéis são palpites arriscados.
class-delete = Apagar este quadro?
class-delete-line =
    { $count ->
        [0] Ele ainda não tem resultados.
        [one] O resultado dele some para sempre.
       *[other] Os { $count } resultados dele somem para sempre.
    }
class-title = Para a turma
class-blurb = Um jogo para todos, com os resultados em um só quadro
class-device-results = Resultados neste aparelho
class-played-here = Jogado aqui
class-device-results-line = Escolha um nome para entregar esse resultado.
class-a-challenge = Duelo
class-newer = Mais novos
class-older = Mais antigos
class-hand-in-all = Entregar todos
class-hand-in-all-line = Resultados: { $count }. Envie ao professor ou à professora em um só texto, ou em um arquivo.
class-save-results = Salvar arquivo
class-delete-result = Apagar este resultado?
class-delete-result-line = O jogo de { $name } sai desta lista para sempre. Se estiver em um quadro, continua lá.
