ending-timed = Грати на час
ending-practice = Тренування не потрапляє в рекорди.
ending-no-points = Відгадай хоч одне слово, щоб потрапити в рекорди.
score-words = Слова
score-bonus = За час
score = Бали
ending-from-code = Раунд за кодом не потрапляє в рекорди.
ending-sign-in = Увійти і зберегти
ending-guest = Бали гостя потраплять у рекорди, лише якщо увійти в профіль до виходу з гри «Час пішов».
ending-won = Пошту відкрито!
ending-won-line = А згори записка: «Бачила їх ще у вівторок, Олю. Вип’ємо чаю, а тоді складемо план? Цілую, мама».
ending-lost = Час вийшов!
ending-lost-line = Це було слово { $word }. Мама повертається з двома чашками: «Нічого не хочеш мені розповісти?»
score-so-far = Твої бали
round-untimed = Без часу
round-points =
    { $points ->
        [one] { $points } бал
        [few] { $points } бали
       *[other] { $points } балів
    }
round-solved = { $place } · так, { $word }
round-place = Питання { $number } з { $questions }
round-word = Слово: { $blanks }
paused-carry-on = Продовжити
paused = Пауза
paused-line = Годинник зупинився. Мама ще біля чайника.
scores-standing = Твоє місце: { $place }. Твій рекорд: { $points }.
scores-you = { $name } (ти)
scores-player = Гравець
scores-date = Дата
scores-none = Рекордів ще немає. Встанови перший!
high-scores = Рекорди
time-out-practice = Тренування
story-grades = Ой, лишенько
story-grades-line = Оля провалила контрольні. Геть усі. Навіть із денного сну.
story-inbox = Далі — гірше
story-inbox-line = Школа надіслала оцінки. Лист лежить у маминій пошті, ще не прочитаний.
story-kettle = Одна хвилина
story-kettle-line = Мама пішла ставити чайник. Він закипає рівно за хвилину.
story-lock = П’ять питань
story-lock-line = Пошта ставить п’ять таємних питань. Чи добре Оля знає свою маму?
play-game = Грати
play-intro = Історія
how-to-play = Як грати
time-out-motto = П’ять паролів. Одна хвилина. Одна мама.
story-skip = Пропустити
how-to-letters = Ці питання охороняють мамину пошту. Відповідь на кожне — одне слово. Натискай його літери в будь-якому порядку.
how-to-time = Правильна літера стає на всі свої місця. Неправильна забирає 1 секунду з 60.
how-to-points = Слово дає 10 балів. Відгадай усі п’ять, і кожна заощаджена секунда дасть ще 1.
time-out-best = Рекорд: { $points }
time-out-title = Час пішов
time-out-blurb = П’ять паролів.
time-out-key-letters = А–Я
time-out-key-letters-do = Спробувати літеру
