board-move-placeholder = { typed-example-beside }
board-which-move = Какой ход ты имеешь в виду?
board-relocate = Перенести { PIECE($piece, case: "acc", own: "yes") }
board-climb-onto = Залезть на { PIECE($piece, case: "acc", own: "yes") }
board-move-carrier = Лучше пойти { PIECE($piece, case: "ins", own: "yes") }
board-choose-piece-first = Сначала выбери фишку, потом спроси, куда ей можно.
board-point-at-stack = Сначала укажи на стопку: в её верхнем углу написана высота.
board-stack-heading = Сверху вниз. Выбери фишку, чтобы попробовать ход.
board-stack-level = { $level }{ "  " }{ PIECE($piece) }
board-what-would-work = А как можно
board-what-frees-it = Как { GENDER($insect) ->
    [m] его
   *[f] её
} освободить
board-go-on = Дальше
board-try-again = Ещё раз
board-put-back = Вернуть на место
board-ask-where = Спросить, куда { GENDER($piece) ->
    [m] ему
   *[f] ей
} можно
board-go-nowhere = Попробовать ход на месте
board-look-inside = Заглянуть в стопку
check-groups-counted = Счёт: { $count } { $count ->
    [one] группа
    [few] группы
   *[other] групп
}
check-nothing-lifted = Ничего не поднимаем
check-no-lift = Без подъёма
routine-folded-move = { $is_yours ->
    [yes] Твой ход не разорвал улей.
   *[no] Этот ход не разорвал улей.
}
routine-folded-placement = { $is_yours ->
    [yes] Твоя фишка поставлена.
   *[no] Фишка поставлена.
}
routine-folded-pass = { $is_yours ->
    [yes] Тебе пришлось пасовать.
   *[no] Пас был вынужденным.
}
session-too-many-screens = Открыто экранов один поверх другого: { $most }. Это предел. Сначала вернись назад.
session-lessons-left-out = Часть уроков пропущена. { $problem } Все проблемы покажет 'hive-tutor check PATH'.
board-second-time-lead = Повторение.
board-second-time = Эта позиция возникла уже дважды. Третий раз — ничья.
board-second-time-before-reply = После твоего хода позиция возникла второй раз. Третий раз — ничья.
