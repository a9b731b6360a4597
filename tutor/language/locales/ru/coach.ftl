coach-gauge = { $side ->
    [you] Твоя
    [they] Чужая
    [white] Белая
   *[black] Чёрная
}{ "\u00A0" }Королева{ "\u00A0" }{ $dots }
coach-both-gauges = { $theirs }{ "   " }{ $yours }
coach-place-a-piece = Поставь фишку из запаса.
coach-place-the-queen = Сейчас нужно поставить Королеву.
coach-can-win-now = Ты можешь выиграть сейчас.
coach-careful = Осторожно!
coach-must-pass = Тебе придётся пасовать.
coach-winning-piece = Есть победа в { SPELLED($turns) } { $turns ->
    [one] ход
    [few] хода
   *[other] ходов
}: { $how ->
    [placement] поставь { PIECE($piece, case: "acc", own: "yes") }.
    [relocation] перенеси { PIECE($piece, case: "acc", own: "yes") } (метка h).
   *[move] передвинь { PIECE($piece, case: "acc", own: "yes") } (метка h).
}
coach-chosen-piece = Тренер предлагает { $how ->
    [placement] поставить { PIECE($piece, case: "acc") }.
    [relocation] перенести { PIECE($piece, case: "acc") } (метка h).
   *[move] передвинуть { PIECE($piece, case: "acc") } (метка h).
}
coach-winning-move = Есть победа в { SPELLED($turns) } { $turns ->
    [one] ход
    [few] хода
   *[other] ходов
}: { $how ->
    [placement] поставь { PIECE($piece, case: "acc", own: "yes") } на метку.
    [relocation] перенеси { PIECE($piece, case: "acc", own: "yes") } (метка h) на другую метку.
   *[move] передвинь { PIECE($piece, case: "acc", own: "yes") } (метка h) на другую метку.
}
coach-chosen-move = Тренер предлагает { $how ->
    [placement] поставить { PIECE($piece, case: "acc") } на метку.
    [relocation] перенести { PIECE($piece, case: "acc") } (метка h) на другую метку.
   *[move] передвинуть { PIECE($piece, case: "acc") } (метка h) на другую метку.
}
coach-ask-again = Спроси ещё раз, чтобы узнать куда.
coach-merit = { $gain ->
    [queen-down] Когда { PIECE($piece) } будет на столе, твои фишки смогут двигаться.
    [makes-room] Этот ход даёт { PIECE($piece, case: "dat") } больше места.
    [frees] Этот ход освобождает { PIECE($piece, case: "acc") }.
    [climbs] Этот ход ведёт { PIECE($piece, case: "acc") } по верху улья к Королеве соперника.
    [guards] Этот ход ставит { PIECE($piece, case: "acc") } на стражу у твоей Королевы.
    [new-attacker] Этот ход вводит нового нападающего: следующим ходом он сможет встать у Королевы соперника.
    [aims] После этого хода { PIECE($piece) } сможет встать у Королевы соперника.
    [denies] Этот ход оставляет сопернику меньше клеток для новых фишек.
    [dodges] Этот ход спасает { PIECE($piece, case: "acc") } от связки на следующем ходу.
    [approaches] Этот ход приближает { PIECE($piece, case: "acc") } к Королеве соперника.
    [saves-ants] Первая фишка часто застревает, а этот ход бережёт твоих Муравьёв на потом.
   *[develops] Этот ход вводит в игру ещё одну фишку.
}
coach-would-threaten = Тогда ты будешь грозить выиграть { $is_relocation ->
    [yes] переносом { PIECE($piece, case: "gen", own: "yes") }
   *[no] ходом { PIECE($piece, case: "gen", own: "yes") }
}.
coach-outlook = { $outlook ->
    [wins] Победа доказана при любом ответе.
    [saves] Соперник грозит выиграть в { SPELLED($turns) } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }, а этот ход ему мешает.
    [loses] Как ни играй, соперник может выиграть не больше чем за { SPELLED($turns) } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }.
   *[safe] После этого хода у соперника нет верной победы за { SPELLED($turns) } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }.
}
caution-surrounds-own = Этот ход окружает твою же Королеву и сразу проигрывает.
caution-can-now-win = Теперь соперник может выиграть { $is_relocation ->
    [yes] переносом
   *[no] ходом
} { PIECE($piece, case: "gen") }.
caution-can-still-win = Соперник всё ещё может выиграть { $is_relocation ->
    [yes] переносом
   *[no] ходом
} { PIECE($piece, case: "gen") }.
caution-crowds = У твоей Королевы останется одна брешь (метка o). Если соперник её закроет, ты проиграешь.
caution-crowded = После твоего хода у твоей Королевы всего { $gaps } { $gaps ->
    [one] брешь
    [few] бреши
   *[other] брешей
}.
caution-self-pin = Этот ход связывает { LIST($pieces, case: "acc") }. Возможно, оно того стоит.
moment-missed = { CAPITAL(SIDE($side)) } { moment-misses } победу в { SPELLED($turns) } { $turns ->
    [one] ход
    [few] хода
   *[other] ходов
}
moment-misses = { $side ->
    [you] упускаешь
    [they] упускает
   *[colour] упускают
}
moment-allows = { $side ->
    [you] даёшь
    [they] даёт
   *[colour] дают
}
moment-allowed = { CAPITAL(SIDE($side)) } { moment-allows } выиграть в { SPELLED($turns) } { $turns ->
    [one] ход
    [few] хода
   *[other] ходов
}
moment-surrounded-own = { CAPITAL(SIDE($side)) } { $side ->
    [you] окружаешь
    [they] окружает
   *[colour] окружают
} свою же Королеву
moment-missed-and-allowed = { CAPITAL(SIDE($side)) } { moment-misses } победу в { SPELLED($missed) } { $missed ->
    [one] ход
    [few] хода
   *[other] ходов
} и { moment-allows } выиграть в { SPELLED($allowed) } { $allowed ->
    [one] ход
    [few] хода
   *[other] ходов
}
moment-missed-and-lost = { CAPITAL(SIDE($side)) } { moment-misses } победу в { SPELLED($missed) } { $missed ->
    [one] ход
    [few] хода
   *[other] ходов
} и сразу { $side ->
    [you] проигрываешь
    [they] проигрывает
   *[colour] проигрывают
}
moments-none = { $is_yours ->
    [yes] У тебя нет
   *[no] Нет
} ни упущенных, ни подаренных побед в { SPELLED($turns) } { $turns ->
    [one] ход
    [few] хода
   *[other] ходов
}.
moments-summary = Расчёт на { SPELLED($turns) } { $turns ->
    [one] ход
    [few] хода
   *[other] ходов
} вперёд: { LIST($tallies, joiner: "semicolon") }.
moments-tally-missed = { SIDE($side) } { moment-misses } { $missed }
moments-tally-allowed = { SIDE($side) } { $side ->
    [you] даришь
    [they] дарит
   *[colour] дарят
} { $allowed }
moments-tally-both = { SIDE($side) } { moment-misses } { $missed } и { $side ->
    [you] даришь
    [they] дарит
   *[colour] дарят
} { $allowed }
moments-wins = { $count } { $count ->
    [one] победу
    [few] победы
   *[other] побед
}
moments-forced = На полуходе { $ply } при любой { $loser ->
    [you] твоей игре
   *[other] игре { SIDE($loser, case: "gen") }
} у { SIDE($winner, case: "gen") } была победа не больше чем за { SPELLED($turns) } { $turns ->
    [one] ход
    [few] хода
   *[other] ходов
}.
moments-cleared = На этой глубине на исход не влияет: { LIST($moves) }.
moments-numbered-move = { $side ->
    [you] твой { $number }-й ход
   *[other] { $number }-й { SIDE($side, form: "turn") }
}
