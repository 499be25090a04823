maker-title = Створи загадку
maker-short = Створити
maker-blurb = Створи, розв’яжи й надішли другові.
maker-pick-host = Обери ведучого
maker-other-host = { $host }: обрати іншого ведучого
maker-surprise = Сюрприз
maker-replaced = Змінюй що завгодно. «Назад» поверне те, що було раніше.
maker-play = Грати
maker-share = Надіслати
maker-share-locked = Розв’яжи й надішли
maker-solve-first = Щоб надіслати загадку, спершу досягни цілі без «Підказки» й «Назад».
maker-back = Творити далі
maker-like-this = Створити схожу
maker-thinking = Думаю…
maker-solvable = Розв’язок є!
maker-unfinished = Ще не готово
maker-no-solution = Розв’язку немає
maker-too-long = Треба понад { $most } спроб
maker-too-big = Вона завелика для перевірки
maker-first-moves =
    { $count ->
        [one] До неї веде { $count } перший хід.
        [few] До неї ведуть { $count } перші ходи.
        [many] До неї ведуть { $count } перших ходів.
       *[other] До неї ведуть { $count } перших ходів.
    }
maker-how-hard = Наскільки вона важка?
maker-hardness =
    { $bars ->
        [1] Легка
        [2] Середня
        [3] Хитра
        [4] Важка
       *[other] Дуже важка
    }
maker-numbers = Числа
maker-balloons = Кульки
maker-less = { $label }: мінус { $amount }
maker-more = { $label }: плюс { $amount }
maker-how-numbers = Обери, скільки буде чисел.
maker-how-balloons = Обери, скільки буде кульок і чисел.
maker-how-warmer = Натисни на число, щоб викреслити його. Тоді воно не буде відповіддю.
maker-knock-out = Викреслити { $number }
maker-put-back = Повернути { $number }
maker-none-left = Усі числа викреслено. Натисни на одне, щоб повернути його.
maker-use-fewer = Спробуй узяти менше чисел.
maker-add-balloon = Додай кульку або візьми менше чисел.
maker-how-clues = Натисни на картку, щоб узяти чи прибрати її. Натисни на число, щоб викреслити його.
maker-no-cards = Немає жодної картки. Натисни на одну, щоб узяти її.
maker-too-many-cards = Є місце лише для { $most } карток. Прибери одну.
maker-add-card = Візьми більше карток або менше чисел.
maker-how-toll = Кожна монета — це ціна промаху. Збільш або зменш її.
maker-price = Ціна числа { $number }
maker-how-digits = Рядок — це безплатна спроба з відповіддю. Натисни на будь-яку частину, щоб змінити її.
maker-length = Довжина коду
maker-digits = Найбільша цифра
maker-row-add = Додати рядок
maker-row-remove = Прибрати рядок { $row }
maker-row-digit = Рядок { $row }, місце { $place }: { $digit }
maker-row-count = Рядок { $row }, { $count }
maker-too-many-codes = Виходить понад { $most } кодів. Скороти код або зменш найбільшу цифру.
maker-row-twice = У рядку { $row } цифра { $digit } є двічі. Зміни одну.
maker-row-outside = У рядку { $row } є цифра, більша за { $most }. Зміни її.
maker-row-repeated = У рядку { $row } той самий код, що й вище. Зміни цифру.
maker-row-nothing-fits = Із рядком { $row } не підходить жоден код. Зміни його відповідь.
maker-how-fox = Натисни плюс, щоб вирити нору, або нору, щоб засипати її. Натисни тунель, щоб зробити його одностороннім, розвернути чи закрити.
maker-dig = Вирити нору: ряд { $row }, стовпчик { $column }
maker-fill-in = Засипати нору { $hole }: ряд { $row }, стовпчик { $column }
maker-no-tunnel = Немає тунелю між { $first } і { $second }
maker-tunnel = Тунель між { $first } і { $second }
maker-one-way = Тунель лише від { $from } до { $to }
maker-dig-two = Лисові треба хоча б дві нори. Натисни на плюс.
maker-lone-hole = Нора { $hole } не має тунелю. Натисни на пунктир поруч.
maker-far-hole = Нора { $hole } зовсім сама. Вирий нору поруч або натисни, щоб засипати її.
maker-cut-off = Нора { $hole } не з’єднана з норою 1. З’єднай дві частини тунелем.
maker-no-way-out = Лис застрягне в норі { $hole }. Натисни на тунель, щоб дати йому вихід.
maker-ring = Лис може без кінця бігати колом: { $holes }. Натисни на тунель, щоб розірвати коло.
maker-forks = Лис має забагато шляхів із { $holes }. Зміни там тунель.
maker-my-puzzles = Мої загадки
maker-kept = Вона є в розділі «Мої загадки».
maker-not-kept = У розділі «Мої загадки» вже { $most }, тож цієї там немає. Видали одну, а тоді надішли цю, щоб зберегти її.
maker-none-yet = Створи загадку й досягни її цілі. Тоді вона буде тут.
maker-count = У тебе { $count }, а місце є для { $most }.
maker-full = Тут уже { $most }, і місця немає. Видали одну, щоб додати іншу.
maker-listed = { $number }. { $host }, { $amount }
maker-holes = Нори
maker-prices = Ціни
maker-rows = Рядки
maker-knocked-out = Викреслено
maker-change = Змінити
maker-delete-question = Видалити цю загадку?
maker-contents =
    { $count ->
        [one] { $count } власна загадка
        [few] { $count } власні загадки
        [many] { $count } власних загадок
       *[other] { $count } власних загадок
    }
