doubt-lay = Повтори форму своего улья.
doubt-lay-note = Выбери клетку для каждой фишки или проведи по ним. Выбери ещё раз, чтобы положить фишку сверху.
doubt-erase = Выбери фишку, чтобы убрать её.
doubt-switch = { $is_erasing ->
    [yes] Класть фишки
   *[no] Убирать фишки
}
doubt-done = Форма готова
doubt-tile-count = { $count } { $count ->
    [one] фишка
    [few] фишки
   *[other] фишек
}
doubt-legend-apart = отдельно от остальных
doubt-too-many-tiles = В игре всего { $most } { $most ->
    [one] фишка
    [few] фишки
   *[other] фишек
}.
doubt-too-tall = Стопка не бывает выше { $most }.
doubt-too-few-tiles = Сначала выложи весь улей. Фишки нужны хотя бы на двух клетках.
doubt-not-one-hive = Улей — всегда одна группа. Соедини отмеченные фишки с остальными или убери их.
doubt-not-a-hex = { $text } — не клетка.
doubt-address-damaged = Адрес повреждён: фишка в нём не подходит к улью.
doubt-which-piece = Какая фишка должна пойти?
doubt-pins = { $count ->
    [0] Связанных фишек нет.
    [1] Отмеченная фишка связана: без неё улей распадётся.
   *[other] Отмеченные фишки связаны: без любой из них улей распадётся.
}
doubt-new-piece = Новая фишка из запаса
doubt-change-shape = Изменить форму
doubt-which-insect = { $is_theirs ->
    [yes] Какое это насекомое соперника?
   *[no] Твой ход. Какое это из твоих насекомых?
}
doubt-insect = { NOUN($insect) }
doubt-buried = Она внизу
doubt-theirs = Она не моя
doubt-where = Куда пойдёт { PIECE($piece) }?
doubt-ask-expansions = Какими фишками вы играете?
doubt-ask-expansions-note = Тренажёр это запомнит.
doubt-ask-colours = Чего касается эта клетка?
doubt-answer-colours = { $touches_theirs ->
    [yes] Хотя бы одной чужой фишки
   *[no] Только моих фишек
}
doubt-only-the-top = В стопке считается только верхняя фишка.
doubt-ask-touched = Твой Комар касается кого-то из них?
doubt-either-colour = Цвет не важен.
doubt-ask-carrier = Что за фишка отмечена знаком «?»
doubt-ask-carrier-note = Возможно, она может перенести эту. Накрытая Мокрица не считается.
doubt-answer-carrier = { $insect ->
    [mosquito] Мой Комар рядом с Мокрицей
   *[pillbug] Моя Мокрица
}
doubt-ask-last-moved = Какую фишку соперник передвинул прошлым ходом?
doubt-ask-last-moved-note = Перенос Мокрицей считается. Новая фишка из запаса — нет.
doubt-answer-moved = { CAPITAL($piece) }
doubt-answer-none = { $topic ->
    [touched] Никого из них
    [carrier] Что-то другое
   *[last-moved] Другую или никакую
}
doubt-legal = Так можно
doubt-assumptions = Считаем, что партия не окончена, ход твой, а твоя Королева на столе.
doubt-premise-no-pillbug = Вы играете без Мокрицы.
doubt-premise-no-carrier = По твоим словам, ни одна твоя фишка не может перенести { GENDER($insect) ->
    [m] его
   *[f] её
} туда.
doubt-premise-unmoved = По твоим словам, прошлым ходом не двигали { PIECE($piece, case: "acc") }.
doubt-another-move = Другой ход
doubt-name-every-piece = Назвать все фишки
doubt-change-expansions = Какими фишками играем
doubt-frees-needs-all = Это зависит от того, где какая фишка и чья она. Редактор сохранит форму, а ты её заполнишь.
doubt-point-to-the-carried = Чтобы спросить о переносе, укажи фишку, которую переносят.
doubt-theirs-pinned = Двигать можно только свои фишки. К тому же { GENDER($insect) ->
    [m] он связан: его
   *[f] она связана: её
} не перенесла бы и Мокрица.
doubt-theirs-stacked = Двигать можно только свои фишки. К тому же { GENDER($insect) ->
    [m] он на стопке: его
   *[f] она на стопке: её
} не перенесла бы и Мокрица.
doubt-copies = Он касается { NOUN($insect, case: "gen") } и может ходить так же.
doubt-mosquito-cannot = Комару туда не попасть
doubt-touches-none = Чтобы попасть туда, { PIECE($piece) } должен скопировать { LIST($insects, joiner: "or") }. Но таких фишек он не касается.
doubt-an-insect = { NOUN($insect, case: "acc") }
doubt-no-insect-gets-there = С этой клетки туда не попадёт ни одно насекомое этой игры, так что неважно, кого касается { PIECE($piece) }.
doubt-place-beside-opponent = Эта клетка касается фишки соперника. Новая фишка может касаться только своего цвета.
doubt-trace-start = Начни с любой фишки и иди по общим сторонам.
doubt-legend-leads-here = ход ведёт сюда
doubt-another-piece = { $case ->
    [gen] другой фишки
    [dat] другой фишке
    [acc] другую фишку
    [ins] другой фишкой
    [prep] другой фишке
   *[nom] другая фишка
}
doubt-marked-pieces = { $case ->
    [gen] двух отмеченных фишек
    [dat] двум отмеченным фишкам
    [ins] двумя отмеченными фишками
    [prep] двух отмеченных фишках
   *[nom] две отмеченные фишки
}
doubt-row-of-pieces = { $case ->
    [gen] ряда
    [dat] ряду
    [ins] рядом
    [prep] ряде
   *[nom] ряд
} фишек
doubt-some-pieces = { $case ->
    [gen] { $count } { $count ->
        [one] фишки
        [few] фишек
       *[other] фишек
    }
    [dat] { $count } { $count ->
        [one] фишке
        [few] фишкам
       *[other] фишкам
    }
    [acc] { $count } { $count ->
        [one] фишку
        [few] фишки
       *[other] фишек
    }
    [ins] { $count } { $count ->
        [one] фишкой
        [few] фишками
       *[other] фишками
    }
    [prep] { $count } { $count ->
        [one] фишке
        [few] фишках
       *[other] фишках
    }
   *[nom] { $count } { $count ->
        [one] фишка
        [few] фишки
       *[other] фишек
    }
}
