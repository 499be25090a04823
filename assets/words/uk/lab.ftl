die-faces =
    { $faces ->
        [one] { $faces } грань
        [few] { $faces } грані
       *[other] { $faces } граней
    }
die-range = від { $low } до { $high }
die-change = Кубик: { $die }
die-other = Інші числа
die-which = Що ти кидаєш?
die-too-many-faces =
    { $most ->
        [one] Тут кубик може мати щонайбільше { $most } грань.
        [few] Тут кубик може мати щонайбільше { $most } грані.
       *[other] Тут кубик може мати щонайбільше { $most } граней.
    }
die-other-title = Які числа на твоєму кубику?
die-face = Грань { $face }
die-counts-title = Скільки разів випала кожна?
die-cells = Клітинки
die-paste-title = Встав свої клітинки
die-paste-line = Скопіюй кидки з таблиці разом з іменами й заголовками та встав у поле. Готовий підрахунок теж підійде.
die-paste-empty = Поле порожнє. Спершу встав клітинки.
lab-draws-field = Кидки
lab-test = Перевірити
lab-own-pair = Своя пара
lab-choose = Обери генератор
lab-choose-line = Усі, крім першого, мають помилку, яку справді роблять програмісти. Подивися, як перевірка її ловить.
lab-summary =
    { $pairs ->
        [one] Пройдено { $passed } з { $pairs } пари
        [few] Пройдено { $passed } з { $pairs } пар
       *[other] Пройдено { $passed } з { $pairs } пар
    }
lab-pass = добре
lab-fail = збій
lab-draws =
    { $draws ->
        [one] { $draws } кидок, найменше число { $lowest }, найбільше { $highest }.
        [few] { $draws } кидки, найменше число { $lowest }, найбільше { $highest }.
       *[other] { $draws } кидків, найменше число { $lowest }, найбільше { $highest }.
    }
lab-draws-fault =
    { $draws ->
        [one] { $draws } кидок, найменше число { $lowest }, найбільше { $highest }; { $cause }.
        [few] { $draws } кидки, найменше число { $lowest }, найбільше { $highest }; { $cause }.
       *[other] { $draws } кидків, найменше число { $lowest }, найбільше { $highest }; { $cause }.
    }
lab-refused = Пара хибна ({ $cause }), і її відхилено.
lab-not-refused = Пара хибна ({ $cause }), але її не відхилено.
lab-pair = Мінімум { $low }, максимум { $high }.
habit-never-high = Це генератор { $name }: він пропускає максимум.
habit-overshoot = Це генератор { $name }: він може дати максимум + 1.
habit-rounded-ends = Це генератор { $name }: він округлює дріб, тож крайні числа випадають удвічі рідше.
habit-modulo-bias = Це генератор { $name }: він бере остачу, тож малі числа випадають частіше.
habit-toward-zero = Це генератор { $name }: він відкидає дробову частину, а нижче нуля це дає помилку.
habit-float-precision = Це генератор { $name }: він розтягує 53 біти на ширший проміжок.
habit-constant = Це генератор { $name }: він завжди дає середину.
habit-counter = Це генератор { $name }: він перебирає числа по колу.
lab-band =
    { $strays ->
        [0] Усі стовпчики в смузі, якої тримається чесний генератор.
        [one] { $strays } стовпчик поза смугою, якої тримається чесний генератор.
        [few] { $strays } стовпчики поза смугою, якої тримається чесний генератор.
       *[other] { $strays } стовпчиків поза смугою, якої тримається чесний генератор.
    }
lab-side-low = мінімум
lab-side-high = максимум
invalid-equal = мінімум дорівнює максимуму
invalid-reversed = мінімум більший за максимум
invalid-fraction = { $side } — це дріб
invalid-word = { $side } — це слово
invalid-empty = { $side } порожній
invalid-infinite = { $side } нескінченний
invalid-not-a-number = { $side } — це не число
invalid-too-large = { $side } завеликий для 64 бітів
fault-out-of-range =
    { $count ->
        [one] поза проміжком { $count } кидок, наприклад { $example }
        [few] поза проміжком { $count } кидки, наприклад { $example }
       *[other] поза проміжком { $count } кидків, наприклад { $example }
    }
fault-stuck = щоразу випадало { $number }
fault-missing-end = { $side } ({ $end }) не випав жодного разу, а мав би близько { $expected }
fault-uneven-value =
    { $seen ->
        [one] числа випадають нерівномірно: { $number } випало { $seen } раз, а мало б близько { $expected }
        [few] числа випадають нерівномірно: { $number } випало { $seen } рази, а мало б близько { $expected }
       *[other] числа випадають нерівномірно: { $number } випало { $seen } разів, а мало б близько { $expected }
    }
fault-uneven-values =
    { $seen ->
        [one] числа випадають нерівномірно: від { $first } до { $last } випали { $seen } раз, а мали б близько { $expected }
        [few] числа випадають нерівномірно: від { $first } до { $last } випали { $seen } рази, а мали б близько { $expected }
       *[other] числа випадають нерівномірно: від { $first } до { $last } випали { $seen } разів, а мали б близько { $expected }
    }
fault-low-bits =
    { $seen ->
        [one] останні двійкові цифри не випадкові, тож деякі числа пропускаються або випадають частіше: одне закінчення трапилося { $seen } раз, а мало б близько { $expected }
        [few] останні двійкові цифри не випадкові, тож деякі числа пропускаються або випадають частіше: одне закінчення трапилося { $seen } рази, а мало б близько { $expected }
       *[other] останні двійкові цифри не випадкові, тож деякі числа пропускаються або випадають частіше: одне закінчення трапилося { $seen } разів, а мало б близько { $expected }
    }
fault-linked-pairs =
    { $seen ->
        [one] кожен кидок видає наступний: одне поєднання двох кидків трапилося { $seen } раз, а мало б близько { $expected }
        [few] кожен кидок видає наступний: одне поєднання двох кидків трапилося { $seen } рази, а мало б близько { $expected }
       *[other] кожен кидок видає наступний: одне поєднання двох кидків трапилося { $seen } разів, а мало б близько { $expected }
    }
samples-too-few = потрібно щонайменше { $least } чисел, а є { $count }
lab-case = { $name }: { $verdict }
lab-generators = Генератори
lab-samples = Зразки
lab-pair-number = Пара { $number } з { $pairs }
lab-run-all = Усі пари
lab-drawing = Кидаю числа…
lab-low = Мін.
lab-high = Макс.
lab-result = Оцінка
lab-none-judged = Жодної пари не перевірено
lab-invalid-passes = Хибна пара проходить перевірку, коли її відхилено.
lab-run-rest = Решта пар
samples-which = Які числа мають бути у файлі { $file }?
samples-unusable = Файл не підходить: { $cause }.
samples-title = Перевір свій генератор
samples-reading = Читаю твої числа
samples-yours = Твої числа
die-title = Перевір кубик
key-die-digits-does = Зарахувати кидок. 0 — це 10
lab-title = Лабораторія
lab-blurb = Чи чесний твій кубик?
histogram =
    { $draws ->
        [one] Гістограма: { $draws } кидок
        [few] Гістограма: { $draws } кидки
       *[other] Гістограма: { $draws } кидків
    }
histogram-growing =
    { $draws ->
        [one] { $draws } кидок, готово { $share }
        [few] { $draws } кидки, готово { $share }
       *[other] { $draws } кидків, готово { $share }
    }
fair-too-many-faces =
    { $most ->
        [one] кубик має щонайбільше { $most } грань; hunch test-frame --samples перевіряє будь-який проміжок
        [few] кубик має щонайбільше { $most } грані; hunch test-frame --samples перевіряє будь-який проміжок
       *[other] кубик має щонайбільше { $most } граней; hunch test-frame --samples перевіряє будь-який проміжок
    }
fair-group =
    { $throws ->
        [one] { $title } ({ $throws } кидок)
        [few] { $title } ({ $throws } кидки)
       *[other] { $title } ({ $throws } кидків)
    }
fair-group-order =
    { $throws ->
        [one] { $title } ({ $throws } кидок; порядок не випадковий)
        [few] { $title } ({ $throws } кидки; порядок не випадковий)
       *[other] { $title } ({ $throws } кидків; порядок не випадковий)
    }
offer-by = Щоб дістати висновок для кожного значення { $column }, додай --by { $number }.
offer-counts = якщо це підрахунок, скористайся { $options }
offer = { $cause }; { $advice }
offer-throws = якщо це кидки, скористайся { $options }
offer-digits = якщо так, додай { $options }
offer-fair = для hunch fair вистачить і меншої кількості
offer-fair-with = для hunch fair вистачить і меншої кількості, якщо додати { $options }
offer-leave-out = щоб пропустити { $columns }, скористайся { $options }
offer-read = щоб прочитати { $columns }, скористайся { $options }
offer-skip-bad = щоб пропустити клітинки, які не вдається прочитати, додай { $options }
coin-heads = Герб
coin-tails = Число
die-band = Чесний кубик тримається зеленої смуги.
die-choose-file = Обрати файл
die-undo = Назад
die-paste = Вставити клітинки
die-clear = Спочатку
die-question = Чи чесний твій кубик?
die-wolf = Кубик Вольфа
die-coin = Монета
die-wolf-story = Швейцарський астроном Рудольф Вольф кинув цей білий кубик 20 000 разів.
die-type-counts = Ввести підрахунок
die-advice = Кинь його й натисни грань, яка випала. Або скопіюй кидки всього класу з таблиці та встав сюди.
die-advice-no-keys = Скопіюй кидки з таблиці та встав сюди.
die-odd-order = дивний порядок
die-more-groups = Ще { $more } не показано, і гірших серед них немає.
die-columns = Стовпці
die-leave-out = Пропустити { $column }
die-read = Прочитати { $column }
die-skip-bad = Пропустити помилки
die-which-reading = Як правильно?
die-cells-refused = Ці клітинки поки не вдається перевірити
die-file-refused = { $file } поки не вдається перевірити
die-as-throws = Це кидки
die-as-counts = Це підрахунок
die-as-digits = Кожна цифра — кидок
die-by-value = За стовпцем { $column }
die-by-rows = Кожен рядок
die-by-columns = Кожен стовпець
die-by = Що оцінювати окремо?
die-content = Що це за числа?
die-which-columns = Які стовпці враховувати?
die-which-sheet = Який аркуш?
part-throws = кидки
part-counts = підрахунок
part-faces = грані
part-names = імена
part-doubtful = читати чи ні?
die-reading-share = Готово { $share }
die-reading = Читаю кидки
group-column = Стовпець { $column }
group-in-column = { $name } (стовпець { $column })
group-line = Рядок { $line }
group-on-line = { $name } (рядок { $line })
read-column = стовпець { $column }
read-tally =
    { $throws ->
        [one] Прочитано підрахунок на { $throws } кидок: { $columns }.
        [few] Прочитано підрахунок на { $throws } кидки: { $columns }.
       *[other] Прочитано підрахунок на { $throws } кидків: { $columns }.
    }
read-columns =
    { $throws ->
        [one] Прочитано { $throws } кидок: { $columns }.
        [few] Прочитано { $throws } кидки: { $columns }.
       *[other] Прочитано { $throws } кидків: { $columns }.
    }
read-list =
    { $throws ->
        [one] Прочитано { $throws } кидок.
        [few] Прочитано { $throws } кидки.
       *[other] Прочитано { $throws } кидків.
    }
read-heading = Рядок { $line } — це заголовок.
read-sheet = Аркуш: { $name }.
read-faces = Грані: { $columns }.
read-names = Імена: { $columns }.
read-sorted = Кожен рядок упорядковано, тож ні стовпці, ні порядок не оцінюються.
read-lost-letters = Деякі імена не вдається прочитати, тому вказано їхні рядки або стовпці. Щоб їх побачити, збережи файл як CSV у UTF-8.
read-stray = Перше число поза проміжком: { $place }.
left-out-column = { $column } ({ $why })
left-out-line = рядок { $line } ({ $text })
left-out-sheet = аркуш { $name }
left-out-comments =
    { $lines ->
        [one] { $lines } рядок коментарів
        [few] { $lines } рядки коментарів
       *[other] { $lines } рядків коментарів
    }
left-out = Пропущено: { $things }.
left-out-cell = { $text } — { $place }
left-out-cells = Пропущені клітинки з помилками: { $things }.
read-and-more = { $things } і ще { $more }
why-row-numbers = номери рядків
why-labels = підписи
why-dates = дати або час
why-words = слова
why-fractions = дроби
why-totals = обчислено з кидків
why-beside = збоку від таблиці
why-empty = порожній
why-not-chosen = не обрано
place = рядок { $line }, стовпець { $column }
place-headed = рядок { $line }, стовпець { $column } ({ $heading })
place-named = { $place }, для { $name }
trouble-workbook = це книга з таблицями або zip-архів, тож збережи файл як CSV або встав клітинки
trouble-bad-workbook = це zip-архів або книга, що не відкривається, тож збережи файл як CSV або встав клітинки
trouble-not-text = це не простий текст, тож збережи файл як CSV у UTF-8 або встав клітинки
trouble-no-throws = тут немає кидків
trouble-wide = у рядку { $line } понад { $most } стовпців, а це забагато для таблиці
trouble-groups = до рядка { $line } вже набралося понад { $most } груп, а це забагато
trouble-long-cell = { $place }: у клітинці понад { $most } символів
trouble-open-quote = { $place }: лапки не закрито
trouble-cell = { $place }: { $cause }
trouble-no-column = стовпця { $name } немає
trouble-no-sheet = аркуша { $name } немає
trouble-digits = { $place }: цифри йдуть підряд, тож кожна може бути кидком
trouble-counts = ці числа можуть бути кидками або підрахунком для кожної грані
trouble-two-readings = висновок залежить від того, чи ці числа стосуються кубика: { $columns }
trouble-not-counts = тут немає підрахунку для кожної грані
verdict-too-few = замало
verdict-looks-fair = схоже, чесний
verdict-suspect = підозрілий
verdict-unfair = нечесний
verdict-named = { $name }: { $verdict }
die-all = Усі разом
die-sums-title = Суми
die-sums =
    { $dice ->
        [2] Схоже, це суми двох кубиків, тож середні числа мають випадати найчастіше.
       *[other] Схоже, це суми трьох кубиків, тож середні числа мають випадати найчастіше.
    }
die-too-few = Кидків поки замало
die-looks-fair = Схоже, цей кубик чесний
die-suspect = Цей кубик підозрілий
die-unfair = Цей кубик нечесний
die-needs =
    Для висновку треба { $least } { $least ->
        [one] кидок
        [few] кидки
       *[other] кидків
    }, тож кинь ще { $more } { $more ->
        [one] раз
        [few] рази
       *[other] разів
    }.
die-furthest =
    { $seen ->
        [one] Найбільше відхилилася грань { $face }. Вона випала { $seen } раз, а мала б близько { $expected }.
        [few] Найбільше відхилилася грань { $face }. Вона випала { $seen } рази, а мала б близько { $expected }.
       *[other] Найбільше відхилилася грань { $face }. Вона випала { $seen } разів, а мала б близько { $expected }.
    }
die-excused = Коли кубиків так багато, один може випасти так нерівно просто випадково.
die-settle =
    { $more ->
        [one] Щоб знати напевно, треба ще приблизно { $more } кидок.
        [few] Щоб знати напевно, треба ще приблизно { $more } кидки.
       *[other] Щоб знати напевно, треба ще приблизно { $more } кидків.
    }
die-count = { $face }: { $count }
die-counts = Скільки разів випала кожна: { $counts }.
die-stand-out =
    { $odd ->
        [0] Жоден з { $judged } не вирізняється.
        [one] Вирізняється { $odd } з { $judged }.
        [few] Вирізняються { $odd } з { $judged }.
       *[other] Вирізняються { $odd } з { $judged }.
    }
samples-doubt = Перевірка відхиляє лише те, що точно зламане. Як кидки кубика ці числа не схожі на чесні.
die-chance-usual = Чесний кубик випадає так нерівно майже щоразу.
die-chance-tenths =
    { $times ->
        [one] Чесний кубик випадає так нерівно приблизно { $times } раз із 10.
        [few] Чесний кубик випадає так нерівно приблизно { $times } рази із 10.
       *[other] Чесний кубик випадає так нерівно приблизно { $times } разів із 10.
    }
die-chance = Чесний кубик випадає так нерівно приблизно 1 раз із { $times }.
die-chance-tiny = Чесний кубик випадає так нерівно рідше, ніж 1 раз із { $times }.
die-hide-times =
    { $times ->
        [one] Коли кидків так мало, грань могла б непомітно випадати в { $times } раз частіше, ніж слід.
        [few] Коли кидків так мало, грань могла б непомітно випадати в { $times } рази частіше, ніж слід.
       *[other] Коли кидків так мало, грань могла б непомітно випадати в { $times } разів частіше, ніж слід.
    }
die-hide-half = Коли кидків так мало, грань могла б непомітно відхилятися на половину.
die-hide-third = Коли кидків так мало, грань могла б непомітно відхилятися на третину.
die-hide-quarter = Коли кидків так мало, грань могла б непомітно відхилятися на чверть.
die-hide-percent = За такої кількості кидків грань могла б непомітно відхилятися на { $share }.
die-order-linked = Порядок не випадковий: деякі грані надто часто йдуть за іншими.
die-order-few =
    { $seen ->
        [one] Порядок не випадковий: та сама грань випала двічі поспіль { $seen } раз, а мала б близько { $expected }. Так буває, коли числа вигадують.
        [few] Порядок не випадковий: та сама грань випала двічі поспіль { $seen } рази, а мала б близько { $expected }. Так буває, коли числа вигадують.
       *[other] Порядок не випадковий: та сама грань випала двічі поспіль { $seen } разів, а мала б близько { $expected }. Так буває, коли числа вигадують.
    }
die-order-many =
    { $seen ->
        [one] Порядок не випадковий: та сама грань випала двічі поспіль { $seen } раз, а мала б близько { $expected }. Може, кидки відсортували?
        [few] Порядок не випадковий: та сама грань випала двічі поспіль { $seen } рази, а мала б близько { $expected }. Може, кидки відсортували?
       *[other] Порядок не випадковий: та сама грань випала двічі поспіль { $seen } разів, а мала б близько { $expected }. Може, кидки відсортували?
    }
