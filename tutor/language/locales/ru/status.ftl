status-won = { CAPITAL(SIDE($loser, form: "queen")) } окружена: победа { SIDE($winner, case: "gen") }.
status-drawn = Обе Королевы окружены: ничья.
status-repetition = Ничья из-за повторения: одна и та же позиция была после полуходов { LIST($plies) }. (Полуход — это ход одной стороны.)
status-to-move = { CAPITAL(SIDE($side, form: "turn")) }.
status-label-won = { CAPITAL(SIDE($loser, form: "queen")) } окружена: победа { SIDE($winner, case: "gen") }
status-label-drawn = Обе Королевы окружены: ничья
status-label-to-move = { CAPITAL(SIDE($side, form: "turn")) }
status-played-last = Последний ход: { PIECE($piece) }
status-side-relocated = { CAPITAL(SIDE($side)) } перенесли { PIECE($piece, case: "acc") }
status-side-passed = { CAPITAL(SIDE($side)) } спасовали
status-carrier-relocated = { CAPITAL($piece) } { GENDER($piece) ->
    [m] перенесён
   *[f] перенесена
} { LIST($carriers, case: "ins", joiner: "or") }
status-was-placed = { CAPITAL($piece) } { GENDER($piece) ->
    [m] поставлен
   *[f] поставлена
}
status-moved = { CAPITAL($piece) } { GENDER($piece) ->
    [m] сделал
   *[f] сделала
} ход
status-moved-or-relocated = { CAPITAL($piece) } { GENDER($piece) ->
    [m] сделал ход или перенесён
   *[f] сделала ход или перенесена
}
status-piece-on = { $case ->
    [prep] { PIECE($top, case: "prep") }
   *[nom] { PIECE($top) }
} на { PIECE($below, case: "prep") }
status-stack = Стопка: { $stack }.
status-buried-queen = { CAPITAL($queen) } под { PIECE($top, case: "ins") }.
status-last-turn-moved = Прошлым ходом передвинули { PIECE($piece, case: "acc") }.
status-last-turn-relocated = Прошлым ходом соперник перенёс { PIECE($piece, case: "acc") }.
status-record-ending = { $ending }.
status-record-claims-win = В записи указана победа { SIDE($winner, case: "gen") }, хотя ни одна Королева не окружена.
status-record-claims-draw = В записи указана ничья, хотя ни одна Королева не окружена.
status-record-illegal-ply = Полуход { $ply }, '{ $move }', — против правил.
status-record-how-to-stop = { $option } остановит партию перед ним.
