step-not-reached = Не дошли: ход уже не прошёл проверку.
step-skipped-for-pass = Пропущено: при пасе фишки не двигаются.
step-skipped-for-placement = Пропущено: когда ставят новую фишку, ничего не поднимают, и улей не распадётся.
step-pin-aside = Забудем о связке.
step-suppose = Допустим, { GENDER($insect) ->
    [m] он
   *[f] она
} встанет { $place }.
step-way-relocated = Перенос { PIECE($carrier, case: "ins") }: { $text }
step-way-copying = Как { NOUN($insect) }: { $text }
step-way-own = { GENDER($insect) ->
    [m] Сам
   *[f] Сама
}: { $text }
step-turn-in-hand = Сейчас { SIDE($side, form: "turn") }, и { PIECE($piece) } в запасе.
step-turn-carrier = Сейчас { SIDE($side, form: "turn") }, а { PIECE($carrier) } стоит рядом с { PIECE($piece, case: "ins") } и может переносить.
step-turn-free = Сейчас { SIDE($side, form: "turn") }, { SIDE($side, form: "queen") } на столе, и на { PIECE($piece, case: "prep") } никого нет.
step-must-pass = { CAPITAL(SIDE($side, case: "dat")) } придётся пасовать.
step-nowhere-to-place = { $side ->
    [you] Каждая пустая клетка у твоих фишек касается фишки соперника.
    [they] Каждая пустая клетка у фишек соперника касается твоей фишки.
   *[colour] Каждая пустая клетка у фишек { SIDE($side, case: "gen") } касается фишки { SIDE($opponent, case: "gen") }.
}
step-hand-empty = Запас пуст.
step-stuck-pieces = { $rule ->
    [queen-not-placed] Ждут Королеву
    [covered] Накрыты
    [frozen] Заморожены
   *[one-hive] Связаны
} { SIDE($side, form: "pieces") }: { LIST($pieces) }.
step-pieces-without-landing = { CAPITAL(SIDE($side, form: "pieces")) }, которым некуда идти: { LIST($pieces) }.
step-nothing-to-relocate = Перенести никого нельзя.
step-bare-piece = { $number ->
    [0] { NOUN($piece) }
   *[other] { NOUN($piece) } { $number }
}
step-ignore-landings = Пока не ищи, куда встать. Сначала спроси, может ли { PIECE($piece) } вообще уйти с клетки.
step-ignore-destination = Забудь о цели. Если поднимать нельзя, никакая цель этого не исправит.
step-select-on-stack = Смотри на одну клетку. { CAPITAL($piece) } — на верху стопки, ниже — { LIST($below) }.
step-select-alone = Смотри на одну клетку. { CAPITAL($piece) } там { GENDER($piece) ->
    [m] один, под ним
   *[f] одна, под ней
} никого.
step-lift-from-stack = Подними { PIECE($piece, case: "acc", own: "yes") }. Клетка останется занятой: там ещё { PIECE($below) }.
step-lift-from-table = Подними { PIECE($piece, case: "acc", own: "yes") } со стола. Клетка опустела, а пустая клетка ничего не соединяет.
step-trace-start = Начни с { PIECE($start, case: "gen") } и иди по общим сторонам.
step-trace-stops = Обход обрывается. Пройдено занятых клеток: { $reached } из { $occupied }.
step-trace-whole = Обход доходит до всех занятых клеток.
step-one-group = Одна группа: улей держится без { PIECE($piece, case: "gen") }, и { GENDER($piece) ->
    [m] его
   *[f] её
} можно поднять.
step-several-groups = { $count } { $count ->
    [one] группа
    [few] группы
   *[other] групп
} — стоп: { PIECE($piece) } { GENDER($piece) ->
    [m] один на мосту. Он связан
   *[f] одна на мосту. Она связана
}.
step-small-group = Группа { $number }: { LIST($pieces) }.
step-large-group = Группа { $number }: { PIECE($first) } и ещё { $others }.
step-place-first = Стол пуст, и первую фишку можно ставить куда угодно.
step-place-second = { $side ->
    [you] Твою первую фишку
   *[other] Первую фишку { SIDE($side, case: "gen") }
} ставят на любую клетку рядом с { $opponent ->
    [you] твоей
   *[other] фишкой { SIDE($opponent, case: "gen") }
}. Только сейчас новой фишке можно касаться другого цвета.
step-place-anywhere = { GENDER($insect) ->
    [m] Ему
   *[f] Ей
} нужна пустая клетка, которая касается { SIDE($side, form: "colour") } и не касается { SIDE($opponent, form: "colour") }. Таких клеток: { $count }.
step-place-there = Клетка пуста, касается { SIDE($side, form: "colour") } и не касается { SIDE($opponent, form: "colour") }.
step-how-it-moves = { $insect ->
    [queen] Королева скользит на одну клетку.
    [spider] Паук делает ровно три скольжения.
    [beetle] Жук делает один шаг и может залезать наверх.
    [grasshopper] Кузнечик прыгает прямо через фишки до первой пустой клетки.
    [ant] Муравей делает сколько угодно скольжений.
    [mosquito] Комар ходит как фишка, которой он касается.
    [ladybug] Божья коровка делает два шага по верху улья и один вниз.
   *[pillbug] Мокрица скользит на одну клетку.
}
step-how-it-copies = Он касается { PIECE($model, case: "gen") } и может копировать { INSECT($model) ->
    [queen] Королеву: она скользит на одну клетку.
    [spider] Паука: тот делает ровно три скольжения.
    [beetle] Жука: тот делает один шаг и может залезать наверх.
    [grasshopper] Кузнечика: тот прыгает прямо через фишки до первой пустой клетки.
    [ant] Муравья: тот делает сколько угодно скольжений.
    [ladybug] Божью коровку: она делает два шага по верху улья и один вниз.
   *[pillbug] Мокрицу: она скользит на одну клетку.
}
step-how-it-moves-on-top = На верху улья Комар — это Жук: он делает один шаг и может залезать выше.
step-how-it-is-relocated = { CAPITAL($carrier) }{ INSECT($carrier) ->
    [mosquito] , копируя Мокрицу,
   *[pillbug] { "" }
} поднимает { PIECE($piece, case: "acc") } над собой и опускает на пустую соседнюю клетку.
step-hexes-to-check = Значит, надо проверить { $count } { $count ->
    [one] клетку
    [few] клетки
   *[other] клеток
}.
step-leads-somewhere = Если не думать о воротах и контакте, пойти есть куда.
step-gets-there = Так туда попасть можно.
step-gets-there-but-for-gates = Если не думать о воротах и контакте, так туда попасть можно.
step-gates-jumped = Кузнечик прыгает, поэтому ворота и контакт ему не важны.
step-gates-rule-out-none = Ничто не мешает, остаётся { $left } { $left ->
    [one] клетка
    [few] клетки
   *[other] клеток
}.
step-gates-rule-out = Ворота и контакт исключают { $lost } { $lost ->
    [one] клетку
    [few] клетки
   *[other] клеток
}, остаётся { $left } { $left ->
    [one] клетка
    [few] клетки
   *[other] клеток
}.
step-gates-clear-on-top = { $steps ->
    [1] Путь свободен: шаг не проходит
   *[other] Путь свободен: ни один шаг не проходит
} между двумя стопками, которые выше и его начала, и его конца.
step-gates-clear = { $steps ->
    [1] На этом шаге
   *[other] На каждом шаге
} хватает места и сохраняется контакт с ульем.
