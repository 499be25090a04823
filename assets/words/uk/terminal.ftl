stream-failed = збій введення або виведення: { $cause }
cannot-be-used = не вдається використати { $name }: { $cause }
complaint = hunch: { $cause }.
takes-no-code = { $name } не приймає коду
takes-no-date = дату приймає лише daily
carries-on = { $cause }, тож гра триває в терміналі
review-unfinished =
    { $left ->
        [one] партію не закінчено: число { $secret } не знайдено, і є ще { $left } спроба
        [few] партію не закінчено: число { $secret } не знайдено, і є ще { $left } спроби
       *[other] партію не закінчено: число { $secret } не знайдено, і є ще { $left } спроб
    }
review-win = Перемога. { $headline }
review-loss = Поразка. { $headline }
standard-input = стандартний ввід
frame-seed = код { $code }
frame-progress = Кидки { $bar } { $percent }%, ще { $time }
not-one-of = { $value } немає в списку: { $names }
terminal-type-or-command = Введи { $words }, або { $command } і число.
terminal-type = Введи { $words }.
terminal-unknown-answer = Такої відповіді немає.
terminal-field = { $label }?
terminal-long-line = Цей рядок задовгий: у ньому понад { $most } символів.
terminal-not-text = Цей рядок — не текст у кодуванні UTF-8.
class-file-failed = не вдається прочитати { $file }: { $cause }
class-too-many-games = це результати понад { $most } ігор
class-counts = результатів: { $new }, повторних: { $repeated }, пошкоджених: { $damaged }
class-none-played = на цьому пристрої ще не було ні гри для класу, ні виклику
