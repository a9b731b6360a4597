goal-prompt = { CAPITAL(LIST($aims)) }
goal-legal = сделай любой ход по правилам
goal-ends-the-game = Так можно, но это заканчивает партию.
goal-win = окружи Королеву соперника
goal-win-gaps-left = Так можно, но у Королевы соперника ещё { $gaps } { $gaps ->
    [one] брешь
    [few] бреши
   *[other] брешей
}.
goal-win-missed = Так можно, но это не победа.
goal-draw = сделай ничью
goal-draw-missed = Так можно, но это не ничья.
goal-draw-met = Это ничья.
goal-survive = не дай сопернику выиграть следующим ходом
goal-survive-lost = Так можно, но это сразу проигрывает.
goal-survive-missed = Так можно, но тогда победу сопернику принесёт { PIECE($piece) }.
goal-survive-met = Следующим ходом соперник не выиграет.
goal-shut-out = не оставь сопернику места для новых фишек
goal-shut-out-missed = Так можно, но соперник ещё может ставить на { $count ->
    [1] клетку
   *[other] клетки
} с меткой o.
goal-shut-out-met = Сопернику некуда ставить.
goal-force-pass = заставь соперника пасовать
goal-force-pass-missed = Так можно, но сопернику не придётся пасовать.
goal-force-pass-met = Сопернику придётся пасовать.
goal-place-any = поставь фишку из запаса
goal-place-any-there = поставь фишку из запаса { $place }
goal-place-any-missed = Так можно, но новая фишка не поставлена.
goal-place = поставь { $is_unique ->
    [yes] { PIECE($piece, case: "acc", own: "yes") }
   *[no] { NOUN($piece, case: "acc") }
}
goal-place-there = поставь { $is_unique ->
    [yes] { PIECE($piece, case: "acc", own: "yes") }
   *[no] { NOUN($piece, case: "acc") }
} { $place }
goal-place-missed = Так можно, но нужно поставить { $is_unique ->
    [yes] { PIECE($piece, case: "acc", own: "yes") }
   *[no] { NOUN($piece, case: "acc") }
}.
goal-move-any = передвинь фишку на столе
goal-move-any-there = передвинь фишку на столе так, чтобы она встала { $place }
goal-move-any-missed = Так можно, но нужно передвинуть фишку на столе.
goal-move = передвинь { PIECE($piece, case: "acc", own: "yes") }
goal-move-there = передвинь { PIECE($piece, case: "acc", own: "yes") } так, чтобы { GENDER($piece) ->
    [m] он встал
   *[f] она встала
} { $place }
goal-move-missed = Так можно, но нужно передвинуть { PIECE($piece, case: "acc", own: "yes") }.
goal-relocate = перенеси { PIECE($piece, case: "acc", own: "yes") }
goal-relocate-there = перенеси { PIECE($piece, case: "acc", own: "yes") } так, чтобы { GENDER($piece) ->
    [m] он встал
   *[f] она встала
} { $place }
goal-relocate-missed = Так можно, но нужно перенести { PIECE($piece, case: "acc", own: "yes") }.
goal-relocate-unaided = Так можно, но { PIECE($piece) } идёт туда { GENDER($piece) ->
    [m] сам
   *[f] сама
}, без переноса.
goal-on-named-hex = на { $hex }
goal-beside = рядом с { PIECE($piece, case: "ins") }
goal-where-the-text-says = туда, куда сказано в тексте
goal-both-places = { $first } и { $second }
goal-reach = сделай так, чтобы фишка встала { $place }
goal-reach-missed = Так можно, но фишка должна встать { $place }.
goal-reach-secret-missed = Так можно, но это другая клетка.
goal-no-self-pin = не создай новых связок своим фишкам
goal-no-self-pin-missed = Так можно, но под связкой { COUNT($pieces) ->
    [1] оказывается
   *[other] оказываются
} { LIST($pieces) }.
goal-pin = свяжи { PIECE($piece, case: "acc", own: "yes") }
goal-keep-pinned = удержи { PIECE($piece, case: "acc", own: "yes") } под связкой
goal-pin-covered = Так можно, но { PIECE($piece) } { GENDER($piece) ->
    [m] накрыт, а не связан
   *[f] накрыта, а не связана
}.
goal-pin-missed = Так можно, но { PIECE($piece) } не { GENDER($piece) ->
    [m] связан
   *[f] связана
}.
goal-pin-met = { CAPITAL($piece) } { GENDER($piece) ->
    [m] связан
   *[f] связана
}.
goal-free = освободи { PIECE($piece, case: "acc", own: "yes") }
goal-keep-free = оставь { PIECE($piece, case: "acc", own: "yes") } без связки
goal-free-covered = Так можно, но после этого { PIECE($piece) } { GENDER($piece) ->
    [m] накрыт
   *[f] накрыта
}.
goal-free-pinned = Так можно, но после этого { PIECE($piece) } { GENDER($piece) ->
    [m] связан
   *[f] связана
}.
goal-free-met = { CAPITAL($piece) } не { GENDER($piece) ->
    [m] связан
   *[f] связана
}.
goal-relieve = свяжи { LIST($prisoners, case: "acc") } другой фишкой, чтобы { PIECE($piece) } { GENDER($piece) ->
    [m] мог
   *[f] могла
} уйти
goal-relieve-left = Так можно, но { PIECE($piece, case: "dat") } надо стоять, пока связку не примет другая фишка.
goal-relieve-stuck = Так можно, но после этого { PIECE($piece) } не может ходить.
goal-relieve-missed = Так можно, но без { PIECE($piece, case: "gen") } связка { LIST($prisoners, case: "gen") } пропадёт.
goal-relieve-met = { CAPITAL($piece) } может уйти.
goal-cover = накрой { PIECE($piece, case: "acc", own: "yes") }
goal-cover-missed = Так можно, но на { PIECE($piece, case: "prep") } никого нет.
goal-cover-met = { CAPITAL($piece) } { GENDER($piece) ->
    [m] накрыт
   *[f] накрыта
}.
goal-stop = оставь { PIECE($piece, case: "acc", own: "yes") } без ходов
goal-stop-missed = Так можно, но { PIECE($piece) } ещё может ходить: смотри на поле.
goal-stop-met = У { PIECE($piece, case: "gen") } сейчас нет ходов.
goal-to-named-hex = на { $hex }
goal-to-hex = на клетку { $place }
goal-gate = закрой ворота, чтобы { PIECE($piece) } не { GENDER($piece) ->
    [m] мог
   *[f] могла
} встать { $destination }
goal-gate-open = Так можно, но { PIECE($piece) } всё ещё может встать { $destination }.
goal-gate-climbed = Так можно, но { PIECE($piece) } может залезть на фишку, которая там встала.
goal-gate-missed = Так можно, но { PIECE($piece, case: "dat") } мешают не ворота.
goal-gate-met = Теперь ворота не дают { PIECE($piece, case: "dat") } встать { $destination }.
goal-price = Цена: { LIST($pieces) } теперь { COUNT($pieces) ->
    [1] под связкой
   *[other] связаны
}.
