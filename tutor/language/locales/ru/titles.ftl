rule-title = { $rule ->
    [game-over] Партия окончена
    [not-in-game] Нет в этой игре
    [no-such-reference] Нет фишки-ориентира
    [not-your-piece] Не твоя фишка
    [pass-not-allowed] Пас не по желанию
    [queen-not-placed] Без Королевы не двигают
    [covered] Накрыта
    [frozen] Заморожена на ход
    [relocate-unavailable] Сейчас не переносит
    [relocate-stacked] Из стопки не переносят
    [relocate-just-moved] Только что двигалась
    [queen-first-turn] Королева не первым ходом
    [queen-by-fourth-turn] Королева к 4-му ходу
    [place-on-piece] Сверху не ставят
    [place-beside-opponent] Рядом с чужой не ставят
    [place-apart] Ставят вплотную к улью
    [one-hive] Единый улей
    [must-move] Ход на месте не ход
    [occupied] Клетка занята
    [off-hive] Вне улья
    [one-step] Только один шаг
    [spider-three-steps] Ровно три скольжения
    [enclosed] За стеной
    [grasshopper-line] Прыжок по прямой
    [grasshopper-jump] До первой пустой клетки
    [ladybug-route] Два по верху, один вниз
    [mosquito-nothing-to-copy] Некого копировать
    [mosquito-on-top] Наверху он Жук
    [relocate-reach] Мокрице не дотянуться
    [gate] Свобода перемещения: ворота
    [height-gate] Свобода перемещения: стопки
   *[lost-contact] Не теряй контакт
}
step-title = { $step ->
    [turn] Можно ли ею сейчас?
    [ignore-destination] Забудь о цели
    [select] Выбери фишку
    [lift] Подними её
    [trace] Пройди по улью
    [count-groups] Посчитай группы
    [placement] Можно ли сюда?
    [movement] Ходит ли она так?
   *[gates] Пройдёт ли?
}
step-numbered-title = { $number } { step-title }
step-check = { $step ->
    [turn] Очередь
    [ignore-destination] Забудь о цели
    [select] Выбери фишку
    [lift] Подними её
    [trace] Пройди по улью
    [count-groups] Посчитай группы
    [placement] Место
    [movement] Движение
   *[gates] Ворота
}
step-word = { $step ->
    [turn] Ход
    [ignore-destination] Забудь
    [select] Выбор
    [lift] Подъём
    [trace] Обход
    [count-groups] Счёт
    [placement] Место
    [movement] Путь
   *[gates] Ворота
}
