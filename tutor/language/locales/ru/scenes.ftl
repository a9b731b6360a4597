legend-pinned = связана
legend-freed = больше не связана
legend-frozen = заморожена
legend-surrounded = окружена
legend-played-last = последний ход: { PIECE($piece) }
legend-came-from = { GENDER($insect) ->
    [m] пришёл
   *[f] пришла
} отсюда
legend-carried-it = { GENDER($insect) ->
    [m] его
   *[f] её
} перенесла эта фишка
legend-underneath = { PIECE($piece) }, внизу
legend-lifted = { PIECE($piece) }, { GENDER($piece) ->
    [m] поднят
   *[f] поднята
}
legend-landing = сюда можно
legend-refused = сюда нельзя
legend-destination = цель
legend-by-relocation = только переносом
legend-carrier = переносит
legend-copied = её копируют
legend-queen-could-go = сюда могла бы Королева
legend-last-hex = последняя брешь
legend-opened = открылась
legend-now-in-reach = теперь доступна
legend-traced = обход дошёл
legend-marked-rightly = отмечено верно
legend-marked-wrongly = отмечено зря
legend-missed = пропуск
label-empty-hex = пусто
label-group = Группа { $number }
label-one-group = 1 группа
label-cut-off = отрыв
label-game-over = конец игры
label-nothing-to-hold = нет опоры
label-stop-here = стоп тут
label-nothing-to-jump = не через кого
label-not-yet = ещё рано
label-not-now = не сейчас
label-alone = никого рядом
label-same-place = то же место
label-too-far = далеко
label-not-three = не 3
label-not-in-line = не по прямой
label-no-route = нет пути
label-out-of-turn = не её ход
label-frozen = мёрзнет
label-on-a-stack = на стопке
label-just-moved = только что шла
label-touches = касание
label-taken = занято
label-taken-for-new-piece = занято: { NOUN($insect, case: "acc") } не ставят
label-wall = стена
label-nothing-to-copy = нет образца
label-covered = { NOUN($insect) } { GENDER($insect) ->
    [m] накрыт
   *[f] накрыта
}
label-cannot-relocate = перенос нельзя
