turning-title = { $idea ->
    [self-pin] Связка своей фишки
    [crowded-queen] Теснота у своей Королевы
    [released-pin] Отпущенная фишка
    [eased-attack] Простор чужой Королеве
    [allowed-pin] Зевок связки
    [allowed-cover] Зевок накрытия
    [missed-pin] Упущенная связка
    [missed-cover] Упущенное накрытие
    [missed-escape] Королеве не дали места
    [missed-attack] Упущенная атака
    [missed-release] Фишка не освобождена
   *[missed-placement] Фишка осталась в запасе
}
turning-estimate = По оценке тренера, ошибка стоила { $side ->
    [they] сопернику
   *[other] { SIDE($side, case: "dat") }
} примерно { $wins } { $wins ->
    [one] победы
    [few] побед
   *[other] побед
} в 100 партиях.
turning-unexplained = Тренер не видит простой причины, почему другой ход лучше.
turning-none = Тренер не нашёл у { SIDE($side, case: "gen") } вероятных ошибок.
turning-fact-on-piece = { $idea ->
    [self-pin] Этот ход связал { PIECE($piece, case: "acc") }.
    [released-pin] Этот ход освободил { PIECE($piece, case: "acc") }.
    [allowed-pin] После этого хода { PIECE($piece, case: "acc") } можно было связать.
    [allowed-cover] После этого хода { PIECE($piece, case: "acc") } можно было накрыть.
    [missed-pin] Ход получше связывает { PIECE($piece, case: "acc") }.
    [missed-cover] Ход получше накрывает { PIECE($piece, case: "acc") }.
    [missed-release] Ход получше освобождает { PIECE($piece, case: "acc") }.
   *[missed-placement] Ход получше вводит в игру { PIECE($piece, case: "acc") }.
}
turning-lasting-self-pin = Этот ход связал { PIECE($piece, case: "acc") }, и больше { GENDER($piece) ->
    [m] он не двигался
   *[f] она не двигалась
}.
turning-fact-on-queen = { $idea ->
    [crowded-queen] Этот ход стеснил { PIECE($queen, case: "acc") }: из шести её сторон { $sides ->
        [one] занята
        [few] заняты
       *[other] заняты
    } { $sides }.
    [eased-attack] Этот ход дал { PIECE($queen, case: "dat") } больше места: из шести её сторон { $sides ->
        [one] занята
        [few] заняты
       *[other] заняты
    } лишь { $sides }.
    [missed-escape] Ход получше даёт { PIECE($queen, case: "dat") } больше места: из шести её сторон { $sides ->
        [one] занята
        [few] заняты
       *[other] заняты
    } лишь { $sides }.
   *[missed-attack] Ход получше теснит { PIECE($queen, case: "acc") }: из шести её сторон { $sides ->
        [one] занята
        [few] заняты
       *[other] заняты
    } { $sides }.
}
turning-legend-played = { PIECE($piece) } { GENDER($piece) ->
    [m] пошёл
   *[f] пошла
} сюда
turning-legend-better = { PIECE($piece, case: "dat") }, похоже, лучше сюда
turning-legend-both = { PIECE($played) } { GENDER($played) ->
    [m] пошёл
   *[f] пошла
} сюда, а { PIECE($better, case: "dat") }, похоже, лучше сюда
turning-legend-source = ход начинается здесь
