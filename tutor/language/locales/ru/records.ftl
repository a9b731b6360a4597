record-pairing = { $white } — { $black }
record-no-such-ply = Полухода { $ply } нет: выбери от 0 до { $last }.
record-damage-at = Полуход { $ply }: { $cause }
record-too-many-plies = Партия слишком длинная. Предел полуходов: { GROUPED($limit) }.
record-too-many-games = Здесь слишком много партий, предел — { GROUPED($limit) }. Раздели файл.
record-text-skipped = Текст вокруг ходов пропущен: '{ $text }'{ $stretches ->
    [1] .
   *[other] { " " }и не только.
}
record-no-skipped-move-played = Ни один ход из него не засчитан.
record-out-of-order = Фишки ставятся не по порядку номеров. Это не нарушение; при экспорте номера меняются.
record-queen-first = Партия начата Королевой, как разрешают некоторые издания правил, и так она и прочитана.
record-plays-past-draw = В полной записи игра идёт и после ничьей из-за повторения на полуходе { $ply }.
record-resigned = { CAPITAL(SIDE($side)) } сдались
record-won-on-time = { CAPITAL(SIDE($side)) } выиграли по времени
record-draw-agreed = Игроки согласились на ничью
game-string-bad-type = '{ $text }' — не тип игры: пиши Base или Base+ и любые из букв M, L и P.
game-string-bad-state = В заголовке строки партии '{ $text }' — не состояние.
game-string-bad-turn = В заголовке строки партии '{ $text }' — не ход вида 'White[3]'.
game-string-has-no-moves = Эта позиция расставлена, а не сыграна, и ходов для записи нет. Используй HOP или YAML.
record-damage-on-line = строка { $line }: { $cause }
tiles-unreadable = '{ $text }' — не позиция из редактора.
hop-too-long = Слишком длинно для позиции HOP. Предел знаков: { GROUPED($limit) }.
hop-unreadable = '{ $text }' — не позиция HOP. Её вид: [тип,]обход,сторона, где сторона — w или b.
hop-dragonfly = В этой позиции есть Стрекоза, а тренажёр её не знает. Убери её и попробуй снова.
hop-not-turned = Позиция показана как записана, без поворота и отражения.
hop-never-closed = В обходе HOP не закрыта скобка '('.
hop-no-such-piece = В обходе HOP '{ $text }' (знак { $index }) ссылается на фишку { $number }, а в этой области их { $count }.
hop-misplaced = В обходе HOP '{ $text }' (знак { $index }) не может стоять на этом месте.
hop-occupied = В обходе HOP '{ $text }' (знак { $index }) ведёт на занятую клетку.
hop-too-many = В обходе HOP '{ $text }' (знак { $index }) — { GENDER($insect) ->
    [m] лишний
   *[f] лишняя
} { NOUN($insect) } у { SIDE($side, case: "gen") }.
sgf-another-game = Это запись SGF другой игры: GM равен '{ $text }', а у «Улья» — 27.
sgf-no-setup = В этой записи SGF нет SU[hive...], где указан набор фишек.
sgf-ultimate = Это Hive-Ultimate, где игроки сами выбирают фишки, а тренажёр знает только обычные наборы. Расставь позицию в редакторе.
sgf-unknown-variant = Вариант '{ $text }' не поддерживается. Тренажёр читает hive, а также hive- с любыми из букв p, l и m.
sgf-black-first = В этой записи первыми ходят чёрные, а тренажёр так не умеет. Расставь позицию в редакторе.
sgf-too-deep = Вложенность записи больше предела ({ $limit }).
sgf-too-many-properties = Число свойств в партии больше { GROUPED($properties) }. Предел полуходов: { GROUPED($plies) }.
sgf-too-far = '{ $text }' ставится дальше чем на { $limit } { $limit ->
    [one] клетку
    [few] клетки
   *[other] клеток
} от улья.
sgf-cut-off = Запись оборвана: нет закрывающей ')'.
sgf-branches = Запись ветвится на варианты. Тренажёр их не читает, поэтому партия кончается здесь.
sgf-unreadable-action = Полуход { $ply }: { stop-unreadable-action }
sgf-unsupported-action = Полуход { $ply }: { stop-unsupported-action }
pasted-nothing = Здесь нечего читать. Пустой стол — это 'Base'.
pasted-link-has-no-moves = В этой ссылке нет ходов, а тренажёр работает без сети. Скачай партию в PGN и открой её или возьми ссылку с '?uhp=' или '?hop='.
pasted-only-pieces = В '{ $text }' названы фишки, но нет партии, понятной тренажёру. Партия начинается с одной первой фишки белых, в такой нотации: 'wS1;bG1 wS1-;wQ -wS1'.
pasted-unknown-format = '{ $text }' — не строка партии, не ссылка, не PGN, SGF, HOP и не позиция YAML.
pasted-black-first = Здесь первыми ходят чёрные, а запись начинается с белых. Лучше расставь позицию.
pasted-link-too-long = Ссылка слишком длинная. Предел знаков: { GROUPED($limit) }.
pasted-too-much-talk = Слишком много знаков подряд без партии, предел — { GROUPED($limit) }. Вырежи их.
pasted-too-many-tags = В партии слишком много тегов, предел — { $limit }.
pasted-broken-tag = С '{ $text }' не начинается ни целый тег, ни ход.
pasted-unclear-comment = У следующего { "{" }комментария{ "}" } непарные скобки, и его ходы не отличить от ходов партии. Убери его.
pasted-cut-off-in-comment = Запись оборвана внутри { "{" }комментария{ "}" }.
pasted-unclear-sign = Полуход { $ply }: { stop-unclear-sign }
pasted-unclear-number = '{ $move }' может значить '{ $first }' или '{ $second }'. Укажи номера фишек.
pasted-misfit-cut-off = Полуход { $ply }: { stop-cut-off }
pasted-misfit-before-junk = Полуход { $ply }: { stop-before-junk }
pasted-misfit-two-lines = Полуход { $ply }: { stop-two-lines }
pasted-misfit-numbers-jump = Полуход { $ply }: { stop-numbers-jump }
pasted-misfit-hidden-move = Полуход { $ply }: { stop-hidden-move }
stop-unreadable-action = действие '{ $text }' не читается.
stop-unsupported-action = в записи есть { $action ->
    [undo] отмена хода
    [swap] смена цветов
    [edit] правка
   *[unknown] неизвестное действие '{ $action }'
}. Тренажёр так не умеет, поэтому партия кончается здесь.
stop-unclear-sign = знак под '{ $move }' может относиться к этому ходу.
stop-cut-off = '{ $move }' не подходит: похоже, текст здесь оборван.
stop-before-junk = '{ $move }' не подходит: следом идёт '{ $next }', а это не ход.
stop-two-lines = '{ $move }' не подходит: он составлен из двух строк.
stop-numbers-jump = '{ $move }' не подходит: после номера { $before } идёт { $after } — возможно, пропущен ход.
stop-hidden-move = '{ $move }' не подходит: в '{ $text }' может скрываться ход.
pasted-no-game-type = Тип игры не указан, поэтому она прочитана как { $game_type }.
pasted-fewer-moves = В заголовке ходов больше, чем в записи: он указывает полуход { $promised }, а ходы кончаются на полуходе { $plies }. Возможно, текст обрезан.
pasted-no-numbers = У некоторых фишек нет номера. Каждая прочитана как единственная подходящая.
pasted-no-backslash = В тексте нет обратных косых черт. Если их потерял чат или оболочка, вставь его снова.
