export-rename = Інша назва
export-question = Замінити цей файл?
export-taken = У файлі { $file } уже є збереження.
export-title = Експорт збереження
export-line = Усі профілі цього пристрою буде записано в один файл.
import-title = Імпорт збереження
import-line = Усі профілі на цьому пристрої буде замінено. Старе збереження буде відкладено.
file = Файл
exported = Експортовано

imported = Імпортовано
imported-line = Усе, що було замінено, відкладено.

import-boards =
    { $boards ->
        [one] { $boards } дошка класу
        [few] { $boards } дошки класу
       *[other] { $boards } дощок класу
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
bring-back-line = Кожне з них замінив імпорт. Обери, яке повернути. Найновіше стоїть першим.

download-save = Зберегти
download-title = Збереження файлу
download-taken = Файл із назвою { $file } уже є.
download-saved = Збережено
