gist-legal-result = Можно. Итог: { $headline }
gist-ruling = { $is_legal ->
    [yes] Можно
   *[no] Нельзя
}: { $headline }
gist-headline-as-sentence = { $headline }.
gist-draw = Ничья
gist-repetition = Ничья из-за повторения
gist-lost = Поражение
gist-won = { $side ->
    [you] Твоя победа
   *[other] Победа { SIDE($side, case: "gen") }
}
gist-both-surrounded = Обе Королевы окружены.
gist-surrounded = { CAPITAL($queen) } окружена.
gist-stood-three-times = Одна и та же позиция возникла трижды.
gist-pinned = { this-insect } { GENDER($insect) ->
    [m] связан
   *[f] связана
}
this-insect = { GENDER($insect) ->
    [m] Этот
   *[f] Эта
} { NOUN($insect) }
gist-not-pinned = { this-insect } не { GENDER($insect) ->
    [m] связан
   *[f] связана
}
gist-would-split = Так улей распадётся
gist-lift-splits = Подними { GENDER($insect) ->
    [m] его
   *[f] её
} — и улей распадётся на { $count ->
    [2] две группы
    [3] три группы
   *[other] { $count } { $count ->
        [one] группу
        [few] группы
       *[other] групп
    }
}.
gist-lift-holds = Подними { GENDER($insect) ->
    [m] его
   *[f] её
} — улей останется одной группой.
gist-pin-aside-clear = Кроме связки, здесь { GENDER($insect) ->
    [m] ему
   *[f] ей
} ничто не мешает.
gist-nowhere-to-go = { GENDER($insect) ->
    [m] Этому
   *[f] Этой
} { NOUN($insect, case: "dat") } некуда идти
gist-places-to-go = { CAPITAL($piece) } может попасть на { $count } { $count ->
    [one] клетку
    [few] клетки
   *[other] клеток
}
gist-places-marked = { $count ->
    [1] Она отмечена.
   *[other] Они отмечены.
}
gist-can-be-relocated = { GENDER($insect) ->
    [m] Его
   *[f] Её
} может перенести { PIECE($carrier) }.
gist-gaps-left = У { PIECE($queen, case: "gen") } { $count ->
    [1] осталась одна брешь
   *[other] осталось { $count } { $count ->
        [one] брешь
        [few] бреши
       *[other] брешей
    }
}
gist-must-pass = { CAPITAL(SIDE($side, case: "dat")) } придётся пасовать
gist-covered = { CAPITAL($piece) } { GENDER($piece) ->
    [m] накрыт
   *[f] накрыта
}
gist-now-pinned = { CAPITAL($piece) } теперь { GENDER($piece) ->
    [m] связан
   *[f] связана
}
gist-no-longer-pinned = { CAPITAL($piece) } больше не { GENDER($piece) ->
    [m] связан
   *[f] связана
}
gist-relocated = { CAPITAL($piece) } { GENDER($piece) ->
    [m] перенесён
   *[f] перенесена
}
gist-moved = { CAPITAL($piece) } { GENDER($piece) ->
    [m] сделал
   *[f] сделала
} ход
gist-placed = { CAPITAL($piece) } { GENDER($piece) ->
    [m] поставлен
   *[f] поставлена
}
gist-passed = { CAPITAL(SIDE($side)) } { $side ->
    [you] пасуешь
    [they] пасует
   *[colour] пасуют
}
gist-nothing-else-to-do = Ничего другого не оставалось.
deed-passed = { deed-side } { $side ->
    [you] пасуешь
    [they] спасовал
   *[colour] спасовали
}.
deed-side = { $is_reply ->
    [yes] В ответ { SIDE($side) }
   *[no] { CAPITAL(SIDE($side)) }
}
deed-piece = { $is_reply ->
    [yes] В ответ { PIECE($piece) }
   *[no] { CAPITAL($piece) }
}
deed-placed-queen = { deed-side } { $side ->
    [you] ставишь
    [they] поставил
   *[colour] поставили
} Королеву.
deed-placed = { deed-side } { $side ->
    [you] ставишь
    [they] поставил
   *[colour] поставили
} { NOUN($insect, case: "acc") }.
deed-relocated = { $is_reply ->
    [yes] В ответ { PIECE($carrier) }
   *[no] { CAPITAL($carrier) }
} { GENDER($carrier) ->
    [m] перенёс
   *[f] перенесла
} { PIECE($piece, case: "acc") }.
deed-jumped = { deed-piece }{ $is_copying ->
    [yes] , копируя Кузнечика,
   *[no] { "" }
} прыгнул через { $count } { $count ->
    [one] фишку
    [few] фишки
   *[other] фишек
}.
deed-went-over = { deed-piece }{ $is_copying ->
    [yes] , копируя Божью коровку, прошёл
   *[no] { " " }прошла
} по верху.
deed-climbed = { deed-piece }{ $is_copying ->
    [yes] , копируя Жука,
   *[no] { "" }
} залез на { PIECE($below, case: "acc") }.
deed-stepped-onto = { deed-piece } перешёл на { PIECE($below, case: "acc") }.
deed-came-down = { deed-piece } спустился.
deed-slid = { deed-piece }{ $is_copying ->
    [yes] , копируя { NOUN($insect, case: "acc") },
   *[no] { "" }
} { GENDER($piece) ->
    [m] подполз
   *[f] подползла
} к { PIECE($neighbour, case: "dat") }.
gist-play-instead = { $is_placement ->
    [yes] Поставь
   *[no] Передвинь
} { PIECE($other, case: "acc", own: "yes") } на метку.
gist-play-to-free = { $is_placement ->
    [yes] Поставь
   *[no] Передвинь
} { PIECE($other, case: "acc", own: "yes") } на метку, и { PIECE($piece) } освободится.
gist-can-go-where-marked = { CAPITAL($piece) } может пойти туда, где метка.
gist-loses-at-once = Но это сразу проигрывает.
