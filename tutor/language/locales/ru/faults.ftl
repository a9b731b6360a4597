fault-of-start = { $flaw ->
    [white-has-not-started] Начинают белые, но у них нет фишек на столе.
   *[black-has-not-started] У чёрных нет фишек на столе, значит, у белых должна быть ровно одна, а ход — за чёрными.
}
fault-split = Это не один улей, а { $groups } { $groups ->
    [one] группа
    [few] группы
   *[other] групп
}: { PIECE($stray) } не соединяется с { PIECE($other, case: "ins") }.
fault-not-in-set = { CAPITAL($piece) } не входит в игру { $game_type }.
fault-too-many-turns = У { SIDE($opponent, case: "gen") } слишком много фишек на столе: у { SIDE($side, case: "gen") } ещё нет Королевы, значит, позади { $turns } { $turns ->
    [one] ход
    [few] хода
   *[other] ходов
}, а раз сейчас { SIDE($mover, form: "turn") }, у { SIDE($opponent, case: "gen") } позади { $opponents_turns } { $opponents_turns ->
    [one] ход
    [few] хода
   *[other] ходов
}.
fault-of-piece = { $flaw ->
    [cannot-climb] { CAPITAL($piece) } стоит на фишке. Так могут только Жук и Комар.
    [climbed-too-soon] { CAPITAL($piece) } наверху, но фишки не двигаются, пока не поставлена их Королева.
    [queen-overdue] { CAPITAL($piece) } опоздала: она должна быть среди первых четырёх фишек { SIDE($piece, case: "gen") }.
    [last-moved-absent] Указано, что последней двигалась фишка «{ PIECE($piece) }», но её нет на столе.
    [last-moved-covered] Указано, что последней двигалась фишка «{ PIECE($piece) }», но она накрыта.
    [last-moved-too-soon] Указано, что последней двигалась фишка «{ PIECE($piece) }», но { SIDE($opponent, form: "queen") } ещё не поставлена.
   *[last-moved-by-nothing] Указано, что последней двигалась фишка «{ PIECE($piece) }», но прошлый ход был у { SIDE($opponent, case: "gen") }, а у них нет Мокрицы или Комара, которые могли бы её туда перенести.
}
