idea-subject = { $subject ->
    [this-move] Этот ход
    [games-move] Ход из партии
   *[that] Такой ход
}
idea-effects = { idea-subject } { LIST($effects) }.
idea-effects-apart = { idea-subject } { $first }. А ещё он { $second }.
idea-drops-queen = { idea-subject } опускает { PIECE($queen, case: "acc") } в колодец.
idea-effect-on-game = { $effect ->
    [draws] окружает обеих Королев и даёт ничью
    [shuts-out] не оставляет сопернику клеток для новой фишки
   *[surrounds] закрывает последнюю брешь
}
idea-effect-on-queen = { $effect ->
    [surrounds-own] окружает { PIECE($queen, case: "acc") } и сразу проигрывает
    [crowds] занимает клетку у { PIECE($queen, case: "gen") }
    [opens] открывает клетку у { PIECE($queen, case: "gen") }
    [moves-gap] смещает последнюю брешь у { PIECE($queen, case: "gen") }
    [moves-queen] уводит { PIECE($queen, case: "acc") }
    [drags-queen] переносит { PIECE($queen, case: "acc") }
   *[fills] занимает клетку у { PIECE($queen, case: "gen") }
}
idea-effect-on-piece = { $effect ->
    [cuts-route] связывает { PIECE($piece, case: "acc") }: пути мимо { GENDER($piece) ->
        [m] него
       *[f] неё
    } больше нет
    [keeps-stuck] удерживает { PIECE($piece, case: "acc") } на месте
    [covers] накрывает { PIECE($piece, case: "acc") }
    [freezes] замораживает { PIECE($piece, case: "acc") } на один ход
    [gates] закрывает ворота перед { PIECE($piece, case: "ins") }
    [blocks] не пускает { PIECE($piece, case: "acc") } на нужную клетку
    [frees] освобождает { PIECE($piece, case: "acc") }
    [unloads] освобождает { PIECE($piece, case: "acc") }: на { GENDER($piece) ->
        [m] нём
       *[f] ней
    } больше ничто не держится
    [shares-gap] превращает победный ход { PIECE($piece, case: "gen") } в ничейный
    [takes-over] принимает на себя связку { PIECE($piece, case: "gen") }
    [admits] пускает { PIECE($piece, case: "acc") } на прежде недоступную клетку
    [ignores] не мешает { PIECE($piece, case: "dat") }
   *[pins] связывает { PIECE($piece, case: "acc") }
}
idea-effect-by-moved = { $effect ->
    [links] освобождает { PIECE($piece, case: "acc") }: группы соединяет и { PIECE($moved) }
   *[hangs-on] связывает { PIECE($piece, case: "acc") }: { PIECE($moved) } держится только на { GENDER($piece) ->
        [m] нём
       *[f] ней
    }
}
idea-effect-on-relocation = { $effect ->
    [gates] закрывает ворота, так что { PIECE($carrier) } не может перенести { PIECE($piece, case: "acc") } на нужную клетку
    [admits] даёт { PIECE($carrier, case: "dat") } перенести { PIECE($piece, case: "acc") } на прежде недоступную клетку
    [ignores] не мешает { PIECE($carrier, case: "dat") } перенести { PIECE($piece, case: "acc") }
   *[blocks] не даёт { PIECE($carrier, case: "dat") } перенести { PIECE($piece, case: "acc") } на нужную клетку
}
threat-by-move = { CAPITAL($piece) } { $is_past ->
    [yes] { GENDER($piece) ->
        [m] грозил
       *[f] грозила
    }
   *[no] грозит
} окружить { PIECE($queen, case: "acc") }.
threat-from-hand = { CAPITAL($piece) } из запаса { $is_past ->
    [yes] { GENDER($piece) ->
        [m] грозил
       *[f] грозила
    }
   *[no] грозит
} окружить { PIECE($queen, case: "acc") }.
threat-by-relocation = { CAPITAL($carrier) } { $is_past ->
    [yes] { GENDER($carrier) ->
        [m] грозил
       *[f] грозила
    }
   *[no] грозит
} выиграть, перенеся { PIECE($piece, case: "acc") }.
idea-queen-cannot-run = { CAPITAL($queen) } убежала бы, но { $rule ->
    [covered] она накрыта
    [frozen] она заморожена
    [gate] ей мешают ворота
   *[one-hive] она связана
}.
idea-guard-cannot-leave = { CAPITAL($piece) } { GENDER($piece) ->
    [m] уступил
   *[f] уступила
} бы место, но { $rule ->
    [covered] { GENDER($piece) ->
        [m] он накрыт
       *[f] она накрыта
    }
    [frozen] { GENDER($piece) ->
        [m] он заморожен
       *[f] она заморожена
    }
    [gate] мешают ворота
   *[one-hive] { GENDER($piece) ->
        [m] он связан
       *[f] она связана
    }
}.
idea-hint-draw = Нельзя ли сделать ничью?
idea-hint-shut-out = Встань рядом с каждой клеткой, куда соперник мог бы ставить.
idea-hint-on-queen = { $effect ->
    [opens] Освободи место у { PIECE($queen, case: "gen", own: "yes") }.
    [moves-gap] Не может ли последняя брешь у { PIECE($queen, case: "gen") } оказаться в другом месте?
    [moves-queen] Может ли { PIECE($queen) } уйти?
    [drags-queen] Нельзя ли перенести { PIECE($queen, case: "acc") } на место похуже?
   *[fills] Займи клетку у { PIECE($queen, case: "gen", own: "yes") } фишкой, без которой можно обойтись.
}
idea-hint-on-piece = { $effect ->
    [hangs-on] Найди клетку, которая касается только { PIECE($piece, case: "gen") }.
    [cuts-route] Убери путь, который идёт мимо { PIECE($piece, case: "gen") }.
    [keeps-stuck] Не отпускай { PIECE($piece, case: "acc", own: "yes") }.
    [covers] Накрытая фишка ничего не может. Посмотри на { PIECE($piece, case: "acc", own: "yes") }.
    [freezes] Перенесённая фишка должна отдохнуть. Посмотри на { PIECE($piece, case: "acc", own: "yes") }.
    [gates] Проследи путь { PIECE($piece, case: "gen") }. Где можно закрыть ворота?
    [blocks] Куда хочет пойти { PIECE($piece) } и что может этому помешать?
    [frees] Поищи, как освободить { PIECE($piece, case: "acc", own: "yes") }.
    [links] Соедини группы, которые держит вместе { PIECE($piece) }.
    [unloads] Что держится на { PIECE($piece, case: "prep") }? Нельзя ли это увести?
    [shares-gap] Нельзя ли сделать так, чтобы победный ход { PIECE($piece, case: "gen") } окружил обеих Королев?
    [takes-over] Приведи другую фишку туда, где с ульем её соединит только { PIECE($piece) }.
   *[pins] Поищи, как связать { PIECE($piece, case: "acc", own: "yes") }.
}
idea-hint-on-relocation = Куда { PIECE($carrier) } хочет перенести { PIECE($piece, case: "acc") }? { $effect ->
    [gates] Не помешают ли ворота?
   *[blocks] Что может этому помешать?
}
idea-hint-keep = Прибереги { PIECE($piece, case: "acc", own: "yes") } для последней бреши.
idea-hint-clear-way = Сначала расчисти { GENDER($insect) ->
    [m] ему
   *[f] ей
} путь.
idea-hint-threaten-first = Пока не занимай клетку. Сначала создай угрозу.
idea-hint-win-by-relocation = Выигрывает перенос. Посмотри на каждую фишку, которую можно перенести.
idea-hint-win-by-placement = У Королевы соперника одна брешь. Нельзя ли поставить туда новую фишку?
idea-hint-win-by-move = У Королевы соперника одна брешь. Какая фишка может { $insect ->
    [grasshopper] прыгнуть туда
    [beetle] шагнуть туда
    [ladybug] пройти туда по верху
   *[other] проскользнуть туда
}, не открыв другую?
