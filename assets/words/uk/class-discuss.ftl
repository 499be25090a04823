class-round-unfinished = Не завершено
class-tiles-lie = Плитка з темним краєм підходить, лише якщо одна відповідь була брехнею.
discuss-progress = Питання { $number } з { $all }
discuss-reveal = Показати відповідь
discuss-next = Наступне питання
discuss-previous = Попереднє
discuss-again = Перше питання
discuss-every-guess = Усі спроби
discuss-ask-first = З чого ми почали? Який початок найкращий?
discuss-ask-later = Що ми спробували далі? Що тепер найкраще?
discuss-ask-wins =
    { $unit ->
        [stars] Чи дали найкращі ходи найбільше зірок?
       *[wins] Чи найбільше виграли ті, хто грав найкраще?
    }
discuss-best-was = Найкраще: { $moves }
discuss-more = інші (ще { $count })
discuss-best-middle = Середина того, що лишилося, завжди серед найкращих.
discuss-best-differs = Це залежить від того, що лишалося. Натисни крапку, щоб побачити її плитки.
discuss-each-dot = Кожна крапка — учень. Натисни її, щоб побачити гру.
discuss-by-position = Кожна крапка — спроба серед чисел, які лишалися в учня.
discuss-nobody = На цьому графіку ще нікого немає.
discuss-others = інші
discuss-lowest = найменше
discuss-middle = середина
discuss-highest = найбільше
discuss-ruled-out = вже відпало
discuss-pupils =
    { $count ->
        [one] { $count } учень
        [few] { $count } учні
       *[other] { $count } учнів
    }
discuss-wins-title =
    { $unit ->
        [stars] Зірки і вміння
       *[wins] Перемоги і вміння
    }
discuss-unit =
    { $unit ->
        [stars] зірки
       *[wins] перемоги
    }
discuss-level = { $scored }: { $score }. Вміння від { $low } до { $high }
discuss-skill = вміння
discuss-at-random = навмання
discuss-best-play = найкраща гра
discuss-dotted = Пунктир показує, чого слід очікувати.
discuss-unfinished = Кільце — гру не завершено.
discuss-expected =
    { $unit ->
        [stars] Зірок у середньому: навмання — { $random }, за найкращої гри — { $best }.
       *[wins] Перемог у середньому: навмання — { $random }, за найкращої гри — { $best }.
    }
discuss-questions = Питання
discuss-header = { $progress } · { $chart }
discuss-shared-luck = Числа в усіх були однакові, тож і удача почасти спільна.
discuss-keys = У вкладці «Розбір» — крок уперед і назад. Пульт теж працює.
