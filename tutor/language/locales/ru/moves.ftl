place-empty-table = на пустой стол
place-own-hex = на свою же клетку
place-on-top = поверх { PIECE($under, case: "gen") }
place-beside = { FORM($direction, form: "to") } от { PIECE($anchor, case: "gen") }
place-further = { LIST($legs) } от { PIECE($anchor, case: "gen") }
place-leg = на { SPELLED($count) } { $count ->
    [one] шаг
    [few] шага
   *[other] шагов
} { FORM($direction, form: "to") }
named-hex = { $is_star ->
    [yes] звезду
   *[no] { $letter }
}
move-pass = спасовать
move-by-missing-piece = поставить { PIECE($piece, case: "acc", own: "yes") } возле { PIECE($anchor, case: "gen") }
move-where = куда может пойти { PIECE($piece) }?
move-place = поставить { PIECE($piece, case: "acc", own: "yes") } { $place }
move-nowhere = { move-verb } на { GENDER($piece) ->
    [m] его
   *[f] её
} же клетку
move-verb = { $is_relocation ->
    [yes] перенести { PIECE($piece, case: "acc") }
   *[no] передвинуть { PIECE($piece, case: "acc", own: "yes") }
}
move-onto = { $is_relocation ->
    [yes] перенести { PIECE($piece, case: "acc") }
   *[no] переставить { PIECE($piece, case: "acc", own: "yes") }
} { $place }
move-to-hex = { move-verb } на клетку { $place }
move-to-named-hex = { move-verb } на { $hex }
move-place-on-named-hex = поставить { PIECE($piece, case: "acc", own: "yes") } на { $hex }
move-as-label = { CAPITAL($move) }
move-as-question = { $is_a_question ->
    [yes] { CAPITAL($move) }
   *[no] { CAPITAL($move) }?
}
