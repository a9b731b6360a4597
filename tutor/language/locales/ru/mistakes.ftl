mistake-game-over = Партия окончена
mistake-game-drawn-why = Обе Королевы окружены, больше никто не ходит.
mistake-game-won-why = { CAPITAL($queen) } окружена, больше никто не ходит.
mistake-pass = { CAPITAL(SIDE($side, case: "dat")) } нельзя пасовать
mistake-pass-why = У { SIDE($side, case: "gen") } ещё есть ход, а значит, надо ходить.
mistake-not-in-game = В этой игре нет такой фишки
mistake-not-in-game-why = В эту игру ({ $game_type }) не входит { $piece }.
mistake-no-such-reference = Такого места нет
mistake-no-such-reference-why = Оно указано через { PIECE($anchor, case: "acc") }, а этой фишки нет на столе.
mistake-other-sides-piece = { $owner ->
    [you] Это { GENDER($insect) ->
        [m] твой
       *[f] твоя
    } { NOUN($insect) }
   *[other] Это { NOUN($insect) } { SIDE($owner, case: "gen") }
}
mistake-not-your-turn = Не твой ход
mistake-not-yours = Это не { GENDER($insect) ->
    [m] твой
   *[f] твоя
} { NOUN($insect) }
mistake-out-of-turn-why = { $lead ->
    [pin-aside] Если забыть о связке, сейчас { SIDE($mover, form: "turn") }.
   *[none] Сейчас { SIDE($mover, form: "turn") }.
}
mistake-turn-and-far-start-why = { $lead ->
    [pin-aside] Если забыть о связке, сейчас { SIDE($mover, form: "turn") }, а { PIECE($carrier) } может перенести только соседнюю фишку.
   *[none] Сейчас { SIDE($mover, form: "turn") }, а { PIECE($carrier) } может перенести только соседнюю фишку.
}
mistake-turn-and-far-landing-why = { $lead ->
    [pin-aside] Если забыть о связке, сейчас { SIDE($mover, form: "turn") }, а { PIECE($carrier) } может опустить фишку только рядом с собой.
   *[none] Сейчас { SIDE($mover, form: "turn") }, а { PIECE($carrier) } может опустить фишку только рядом с собой.
}
mistake-queen-not-placed = Королева ещё не поставлена
mistake-queen-not-placed-why = { $lead ->
    [whose-turn] Сейчас { SIDE($mover, form: "turn") }, но двигать ничего нельзя, пока не поставлена { SIDE($side, form: "queen") }.
   *[none] Двигать ничего нельзя, пока не поставлена { SIDE($side, form: "queen") }.
}
mistake-covered = { this-insect } { GENDER($insect) ->
    [m] накрыт
   *[f] накрыта
}
mistake-covered-why = { $lead ->
    [whose-turn] Сейчас { SIDE($mover, form: "turn") }, но на
   *[none] На
} { GENDER($insect) ->
    [m] нём
   *[f] ней
} стоит { PIECE($top) }.
mistake-frozen = { this-insect } { GENDER($insect) ->
    [m] заморожен
   *[f] заморожена
}
mistake-frozen-why = { GENDER($insect) ->
    [m] Он перенесён
   *[f] Она перенесена
} { SIDE($side, case: "ins") } на прошлом ходу.
mistake-stacked = { this-insect } на стопке
mistake-stacked-why = { $lead ->
    [whose-turn] Сейчас { SIDE($mover, form: "turn") }, но перенести можно только фишку, которая на клетке одна.
   *[none] Перенести можно только фишку, которая на клетке одна.
}
mistake-just-moved = { this-insect } только что { GENDER($insect) ->
    [m] двигался
   *[f] двигалась
}
mistake-just-moved-why = { $lead ->
    [whose-turn] Сейчас { SIDE($mover, form: "turn") }, но фишку, которая двигалась на прошлом ходу, переносить нельзя.
   *[none] Фишку, которая двигалась на прошлом ходу, переносить нельзя.
}
mistake-carrier-unavailable = { NOUN($insect) } сейчас не переносит
mistake-carrier-covered-why = { $lead ->
    [pin-aside] Если забыть о связке, { PIECE($carrier) } { GENDER($carrier) ->
        [m] накрыт
       *[f] накрыта
    }.
    [whose-turn] Сейчас { SIDE($mover, form: "turn") }, но { PIECE($carrier) } { GENDER($carrier) ->
        [m] накрыт
       *[f] накрыта
    }.
   *[none] { CAPITAL($carrier) } { GENDER($carrier) ->
        [m] накрыт
       *[f] накрыта
    }.
}
mistake-carrier-on-top-why = { $lead ->
    [pin-aside] Если забыть о связке, { PIECE($carrier) } стоит на верху улья.
    [whose-turn] Сейчас { SIDE($mover, form: "turn") }, но { PIECE($carrier) } стоит на верху улья.
   *[none] { CAPITAL($carrier) } стоит на верху улья.
}
mistake-carrier-frozen-why = { $lead ->
    [pin-aside] Если забыть о связке, { PIECE($carrier) } { GENDER($carrier) ->
        [m] заморожен
       *[f] заморожена
    }.
    [whose-turn] Сейчас { SIDE($mover, form: "turn") }, но { PIECE($carrier) } { GENDER($carrier) ->
        [m] заморожен
       *[f] заморожена
    }.
   *[none] { CAPITAL($carrier) } { GENDER($carrier) ->
        [m] заморожен
       *[f] заморожена
    }.
}
mistake-far-start = До { NOUN($insect, case: "gen") } не дотянуться
mistake-far-start-why = { $lead ->
    [pin-aside] Если забыть о связке, { PIECE($carrier) } может перенести только соседнюю фишку.
   *[none] { CAPITAL($carrier) } может перенести только соседнюю фишку.
}
mistake-far-landing = Слишком далеко от { NOUN($insect, case: "gen") }
mistake-far-landing-why = { $lead ->
    [pin-aside] Если забыть о связке, { PIECE($carrier) } может опустить фишку только рядом с собой.
    [whose-turn] Сейчас { SIDE($mover, form: "turn") }, но { PIECE($carrier) } может опустить фишку только рядом с собой.
   *[none] { CAPITAL($carrier) } может опустить фишку только рядом с собой.
}
mistake-can-relocate-that = Зато { GENDER($insect) ->
    [m] он
   *[f] она
} может перенести { PIECE($neighbour, case: "acc") }: выбери сначала эту фишку, потом клетку.
mistake-can-relocate-another = Зато { GENDER($insect) ->
    [m] он
   *[f] она
} может перенести другого соседа: выбери сначала ту фишку, потом клетку.
mistake-can-relocate = Зато { GENDER($insect) ->
    [m] он
   *[f] она
} может перенести соседа.
mistake-queen-too-soon = Королеве ещё рано
mistake-queen-too-soon-why = Она не может быть { $side ->
    [you] твоей первой фишкой
   *[other] первой фишкой { SIDE($side, case: "gen") }
}. { queen-first-is-tournament-rule }
mistake-queen-due = Королева не может ждать
mistake-queen-due-why = У { SIDE($side, case: "gen") } четвёртый ход, и её нужно поставить сейчас.
mistake-touches-opponent = Рядом { $opponent ->
    [you] твоя фишка
   *[other] фишка { SIDE($opponent, case: "gen") }
}
mistake-touches-opponent-why = Новая фишка может касаться только своего цвета.
mistake-place-apart = Это слишком далеко
mistake-place-apart-why = Новая фишка должна касаться улья.
mistake-hex-taken = Там уже стоит фишка
mistake-place-on-piece-why = Новую фишку нельзя ставить на { PIECE($occupant, case: "acc") }.
mistake-relocated-on-top-why = { $lead ->
    [pin-aside] Если забыть о связке, перенесённую фишку нужно опустить на стол.
    [whose-turn] Сейчас { SIDE($mover, form: "turn") }, но перенесённую фишку нужно опустить на стол.
   *[none] Перенесённую фишку нужно опустить на стол.
}
mistake-no-beetle-to-copy-why = { $lead ->
    [pin-aside] Если забыть о связке, { PIECE($piece) } не касается Жука, которого мог бы скопировать, и не может встать сверху.
   *[none] { CAPITAL($piece) } не касается Жука, которого мог бы скопировать, и не может встать сверху.
}
mistake-cannot-climb-why = { $lead ->
    [pin-aside] Если забыть о связке, { NOUN($insect) } не может встать на { PIECE($occupant, case: "acc") }.
   *[none] { CAPITAL(NOUN($insect)) } не может встать на { PIECE($occupant, case: "acc") }.
}
mistake-goes-nowhere = Это ход на месте
mistake-goes-nowhere-why = { $lead ->
    [pin-aside] Если забыть о связке, фишка не может закончить ход там, где начала.
    [whose-turn] Сейчас { SIDE($mover, form: "turn") }, но фишка не может закончить ход там, где начала.
   *[none] Фишка не может закончить ход там, где начала.
}
mistake-off-hive = Это уход из улья
mistake-off-hive-why = { $lead ->
    [pin-aside] Если забыть о связке, там { PIECE($piece) } не коснётся ни одной фишки.
    [whose-turn] Сейчас { SIDE($mover, form: "turn") }, но там { PIECE($piece) } не коснётся ни одной фишки.
   *[none] Там { PIECE($piece) } не коснётся ни одной фишки.
}
mistake-step = Слишком далеко для { NOUN($insect, case: "gen") }
mistake-step-why = { $is_copying ->
    [yes] { $lead ->
        [pin-aside] Если забыть о связке, то, копируя { NOUN($insect, case: "acc") }, он делает один шаг, а туда { $distance } { $distance ->
            [one] шаг
            [few] шага
           *[other] шагов
        }.
       *[none] Копируя { NOUN($insect, case: "acc") }, он делает один шаг, а туда { $distance } { $distance ->
            [one] шаг
            [few] шага
           *[other] шагов
        }.
    }
   *[no] { $lead ->
        [pin-aside] Если забыть о связке, { NOUN($insect) } делает один шаг, а туда { $distance } { $distance ->
            [one] шаг
            [few] шага
           *[other] шагов
        }.
       *[none] { CAPITAL(NOUN($insect)) } делает один шаг, а туда { $distance } { $distance ->
            [one] шаг
            [few] шага
           *[other] шагов
        }.
    }
}
mistake-spider = Слишком { $is_too_near ->
    [yes] близко
   *[no] далеко
} для Паука
mistake-spider-why = { $is_copying ->
    [yes] { $lead ->
        [pin-aside] Если забыть о связке, то, копируя Паука, он делает ровно 3 шага, а туда — { $count }.
       *[none] Копируя Паука, он делает ровно 3 шага, а туда — { $count }.
    }
   *[no] { $lead ->
        [pin-aside] Если забыть о связке, Паук делает ровно 3 шага, а туда — { $count }.
       *[none] Паук делает ровно 3 шага, а туда — { $count }.
    }
}
mistake-no-way-out = Выхода нет
mistake-no-way-out-why = { $lead ->
    [pin-aside] Если забыть о связке, { PIECE($piece) } со всех сторон за стеной, а ходит только по столу.
   *[none] { CAPITAL($piece) } со всех сторон за стеной, а ходит только по столу.
}
mistake-no-way-in = Входа нет
mistake-no-way-in-why = { $lead ->
    [pin-aside] Если забыть о связке, вокруг этого места стена, а { PIECE($piece) } ходит только по столу.
   *[none] Вокруг этого места стена, а { PIECE($piece) } ходит только по столу.
}
mistake-crooked = Это не по прямой
mistake-crooked-why = { $is_copying ->
    [yes] { $lead ->
        [pin-aside] Если забыть о связке, то, копируя Кузнечика, он прыгает прямо, в направлении одной из своих сторон.
       *[none] Копируя Кузнечика, он прыгает прямо, в направлении одной из своих сторон.
    }
   *[no] { $lead ->
        [pin-aside] Если забыть о связке, Кузнечик прыгает прямо, в направлении одной из своих сторон.
       *[none] Кузнечик прыгает прямо, в направлении одной из своих сторон.
    }
}
mistake-long-jump = Слишком длинный прыжок
mistake-long-jump-why = { $is_copying ->
    [yes] { $lead ->
        [pin-aside] Если забыть о связке, то, копируя Кузнечика, он должен встать сразу за { PIECE($last, case: "ins") }.
       *[none] Копируя Кузнечика, он должен встать сразу за { PIECE($last, case: "ins") }.
    }
   *[no] { $lead ->
        [pin-aside] Если забыть о связке, Кузнечик должен встать при первой возможности, сразу за { PIECE($last, case: "ins") }.
       *[none] Кузнечик должен встать при первой возможности, сразу за { PIECE($last, case: "ins") }.
    }
}
mistake-no-jump = Не через кого прыгать
mistake-no-jump-why = { $is_copying ->
    [yes] { $lead ->
        [pin-aside] Если забыть о связке, то, копируя Кузнечика, он должен прыгать через соседнюю фишку.
       *[none] Копируя Кузнечика, он должен прыгать через соседнюю фишку.
    }
   *[no] { $lead ->
        [pin-aside] Если забыть о связке, Кузнечик должен прыгать через соседнюю фишку.
       *[none] Кузнечик должен прыгать через соседнюю фишку.
    }
}
mistake-ladybug = Божьей коровке туда не попасть
mistake-ladybug-why = { $is_copying ->
    [yes] { $lead ->
        [pin-aside] Если забыть о связке, то, копируя Божью коровку, он делает ровно два шага по верху и один вниз.
       *[none] Копируя Божью коровку, он делает ровно два шага по верху и один вниз.
    }
   *[no] { $lead ->
        [pin-aside] Если забыть о связке, Божья коровка делает ровно два шага по верху и один вниз.
       *[none] Божья коровка делает ровно два шага по верху и один вниз.
    }
}
mistake-nothing-to-copy = Некого копировать
mistake-nothing-to-copy-why = { $lead ->
    [pin-aside] Если забыть о связке, { PIECE($piece) } касается только другого Комара.
   *[none] { CAPITAL($piece) } касается только другого Комара.
}
mistake-mosquito-on-top = Сверху это слишком далеко
mistake-mosquito-on-top-why = { $lead ->
    [pin-aside] Если забыть о связке, на верху улья Комар делает один шаг, а туда { $distance } { $distance ->
        [one] шаг
        [few] шага
       *[other] шагов
    }.
   *[none] На верху улья Комар делает один шаг, а туда { $distance } { $distance ->
        [one] шаг
        [few] шага
       *[other] шагов
    }.
}
mistake-loses-touch = Этот шаг отрывает от улья
mistake-loses-touch-why = { $lead ->
    [pin-aside] Если забыть о связке, по пути { PIECE($piece, case: "dat") } будет не за что держаться.
    [whose-turn] Сейчас { SIDE($mover, form: "turn") }, но по пути { PIECE($piece, case: "dat") } будет не за что держаться.
   *[none] По пути { PIECE($piece, case: "dat") } будет не за что держаться.
}
mistake-gate = Щель слишком узкая
mistake-gate-why = { $lead ->
    [pin-aside] Если забыть о связке, { PIECE($piece) } не протиснется между { LIST($posts, case: "ins") }.
    [whose-turn] Сейчас { SIDE($mover, form: "turn") }, но { PIECE($piece) } не протиснется между { LIST($posts, case: "ins") }.
   *[none] { CAPITAL($piece) } не протиснется между { LIST($posts, case: "ins") }.
}
mistake-high-gate = Стопки слишком высокие
mistake-high-gate-why = { $lead ->
    [pin-aside] Если забыть о связке, { PIECE($piece) } не пройдёт между стопками, на которых стоят { LIST($posts) }.
    [whose-turn] Сейчас { SIDE($mover, form: "turn") }, но { PIECE($piece) } не пройдёт между стопками, на которых стоят { LIST($posts) }.
   *[none] { CAPITAL($piece) } не пройдёт между стопками, на которых стоят { LIST($posts) }.
}
mistake-like-posts = { OWNER($piece) ->
    [you] { $case ->
        [ins] твоими
       *[nom] твои
    } { like-insects }
    [they] { like-insects } соперника
    [white] { $case ->
        [ins] белыми
       *[nom] белые
    } { like-insects }
   *[black] { $case ->
        [ins] чёрными
       *[nom] чёрные
    } { like-insects }
}
like-insects = { $case ->
    [ins] { NOUN($piece, form: "plural", case: "ins") }
   *[nom] { NOUN($piece, form: "plural") }
}
