tile-names = { $insect ->
    [queen] КОРОЛЕВА, Q
    [spider] Паук, S
    [beetle] Жук, B
    [grasshopper] Кузнечик, G
    [ant] Муравей, A
    [mosquito] Комар, M
    [ladybug] Божья коровка, Коровка, L
   *[pillbug] Мокрица, P
}
tile-on = на
tile-via = ч/з
tile-height = высота { $height }
tile-blank = фишка
tile-owner = { $colour ->
    [white] белые
   *[black] чёрные
}
drawing-board = Поле
booklet-begin = По шагам
booklet-next = Далее
booklet-previous = Назад
booklet-start-again = Сначала
booklet-page = { $number } из { $count }
worksheet-name = Имя
worksheet-answers = Ответы. { $title }
worksheet-seed = Вариант { $seed }
blank-tile = { $case ->
    [gen] фишки
    [dat] фишке
    [acc] фишку
    [ins] фишкой
    [prep] фишке
   *[nom] фишка
}
blank-insect = { insect }
blank-stack = { $case ->
    [gen] стопки
    [dat] стопке
    [acc] стопку
    [ins] стопкой
    [prep] стопке
   *[nom] стопка
} высотой { $height }
blank-stack-on = { $case ->
    [gen] { FORM($top, case: "gen") }
    [prep] { FORM($top, case: "prep") }
   *[nom] { FORM($top) }
} на { FORM($below, case: "prep") }
