class-tab-join = Entrar
class-tab-collect = Recolher
class-tab-discuss = Conversar
class-tab-pupils = Turma
class-show-names = Com nomes
class-go-collect = Recolher os resultados
class-retitle = Mudar título
class-text-too-long = isso tem mais de { $most } caracteres
class-roll-count = Entregues: { $count }
class-roll-out-of = Entregues: { $count } de { $all }
class-not-yet = ainda não
class-in-doubt = quem é?
class-visitor = visitante
class-not-finished = sem terminar
class-sort-names = Associar nomes ({ $count })
class-undo = Desfazer
class-of-board = Turma: { $name }
class-choose = Escolher a turma
class-choose-why = Com uma lista da turma, o quadro diz quem falta e a lição entra no período dessa turma.
class-which = Qual turma está jogando?
class-no-class = Nenhuma turma
class-press-a-name = Toque em um nome para renomear, mover ou tirar esse resultado.
class-send-all = Enviar todos
class-send-all-line = Resultados: { $count }. Envie-os para outro aparelho em um texto ou em um arquivo. Lá, toque em “Incluir resultados”.
class-damaged-at = Há um resultado danificado aqui: { $words }
class-who-is = Quem é { $name }?
class-began-with = Este jogo começou com { $moves }.
class-move-line = Foi entregue como { $name }. Se for de outra pessoa, escolha-a.
class-could-be = Pode ser
class-not-in-yet = Ainda sem resultado
class-in-already = Segunda tentativa de
class-is-visitor = Visitante
class-rename = Renomear
class-remove = Tirar
class-result-gone = Esse resultado não está mais no quadro.
class-removed = O resultado de { $name } saiu do quadro.
class-now-visitor = { $name } fica neste quadro, mas fora do período.
class-remembered = { $name } é { $now }. O Hunch vai lembrar esse nome.
class-moved = O resultado de { $name } agora aparece como { $now }.
class-undone = O resultado de { $name } voltou a ser como era.
class-skill-line = A habilidade é 100 para o melhor jogo, 0 para quem chuta ao acaso, e menos para quem joga pior.
class-skill-so-far = Habilidade até agora: { $skill }.
class-score-and-skill = { $score } Habilidade: { $skill }.
class-outcome-won = Venceu { $won }
class-outcome-luck = Venceu { $won }. Sorte: { $luck }
class-outcome-stars = Resolveu { $won }. Estrelas: { $stars }
class-your-classes = Suas turmas
class-new = Nova turma
class-list = Lista da turma
class-list-name = Nome da turma
class-list-names = Estudantes
class-list-line = Cole ou digite os nomes, um em cada linha. Eles ficam neste aparelho.
class-list-headings = name, nome, nomes, sobrenome, nome completo, aluno, alunos, aluno(a), estudante, estudantes
class-list-count = Estudantes: { $count }
class-list-add = Incluir estudantes
class-list-rename = Renomear turma
class-list-delete = Apagar turma
class-list-delete-question = Apagar { $name }?
class-list-delete-line = A lista e todos os seus quadros somem para sempre. Quadros: { $boards }. Para guardar os números, toque antes em “Salvar CSV”.
class-list-remove = Tirar da lista
class-list-remove-question = Tirar { $name } da lista?
class-list-remove-line = Os resultados saem do período e ficam nos quadros como de visitante.
class-list-spellings = Também entrega como: { $names }
class-list-forget = Esquecer outros nomes
class-list-no-names = não há nenhum nome aí
class-list-long-name = { $name } é longo demais para um nome. Ponha só os nomes, um em cada linha
class-list-too-many = uma turma tem até { $most } estudantes, e assim seriam { $count }
class-name-taken = o nome { $name } já está em uso; escolha outro
term-empty = Ainda não há lições. Um quadro entra neste período quando tem esta turma em “Recolher”.
term-in-doubt = Resultados ainda sem estudante: { $count }. Toque em uma lição com “?” para associá-los.
term-whole-class = Turma toda
term-no-result = nada
term-change = Mudança
term-up = Subiu de { $from } para { $to }
term-down = Caiu de { $from } para { $to }
term-too-soon = cedo para dizer
term-line = { $name }: { $skills }. Mudança: { $change }.
term-change-note = Uma lição diz pouco. Uma mudança compara, jogada a jogada, a segunda metade de { $lessons } ou mais lições do mesmo tipo com a primeira. Só aparece se dificilmente for acaso.
term-unfinished-note = { $mark } Sem terminar.
term-hints-note = { $mark } Com dicas, então não conta.
term-earlier = Anteriores
term-later = Seguintes
term-showing = Lições { $first } a { $last } de { $all }
term-day =
    { $month ->
        [1] { $day } jan.
        [2] { $day } fev.
        [3] { $day } mar.
        [4] { $day } abr.
        [5] { $day } mai.
        [6] { $day } jun.
        [7] { $day } jul.
        [8] { $day } ago.
        [9] { $day } set.
        [10] { $day } out.
        [11] { $day } nov.
       *[12] { $day } dez.
    }
import-class-lists =
    { $lists ->
        [one] { $lists } lista de turma
       *[other] { $lists } listas de turma
    }
set-classic-topic = Clássico
set-custom-topic = Números: { $fewest }–{ $most }. Palpites: { $guesses }
class-shared-name = Para não haver dúvida na próxima vez, basta juntar a inicial do sobrenome.
term-open-lesson = Escolher uma lição
