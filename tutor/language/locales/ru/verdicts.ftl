summary-nowhere-to-go = { CAPITAL($piece) } не { GENDER($piece) ->
    [m] связан, но идти ему
   *[f] связана, но идти ей
} некуда.
summary-nowhere-to-place = { CAPITAL(PIECE($piece, case: "acc")) } некуда поставить.
summary-pin-aside-stopped = Кроме связки, здесь { GENDER($insect) ->
    [m] ему
   *[f] ей
} мешает и другое.
summary-pin-aside-landings = Если забыть о связке, { GENDER($insect) ->
    [m] его
   *[f] её
} ход ведёт здесь на { $count } { $count ->
    [one] клетку
    [few] клетки
   *[other] клеток
}.
summary-pin-aside-clear = Кроме связки, здесь ходу ничто не мешает.
summary-placements = { CAPITAL(PIECE($piece, case: "acc")) } можно поставить на { $count } { $count ->
    [one] клетку
    [few] клетки
   *[other] клеток
}.
summary-relocations = { CAPITAL(PIECE($piece, case: "acc")) } можно перенести на { $count } { $count ->
    [one] клетку
    [few] клетки
   *[other] клеток
}.
summary-landings = { CAPITAL($piece) } не { GENDER($piece) ->
    [m] связан
   *[f] связана
} и может пойти на { $count } { $count ->
    [one] клетку
    [few] клетки
   *[other] клеток
}.
summary-landings-with-relocations = { CAPITAL($piece) } не { GENDER($piece) ->
    [m] связан
   *[f] связана
} и может попасть на { $count } { $count ->
    [one] клетку
    [few] клетки
   *[other] клеток
}, считая переносы.
summary-hive-holds = Улей держится без { PIECE($piece, case: "gen") }.
summary-jumps = { CAPITAL($piece) } может уйти, не разорвав улей, и{ $is_borrowed ->
    [yes] , как Кузнечик,
   *[no] { "" }
} прыгает через { $count } { $count ->
    [one] занятую клетку
    [few] занятые клетки
   *[other] занятых клеток
} на первую пустую.
summary-walks-over = { CAPITAL($piece) } может уйти, не разорвав улей, и{ $is_borrowed ->
    [yes] , как Божья коровка,
   *[no] { "" }
} проходит по { LIST($crossed, case: "dat") }, а затем спускается.
summary-steps-onto = { CAPITAL($piece) } может уйти, не разорвав улей, и{ $is_borrowed ->
    [yes] , как Жук,
   *[no] { "" }
} шагает на { PIECE($below, case: "acc") }.
summary-steps-down = { CAPITAL($piece) } может уйти, не разорвав улей, и{ $is_borrowed ->
    [yes] , как Жук,
   *[no] { "" }
} спускается на стол.
summary-slides = { CAPITAL($piece) } может уйти, не разорвав улей, и{ $is_borrowed ->
    [yes] , как { NOUN($insect) },
   *[no] { "" }
} попадает туда за { $count } { $count ->
    [one] скольжение
    [few] скольжения
   *[other] скольжений
}.
instead-nothing-frees = Одним ходом { PIECE($piece, case: "acc") } сейчас не освободить.
instead-freeing-moves = { $count ->
    [1] Освободить { PIECE($piece, case: "acc") } может один ход: { $move }.
   *[other] Освободить { PIECE($piece, case: "acc") } может любой из { $count } { $count ->
        [one] хода
        [few] ходов
       *[other] ходов
    }: например, { $move }.
}
instead-of-passing = Например, { SIDE($side, case: "dat") } можно { $move }.
instead-place-queen = Сначала поставь { SIDE($side, form: "queen", case: "acc", own: "yes") }.
instead-other-opening = Начни с любой другой фишки.
instead-only-places = { CAPITAL($piece) } может встать только { LIST($places, joiner: "or") }.
instead-nearest-places = { CAPITAL($piece) } может попасть на { $count } { $count ->
    [one] клетку
    [few] клетки
   *[other] клеток
}. Ближе всего: { LIST($places, joiner: "or") }.
instead-some-places = { CAPITAL($piece) } может попасть на { $count } { $count ->
    [one] клетку
    [few] клетки
   *[other] клеток
}. Например: { LIST($places, joiner: "or") }.
instead-place-if-relocated = { $place } (переносом)
instead-all-lose = Но это проигрывает партию, сразу или следующим ходом.
instead-relocate = Не сходя с места, { GENDER($insect) ->
    [m] он
   *[f] она
} { $is_refused ->
    [yes] всё же
   *[no] ещё
} может перенести { LIST($movable, case: "acc", joiner: "or") }.
change-pinned = { CAPITAL(LIST($pieces)) } теперь { COUNT($pieces) ->
    [1] под связкой
   *[other] связаны
}.
change-self-pinned = Самосвязка: { LIST($pieces) } теперь { COUNT($pieces) ->
    [1] под связкой
   *[other] связаны
}.
change-released = { CAPITAL(LIST($pieces)) } больше не { COUNT($pieces) ->
    [1] под связкой
   *[other] связаны
}.
change-no-pins = Связки не появились и не исчезли.
change-second-time = После этого хода позиция возникает второй раз. Третий раз — ничья.
change-must-pass = { CAPITAL(SIDE($side, case: "dat")) } нечего поставить или передвинуть, придётся пасовать.
