climb-title = Aufstieg
climb-blurb = Rätsel, die mit dir Schritt halten.
climb-in-hub = Aufstieg: { $step }
hub-levels = Level
climb-step = Stufe { $step }
climb-recipe = Rätsel: { $recipe }
climb-how = Schaff das Ziel, und es geht bergauf: bis zum ersten Fehlschlag vier Stufen, danach eine. Sonst rutschst du drei zurück.
climb-up =
    { $steps ->
        [one] Ziel geschafft! Eine Stufe hoch.
       *[other] Ziel geschafft! { $steps } Stufen hoch.
    }
climb-down =
    { $steps ->
        [0] Ziel verpasst.
        [one] Ziel verpasst. Eine Stufe runter.
       *[other] Ziel verpasst. { $steps } Stufen runter.
    }
climb-at-top = Ziel geschafft! Das ist der Gipfel.
climb-now = { $change } Du bist auf Stufe { $step }.
climb-first-try = Nur dein erster Anlauf zählt, ohne Tipp, Zurück und Neustart.
climb-no-help = Beim Aufstieg zählt nur der erste Anlauf, also ohne Tipp, Zurück und Neustart.
climb-warm-up = Erst ein leichtes zum Aufwärmen. Es zählt nicht.
climb-warmed-up = Das war zum Aufwärmen. Deine Stufe bleibt gleich.
climb-retried = Ein neuer Anlauf ändert deine Stufe nicht.
climb-sent-back = Dieses Rätsel wartet beim Aufstieg auf dich. Spiel es zuerst hier.
climb-mountain = Zum Berg
climb-next = Als Nächstes
climb-next-warm-up = Aufwärmen
climb-dealing = Moment…
climb-latest = Zuletzt geschaffte Ziele: { $met } von { $all }.
climb-best-step = Beste Stufe
climb-best-flag = Rekord { $step }
climb-hosts = Wichtel
climb-hosts-line = Wähle, wen du unterwegs triffst.
climb-hosts-waiting = { $host } hat schon ein Rätsel für dich. Das kommt noch dran.
climb-hosts-last = Behalte mindestens einen Wichtel.
climb-misses = Verpasst
climb-no-misses = Hier ist nichts. Ein verpasstes Rätsel wartet hier, bis du es schaffst.
climb-misses-line = Noch offen: { $count }. Jedes bleibt, bis du sein Ziel schaffst. Tipps sind erlaubt.
climb-miss = { $number }. { $host }, Stufe { $step }
climb-newer = Neuere
climb-older = Ältere
climb-stats-step = Stufe
climb-stats-played = Rätsel gespielt
climb-stats-chart = Deine Stufe nach jedem Rätsel
