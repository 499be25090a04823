climb-title = Підйом
climb-blurb = Загадки, що ростуть разом із тобою.
climb-in-hub = Підйом: { $step }
hub-levels = Рівні
climb-step = Сходинка { $step }
climb-recipe = Загадка: { $recipe }
climb-how = Досягни цілі, щоб піднятися: до першого промаху — на чотири, далі — на один. Промах спускає на три.
climb-up =
    { $steps ->
        [one] Ціль досягнуто! Угору на { $steps } сходинку.
        [few] Ціль досягнуто! Угору на { $steps } сходинки.
       *[many] Ціль досягнуто! Угору на { $steps } сходинок.
    }
climb-down =
    { $steps ->
        [0] Цілі не досягнуто.
        [one] Цілі не досягнуто. Униз на { $steps } сходинку.
        [few] Цілі не досягнуто. Униз на { $steps } сходинки.
       *[many] Цілі не досягнуто. Униз на { $steps } сходинок.
    }
climb-at-top = Ціль досягнуто! Це вершина.
climb-now = { $change } Ти на сходинці { $step }.
climb-first-try = Рахується лише перший підхід, без кнопок «Підказка», «Назад» і «Заново».
climb-no-help = У Підйомі рахується лише перший підхід, тож «Підказка», «Назад» і «Заново» не діють.
climb-warm-up = Ось легка загадка для розминки. Вона не рахується.
climb-warmed-up = Це була розминка, тож твоя сходинка не змінилася.
climb-retried = Новий підхід не змінює твоєї сходинки.
climb-sent-back = Ця загадка чекає на тебе в Підйомі. Спершу зіграй її тут.
climb-mountain = До гори
climb-next = Далі
climb-next-warm-up = Розминка
climb-dealing = Обираю…
climb-latest = Досягнуто останніх цілей: { $met } з { $all }.
climb-best-step = Найвища сходинка
climb-best-flag = рекорд { $step }
climb-hosts = Ведучі
climb-hosts-line = Обери, кого зустрічати дорогою.
climb-hosts-waiting = { $host } вже має для тебе загадку. Спершу буде вона.
climb-hosts-last = Залиш хоча б одного ведучого.
climb-misses = Мої промахи
climb-no-misses = Тут порожньо. Загадка, що не вдалася, чекатиме тут, доки ти її розв’яжеш.
climb-misses-line = Лишилося розв’язати: { $count }. Кожна чекає, доки ти досягнеш її цілі. Підказки дозволено.
climb-miss = { $number }. { $host }, сходинка { $step }
climb-newer = Новіші
climb-older = Давніші
climb-stats-step = Сходинка
climb-stats-played = Зіграно загадок
climb-stats-chart = Твоя сходинка після кожної загадки
