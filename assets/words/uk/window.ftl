downloaded = Шукай { $file } у завантаженнях.
not-exported = Нічого не експортовано
not-imported = Нічого не змінено
not-imported-line = Цей файл не вдається імпортувати: { $cause }.
copied = Скопійовано
hide-password = Сховати пароль
show-password = Показати пароль
close = Закрити
no-display = не знайдено екрана
no-graphics-driver = не знайдено графічного драйвера
keypad = Клавіатура
hub-lead = Вгадай число
hub-play = Грати: { $title }
keypad-delete = Стерти
stats-no-charts = Дограй партію, і тут з’являться твої графіки.
stats-bars-title = Спроби до перемоги
stats-plot = { $title }, партія за партією
stats-accuracy = Влучність, у %
stats-luck = Удача, у перемогах
graphics-failed = відеокарта дала збій, тож Hunch зупинено ({ $cause })
home = На головну
hub-stars = { $earned } / { $all }
hub-today = Сьогодні
picker-title = Який файл?
picker-open = Відкрити
picker-missing = Цей комп’ютер не може показати список файлів. Для цього потрібен xdg-desktop-portal або zenity. Натомість введи шлях до файлу.
paste-box-long =
    { $lines ->
        [one] Тут { $lines } рядок.
        [few] Тут { $lines } рядки.
       *[other] Тут { $lines } рядків.
    }
