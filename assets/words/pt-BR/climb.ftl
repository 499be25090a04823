climb-title = Escalada
climb-blurb = Enigmas no seu ritmo.
climb-in-hub = Escalada: { $step }
hub-levels = Níveis
climb-step = Degrau { $step }
climb-recipe = Enigma: { $recipe }
climb-how = Bata a meta para subir: de quatro em quatro até o primeiro erro, e depois de um em um. Se errar, você desce três.
climb-up =
    { $steps ->
        [1] Meta batida! Você sobe um degrau.
       *[other] Meta batida! Você sobe { $steps } degraus.
    }
climb-down =
    { $steps ->
        [0] A meta escapou.
        [one] A meta escapou. Você desce um degrau.
       *[other] A meta escapou. Você desce { $steps } degraus.
    }
climb-at-top = Meta batida! Este é o topo.
climb-now = { $change } Você está no degrau { $step }.
climb-first-try = Só a primeira tentativa vale, sem Dica, Desfazer nem Recomeçar.
climb-no-help = Na Escalada só vale a primeira tentativa, então não há Dica, Desfazer nem Recomeçar.
climb-warm-up = Aqui vai um fácil para aquecer. Ele não conta.
climb-warmed-up = Foi só um aquecimento, então você fica no seu degrau.
climb-retried = Tentar de novo não muda o seu degrau.
climb-sent-back = Esse enigma espera por você na Escalada. Jogue aqui primeiro.
climb-mountain = Montanha
climb-next = A seguir
climb-next-warm-up = Aquecimento
climb-dealing = Escolhendo…
climb-latest = Últimas metas batidas: { $met } de { $all }.
climb-best-step = Melhor degrau
climb-best-flag = recorde { $step }
climb-hosts = Monstrinhos
climb-hosts-line = Escolha quem você encontra na subida.
climb-hosts-waiting = { $host } já tem um enigma para você. Esse vem primeiro.
climb-hosts-last = Deixe pelo menos um monstrinho.
climb-misses = Pendentes
climb-no-misses = Nada aqui. Um enigma que escapar espera aqui até você resolver.
climb-misses-line = Para resolver: { $count }. Cada um fica até você bater a meta. Pode usar dicas.
climb-miss = { $number }. { $host }, degrau { $step }
climb-newer = Mais novos
climb-older = Mais antigos
climb-stats-step = Degrau
climb-stats-played = Enigmas jogados
climb-stats-chart = Seu degrau após cada enigma
