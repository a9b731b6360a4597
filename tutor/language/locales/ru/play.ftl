game-type-base = Базовая игра
game-type-with = С { LIST($insects, case: "ins") }
editor-heading = Редактор
editor-empty = Стол пуст
editor-sound = Позиция возможна
editor-unsound = Ещё не готово
editor-advice = Возьми фишку из запаса и поставь куда угодно.
editor-propose = Попробовать ход
editor-settings = Настройки
editor-settings-help = Указать последнюю ходившую фишку или набор, очистить стол
editor-to-move = { CAPITAL(SIDE($side, form: "turn")) } (сменить)
editor-left-to-name = Осталось назвать { $count } { $count ->
    [one] фишку
    [few] фишки
   *[other] фишек
}
editor-name-tile = Что за фишка отмечена? Выбери её из запаса.
editor-name-level = Назови стопку снизу вверх. Какая фишка идёт под номером { $level } из { $height }?
editor-remove-tile = Убрать эту фишку
editor-name-first = Сначала назови или убери все безымянные фишки.
editor-last-moved = Прошлый ход: { PIECE($piece) }
editor-none-last-moved = Прошлый ход: никто
editor-game-type = Фишки: { UNCAPITAL($pieces) }
editor-clear = Очистить стол
editor-ask-last-moved = Какая фишка сменила клетку на прошлом ходу? Это важно только с Мокрицей.
editor-no-piece = Никакая
editor-ask-game-type = Какими фишками идёт игра?
editor-share = Эта позиция
editor-changed = С тех пор позиция изменилась. «Отмена» вернёт прежнюю.
editor-too-far = Эта клетка слишком далеко от других фишек.
editor-no-such-piece = Ни в одном наборе нет { PIECE($piece, case: "gen") }.
editor-mend-first = Сначала исправь это. { $fault }
free-play-heading = Свободная игра
free-play-welcome = Ты играешь за обе стороны. Выбери любую фишку, потом любую клетку.
new-match-heading = Игра с тренажёром
new-match-how = Выбери настройку, чтобы изменить её.
new-match-resume = Продолжить партию (ход { $turn })
new-match-start = Начать
new-match-start-another = Начать новую партию
new-match-opponent = Соперник: { $opponent ->
    [gentle] мягкий
    [steady] ровный
    [firm] крепкий
    [strong] сильный
   *[engine] движок
}
new-match-side = Ты играешь: за { SIDE($side, case: "acc") }
new-match-warnings = Предупреждать: { $warnings ->
    [losses] об угрозе Королеве
    [all] об угрозе Королеве и самосвязке
   *[none] ни о чём
}
new-match-pieces = Фишки: { UNCAPITAL($pieces) }
new-match-friend = Лучше сыграть отсюда с другом
new-match-which-pieces = Какие фишки?
new-match-nothing-to-resume = У тебя нет начатой партии.
new-match-damaged = Начатая партия повреждена и не открывается. Она отложена в файле прогресса.
sparring-heading = Ты за { SIDE($side, case: "acc") }
sparring-your-move = Твой ход
sparring-first-advice = Веди свои фишки к Королеве соперника.
sparring-first-piece = Рядом с чужим цветом можно ставить только свою первую фишку.
sparring-they-passed = У соперника не было ходов, и он спасовал.
sparring-they-think = Соперник думает…
sparring-seeking-hint = Думаю…
sparring-hint-lead = Совет:
sparring-their-turn = Сейчас ход соперника. Выбери действие на панели.
sparring-already-drawn = Так можно, но партия уже кончилась ничьей из-за повторения.
sparring-gone-on = С тех пор партия ушла вперёд. Вот позиция сейчас.
sparring-remove = Удалить эту начатую партию
sparring-are-you-sure = Точно?
sparring-take-back = Взять ход назад
sparring-play-anyway = Всё равно сыграть
sparring-stop-self-pin-warnings = Не сообщать о самосвязках
sparring-no-engine = Это партия с движком. Чтобы продолжить, запусти тренажёр с --engine COMMAND.
sparring-engine-failed = Движок не сделал ход
sparring-game-is-kept = Партия сохранена.
sparring-ask-again = Спросить снова
sparring-firm-instead = Продолжить с крепким уровнем
sparring-paused = Пауза.
sparring-let-them-move = Дать сопернику ход
sparring-draw = Ничья
sparring-repetition = Одна и та же позиция возникла трижды.
sparring-onward = Продолжить курс
sparring-review = Разобрать партию
sparring-again = Сыграть ещё
sparring-home = На главную
friend-heading = Игра вдвоём
friend-turn = { CAPITAL(SIDE($side, form: "turn")) }
friend-must-pass = У { SIDE($side, case: "gen") } нет ходов, придётся пасовать.
match-resign-or-remove = Сдаться или удалить партию…
match-resign-heading = Сдаться?
match-resign-warning = Кто сдаётся, тот проигрывает. Партия останется в разделе «Твои партии».
match-keep-playing = Нет, играть дальше
match-resign = Да, сдаться
match-side-resigns = { CAPITAL(SIDE($side)) } сдаются
match-you-resigned = Ты сдаёшься
match-is-kept = Партия сохранена в разделе «Твои партии».
match-side-resigned = { CAPITAL(SIDE($side)) } сдались.
match-already-resigned = Так можно, но партия уже сдана.
player-learner = { $is_first ->
    [yes] Ты
   *[no] ты
}
player-friend = { CAPITAL(SIDE($side)) }
player-opponent = { $is_first ->
    [yes] { $opponent ->
        [gentle] Мягкий уровень
        [steady] Ровный уровень
        [firm] Крепкий уровень
        [strong] Сильный уровень
       *[engine] Движок
    }
   *[no] { $opponent ->
        [gentle] мягкий уровень
        [steady] ровный уровень
        [firm] крепкий уровень
        [strong] сильный уровень
       *[engine] движок
    }
}
kept-game-missing = Этой партии нет в разделе «Твои партии». Она удалена или чужая.
kept-game-damaged = Эта партия повреждена и не открывается. Она остаётся в файле прогресса.
kept-game-reading = Чтение…
kept-game-unnamed = Партия
kept-game-moves = { $moves } { $moves ->
    [one] ход
    [few] хода
   *[other] ходов
}
kept-game-with-a-friend = С другом
kept-game-facts = { $date } · { $result } · { kept-game-moves }
kept-game-earlier-facts = { $date } · { $title }
kept-game-you-won = Победа
kept-game-you-lost = { $is_resigned ->
    [yes] Сдана тобой
   *[no] Поражение
}
kept-game-won = { $is_resigned ->
    [yes] { CAPITAL(SIDE($loser)) } сдались
   *[no] Победа { SIDE($winner, case: "gen") }
}
kept-game-no-winner = { $outcome ->
    [illegal-move] Ход против правил
    [cut-off] Оборвана
    [draw] Ничья
   *[no-winner] Без результата
}
kept-game-undated = Без даты
kept-game-today = Сегодня
kept-game-date = { $day } { $month ->
    [1] янв
    [2] фев
    [3] мар
    [4] апр
    [5] мая
    [6] июн
    [7] июл
    [8] авг
    [9] сен
    [10] окт
    [11] ноя
   *[12] дек
}
kept-game-date-and-year = { kept-game-date } { $year }
kept-mistake-from-pairing = Из партии «{ $pairing }», ход { $number }.
kept-mistake-from-unnamed = Из партии в { kept-game-moves }, ход { $number }.
review-heading = Разбор
review-own-line = Проба других ходов
review-illegal-move = { $number }-й { SIDE($side, form: "turn") } — против правил
review-welcome = Листай партию и в любой момент пробуй другой ход.
review-how-to-ask = Чтобы спросить о ходе, выбери любую фишку, потом любую клетку.
review-return = Вернуться к партии
review-remove = Удалить из «Твоих партий»
review-row-start = Начало
review-row-piece = { $number } { $side ->
    [white] Бел.
   *[black] Чёр.
} { $is_new ->
    [yes] +
   *[no] { "" }
}{ $insect ->
    [queen] Королева
    [spider] Паук
    [beetle] Жук
    [grasshopper] Кузнечик
    [ant] Муравей
    [mosquito] Комар
    [ladybug] Коровка
   *[pillbug] Мокрица
}
review-row-relocation = { review-row-mover } перенос
review-row-pass = { review-row-mover } пас
review-row-repetition = { review-row-mover } повтор
review-row-illegal = { review-row-mover } нарушение
review-row-missed = { review-row-mover } мимо победы
review-row-allowed = { review-row-mover } дарят победу
review-row-lost = { review-row-mover } проигрыш
review-row-notation = { review-row-mover } { $notation }
review-row-mover = { $number } { $side ->
    [white] Бел.
   *[black] Чёр.
}
review-coach-heading = Тренер
review-coach-searching = Поиск побед в { SPELLED($turns) } { $turns ->
    [one] ход
    [few] хода
   *[other] ходов
}: ход { $number } из { $moves }
review-coach-still-looking = Поиск ещё идёт.
review-coach-no-moment = На этом ходу тренер не видит ошибки.
review-coach-practice-note = Ошибки, над которыми ты работаешь, вернутся в ежедневной практике.
review-coach-next-mistake = К следующей ошибке
review-coach-practise = Работа над ошибками
review-coach-practise-as = Работа над ошибками: я за { SIDE($side, case: "acc") }
review-coach-other-side = Я за { SIDE($side, case: "acc") }, а не за { SIDE($other, case: "acc") }
review-coach-forced-win = Показать верную победу
review-coach-deeper = Считать на { SPELLED($turns) } { $turns ->
    [one] ход
    [few] хода
   *[other] ходов
}
review-coach-stop = Остановить поиск
review-coach-back = Назад к партии
line-heading-solver = Решатель
line-heading-from-move = От { $number }-го хода { SIDE($side, case: "gen") }
line-heading-after-move = После { $number }-го хода { SIDE($side, case: "gen") }
line-searching = Поиск…
line-wins-in = У { SIDE($side, case: "gen") } победа в { SPELLED($turns) } { $turns ->
    [one] ход
    [few] хода
   *[other] ходов
}
line-longest-defence = Вот она, при самой упорной защите.
line-game-move = Ход из партии
line-attack-goes-on = Атака продолжается
line-no-defence = Защиты нет
line-better-move = { $turns ->
    [1] А так не будет победы следующим ходом
   *[other] А так не будет победы за { SPELLED($turns) } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }
}
line-same-attack = Та же атака
line-answer = Теперь на неё есть ответ
line-no-win = У { SIDE($side, case: "gen") } нет верной победы в { SPELLED($turns) } { $turns ->
    [one] ход
    [few] хода
   *[other] ходов
}
line-not-settled = Не выяснено
line-out-of-time = Время поиска вышло, так что более долгая победа не исключена.
line-next = Далее
line-done = Готово
line-stop = Стоп
line-return = Вернуться к варианту
