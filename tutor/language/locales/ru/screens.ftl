screen-at-move = Ход { $number }: { $cause }
screen-illegal-move = Ход { $number } в этой партии — против правил.
screen-plays-past-draw = Игра идёт и после ничьей из-за повторения на ходу { $number }.
screen-forced = На ходу { $number } при любой { $loser ->
    [you] твоей игре
   *[other] игре { SIDE($loser, case: "gen") }
} у { SIDE($winner, case: "gen") } была победа не больше чем за { SPELLED($turns) } { $turns ->
    [one] ход
    [few] хода
   *[other] ходов
}.
screen-repetition = Ничья из-за повторения.
screen-repeats = { $is_the_start ->
    [yes] Одна и та же позиция была в начале и после { COUNT($moves) ->
        [1] хода
       *[other] ходов
    } { LIST($moves) }.
   *[no] Одна и та же позиция была после ходов { LIST($moves) }.
}
screen-fewer-moves = В заголовке ходов больше, чем в записи. Возможно, текст обрезан.
screen-no-game-type = В тексте не указан набор фишек. Он прочитан так: { UNCAPITAL($pieces) }.
screen-too-long = Партия слишком длинная. Предел ходов для каждой стороны: { GROUPED($moves) }.
screen-nothing-to-read = Здесь нечего читать.
screen-link-has-no-moves = В этой ссылке нет ходов, а тренажёр работает без сети. Скачай партию с сайта и открой файл.
screen-unknown-format = '{ $text }' — не партия, ссылка или позиция, понятная тренажёру.
screen-position-too-long = Слишком длинно для позиции. Предел знаков: { GROUPED($limit) }.
screen-position-never-closed = В этой позиции не закрыта скобка '('.
screen-position-misplaced = В этой позиции '{ $text }' (знак { $index }) не может стоять на этом месте.
screen-position-too-many = В этой позиции у { SIDE($side, case: "gen") } { GENDER($insect) ->
    [m] лишний
   *[f] лишняя
} { NOUN($insect) }.
screen-not-in-game = В эту игру не входит { $piece }.
screen-expansion-not-in-game = { NOUN($insect) } — фишка из дополнения, а эта игра идёт без неё.
screen-not-in-set = { CAPITAL($piece) } не входит в набор этой игры.
screen-picture-source = { $pairing }, ход { $number }.
