refusal-game-drawn = Обе Королевы окружены, и партия кончилась ничьей. Больше никто не ходит.
refusal-game-won = { CAPITAL($queen) } окружена со всех шести сторон, и { $winner ->
    [you] победа твоя
    [they] соперник выиграл
   *[colour] { SIDE($winner) } выиграли
}. Больше никто не ходит.
refusal-expansion-not-in-game = { NOUN($insect) } — фишка из дополнения, а эта игра ({ $game_type }) идёт без неё.
refusal-no-such-piece = { CAPITAL(PIECE($piece, case: "gen")) } не существует: таких фишек у каждой стороны всего { $count }.
refusal-no-such-reference = Место для { PIECE($piece, case: "gen") } указано через { PIECE($anchor, case: "acc") }, а этой фишки нет на столе.
refusal-whose-turn = Сейчас { SIDE($side, form: "turn") }, а это { PIECE($piece) }.
refusal-own-hand-only = Ставить можно только из своего запаса.
refusal-own-pieces-only = Двигать можно только свои фишки.
refusal-no-relocation-there = Двигать можно только свои фишки, а перенос на эту клетку невозможен.
refusal-mosquito-cannot-relocate = Рядом с { GENDER($insect) ->
    [m] ним
   *[f] ней
} { PIECE($mosquito) }, но он не касается ненакрытой Мокрицы и потому никого не может перенести.
refusal-no-pillbug-beside = Сдвинуть чужую фишку можно только умением Мокрицы, а рядом с этой фишкой у { SIDE($side, case: "gen") } такого умения ни у кого нет.
refusal-pass = У { SIDE($side, case: "gen") } ещё есть ход по правилам, значит, надо ходить. Пасуют, только когда ходов нет совсем.
refusal-queen-not-placed = { CAPITAL(SIDE($side, form: "queen")) } ещё в запасе, поэтому { $is_relocation ->
    [yes] { PIECE($piece, case: "acc") } нельзя перенести
   *[no] { PIECE($piece) } не может ходить
}. Пока её нет на столе, { SIDE($side, case: "dat") } можно только ставить фишки.
refusal-covered = На { PIECE($piece, case: "prep") } { COUNT($above) ->
    [1] стоит
   *[other] стоят
} { LIST($above) }. Накрытая фишка остаётся на месте.
refusal-frozen = На прошлом ходу { PIECE($piece) } { GENDER($piece) ->
    [m] перенесён
   *[f] перенесена
} { SIDE($opponent, case: "ins") } и потому { GENDER($piece) ->
    [m] заморожен: в этот ход он не ходит, и его
   *[f] заморожена: в этот ход она не ходит, и её
} нельзя перенести.
refusal-carrier-covered = { CAPITAL($carrier) } { GENDER($carrier) ->
    [m] накрыт
   *[f] накрыта
} { PIECE($top, case: "ins") } и не может перенести { PIECE($piece, case: "acc") }.
refusal-carrier-on-top = { CAPITAL($carrier) } на верху улья, а там он всего лишь Жук. Он не может перенести { PIECE($piece, case: "acc") }.
refusal-carrier-frozen = { CAPITAL($carrier) } { GENDER($carrier) ->
    [m] заморожен: на прошлом ходу он перенесён
   *[f] заморожена: на прошлом ходу она перенесена
} { SIDE($opponent, case: "ins") }. { GENDER($carrier) ->
    [m] Он
   *[f] Она
} не может перенести { PIECE($piece, case: "acc") }.
refusal-relocate-stacked = { CAPITAL($piece) } стоит на { PIECE($below, case: "prep") }. { CAPITAL($carrier) } может поднять только фишку, которая на клетке одна.
refusal-relocate-just-moved = { CAPITAL($piece) } { GENDER($piece) ->
    [m] сменил
   *[f] сменила
} клетку на прошлом ходу, поэтому сейчас { PIECE($carrier, case: "dat") } нельзя { GENDER($piece) ->
    [m] его
   *[f] её
} переносить.
refusal-queen-first-turn = { CAPITAL($piece) } не может быть { $side ->
    [you] твоей первой фишкой
   *[other] первой фишкой { SIDE($side, case: "gen") }
}. Она входит на втором, третьем или четвёртом ходу. { queen-first-is-tournament-rule }
queen-first-is-tournament-rule = Это турнирное правило: некоторые издания разрешают начинать с Королевы.
refusal-queen-by-fourth-turn = У { SIDE($side, case: "gen") } четвёртый ход, а Королева ещё в запасе. Её нужно поставить сейчас, так что { PIECE($piece) } подождёт.
refusal-hex-taken = На этой клетке стоит { PIECE($occupant) }.
refusal-place-on-piece = Новую фишку ставят только на пустую клетку.
refusal-place-climber-on-piece = Новую фишку, даже { NOUN($insect, case: "acc") }, ставят только на пустую клетку.
refusal-place-beside-opponent = Эта клетка касается { LIST($touched, case: "gen") }. Новая фишка может касаться только своего цвета.
refusal-colour-of-stack = Цвет стопки — это цвет её верхней фишки.
refusal-place-apart = У этой клетки нет общей стороны ни с одной фишкой, и { PIECE($piece) } окажется отдельно. Новая фишка должна касаться улья.
refusal-one-hive = { CAPITAL($piece) } { GENDER($piece) ->
    [m] связан: если его
   *[f] связана: если её
} поднять, улей распадётся на { $count } { $count ->
    [one] группу
    [few] группы
   *[other] групп
}.
refusal-rejoining = В конце хода они бы снова соединились, но улей нельзя разрывать даже на миг.
refusal-must-move = { CAPITAL($piece) } закончит ход там же, где { GENDER($piece) ->
    [m] начал
   *[f] начала
}. За ход фишка должна сменить клетку.
refusal-relocated-on-top = Перенесённую фишку нужно опустить на пустую клетку.
refusal-mosquito-climbs-as-beetle = Комар встаёт сверху, только копируя Жука{ $touches_beetle ->
    [yes] .
   *[no] , а этот не касается ненакрытого Жука.
}
refusal-ladybug-comes-down = Божья коровка идёт по верху улья, но должна спуститься на пустую клетку.
refusal-cannot-climb = { NOUN($insect) } не может закончить ход на другой фишке.
refusal-off-hive = На этой клетке { PIECE($piece) } не коснётся ни одной фишки.{ $is_beside_old_hex ->
    [yes] { " " }Ведь { GENDER($piece) ->
        [m] его
       *[f] её
    } прежняя клетка опустеет.
   *[no] { "" }
} В конце хода фишка должна примыкать к улью.
refusal-one-step = От { PIECE($piece, case: "gen") } до этого места { $distance } { $distance ->
    [one] клетка
    [few] клетки
   *[other] клеток
}. { NOUN($insect) } ходит только на одну.
refusal-spider-miscounted = { CAPITAL($piece) } попадает туда за { $count } { $count ->
    [one] скольжение
    [few] скольжения
   *[other] скольжений
}, а не за 3. Паук делает ровно три скольжения и не заходит на одну клетку дважды.
refusal-spider-stops-short = Здесь любой путь обрывается раньше третьего.
refusal-spider-loses-touch = Сколько ни скользи, { PIECE($piece) } не попадёт на эту клетку, не оторвавшись от улья.
refusal-spider-gated = Сколько ни скользи, { PIECE($piece) } не попадёт на эту клетку: { LIST($posts) } образуют на пути ворота.
refusal-walled-in = Вокруг { PIECE($piece, case: "gen") } стена из { $count } { $count ->
    [one] фишки
    [few] фишек
   *[other] фишек
}. { GENDER($piece) ->
    [m] Он
   *[f] Она
} только скользит по столу, а выхода нет.
refusal-walled-out = Вокруг этой клетки стена из { $count } { $count ->
    [one] фишки
    [few] фишек
   *[other] фишек
}. { CAPITAL($piece) } только скользит по столу, а входа нет.
refusal-grasshopper-line = Эта клетка не на одной прямой с { PIECE($piece, case: "ins") }. Кузнечик прыгает прямо, в направлении одной из шести своих сторон.
refusal-nothing-to-jump = Клетка { FORM($direction, form: "to") } от { PIECE($piece, case: "gen") } пуста, прыгать не через кого. Кузнечик должен прыгать через соседнюю фишку.
refusal-jump-too-long = Прыгая на { $direction }, { PIECE($piece) } должен встать на первую пустую клетку, сразу за { PIECE($last, case: "ins") }. Через пустую клетку прыгать нельзя.
refusal-ladybug-route = Божья коровка делает ровно два шага по верху улья и один вниз. Ни один такой путь не ведёт { PIECE($piece, case: "acc") } на эту клетку.
refusal-nothing-to-copy = { CAPITAL($piece) } касается только { LIST($touched, case: "gen") }. Своего хода у Комара нет, так что копировать нечего.
refusal-mosquito-on-top = На верху улья { PIECE($piece) } ходит только как Жук, кого бы он ни касался. До этой клетки { $distance } { $distance ->
    [one] шаг
    [few] шага
   *[other] шагов
}, а не 1.
refusal-relocate-reach = Эта клетка не рядом с { PIECE($carrier, case: "ins") }, а { GENDER($carrier) ->
    [m] он
   *[f] она
} может опустить { PIECE($piece, case: "acc") } только на пустую клетку возле себя.
refusal-gated-in = { CAPITAL($piece) } за воротами и не может скользнуть ни на клетку: { LIST($posts) } оставляют слишком узкую щель.
refusal-gate = { CAPITAL(LIST($posts)) } образуют ворота: щель между ними так узка, что { PIECE($piece, case: "dat") } не проскользнуть.
refusal-equal-stacks = Две стопки образуют ворота: на них стоят { LIST($posts) }, высота обеих — { $height }.
refusal-unequal-stacks = Две стопки образуют ворота: на них стоят { LIST($posts) }, высота стопок — { $first } и { $second }.
refusal-step-heights = Если поднять { PIECE($piece, case: "acc") }, шаг начинается на высоте { $start } и кончается на высоте { $end }. Оба столба выше.
refusal-relocation-heights = Если поднять { PIECE($piece, case: "acc") }, шаг { $is_up ->
    [yes] вверх
   *[no] вниз
} начинается на высоте { $start } и кончается на высоте { $end }. Оба столба выше.
refusal-lost-contact = При этом скольжении { PIECE($piece) } оторвётся от улья: ни одна фишка не касается сразу и старой, и новой клетки.
refusal-lost-contact-on-route = На { $number }-м скольжении { PIECE($piece) } оторвётся от улья: ни одна фишка не касается сразу и старой, и новой клетки.
refusal-no-other-way = { $insect ->
    [spider] Другого пути в три скольжения туда нет.
    [ladybug] Другого пути в три шага туда нет.
   *[ant] Другого пути туда нет.
}
