guess = Chutar
your-guess = Seu palpite
hint = Dica
no-thanks = Não quero
play-again = Jogar de novo
next = Avançar
stop = Parar
key-digits = 0 a 9
date-unreadable = { $text } não é uma data como 2026-01-31
date-to-come = { $day } ainda não chegou: hoje é { $today }
address-garbled = algumas letras dele estão embaralhadas
address-unknown = o Hunch não tem nenhum jogo chamado { $name }
address-too-long = “{ $title }” não usa a parte { $extra }
takes-no-level = { $name } não tem níveis
needs-window = “{ $title }” precisa de uma janela e não funciona no terminal
ok = OK
cancel = Cancelar
copy = Copiar
figure = { $name } { $value }
hub-streak =
    { $days ->
        [0] { $days } dias seguidos
        [one] { $days } dia
       *[other] { $days } dias seguidos
    }
hub-spoken = { $title }: { $blurb }
hub-half-played = Pela metade
hub-code-blurb = Abra um jogo que alguém compartilhou.
hub-stats-blurb = Veja como você está indo.
hub-title = Hunch
hub-question = O que você quer jogar?
key-enter = Enter
key-enter-does = Apertar o botão
key-tab = Tab
key-tab-does = Próximo botão
key-shift-tab = Shift+Tab
key-shift-tab-does = Botão anterior
key-escape = Esc
key-escape-does = Cancelar ou voltar
key-yes-no = S, N
key-yes-no-does = Sim ou não
key-page-down = Page Down
key-page-down-does = Descer a tela
key-question-mark-does = Ver esta lista
key-arrows = Setas
key-hub-arrows-does = Ir para um jogo
keys-key = Tecla
keys-does = O que faz
keys = Teclas
cannot-open = Não dá para abrir esse jogo
play-code-as = Jogar como “{ $title }”
play-code-field = Código ou link
play-code = Usar código
play = Jogar
play-code-line = Com o mesmo código, todo mundo recebe os mesmos números. Um código sozinho abre “{ $title }”.
play-code-dead-link = o link { $link } não leva a nenhum jogo
yes = Sim
no = Não
quit = Encerrar a partida e o jogo?
quit-for-now = Parar por enquanto?
quit-place-kept = Você continua de onde parou.
save-trouble = Sobre o seu progresso
settings-links = Turmas e duelos
settings-mute = Sem som
settings-quiet = Baixo
settings-usual = Normal
settings-loud = Alto
settings-reduced-motion = Menos movimento
settings-high-contrast = Alto contraste
settings-full-screen = Tela cheia
settings-sound = Som
settings-text-size = Tamanho da letra
settings-display = Tela
done = Pronto
settings = Ajustes
settings-language = Idioma
settings-language-later = O que está aberto aqui atrás muda na sua próxima jogada.
settings-no-sound = Esta versão veio sem som.
story-too-soon =
    { $count ->
        [one] Jogue mais { $count } partida para ver se você está melhorando.
       *[other] Jogue mais { $count } partidas para ver se você está melhorando.
    }
story-better = Você está melhorando! Os seus ótimos palpites subiram de { $before } para { $now } em cada 10.
story-worse = Os seus ótimos palpites caíram de { $before } para { $now } em cada 10. Tente chutar mais no meio.
story-steady = Você mantém o ritmo: os seus ótimos palpites são { $now } em cada 10.
story-no-luck = Partidas sem acaso, como as de “Espertinho”, não contam para a precisão nem para a sorte.
stats-stars = Estrelas
stats-star-count = { $earned }/{ $all }
stats-all = Tudo
stats-calendar = Calendário
stats-export-advice = O navegador pode esquecer um site que fica sem uso. Exportar guarda uma cópia.
stats-matches = Partidas
stats-wins = Vitórias
stats-streak = Sequência
stats-best-streak = Recorde
stats-daily-streak = Dias seguidos
stats-last-bar = { $wins } com { $guesses } ou mais
stats-bar = { $wins } com { $guesses }
stats-no-bars = Vitórias por palpites usados: nenhuma ainda.
stats-bars = Vitórias por palpites usados: { $bars }.
stats-figure = { $name }: { $value }
totals-accuracy = Precisão: { $accuracy }. Ótimos palpites: { $best_guesses } de { $guesses }.
totals-wins =
    { $matches ->
        [0] Em { $matches } partidas: melhor estratégia { $par }, deslizes { $slips }, sorte { $luck }.
        [one] Em { $matches } partida: melhor estratégia { $par }, deslizes { $slips }, sorte { $luck }.
       *[other] Em { $matches } partidas: melhor estratégia { $par }, deslizes { $slips }, sorte { $luck }.
    }
stats = Estatísticas
guest = Visitante
export = Exportar
import = Importar
thanks-come-back = Volte logo.
thanks = Valeu por jogar
pasted-bad-address = esse endereço não leva a nenhum jogo: { $cause }
days-played = { $day }, jogado
days-half-played = { $day }, pela metade
days-yesterday = O de ontem ficou pela metade. Se terminar hoje, ele ainda conta.
days-later = Depois
days-line =
    { $count ->
        [0] Escolha um dia para treinar com o desafio dele.
        [one] Você jogou em { $count } dia. Escolha um dia para treinar com o desafio dele.
       *[other] Você jogou em { $count } dias. Escolha um dia para treinar com o desafio dele.
    }
days-earlier = Antes
file-too-large = ele é grande demais: o navegador aceita até 128 MiB, e o jogo instalado no computador aceita qualquer tamanho
file-not-plain = não é um arquivo comum
challenge-a-friend = Chamar para duelo
site-choice = Site dos links
site-too-long = Esse endereço não cabe em um QR code. Ele pode ter até { $most } caracteres.
site-not-an-address = { $text } não é um endereço de site. Ele precisa começar com https:// e não ter espaços.
site-field = Endereço
site-line = Em que site o Hunch está? Os links e os QR codes vão levar para lá. Se não houver nenhum, deixe em branco.
site-line-built-in = Em que site o Hunch está? Os links e os QR codes vão levar para lá. Deixe em branco para usar { $address }
