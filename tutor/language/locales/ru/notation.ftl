notation-not-a-piece = '{ $text }' — не фишка. Пиши w или b, затем одну из букв Q S B G A M L P, затем номер: wA1, bQ.
notation-needs-a-number = Для '{ $text }' нужен номер. Может быть, '{ $guess }'?
notation-not-on-table = Фишки { $piece } нет на столе.
notation-not-a-move = '{ $text }' — не ход.
notation-needs-a-place = Для '{ $text }' нужно место, например '{ $example }'.
notation-backslash-escaped = Обратная косая черта прочитана как экранирование: возьми текст в одинарные кавычки.
notation-how-to-write = Укажи фишку и место, например 'wA1 -bQ' или 'wA1 bQ/', а между ходами ставь ';'.
typed-example-beside = муравей справа от чёрной королевы
typed-example-on-top = жук на белую королеву
typed-too-long = '{ $text }' — слишком длинно для хода. Предел знаков: { $limit }.
typed-which = Что значит '{ $text }'?
typed-choice = { "  " }{ $notation }   ({ $move })
typed-cannot-read = Не удаётся прочитать ход '{ $text }'
typed-backslash-escaped = { typed-cannot-read }: обратная косая черта прочитана как экранирование. Возьми ход в одинарные кавычки.
typed-none-in-hand = { typed-cannot-read }: у { SIDE($side, case: "gen") } в запасе нет { NOUN($insect, case: "gen") }.
typed-none-on-table = { typed-cannot-read }: у { SIDE($side, case: "gen") } на столе нет { NOUN($insect, case: "gen") }.
typed-not-in-line = { typed-cannot-read }: эти две фишки не на одной прямой. Назови клетку, куда встать.
typed-no-such-label = { typed-cannot-read }: { $is_star ->
    [yes] здесь нет звезды
   *[no] здесь нет клетки с меткой { $letter }
}.
typed-too-far = { typed-cannot-read }: это слишком далеко. Предел — { $limit } { $limit ->
    [one] клетка
    [few] клетки
   *[other] клеток
}.
typed-too-vague = { typed-cannot-read }: подходит много клеток. Назови одно направление.
typed-table-empty = { typed-cannot-read }: стол пуст. Назови только первую фишку, например 'wS1'.
typed-no-such-kind = { typed-cannot-read }: на столе нет { typed-missing-kind }.
typed-missing-kind = { $side ->
    [white] { GENDER($insect) ->
        [m] белого
       *[f] белой
    }{ " " }
    [black] { GENDER($insect) ->
        [m] чёрного
       *[f] чёрной
    }{ " " }
   *[either] { "" }
}{ NOUN($insect, case: "gen") }
typed-no-such-piece = { typed-cannot-read }: на столе нет { typed-missing-kind } { $number }.
typed-name-another = Укажи место через фишку на столе, например { $example }.
typed-ends-early = { typed-cannot-read }: в конце не хватает { $wanted ->
    [direction] направления
    [anchor] фишки, от которой считать
   *[piece] фишки
}.
typed-misplaced-word = { typed-cannot-read }: '{ $word }' стоит там, где { $wanted ->
    [direction] должно быть направление
    [end] ход должен кончиться
   *[piece] должна быть фишка
}.
typed-unknown-word = { typed-cannot-read }: тренажёр не знает слова '{ $word }'.
typed-unclear = { typed-cannot-read }: неясно, какая фишка куда идёт.
typed-how-to-write = Укажи фишку и место, например 'wA1 -bQ' или '{ typed-example-beside }'.
