who-is-playing = Хто грає?

profile-new = Як тебе звати?
profile-start = Це я
profile-protect = Додати пароль

register-undrawable =
    { $count ->
        [1] Hunch не може намалювати літеру № { $places } цього імені й показує замість неї ?. Тебе можна буде впізнати за кольором і обличчям.
       *[other] Hunch не може намалювати літери № { $places } цього імені й показує замість них ?. Тебе можна буде впізнати за кольором і обличчям.
    }
profile-password = Пароль
sign-in = Увійти
profile-name-or-email = Ім’я або пошта
sign-in-make = Створити профіль
register = Створити
profile-name = Ім’я
profile-email = Пошта
sign-in-guest = Грати як гість
profiles-are-local = Профілі лишаються на цьому пристрої. Нічого нікуди не надсилається.

take-over-no = Почати з нуля
take-over-yes = Так, це я
take-over = Гість — це ти?
take-over-line = Тоді ігри, зірки та серія гостя можуть стати твоїми.

profile-switch = Змінити гравця
delete-password = Щоб видалити його, введи пароль.
profile-delete = Видалити профіль
sign-out = Вийти
profile = Твій профіль
delete = Видалити
delete-question = Видалити профіль «{ $name }»?
delete-warning = Його статистика, бали та збережені ігри зникнуть назавжди.
