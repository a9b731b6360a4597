handout-position = { $standing } ({ $game_type })
handout-question = Вопрос: { $question }
handout-source = { $pairing }, после полухода { $ply }.
handout-what-would-work = А как можно
sheet-title-plain = Улей
sheet-title-general = Улей: знай правила
sheet-title-topics = Улей: { LIST($topics) }
sheet-filled-up = Вопросы самого урока кончились, поэтому { $count ->
    [1] последний — тренировка по его правилам.
   *[other] в конце идут тренировки по его правилам ({ $count }).
}
sheet-too-few = Запрошено вопросов: { $asked }, но для бумаги есть только { $count ->
    [1] один
   *[other] { $count }
}. Добавьте ещё тему.
sheet-to-move = Ты за { SIDE($side, case: "acc") }, твой ход.
sheet-hand = { page-hand }: { LIST($pieces, joiner: "comma") }.
sheet-hand-empty = { page-hand }: пусто.
sheet-hand-pieces = { $count ->
    [1] { NOUN($insect) }
   *[other] { NOUN($insect) } ×{ $count }
}
sheet-how-choose = Почему?
sheet-how-mark = Обведи их. Как это понять?
sheet-how-move = Нарисуй ответ. Почему он подходит?
key-move = { CAPITAL($move) }.
key-if-they-reply = Если соперник решит { $move }, то:
key-then = Затем:
key-other-move = { $is_beginning ->
    [yes] Или начать так
   *[no] Или
}: { $move }.
key-more-moves = Годится и ещё { $count } { $count ->
    [one] ход
    [few] хода
   *[other] ходов
}.
key-to-circle = Нужно обвести: { $count }, здесь они с галочками.
key-none-to-circle = Таких нет.
key-pins = Подними любую из них — и улей распадётся. Без любой другой он останется целым.
key-trap = Клетка с × не подходит. { $reason }
key-way = { $title }: { $text }
key-way-queen = Скользит на одну клетку.
key-way-placing = Фишку из запаса ставят на пустую клетку, которая касается своего цвета и не касается чужого.
key-way-relocating = Умение Мокрицы, его ещё называют броском.
key-option = { $is_quiz ->
    [yes] Ответ:{ " " }
   *[no] { "" }
}{ $option }{ $has_stop ->
    [yes] { "" }
   *[no] .
}
key-not-pinned = Если поднять фишку, улей останется одной группой.
key-wrong-option = { $option }? Нет.
