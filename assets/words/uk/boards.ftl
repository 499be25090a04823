digits-row = { $in_place } на місці, { $out_of_place } не там
digits-key = Цифра { $digit }
digits-rub-out = Стерти цифру
digits-play-row = Зіграти цей код
digits-notes = Мої нотатки
digits-close-notes = Закрити нотатки
digits-ordinal =
    { $place ->
        [1] 1-ше
        [2] 2-ге
        [3] 3-тє
       *[other] { $place }-те
    }
digits-mark-place = Нотатки для місця { $place }
digits-unmarked = { $digit } на місці { $place }: без позначки
digits-crossed = { $digit } на місці { $place }: закреслено
digits-ticked = { $digit } на місці { $place }: підтверджено
fox-could-be-here = я можу бути тут
fox-could-be-next = лапки: куди я можу побігти
toll-key = промах коштує ціну під числом
toll-paid = сплачено монет: { $count }
toll-price = ціна: { $price }
