climb-title = Escalada
climb-blurb = Enigmas que van a tu ritmo.
climb-in-hub = Escalada: { $step }
hub-levels = Niveles
climb-step = Escalón { $step }
climb-recipe = Enigma: { $recipe }
climb-how = Cumple la meta para subir: de cuatro en cuatro hasta tu primer fallo, y luego de uno en uno. Si fallas, bajas tres.
climb-up =
    { $steps ->
        [one] ¡Meta cumplida! Subes un escalón.
       *[other] ¡Meta cumplida! Subes { $steps } escalones.
    }
climb-down =
    { $steps ->
        [0] No cumpliste la meta.
        [one] No cumpliste la meta. Bajas un escalón.
       *[other] No cumpliste la meta. Bajas { $steps } escalones.
    }
climb-at-top = ¡Meta cumplida! Esta es la cima.
climb-now = { $change } Estás en el escalón { $step }.
climb-first-try = Solo cuenta la primera vez, sin Pista, Deshacer ni Reiniciar.
climb-no-help = En la Escalada solo cuenta la primera vez, así que no hay Pista, Deshacer ni Reiniciar.
climb-warm-up = Aquí tienes uno fácil para calentar. No cuenta.
climb-warmed-up = Era para calentar, así que sigues en tu escalón.
climb-retried = Jugarlo otra vez no cambia tu escalón.
climb-sent-back = Ese enigma te espera en la Escalada. Juégalo primero aquí.
climb-mountain = Montaña
climb-next = Ahora toca
climb-next-warm-up = Para calentar
climb-dealing = Eligiendo…
climb-latest = Últimas metas cumplidas: { $met } de { $all }.
climb-best-step = Mejor escalón
climb-best-flag = récord { $step }
climb-hosts = Monstruitos
climb-hosts-line = Elige a quién encuentras al subir.
climb-hosts-waiting = { $host } ya tiene un enigma para ti. Ese va primero.
climb-hosts-last = Deja al menos un monstruito.
climb-misses = Pendientes
climb-no-misses = No hay nada. Si fallas un enigma, espera aquí hasta que lo resuelvas.
climb-misses-line = Por resolver: { $count }. Cada uno se queda hasta que cumplas su meta. Puedes usar pistas.
climb-miss = { $number }. { $host }, escalón { $step }
climb-newer = Más nuevos
climb-older = Más viejos
climb-stats-step = Escalón
climb-stats-played = Enigmas jugados
climb-stats-chart = Tu escalón tras cada enigma
