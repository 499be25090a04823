class-tab-join = Вхід
class-tab-collect = Збір
class-tab-discuss = Розбір
class-tab-pupils = Учні
class-show-names = З іменами
class-go-collect = Зібрати результати
class-retitle = Змінити назву
class-text-too-long = це задовго: найбільше символів — { $most }
class-roll-count = Здано: { $count }
class-roll-out-of = Здано: { $count } з { $all }
class-not-yet = ще немає
class-in-doubt = хто це?
class-visitor = гість
class-not-finished = не завершено
class-sort-names = Зіставити імена ({ $count })
class-undo = Повернути
class-of-board = Клас: { $name }
class-choose = Вибрати клас
class-choose-why = Зі списком класу дошка показує, кого бракує, а урок потрапляє в журнал цього класу.
class-which = Який клас грає?
class-no-class = Без класу
class-press-a-name = Натисни ім’я, щоб перейменувати, перенести або прибрати цей результат.
class-send-all = Надіслати всі
class-send-all-line = Результатів: { $count }. Надішли їх на інший пристрій одним текстом або файлом. Там натисни «Додати результати».
class-damaged-at = Пошкоджений результат ось тут: { $words }
class-who-is = Хто це: { $name }?
class-began-with = Ця гра почалася так: { $moves }.
class-move-line = Здано під іменем { $name }. Якщо це чужий результат, вибери, чий він.
class-could-be = Можливо
class-not-in-yet = Ще без результату
class-in-already = Друга спроба учня
class-is-visitor = Гість
class-rename = Інше ім’я
class-remove = Прибрати
class-result-gone = Цього результату вже немає на дошці.
class-removed = Результат прибрано з дошки: { $name }.
class-now-visitor = { $name } залишається на дошці, але не в журналі.
class-remembered = { $name } — це { $now }. Hunch запам’ятає це ім’я.
class-moved = Результат «{ $name }» тепер записано як «{ $now }».
class-undone = Результат «{ $name }» знову такий, як був.
class-skill-line = Вміння: 100 — найкраща гра, 0 — гра навмання, а менше — ще гірша.
class-skill-so-far = Вміння поки що: { $skill }.
class-score-and-skill = { $score } Вміння: { $skill }.
class-outcome-won = Виграно { $won }
class-outcome-luck = Виграно { $won }. Удача: { $luck }
class-outcome-stars = Розв’язано { $won }. Зірок: { $stars }
class-your-classes = Твої класи
class-new = Новий клас
class-list = Список класу
class-list-name = Назва класу
class-list-names = Учні
class-list-line = Встав або набери імена, кожне у своєму рядку. Вони залишаються на цьому пристрої.
class-list-headings = name, ім’я, ім'я, імена, прізвище, піб, прізвище та ім’я, учень, учні
class-list-count = Учнів: { $count }
class-list-add = Додати учнів
class-list-rename = Інша назва класу
class-list-delete = Видалити клас
class-list-delete-question = Видалити клас { $name }?
class-list-delete-line = Список і всі його дошки зникнуть назавжди. Дощок: { $boards }. Щоб зберегти числа, спершу натисни «Зберегти CSV».
class-list-remove = Прибрати зі списку
class-list-remove-question = Прибрати зі списку: { $name }?
class-list-remove-line = Результати зникнуть із журналу, а на дошках залишаться як результати гостя.
class-list-spellings = Також здає як: { $names }
class-list-forget = Забути інші імена
class-list-no-names = тут немає жодного імені
class-list-long-name = { $name } — задовге ім’я. Залиш тільки імена, кожне у своєму рядку
class-list-too-many = у класі може бути до { $most } учнів, а так їх було б { $count }
class-name-taken = { $name } уже є, тож вибери інакше
term-empty = Уроків ще немає. Дошка потрапляє в цей журнал, коли на її вкладці «Збір» вибрано цей клас.
term-in-doubt = Результатів без учня: { $count }. Натисни урок зі знаком «?», щоб зіставити їх.
term-whole-class = Увесь клас
term-no-result = немає
term-change = Зміна
term-up = Зростання з { $from } до { $to }
term-down = Спад із { $from } до { $to }
term-too-soon = ще рано казати
term-line = { $name }: { $skills }. Зміна: { $change }.
term-change-note = Один урок мало що каже. Зміна порівнює, хід за ходом, пізнішу половину щонайменше { $lessons } уроків одного виду з ранішою. Її видно, лише коли це навряд чи випадковість.
term-unfinished-note = { $mark } Не завершено.
term-hints-note = { $mark } З підказками, тож не враховано.
term-earlier = Раніші
term-later = Пізніші
term-showing = Уроки { $first }–{ $last } із { $all }
term-day =
    { $month ->
        [1] { $day } січ.
        [2] { $day } лют.
        [3] { $day } бер.
        [4] { $day } квіт.
        [5] { $day } трав.
        [6] { $day } черв.
        [7] { $day } лип.
        [8] { $day } серп.
        [9] { $day } вер.
        [10] { $day } жовт.
        [11] { $day } лист.
       *[12] { $day } груд.
    }
import-class-lists =
    { $lists ->
        [one] { $lists } список класу
        [few] { $lists } списки класів
       *[other] { $lists } списків класів
    }
set-classic-topic = Класика
set-custom-topic = Чисел: { $fewest }–{ $most }. Спроб: { $guesses }
class-shared-name = Щоб наступного разу не було сумніву, досить додати першу літеру прізвища.
term-open-lesson = Вибрати урок
