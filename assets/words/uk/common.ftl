number-needed = Поле порожнє. Спершу обери число.
account-email-in-use = профіль із такою поштою вже є, а кожному потрібна своя
number-empty = потрібне число, а тут порожньо
number-not-a-number = { $text } — це не число
number-not-whole = { $text } — це не ціле число
number-out-of-range = { $text } не входить у проміжок від { $low } до { $high }
number-ambiguous = { $text } може означати два різні числа, тож прибери крапку
bounds-not-ascending = мінімум ({ $low }) має бути меншим за максимум ({ $high })
bounds-low = мінімум не підходить: { $cause }
bounds-high = максимум не підходить: { $cause }
code-empty = код порожній
code-too-long =
    { $most ->
        [one] код { $code } довший за { $most } символ
        [few] код { $code } довший за { $most } символи
       *[other] код { $code } довший за { $most } символів
    }
account-blank = це поле не може бути порожнім
account-long-name =
    { $most ->
        [one] ім’я може мати щонайбільше { $most } символ
        [few] ім’я може мати щонайбільше { $most } символи
       *[other] ім’я може мати щонайбільше { $most } символів
    }
account-unprintable-name = в імені не може бути службових символів
account-invalid-email = це неправильна адреса пошти
account-exists = такий профіль уже є
account-unknown = на цьому пристрої немає такого профілю
account-wrong-password = пароль неправильний
account-unhashable = цей пароль не вдається надійно зберегти
either = { $others } або { $last }
sentence = { $clause }.
labelled = { $name }: { $value }
