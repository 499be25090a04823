puzzle-host =
    { $host ->
        [balloons] Кульки
        [warmer] Тепліше
        [echo] Луна
        [fibber] Брехунець
        [digits] Цифри
        [clues] Питання
        [fox] Лис
        [toll] Мито
       *[other] { $host }
    }
puzzle-motto =
    { $host ->
        [balloons] Забагато? Лусь!
        [warmer] Тепло чи холодно?
        [echo] Я запізнююся…
        [fibber] Можу раз збрехати.
        [digits] Розгадай мій код.
        [clues] Спитай мене.
        [fox] Схибиш — утечу!
        [toll] Кожен промах має ціну.
       *[other] { $host }
    }
puzzle-rule =
    { $host ->
        [balloons] Я кажу «забагато» або «замало». Коли забагато, лускає кулька. Якщо лусне остання, ти програєш!
        [warmer] Я кажу «тепліше», коли твоя спроба ближча до числа, ніж попередня, і «холодніше», коли дальша. Інакше кажу «так само».
        [echo] Я кажу «забагато» або «замало», але на одну спробу пізніше. Після другої спроби я відповідаю на першу.
        [fibber] Я кажу «забагато» або «замало», але можу один раз збрехати. Коли ти вгадуєш, я не брешу ніколи.
        [digits] Знайди код, у якому всі цифри різні. Я кажу, скільки твоїх цифр стоїть на місці, а скільки є в коді, але не там.
        [clues] Обери картку, щоб поставити мені її питання, або назви число. Кожна картка — це спроба, тож обирай розумно!
        [fox] Я ховаюся в норі й після кожного промаху мушу перебігти одним тунелем. Ти впіймаєш мене, коли я не зможу бути в жодній іншій норі.
        [toll] Я кажу «забагато» чи «замало», і кожен промах коштує стільки, яка ціна в числа. Влучання безкоштовне, тож плати якнайменше!
       *[other] { $host }
    }
puzzle-reminder =
    { $host ->
        [balloons]
            { $number ->
                [one] Ще { $number } кулька.
                [few] Ще { $number } кульки.
               *[other] Ще { $number } кульок.
            }
        [warmer] Далі порівняю з { $number }.
        [echo] Про { $number } скажу наступного разу.
       *[other] { $number }
    }
puzzle-dead-end =
    { $host ->
        [balloons] Остання кулька луснула. Це могло бути { $number }.
       *[other] { $number }
    }
puzzle-idea-title =
    { $host ->
        [balloons] Трикутні числа
        [warmer] Цілься межею
        [echo] Числа Фібоначчі
        [fibber] Деякі числа важчі
        [digits] Зменшуй найбільшу купку
        [clues] Думай на картку вперед
        [fox] Розфарбуй нори
        [toll] Зрівноваж ціну
       *[other] { $host }
    }
puzzle-idea =
    { $host ->
        [balloons] Коли кульок дві, роби кожен стрибок на одиницю коротшим за попередній, бо якщо одна лусне, доведеться йти по одному числу. Так 5 спроб вистачає на 5 + 4 + 3 + 2 + 1 = 15 чисел: це трикутник!
        [warmer] «Тепліше» чи «холодніше» показує, з якого боку число від межі посередині між двома спробами. Тож цілься межею: став її посередині решти чисел, навіть якщо твоя спроба вже відпала.
        [echo] Наступну спробу треба зробити ще до відповіді, тож діли числа нерівно. Найкращі спроби дає ряд 1, 2, 3, 5, 8, 13, 21, де кожне число — сума двох попередніх.
        [fibber] Число, що підходить до всіх відповідей, важке: щоб його відкинути, треба дві відповіді, бо одна може бути брехнею. Число, якому вже потрібна брехня, легке. Грай там, де обидва боки важать однаково.
        [digits] Спроба розкладає коди на купки, по одній на кожну відповідь, і тобі дістається найважча. Тож обирай спробу, у якої найбільша купка найменша.
        [clues] Добра картка ділить числа порівну. А найкраща ще й лишає дві половини, які зможуть поділити інші твої картки.
        [fox] Розфарбуй нори, як шахівницю: з кожним ходом лис змінює колір. Тож пройди їх раз для лиса, що почав з одного кольору, і ще раз — для іншого.
        [toll] Кілька дорогих чисел можуть коштувати більше, ніж багато дешевих. Тож діли там, де обидві частини коштують однаково, а не там, де вони рівні.
       *[other] { $host }
    }
puzzle-card-question =
    { $card ->
        [even] Воно парне?
        [prime] Воно просте?
        [square] Це квадрат?
        [multiple] Воно ділиться на { $number }?
        [factor] Це дільник { $number }?
       *[digit] У ньому є цифра { $number }?
    }
puzzle-card-face =
    { $card ->
        [even] Парне?
        [prime] Просте?
        [square] Квадрат?
        [multiple] Ділиться|на { $number }?
        [factor] Дільник|{ $number }?
       *[digit] Є цифра|{ $number }?
    }
puzzle-card-meaning =
    { $card ->
        [even] Парне число розбивається на пари, як-от 2, 4 і 6.
        [prime] Просте число має лише два дільники, 1 і саме себе, як-от 2, 3, 5 і 7.
        [square] Квадрат — це число, помножене саме на себе, як-от 1, 4 і 9.
        [multiple] Число, що ділиться на { $number }, є в таблиці множення на { $number }.
        [factor] На дільник числа { $number } можна поділити { $number } без остачі.
       *[digit] Одна з його цифр — { $number }.
    }
puzzle-restart = Заново
puzzle-map = Усі загадки
puzzle-unknown = { $name } — це не загадка на зразок balloons-3, today чи 2026-01-31
puzzle-no-such-level = { $host } має рівні від 1 до { $last }, а рівня { $number } немає
puzzle-no-cards = цей ведучий не має карток
puzzle-no-such-card = такої картки немає: { $cause }
puzzle-card-asked = картку { $place } уже зіграно
puzzle-over = ця загадка закінчилася
puzzle-nothing-to-undo = немає спроби, яку можна скасувати
puzzle-counts = у першому підході до загадки дня не діють «Підказка», «Назад» і «Заново»
puzzle-not-a-code = { $text } — це не код із цифр
puzzle-wrong-length =
    { $needed ->
        [one] у коді { $needed } цифра
        [few] у коді { $needed } цифри
       *[other] у коді { $needed } цифр
    }
puzzle-digit-outside = цифра { $digit } не входить у проміжок від { $low } до { $high }
puzzle-digit-twice = цифра { $digit } не може бути в коді двічі
puzzle-set-progress = Це була загадка { $number } з { $levels }.
puzzle-try-again = Ще раз звідси
puzzle-try-again-costs = Звідси можна здобути щонайбільше 2 зірки. Почни заново, щоб здобути 3.
puzzle-solved =
    { $count ->
        [one] Розгадано за { $count } спробу: { $stars }
        [few] Розгадано за { $count } спроби: { $stars }
       *[other] Розгадано за { $count } спроб: { $stars }
    }
puzzle-solved-for-coins =
    { $count ->
        [one] Розгадано за { $count } монету: { $stars }
        [few] Розгадано за { $count } монети: { $stars }
       *[other] Розгадано за { $count } монет: { $stars }
    }
puzzle-not-solved = Не розгадано
puzzle-out-of-guesses = Спроби скінчилися. Це могло бути { $number }.
puzzle-out-of-coins = Монети скінчилися. Це могло бути { $number }.
puzzle-lied-high = Я збрехав, що { $guess } — забагато!
puzzle-lied-low = Я збрехав, що { $guess } — замало!
puzzle-no-lie = Цього разу я не брехав.
puzzle-path = Я міг бігти так: { $places }.
puzzle-review = Твій хід був { $played }. Краще було зіграти { $better }.
puzzle-helped = Без кнопок «Підказка» і «Назад» буде 3 зірки.
puzzle-see-idea = У чому ідея
puzzle-see-review = Розбір
puzzle-level-stars =
    { $stars ->
        [one] { $name }: { $stars } зірка
        [few] { $name }: { $stars } зірки
       *[other] { $name }: { $stars } зірок
    }
puzzle-total = { $stars } з { $most } зірок
puzzle-next-is = Далі: { $name }
puzzle-map-how = Щоб обрати рівень, введи його назву, наприклад echo-3.
puzzle-today-done = Сьогодні: готово
puzzle-today = Сьогодні: { $host }
puzzle-play = Грати: { $level }
puzzles-title = Загадки
puzzle-map-line = Удача не допоможе: ведучі дають найважчу з можливих відповідей. Досягни цілі й отримай 3 зірки.
puzzle-back = Відкласти
map-idea-short = Ідея
puzzle-target-earns = Ціль на 3 зірки: { $amount }.
puzzle-day-before = Попередній день
puzzle-first-try = Зараховується перший підхід. У ньому не діють «Підказка», «Назад» і «Заново».
puzzle-played-already = Перший підхід уже зараховано, тож цей — для тренування.
puzzle-no-secret = Я не задумую числа. Я весь час передумую і даю найважчу відповідь, яка може бути правдою!
puzzle-of-day = { $host }, { $day }
puzzle-level = { $host } { $number }
puzzle-guesses =
    { $count ->
        [one] { $count } спроба
        [few] { $count } спроби
       *[other] { $count } спроб
    }
puzzle-coins =
    { $count ->
        [one] { $count } монета
        [few] { $count } монети
       *[other] { $count } монет
    }
puzzle-stars =
    { $count ->
        [one] { $count } зірка
        [few] { $count } зірки
       *[other] { $count } зірок
    }
puzzle-target = Ціль: { $amount }
puzzle-guess-code = Вгадай код із { $length } цифр від { $low } до { $high }.
puzzle-guess-number = Вгадай число від { $low } до { $high }.
puzzle-pick-a-card = Натисни на картку.
puzzle-not-it = Це не { $guess }
puzzle-warmer = { $guess } — тепліше
puzzle-colder = { $guess } — холодніше
puzzle-just-as-far = { $guess } — так само далеко
puzzle-places = { $in_place } на місці, { $out_of_place } не там
puzzle-clue-yes = { $question } Так
puzzle-clue-no = { $question } Ні
puzzle-card-quoted = «{ $question }»
puzzle-fits = Підходить до всіх відповідей: { $numbers }.
puzzle-fits-if-lied = Підходить, якщо одна відповідь була брехнею: { $numbers }.
puzzle-why-only = Більше ніщо не підходить.
puzzle-why-safe = З будь-яким більшим числом можна одразу програти.
puzzle-why-each = Лишилося тільки { $left }, і найкраще перебрати їх по черзі.
puzzle-why-prepares = Зараз це дасть небагато, зате наступна спроба добре поділить решту.
puzzle-why-splits = Це точно не воно, але після будь-якої відповіді лишиться щонайбільше { $most_left }.
puzzle-why-smallest = Після будь-якої відповіді лишиться щонайбільше { $most_left }, і жоден хід не лишає менше.
puzzle-why-ahead =
    { $count ->
        [one] { $tempting } ділить рівніше, але з рештою потім довше. А так вистачить { $count } спроби.
        [few] { $tempting } ділить рівніше, але з рештою потім довше. А так вистачить { $count } спроб.
       *[other] { $tempting } ділить рівніше, але з рештою потім довше. А так вистачить { $count } спроб.
    }
puzzle-set-type-helps = Також можна ввести: назад, натяк або підказка.
puzzle-menu-title = Загадка: { $level }
puzzle-used = Зроблено спроб: { $used }. Ціль: { $target }.
puzzle-paid = Сплачено монет: { $used }. Ціль: { $target }.
puzzle-card-in-hand = Картка { $place }: { $question }
puzzle-undo = Назад
puzzle-type-cards = Введи «спитати 2», щоб зіграти другу картку, або «пояснити 2», щоб дізнатися, що вона означає.
puzzle-type-helps = Також можна ввести: назад, натяк, підказка, заново або усі.
puzzle-undone = Хід скасовано
puzzle-menu = Меню
puzzle-card-true-of-none = Серед решти чисел таких немає.
puzzle-card-true-of = Це правда для: { $numbers }.
puzzle-ask = Спитати
puzzle-help-costs = З кнопками «Назад» і «Підказка» можна здобути щонайбільше 2 зірки. «Заново» нічого не коштує.
puzzle-set-one-try = У цій грі на кожен рівень є лише один підхід.
puzzle-set-no-help = У цій грі немає кнопок «Підказка» і «Назад».
puzzle-overtaken = Цю загадку грали там. Ти продовжуєш зі збереженого місця.
puzzles-blurb = Вісім ведучих і жодної удачі.
puzzle-key-digits = Ввести число
puzzle-cards = Картки
puzzle-pop = забагато: лусь!
puzzle-if-yes = так: ще { $count }
puzzle-if-no = ні: ще { $count }
puzzle-key-in-place = на місці
puzzle-key-out-of-place = не там
puzzle-on-its-way = відповідь про { $guess } ще в дорозі
puzzle-the-lie = брехня!
puzzle-key-fits = підходить
puzzle-key-lied = якщо збрехав
puzzle-leaves = { $answer }: ще { $count }
puzzle-last-guess = остання
puzzle-if-warmer = тепліше
puzzle-if-colder = холодніше
puzzle-if-just-as-far = так само
puzzles-standing-today = Загадка дня
puzzles-standing-yesterday = Вчорашня загадка
puzzles-standing-next = Далі: { $level }
puzzle-set-count = обери від 1 до { $most } рівнів
