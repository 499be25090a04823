class-delete-board = Видалити дошку
class-back = Назад
class-scan = Скануй і грай
class-or-enter = або натисни «Гра за кодом» і введи
class-enter = Відкрий Hunch, натисни «Гра за кодом» і введи
class-waiting = Результатів ще немає
class-waiting-line = Наприкінці кожен учень отримує QR-код і посилання. Відскануй коди або встав посилання в «Додати результати».
class-code-line = Код класу: { $code }
class-csv = Зберегти CSV
class-hide = Без імен
class-next-guess = Наступна спроба
class-untitled = Дошка класу
class-copy-link = Копіювати посилання
class-copy-code = Копіювати код
class-add = Додати результати
class-challenge-line = Друг зіграє в ту саму гру і лише потім побачить твої спроби.
class-add-title = Встав результати
class-added-before = { $name } вже є на дошці.
class-added = { $name } тепер на дошці.
class-added-later = { $name }: на дошці тепер новіший результат.
class-none-found = тут немає результату. Результат — це посилання, у якому є #result/
class-paste = Встав сюди
class-add-button = Додати
class-add-line = Встав посилання або цілий чат чи лист. Hunch знайде там усі результати.
class-add-file = Обрати файл
class-not-added = Нічого не додано
class-result-line = Результат: { $link }
class-better-stars = Краще грає { $name }. Зірки: { $own } проти { $other }.
class-better = Краще грає { $name }: { $own } влучних спроб проти { $other }.
class-as-good = Ви зіграли однаково добре.
class-no-luck = Нікому не щастило більше: у загадках удачі немає.
class-as-lucky = Вам щастило однаково.
class-luckier = Більше удачі має { $name }.
class-send-back = Надіслати свій
class-versus = { $name } і { $rival }
class-well-done = Готово, { $name }!
class-hand-in = Тепер здай роботу: надішли посилання вчителю або дай його відсканувати.
class-name-field = Твоє ім’я
class-challenged = { $name } кидає тобі виклик!
class-join = Грай разом із класом
class-ask-name = Як тебе звати?
class-undrawable =
    { $count ->
        [1] Hunch не може намалювати літеру { $places } цього імені й показує замість неї «?». Якщо можеш, напиши ім’я іншими літерами.
        [one] Hunch не може намалювати літери { $places } цього імені й показує замість них «?». Якщо можеш, напиши ім’я іншими літерами.
        [few] Hunch не може намалювати літери { $places } цього імені й показує замість них «?». Якщо можеш, напиши ім’я іншими літерами.
       *[other] Hunch не може намалювати літери { $places } цього імені й показує замість них «?». Якщо можеш, напиши ім’я іншими літерами.
    }
class-has-finished = Цю гру вже закінчено під іменем { $name }. Усі інші починають спочатку.
class-has-begun = Цю гру вже почато під іменем { $name }. Усі інші починають спочатку.
class-are-you = Ти { $name }?
class-own = Створити свою
class-saved-board =
    { $count ->
        [one] { $title }, { $day }: { $count } результат
        [few] { $title }, { $day }: { $count } результати
       *[other] { $title }, { $day }: { $count } результатів
    }
class-boards = Твої дошки
class-line = Усі грають з однаковими числами і здають роботу посиланням. Реєстрація не потрібна.
class-code-empty = бракує коду класу
class-code-letter = у коді класу не буває символу { $letter }
class-code-short = код класу закороткий: якийсь символ пропущено або він хибний
class-code-long = код класу задовгий: якийсь символ зайвий або хибний
class-code-miscopied = один символ у коді класу хибний, тож перевір кожен
class-code-newer = цей код класу потребує новішої версії Hunch
class-result-short = посилання обрізане, тож попроси повне
class-result-changed = посилання пошкоджене, тож попроси його ще раз
class-result-version = посилання пошкоджене на початку або потребує новішої версії Hunch
class-too-many = дошка вміщує { $most } результатів, а так їх стало б { $count }
class-too-much = тут понад { $most } МіБ тексту, тож додавай його меншими частинами
class-file-archive = цей файл стиснений, як архів zip чи документ Word. Розпакуй його й вибери текстовий файл усередині або відкрий його і встав текст
class-file-picture = цей файл — зображення або PDF. Скопіюй посилання як текст і встав їх
class-tally = Нових: { $new }. Повторних: { $repeated }. Пошкоджених: { $damaged }.
class-tally-updated = Оновлено: { $count }.
class-tally-elsewhere = Додано на дошки інших ігор: { $count }. Повернися назад, щоб їх побачити.
class-out-of = { $count } з { $all }
class-luck-none = не треба
class-luck-very = величезна
class-luck-lucky = велика
class-luck-little = невелика
class-luck-even = звичайна
class-luck-unlucky = не щастило
class-luck-very-unlucky = геть не щастило
class-score-stars = Влучні ходи: { $best }. Розгадано: { $won }. Зірки: { $stars }.
class-score = Влучні спроби: { $best }. Виграно: { $won }. Удача: { $luck }.
class-no-score = Рахунку ще немає.
class-unknown-game = ця версія Hunch не знає такої гри, можливо, потрібна новіша
class-impossible = у результаті є ходи, які не підходять до його гри
class-not-a-class = це результат виклику, а не гри класу
class-halving = Поділ навпіл
class-halving-blurb = Від 1 до 100 за 7 спроб. Навіщо починати з середини?
class-luck = Вміння чи удача
class-luck-blurb = П’ять партій «Класики». Чи найкращий гравець виграє найбільше?
class-negative = Від’ємні числа
class-negative-blurb = Від -50 до 50 за 7 спроб. Що більше, -8 чи -3?
class-pattern = Знайди закономірність
class-pattern-blurb = Три загадки з одним ведучим, де ділити навпіл замало.
class-next-pupil = Наступний учень
class-long-title =
    { $most ->
        [one] Назва може мати щонайбільше { $most } символ.
        [few] Назва може мати щонайбільше { $most } символи.
       *[other] Назва може мати щонайбільше { $most } символів.
    }
class-title-field = Назва, за бажанням
class-hints = Дозволити підказки
class-make = Створити дошку
class-set-up = Налаштуй гру для класу
class-chosen = Обрано: { $levels }
class-place-kept = Гру збережено. Щоб продовжити, відкрий той самий код або посилання.
class-played-on = Цю гру продовжили там, тож вона триває з того місця, де зупинилося те вікно.
class-pupil = Учень { $number }
class-again = { $name } ({ $attempt })
class-helped = { $name }, з підказками
class-namesake = { $name } #{ $number }
class-unfinished = { $name }, не завершено
class-finding-stars = Розгадано загадок: { $wins }. У межах цілі: { $clean }.
class-finding-won =
    { $wins ->
        [0] Не виграно жодної партії.
        [one] Клас виграв { $wins } партію, із них завдяки удачі — { $lucky }.
        [few] Клас виграв { $wins } партії, із них завдяки удачі — { $lucky }.
       *[other] Клас виграв { $wins } партій, із них завдяки удачі — { $lucky }.
    }
class-finding-lost =
    { $count ->
        [one] { $count } партію програно без жодного промаху.
        [few] { $count } партії програно без жодного промаху.
       *[other] { $count } партій програно без жодного промаху.
    }
class-name = Ім’я
class-chart =
    { $count ->
        [one] { $round }, спроба { $number }: що назвав { $count } учень
        [few] { $round }, спроба { $number }: що назвали { $count } учні
       *[other] { $round }, спроба { $number }: що назвали { $count } учнів
    }
class-chart-caption = Влучні спроби (крапки): { $best } з { $all }. Кільця — ризиковані.
class-delete = Видалити цю дошку?
class-delete-line =
    { $count ->
        [0] На ній ще немає результатів.
        [one] Разом із нею назавжди зникне { $count } результат.
        [few] Разом із нею назавжди зникнуть { $count } результати.
       *[other] Разом із нею назавжди зникнуть { $count } результатів.
    }
class-title = Для класу
class-blurb = Одна гра для всіх, а результати — на одній дошці
class-device-results = Результати на цьому пристрої
class-played-here = Зіграно тут
class-device-results-line = Вибери ім’я, щоб здати цей результат.
class-a-challenge = Виклик
class-newer = Новіші
class-older = Старіші
class-hand-in-all = Здати всі
class-hand-in-all-line = Результатів: { $count }. Надішли їх учителю одним текстом або файлом.
class-save-results = Зберегти у файл
class-delete-result = Видалити цей результат?
class-delete-result-line = Гра під іменем { $name } назавжди зникне з цього списку. Якщо вона є на дошці, то там і залишиться.
