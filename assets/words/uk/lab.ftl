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
samples-line = у рядку { $line }: { $cause }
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
samples-drop = Перетягни в це вікно файл, де є хоча б 1 000 чисел, або введи шлях до нього.
samples-unusable = Файл не підходить: { $cause }.
samples-title = Перевір свій генератор
samples-reading = Читаю твої числа
samples-yours = Твої числа
lab-title = Лабораторія
lab-blurb = Перевір випадковість.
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
