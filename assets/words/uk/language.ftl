language-name = Українська
number-group-mark = { "\u00A0" }
number-grouped-from = 1000
number-decimal-mark = ,
percent = { $number }%
date-in-digits = { $day }.{ $month }.{ $year }
date-in-words =
    { $month ->
        [1] { $day } січня { $year }
        [2] { $day } лютого { $year }
        [3] { $day } березня { $year }
        [4] { $day } квітня { $year }
        [5] { $day } травня { $year }
        [6] { $day } червня { $year }
        [7] { $day } липня { $year }
        [8] { $day } серпня { $year }
        [9] { $day } вересня { $year }
        [10] { $day } жовтня { $year }
        [11] { $day } листопада { $year }
       *[12] { $day } грудня { $year }
    }
month-in-words =
    { $month ->
        [1] Січень { $year }
        [2] Лютий { $year }
        [3] Березень { $year }
        [4] Квітень { $year }
        [5] Травень { $year }
        [6] Червень { $year }
        [7] Липень { $year }
        [8] Серпень { $year }
        [9] Вересень { $year }
        [10] Жовтень { $year }
        [11] Листопад { $year }
       *[12] Грудень { $year }
    }
weekday-initial =
    { $number ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Нд
    }
typed-words =
    { $word ->
        [yes] так, т, t
        [no] ні, н
        [cancel] скасувати, вихід
        [high] забагато, б, багато
        [low] замало, м, мало
        [correct] правильно, п
        [undo] назад, з
        [last] остання
        [earlier] попередня
        [nudge] натяк
        [hint] підказка
        [restart] заново
        [map] усі, всі
        [next] далі
        [today] сьогодні
        [ask] спитати, спитай
        [explain] пояснити, поясни
        [review] розбір
        [easy] легко
        [medium] середньо
        [perfect] ідеально
        [human] удвох, вдвох
        [hand-in] здати
        [anyway] грати
       *[other] { $word }
    }
system-error =
    { $kind ->
        [NotFound] такого файлу чи папки немає
        [PermissionDenied] немає дозволу
        [IsADirectory] це папка
        [StorageFull] на диску немає місця
       *[other] { $text }
    }
