chart-estimate = оценка
chart-terminal-caption = Оценка: ▲белые ▼чёрные
chart-spoken = График с оценкой того, кто стоял лучше.
chart-spoken-chance = Здесь шансы белых — около { $percent }%.
chart-spoken-marks = { COUNT($numbers) ->
    [1] Отмечен ход
   *[other] Отмечены ходы
} { LIST($numbers) }.
story-which-side = Какая сторона твоя?
story-i-was = Я за { SIDE($side, case: "acc") }
story-searching = Поиск вероятных ошибок
story-search-failed = Тренер не смог закончить поиск вероятных ошибок.
story-first-mistake = Найти ходы лучше
story-try-this-one = Найти лучше
story-estimate-lead = { $sign } Оценка:
story-proved-lead = { $sign } Доказано:
story-biggest = Твоя главная ошибка — ход { $number }.
story-biggest-with-idea = Твоя главная ошибка — ход { $number }: { UNCAPITAL($idea) }.
story-turned-here = Этот ход — вероятная ошибка.
story-is-proved = Это доказано.
story-row = { review-row-mover } ошибка?
story-heading = Ход { $number }: вероятная ошибка
story-find-better = Найди ход лучше.
story-legend = { $sign } { CAPITAL($legend) }.
story-show-me = Покажи
story-shown = Ход тренера
story-hint-piece = Тренер сыграл бы { PIECE($piece, case: "ins") }.
story-same-move = Это ход из партии.
story-not-as-good = Твой вариант — { $move }. По оценке тренера, есть ход лучше.
story-found-it = Это ход тренера
story-as-good = Твой ход, похоже, не хуже
story-study = Изучить это
study-from-games = Из твоих партий
study-next = Что изучить: { UNCAPITAL($idea) }
study-lesson = Урок: { $lesson }
study-puzzles = Задачи: { $theme }
study-total = По оценке тренера, в разобранных партиях это подвело тебя { $count ->
    [1] один раз
   *[other] { $count } { $count ->
        [one] раз
        [few] раза
       *[other] раз
    }
}.
study-others = Ещё в твоих партиях
study-times = { $count ->
    [1] один раз
   *[other] { $count } { $count ->
        [one] раз
        [few] раза
       *[other] раз
    }
}
