guess = Вгадати
your-guess = Твоя спроба
hint = Підказка
no-thanks = Ні, дякую
play-again = Ще раз
next = Далі
stop = Стоп
key-digits = 0–9
date-unreadable = { $text } — це не дата на зразок 2026-01-31
date-to-come = день { $day } ще не настав: сьогодні { $today }
address-garbled = деякі її символи спотворені
address-unknown = у Hunch немає гри з назвою { $name }
address-too-long = для гри «{ $title }» частина { $extra } зайва
takes-no-level = { $name } не має рівнів
needs-window = гра «{ $title }» потребує вікна, у терміналі в неї не зіграти
ok = Гаразд
cancel = Скасувати
copy = Копіювати
figure = { $name } { $value }
hub-streak =
    { $days ->
        [one] { $days } день поспіль
        [few] { $days } дні поспіль
       *[other] { $days } днів поспіль
    }
hub-spoken = { $title }: { $blurb }
hub-half-played = Розпочато
hub-code-blurb = Зіграй у гру, якою хтось поділився.
hub-stats-blurb = Подивися на свої успіхи.
hub-title = Hunch
hub-question = У що хочеш зіграти?
key-enter = Enter
key-enter-does = Натиснути кнопку
key-tab = Tab
key-tab-does = Наступна кнопка
key-shift-tab = Shift+Tab
key-shift-tab-does = Попередня кнопка
key-escape = Esc
key-escape-does = Скасувати або назад
key-yes-no = Т, Н
key-yes-no-does = Так або ні
key-page-down = Page Down
key-page-down-does = Прокрутити
key-question-mark-does = Показати цей список
key-arrows = Стрілки
key-hub-arrows-does = Обрати гру
keys-key = Клавіша
keys-does = Що робить
keys = Клавіші
cannot-open = Цю гру не вдається відкрити
play-code-as = Грати як «{ $title }»
play-code-field = Код або посилання
play-code = Гра за кодом
play = Грати
play-code-line = У всіх з однаковим кодом будуть однакові числа. Сам лише код відкриває гру «{ $title }».
play-code-dead-link = посилання { $link } не веде до гри
yes = Так
no = Ні
quit = Закінчити партію і гру?
quit-for-now = Зробити перерву?
quit-place-kept = Продовжиш із того самого місця.
save-trouble = Про твоє збереження
settings-links = Класи та виклики
settings-mute = Без звуку
settings-quiet = Тихо
settings-usual = Середньо
settings-loud = Гучно
settings-reduced-motion = Менше руху
settings-high-contrast = Високий контраст
settings-full-screen = На весь екран
settings-sound = Звук
settings-text-size = Розмір тексту
settings-display = Екран
done = Готово
settings = Параметри
settings-language = Мова
settings-language-later = Те, що відкрито позаду, зміниться з твоїм наступним ходом.
settings-no-sound = Цю копію гри зібрано без звуку.
story-too-soon =
    { $count ->
        [one] Зіграй ще { $count } партію і побачиш, чи граєш краще.
        [few] Зіграй ще { $count } партії і побачиш, чи граєш краще.
       *[other] Зіграй ще { $count } партій і побачиш, чи граєш краще.
    }
story-better = Ти граєш дедалі краще: влучних спроб { $now } з 10, а було { $before }.
story-worse = Останнім часом влучних спроб { $now } з 10, а було { $before }. Частіше обирай середину.
story-steady = Ти граєш рівно: влучних спроб { $now } з 10.
story-no-luck = Партії без випадковості, як у грі «Хитрун», не впливають на влучність і удачу.
stats-stars = Зірки
stats-star-count = { $earned }/{ $all }
stats-all = Усі
stats-calendar = Календар
stats-export-advice = Браузер може забути сайт, яким не користуються. Експорт збереже копію.
stats-matches = Партії
stats-wins = Перемоги
stats-streak = Серія
stats-best-streak = Рекорд серії
stats-daily-streak = Днів поспіль
stats-last-bar = { $wins } за { $guesses } і більше
stats-bar = { $wins } за { $guesses }
stats-no-bars = Перемоги за кількістю спроб: поки немає.
stats-bars = Перемоги за кількістю спроб: { $bars }.
stats-figure = { $name }: { $value }
totals-accuracy = Влучність { $accuracy }. Влучних спроб: { $best_guesses } з { $guesses }.
totals-wins =
    { $matches ->
        [one] За { $matches } партію: найкраща гра { $par }, промахи { $slips }, удача { $luck }.
        [few] За { $matches } партії: найкраща гра { $par }, промахи { $slips }, удача { $luck }.
       *[other] За { $matches } партій: найкраща гра { $par }, промахи { $slips }, удача { $luck }.
    }
stats = Статистика
guest = Гість
export = Експорт
import = Імпорт
thanks-come-back = Приходь ще.
thanks = Дякуємо за гру
pasted-bad-address = ця адреса не веде до гри: { $cause }
days-played = { $day }, зіграно
days-half-played = { $day }, розпочато
days-yesterday = Вчорашню гру розпочато. Дограй її сьогодні, і вона ще зарахується.
days-later = Пізніше
days-line =
    { $count ->
        [0] Обери день і потренуйся на його грі.
        [one] Зіграно { $count } день. Обери день і потренуйся на його грі.
        [few] Зіграно { $count } дні. Обери день і потренуйся на його грі.
       *[other] Зіграно { $count } днів. Обери день і потренуйся на його грі.
    }
days-earlier = Раніше
file-too-large = файл завеликий: браузер бере щонайбільше 128 МіБ, а встановлена гра — будь-який розмір
file-not-plain = це не звичайний файл
challenge-a-friend = Кинути виклик
site-choice = Сторінка для посилань
site-too-long =
    { $most ->
        [one] Ця адреса задовга для QR-коду. Вона може мати { $most } символ.
        [few] Ця адреса задовга для QR-коду. Вона може мати { $most } символи.
       *[other] Ця адреса задовга для QR-коду. Вона може мати { $most } символів.
    }
site-not-an-address = { $text } — це не вебадреса. Вебадреса починається з https:// і не має пробілів.
site-field = Адреса
site-line = Де Hunch в інтернеті? Туди вестимуть посилання та QR-коди. Якщо сторінки немає, лиши поле порожнім.
site-line-built-in = Де Hunch в інтернеті? Туди вестимуть посилання та QR-коди. Лиши поле порожнім, щоб узяти { $address }
