export-rename = Інша назва
export-question = Замінити цей файл?
export-taken = У файлі { $file } уже є збереження. Воно залишиться поруч із новим.
export-title = Експорт збереження
export-line = Куди записати файл?
import-title = Імпорт збереження
import-line = Файл одного гравця додає його. Файл з усіма спершу запитає, чи когось замінювати.
file = Файл
exported = Експортовано
export-whose = Чиї ігри записати у файл?
export-mine = Мої
export-everybody = Усіх
export-mine-line = Мої: лише { $name }.
export-everybody-line = Усіх: усе, що є на цьому пристрої ({ $names }).
export-holds = У файлі: { $names }.
export-holds-nobody = У файлі немає ігор, бо ще нічого не зіграно.
export-holds-secrets = У ньому є також електронні адреси й зашифровані паролі, тож нікому його не давай.
export-kept-old = Збереження, яке було в цьому файлі, тепер у { $file }.

imported = Імпортовано
imported-line = Усе, що було замінено, відкладено.
import-added = { $name } тепер є на цьому пристрої.
import-renamed = Ім’я { $from } тут уже є, тож новий профіль зветься { $to }.
import-already-here = { $name } уже тут, із тими самими іграми.
import-sign-in = Щоб грати як { $name }, увійди з паролем.

import-boards =
    { $boards ->
        [one] { $boards } дошка класу
        [few] { $boards } дошки класу
       *[other] { $boards } дощок класу
    }
import-class-games =
    { $results ->
        [one] { $results } гра класу
        [few] { $results } гри класу
       *[other] { $results } ігор класу
    }
import-more-names = { $names } і ще { $more }
import-coming = З’являться: { $names }.
import-nobody = Ніхто не з’явиться, бо це збереження порожнє.
replace = Замінити
import-question = Замінити тутешніх гравців?
import-going = Зникнуть: { $names }.
import-undo = Попередніх можна повернути у «Статистиці». Твої параметри не зміняться.
replaced-save =
    { $matches ->
        [one] { $number }. { $names }: { $matches } партія
        [few] { $number }. { $names }: { $matches } партії
       *[other] { $number }. { $names }: { $matches } партій
    }
bring-back = Старі збереження
bring-back-line = Hunch відклав їх після імпорту, оновлення чи пошкодження. Обери, яке повернути або видалити.
earlier-delete = Видалити це збереження
earlier-delete-question = Видалити це збереження?
earlier-delete-line = Воно зникне назавжди. Твоє теперішнє збереження залишиться.
earlier-damaged = Воно пошкоджене, тож Hunch не може його повернути.
earlier-deleted = Видалено

download-save = Зберегти
download-title = Збереження файлу
download-taken = Файл із назвою { $file } уже є.
download-saved = Збережено
