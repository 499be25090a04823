daily-row-won = { $number }: знайдено. Влучних спроб: { $best } з { $guesses }.
daily-row-lost = { $number }: утекло. Влучних спроб: { $best } з { $guesses }.
daily-score =
    { $wins ->
        [0] Цього разу всі { $matches } утекли
       *[other] Знайдено { $wins } з { $matches }!
    }
daily-share-practice = Зіграно пізніше, для тренування.
daily-title = Гра дня
daily-blurb = П’ять партій, сьогодні однакових для всіх.
daily-day = Гра дня, { $day }
daily-played = На сьогодні вже зіграно
daily-earlier = Минулий день, для тренування. Він не зараховується.
daily-tomorrow = Це завтрашня гра. Можна зіграти вже зараз, і її буде зараховано на завтра.
daily-rules = П’ять партій, сьогодні однакових для всіх. Підказок немає.
daily-one-attempt = Зіграти можна лише раз. Якщо вийдеш, продовжиш із того самого місця.
daily-earlier-days = Минулі дні
daily-share = Hunch, гра дня { $day }: виграно { $wins } з { $matches }, влучність { $accuracy }
hint-try = Спробуй { $middle }
lesson-title = Урок
lesson-blurb = Чому середина — найкраща спроба?
lesson-guess = Назвати { $middle }
lesson-step = Навіщо ділити навпіл
lesson-end = Знайшлося!
lesson-half = Середина лишає щонайбільше половину, тож на 15 чисел завжди вистачає 4 спроб.
lesson-double = Кожна додаткова спроба подвоює твої можливості: 7 спроб вистачить на 127 чисел, а 20 — на мільйон.
mind-undo = Назад
mind-reader-title = Телепат
mind-reader-blurb = Задумай число.
mind-too-high = Забагато
mind-too-low = Замало
mind-correct = Правильно
mind-think =
    { $guesses ->
        [one] Задумай число від { $low } до { $high }. Я знайду його щонайбільше за { $guesses } спробу.
        [few] Задумай число від { $low } до { $high }. Я знайду його щонайбільше за { $guesses } спроби.
       *[other] Задумай число від { $low } до { $high }. Я знайду його щонайбільше за { $guesses } спроб.
    }
mind-only-one = Лишилося тільки це число.
mind-somewhere = Твоє число десь від { $low } до { $high }.
mind-is-it = Це { $guess }?
mind-take-back = Скасувати «{ $answer }»
mind-lowest = { $end } — найменше число
mind-highest = { $end } — найбільше число
mind-clash = Хм, жодне число не підходить
mind-clash-line = «{ $latest }» і «{ $other }» не можуть бути правдою водночас.
mind-found = Твоє число — { $number }!
mind-found-line =
    { $count ->
        [one] Я знайшов його за { $count } спробу, бо щоразу питав про середину.
        [few] Я знайшов його за { $count } спроби, бо щоразу питав про середину.
       *[other] Я знайшов його за { $count } спроб, бо щоразу питав про середину.
    }
overtaken = Тим часом в іншому вікні…
overtaken-played-on = Цю гру продовжили. Ти граєш далі з того місця, щоб кожна партія зарахувалася один раз.
overtaken-ended = Ця гра закінчилася. Зараховано те, що зіграно там.
overtaken-deleted = Твій профіль видалено, а з ним і його гру.
continue-todays = Сьогоднішню
continue-not-now = Не зараз
continue-new = Нова гра
continue-first = Гру «{ $title }» зупинено на партії { $number }.
continue-later = Гру «{ $title }» зупинено на партії { $number }. Рахунок: { $summary }.
continue = Продовжити
continue-question = Продовжити гру?
continue-yesterday = Вона вчорашня. Дограй її сьогодні, і вона ще зарахується до твоєї серії.
range = { $low }…{ $high }
guess-too-high = { $guess } — забагато
guess-too-low = { $guess } — замало
guess-correct = { $guess } — правильно!
summary-empty = Не зіграно жодної партії
summary-host =
    { $count ->
        [one] Ведучий знайшов { $count } число
        [few] Ведучий знайшов { $count } числа
       *[other] Ведучий знайшов { $count } чисел
    }
summary =
    { $wins } { $wins ->
        [one] перемога
        [few] перемоги
       *[other] перемог
    } за { $matches } { $matches ->
        [one] партію
        [few] партії
       *[other] партій
    }
why-the-middle =
    { $count ->
        [1] Лишилося тільки число { $middle }.
       *[other] { $middle } — це середина між { $low } і { $high }. Зараз чисел { $count }, а після будь-якої відповіді лишиться щонайбільше { $half }.
    }
guess-too-late = спроба { $guess } стоїть після кінця партії
result-practice = Це тренування, тож у статистику гра не потрапить.
prompt-level = Рівень { $level }
prompt-title = Яке це число?
prompt-ruled-out = Число { $guess } уже відпало.
prompt =
    { $left ->
        [one] Ще { $left } спроба. Вгадай число від { $low } до { $high }.
        [few] Ще { $left } спроби. Вгадай число від { $low } до { $high }.
       *[other] Ще { $left } спроб. Вгадай число від { $low } до { $high }.
    }
win-found =
    { $count ->
        [one] Число знайдено за { $count } спробу.
        [few] Число знайдено за { $count } спроби.
       *[other] Число знайдено за { $count } спроб.
    }
win-recorded = Партію закінчено, зараховано перемогу.
loss-number = Спроби скінчилися. Це було число { $number }.
loss-recorded = Партію закінчено, зараховано поразку.
set-progress = Партія { $number } з { $matches }
report-host-won = Я виграв
next-level = Наступний рівень
daily-progress = { $number } з { $matches }
report-no-review = Партія { $number } не має розбору.
report-guesses = Спроби
report-guesses-used = Спроби
report-match = Партія
report-range = Числа
report-result = Підсумок
report-win = Перемога
report-loss = Поразка
report-unfinished = Перервано
report = Твій підсумок
report-question = Ще одну партію?
report-all-done = Готово!
report-game-won = Гру виграно!
report-final = Підсумок гри
report-code = Код гри: { $code }
report-review = Розбір партії { $number }: { $headline }
report-line-win = перемога
report-line-loss = поразка
report-line-unfinished = перервано
report-line =
    { $guesses ->
        [one] Партія { $number }: від { $low } до { $high }, { $result }, { $guesses } спроба
        [few] Партія { $number }: від { $low } до { $high }, { $result }, { $guesses } спроби
       *[other] Партія { $number }: від { $low } до { $high }, { $result }, { $guesses } спроб
    }
review-try-again = Ще раз звідси
review-green = Зелена лінія — під найкращими спробами.
verdict-found = Знайдено!
verdict-perfect = Бездоганно!
verdict-lucky = Пощастило!
verdict-great-unlucky = Влучно, та не пощастило
verdict-unlucky = Просто не пощастило
verdict-got-away = Це число втекло
details = Докладно
often-always = Влучні спроби знаходять його щоразу.
often =
    { $wins ->
        [one] Влучні спроби знаходять його { $wins } раз із { $tries }.
        [few] Влучні спроби знаходять його { $wins } рази із { $tries }.
       *[other] Влучні спроби знаходять його { $wins } разів із { $tries }.
    }
often-nearly-always = Влучні спроби знаходять його майже щоразу.
often-about =
    { $wins ->
        [one] Влучні спроби знаходять його приблизно { $wins } раз із { $tries }.
        [few] Влучні спроби знаходять його приблизно { $wins } рази із { $tries }.
       *[other] Влучні спроби знаходять його приблизно { $wins } разів із { $tries }.
    }
details-kept = Спроба { $guess } зберегла твій шанс: { $after }.
details-cut = Спроба { $guess } зменшила твій шанс із { $before } до { $after }. Щоб зберегти його, треба було назвати { $best }.
details-sum = Найкраща гра { $par }. Промахи { $slips }. Удача { $luck }.
review-heading = Партія { $number }
review-cornered = Число { $number } загнано в кут.
review-fits = Число { $number } підходить до всіх відповідей.
review-summary = Це було число { $number }. { $chance }
review-hinted = { $summary } Тобі допомогла підказка.
judged-wasted = Число { $guess } на той час уже відпало.
judged-slip = { $guess } — ризиковано. Біля середини відпадає більше чисел.
judged-only = Лишалося тільки число { $guess }.
judged-most-equal = Майже будь-яке число було не гірше за { $guess }.
judged-best = { $guess } — влучна спроба.
judged-gone = До спроби { $guess } перемогу вже було втрачено.
judged-certain = Спроба { $guess } зберегла гарантовану перемогу.
judged-let-go = Спроба { $guess } коштувала перемоги. Треба було назвати { $best }.
judged-any-of = будь-яке число від { $low } до { $high }
set-up = Налаштуй гру
set-up-low = Найменше число
set-up-high = Найбільше число
set-up-guesses = Спроби
set-up-easy = Легко
set-up-hundred = Сотня
set-up-below-zero = Нижче нуля
set-up-huge = Велетень
set-up-odds =
    { $certain ->
        [one] Шанс за найкращої гри: { $par }. Щоб точно перемогти, треба { $certain } спробу.
        [few] Шанс за найкращої гри: { $par }. Щоб точно перемогти, треба { $certain } спроби.
       *[other] Шанс за найкращої гри: { $par }. Щоб точно перемогти, треба { $certain } спроб.
    }
daily-place-kept = Гру дня можна буде продовжити.
share-with-accuracy = Hunch, { $title }: { $summary }, влучність { $accuracy }. Твоя черга: { $link }
share = Hunch, { $title }: { $summary }. Твоя черга: { $link }
classic-title = Класика
classic-blurb = Три спроби. Вміння чи удача?
custom-title = Своя гра
custom-blurb = Твої числа і спроби.
custom-rules-choose = Ти обираєш найменше число, найбільше та кількість спроб.
custom-rules-host = Ведучий задумує число і після кожної спроби каже, куди рухатися.
custom-rules = Твоя гра, твої правила
custom-address = після коду «Своя гра» потребує трьох чисел: найменшого, найбільшого та кількості спроб
devious-title = Хитрун
devious-blurb = Жодного промаху.
devious-rules-dodge = Я нічого не задумую. Я відповідаю так, щоб лишилося найбільше чисел, і здаюся, тільки коли лишається одне. Але я ніколи не брешу.
devious-rules-levels = Спроб вистачить лише на бездоганну гру. Перемога відкриває наступний рівень, а всього їх { $levels }.
devious-rules = Я хитрую
standing-daily = П’ять партій
standing-yesterday = Вчорашня гра
standing-level = Рівень { $level } з { $levels }
standing-set-up = Востаннє: { $low }…{ $high } за { $guesses }
standing-continue = Продовжити партію { $number }
guess-key-digits = Ввести число
guess-key-answers = Б, М, П, З
guess-key-answers-do = Відповісти Телепатові
guess-key-rows = Угору, униз
guess-key-rows-do = Розбір партії
header-code = Код { $code }
header-level = { $title } · рівень { $level }
header-match = { $title } · партія { $number }
header-score = Рахунок { $wins }:{ $losses }
tile-too-high = забагато
tile-too-low = замало
tile = Плитка { $number }
number-line = Числова пряма
levels-not-reached = рівень { $level } ще закритий, бо ти поки на рівні { $highest }
levels-earlier = Попередні рівні
levels-play = Грати рівень { $highest }
lesson-offer = Покажи хитрість
lesson-piles = { $guess } лишає дві купки: { $below } і { $above }.
lesson-ruled-out = Число { $guess } уже відпало. Воно нічого не ділить.
lesson-choose = Обери плитку
lesson-choose-line = Моє число — від 1 до 15. Вкажи на плитку, щоб побачити її дві купки, а тоді вгадуй.
lesson-try = Тепер ти
lesson-try-line =
    { $left ->
        [one] Я ховаюся в більшій купці! У тебе { $left } спроба.
        [few] Я ховаюся в більшій купці! У тебе { $left } спроби.
       *[other] Я ховаюся в більшій купці! У тебе { $left } спроб.
    }
lesson-found-middle = Це саме середина!
lesson-compare = Край чи середина?
lesson-compare-line = Число може бути в більшій купці. Середина не дає цій купці вирости.
try-again = Ще раз
lesson-lost = Я втік!
lesson-lost-line = Одна купка була завелика. Щоразу роби обидві купки однаковими.
lesson-lost-ruled-out = Число { $guess } уже відпало, тож нічого нового не підказало. Обирай лише числа, які ще є в купці.
practice-title = Робота над промахами
practice-blurb = Шукай кращу спробу, хід за ходом.
second-try-title = Другий шанс
practice-ask = Що назвати найкраще?
practice-position =
    { $left ->
        [one] Число — від { $low } до { $high }, і в тебе { $left } спроба.
        [few] Число — від { $low } до { $high }, і в тебе { $left } спроби.
       *[other] Число — від { $low } до { $high }, і в тебе { $left } спроб.
    }
practice-done = Промахів більше немає!
practice-done-line = Коли трапиться новий, він чекатиме на тебе тут.
practice-good = { $guess } — влучна спроба!
practice-left =
    { $count ->
        [0] Це був останній.
        [one] Лишилося опрацювати { $count } промах.
        [few] Лишилося опрацювати { $count } промахи.
       *[other] Лишилося опрацювати { $count } промахів.
    }
practice-risky = { $guess } — ризиковано
practice-better = Якщо назвати { $best }, відпаде більше чисел. Це завдання ще повернеться.
set-classic =
    { $matches ->
        [one] Класика, { $matches } партія
        [few] Класика, { $matches } партії
       *[other] Класика, { $matches } партій
    }
set-range =
    { $guesses ->
        [one] Від { $low } до { $high } за { $guesses } спробу
        [few] Від { $low } до { $high } за { $guesses } спроби
       *[other] Від { $low } до { $high } за { $guesses } спроб
    }
set-custom =
    { $matches ->
        [one] { $each }, { $matches } партія
        [few] { $each }, { $matches } партії
       *[other] { $each }, { $matches } партій
    }
set-matches = Партії
set-match = Партія { $number }
