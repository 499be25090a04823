downloaded = Procure { $file } nos seus downloads.
not-exported = Nada foi exportado
not-imported = Nada foi alterado
not-imported-line = Não dá para importar esse arquivo: { $cause }.
copied = Copiado
hide-password = Esconder senha
show-password = Mostrar senha
close = Fechar
no-display = nenhuma tela foi encontrada
no-graphics-driver = nenhum driver de vídeo foi encontrado
keypad = Teclado
hub-lead = Adivinhe o número
hub-play = Jogar: { $title }
keypad-delete = Apagar
stats-no-charts = Termine uma partida, e os seus gráficos aparecem aqui.
stats-bars-title = Palpites usados para ganhar
stats-plot = { $title }, partida por partida
stats-accuracy = Precisão, em %
stats-luck = Sorte, em vitórias
graphics-failed = a placa de vídeo falhou, e o Hunch parou ({ $cause })
home = Início
hub-stars = { $earned } / { $all }
hub-today = Hoje
picker-title = Qual arquivo?
picker-open = Abrir
picker-missing = Este computador não consegue mostrar a lista de arquivos: falta o xdg-desktop-portal ou o zenity. Digite o caminho do arquivo.
paste-box-long =
    { $lines ->
        [one] Aqui há { $lines } linha longa.
       *[other] Aqui há { $lines } linhas.
    }
