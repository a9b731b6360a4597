feedback-right = Верно
feedback-not-yet = Пока нет
feedback-wrong-option = Не то
hint-answer-option = Ответ: { $option }.
hint-checks-in-order = Спроси по порядку: можно ли играть фишкой сейчас, можно ли её поднять, ходит ли она так и пройдёт ли?
quiz-prompt = Выбери ответ
quiz-hint = Проверь каждый ответ на поле.
choose-prompt = По правилам лишь один ход. Какой?
choose-hint-piece = Присмотрись к { PIECE($piece, case: "dat", own: "yes") }.
choose-hint-hex = Может ли { GENDER($insect) ->
    [m] он
   *[f] она
} попасть на показанную клетку?
judge-prompt = { CAPITAL($move) }. Так можно?
judge-option-legal = Можно
judge-option-illegal = Нельзя
judge-wrong = Не так
judge-is-legal = Так можно.
judge-is-illegal = Так нельзя.
judge-rule-prompt = Какое правило нарушено?
judge-rule-is = Правило: { $title }.
judge-hint-piece = Сначала посмотри на { PIECE($piece, case: "acc", own: "yes") } и { GENDER($piece) ->
    [m] его
   *[f] её
} соседей.
judge-hint-hexes = Присмотрись к тому, что показано на поле.
marks-missed = Пропущено: { $missed }
marks-wrong = Неверных меток: { $wrong }
marks-wrong-and-missed = Неверных меток: { $wrong }, пропущено: { $missed }
hint-nothing-to-mark = Ответ: таких нет. Нажми «Проверить» без меток.
hint-count-to-mark = Нужно отметить: { $count }.
hint-one-to-mark = Вот одна из них.
hint-answer-marked = Ответ показан на поле.
mark-pins-prompt = Отметь все связанные фишки обоих цветов
mark-pins-hint = Мысленно подними каждую фишку. Остальные остаются одной группой?
mark-pins-none = Связанных фишек нет.
mark-pins-empty-hex = Отмечена пустая клетка. Связана может быть только фишка.
mark-pins-missed = { CAPITAL($piece) } { GENDER($piece) ->
    [m] связан
   *[f] связана
}.
mark-pins-on-stack = { CAPITAL($piece) } { GENDER($piece) ->
    [m] не связан. Он
   *[f] не связана. Она
} на стопке, и клетка останется занятой.
mark-pins-free = { CAPITAL($piece) } { GENDER($piece) ->
    [m] не связан. Без него
   *[f] не связана. Без неё
} остальные — всё ещё одна группа.
mark-landings-prompt = Отметь все клетки, куда может пойти { PIECE($piece) }
mark-landings-hint = Можно ли { GENDER($insect) ->
    [m] его
   *[f] её
} поднять? Потом проверь каждый путь.
mark-placements-prompt = Отметь все клетки, куда можно поставить { PIECE($piece, case: "acc") }
mark-placements-hint = Какие пустые клетки касаются только твоего цвета?
mark-landings-missed-one = Знак o стоит на пропущенной клетке.
mark-landings-missed-several = Знак o стоит на одной из пропущенных клеток.
mark-landings-look-on = Посмотри на метку на { PIECE($piece, case: "prep") }.
mark-landings-look-at = Посмотри на метку, поставленную { $place }.
mark-group-lifted = { CAPITAL($piece) } { GENDER($piece) ->
    [m] поднят
   *[f] поднята
}.
mark-group-prompt = Отметь все фишки, ещё соединённые с { PIECE($piece, case: "ins") }, если они есть
mark-group-hint = Отметь { GENDER($insect) ->
    [m] его
   *[f] её
} соседей, потом их соседей. Через пустую клетку не переходи.
mark-group-empty-hex = Отмечена пустая клетка. Обход идёт только по фишкам.
mark-group-not-joined = Теперь никакая цепочка общих сторон не соединяет { PIECE($piece, case: "acc") } с { PIECE($start, case: "ins") }.
mark-group-missed = Общие стороны ведут и к { PIECE($piece, case: "dat") }.
mark-group-count = Без { GENDER($insect) ->
    [m] него
   *[f] неё
} в улье { $groups } { $groups ->
    [one] группа
    [few] группы
   *[other] групп
}.
mark-gate-prompt = { CAPITAL($move) }? Мешают ворота. Отметь оба их столба
mark-gate-hint = Для каждого шага смотри на две клетки, которые касаются и его начала, и его конца.
practise-lift-prompt = { CAPITAL($move) }? Шаги 1–3: забудь о цели, выбери фишку, подними её. Что с её клеткой?
practise-lift-option-empty = Пуста
practise-lift-option-occupied = Всё ещё занята
practise-lift-hint = Фишка одна на клетке или на верху стопки?
practise-lift-wrong = Посмотри ещё раз
practise-lift-occupied = Если поднять { PIECE($piece, case: "acc") }, клетка останется занятой: внизу другая фишка.
practise-lift-empty = Если поднять { PIECE($piece, case: "acc") }, клетка опустеет и ничего не соединит.
practise-trace-step = Шаг 4: пройди по улью.
practise-trace-right = Дальше обход не идёт.
practise-count-prompt = Шаг 5. Сколько групп?
practise-count-option = { $groups ->
    [1] Одна: поднять можно
    [2] Две: { GENDER($insect) ->
        [m] он связан
       *[f] она связана
    }
   *[3] Три: { GENDER($insect) ->
        [m] он связан
       *[f] она связана
    }
}
practise-count-hint = Обход дошёл до всех фишек? Если нет, начни новый с пропущенной.
practise-count-right = Верно: { $groups } { $groups ->
    [one] группа
    [few] группы
   *[other] групп
}
practise-count-wrong = Посчитай ещё раз
practise-count-wrong-reason = После подъёма остаётся { $groups } { $groups ->
    [one] группа
    [few] группы
   *[other] групп
}.
practise-pinned = { GENDER($insect) ->
    [m] Он связан
   *[f] Она связана
}.
practise-free = { GENDER($insect) ->
    [m] Его
   *[f] Её
} можно поднять{ $is_legal ->
    [yes] .
   *[no] , но ход не пройдёт дальнейшую проверку.
}
hint-any-move = Посмотри на все фишки, которые могут ходить, и на запас. Пробовать можно любой ход.
hint-use-piece = Сыграй { PIECE($piece, case: "ins", own: "yes") }.
hint-relocate-piece = Перенеси { PIECE($piece, case: "acc", own: "yes") }.
hint-piece-in-hand = Возьми из запаса { PIECE($piece, case: "acc", own: "yes") }.
hint-put-on-star = Отправь { PIECE($piece, case: "acc", own: "yes") } на звезду.
hint-put-on-mark = Отправь { PIECE($piece, case: "acc", own: "yes") } на метку.
hint-answer-move = Ответ: { $move }.
hint-answer-where = Ответ: выбери { PIECE($piece, case: "acc", own: "yes") } и спроси, куда { GENDER($piece) ->
    [m] ему
   *[f] ей
} можно.
try-prompt = Попробуй { $move }
try-ask-prompt = Спроси: { $move }
try-hint = Здесь не ошибёшься: пробовать можно любой ход, даже против правил.
try-other-move = Другой ход
try-other-legal = Так можно, но нужен был другой ход.
try-other-also = К тому же нужен был другой ход.
star-prompt = { $moves ->
    [1] Дойди до звезды
   *[other] Дойди до звезды за { SPELLED($moves) } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }
}
star-last-prompt = Ещё один ход
star-hint = Выбери свою фишку, а потом — куда ей идти.
star-on-the-way = Хорошо
star-reached = Ты на звезде
star-too-far = Так можно, но теперь звезда слишком далеко.
star-missed = Так можно, но это мимо звезды.
star-not-a-move = Так можно, но здесь нужно передвинуть фишку.
win-prompt = { $turns ->
    [1] Выиграй в один ход
   *[other] Выиграй в { SPELLED($turns) } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    } при любых ответах
}
win-won = Твоя победа
win-too-slow = Соперник успеет раньше
win-no-threat = Это пока не грозит победой
win-stopped = Соперник может помешать
win-threatened = Твой ход создавал угрозу выиграть { $is_relocation ->
    [yes] переносом
   *[no] ходом
} { PIECE($piece, case: "gen") }.
win-every-reply-loses = Твой ход ничем не грозил, но любой ответ даёт тебе выиграть.
win-by-their-own-move = Любым ходом соперник окружит свою же Королеву.
win-out-of-reach = { $turns ->
    [1] Теперь следующим ходом не выиграть.
   *[other] Теперь не выиграть за оставшиеся { SPELLED($turns) } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }.
}
best-move-prompt = Найди лучший ход
best-move-hint = Посчитай пустые клетки у каждой Королевы. Какие фишки могут туда попасть?
best-move-found = { $merit ->
    [win-in-two] Победа в два хода
    [win-in-three] Победа в три хода
   *[only-defence] Единственная защита
}{ $device ->
    [pin] : связка
    [gate] : ворота
   *[none] { "" }
}
best-move-slower = Это тоже выигрывает, но можно быстрее
best-move-missed = Есть ход лучше
best-move-others-lose = Любой другой ход проигрывает не больше чем за { SPELLED($turns) } { $turns ->
    [one] ход
    [few] хода
   *[other] ходов
}.
defend-prompt = { $turns ->
    [1] Найди ход, после которого соперник не выиграет сразу
   *[other] Найди ход, после которого соперник не выиграет за { SPELLED($turns) } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }
}
defend-they-win = Соперник выигрывает в { SPELLED($turns) } { $turns ->
    [one] ход
    [few] хода
   *[other] ходов
}
defend-safe = { $turns ->
    [1] Теперь соперник не выиграет следующим ходом.
   *[other] Теперь у соперника нет верной победы за { SPELLED($turns) } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }.
}
defend-hint = После хода из партии путь соперника к победе начинается с { $is_relocation ->
    [yes] переноса
   *[no] хода
} { PIECE($piece, case: "gen") }. Приготовься.
defend-answer-ready = Если последует { $is_attack_a_relocation ->
    [yes] перенос
   *[no] ход
} { PIECE($attacker, case: "gen") }, ты можешь ответить { $is_answer_a_relocation ->
    [yes] переносом
   *[no] ходом
} { PIECE($defender, case: "gen", own: "yes") }.
