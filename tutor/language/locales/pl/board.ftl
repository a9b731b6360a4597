board-move-placeholder = { typed-example-beside }
board-which-move = O który ruch chodzi?
board-relocate = Przenieś { PIECE($piece, case: "acc", own: "yes") }
board-climb-onto = Wejdź na { PIECE($piece, case: "acc", own: "yes") }
board-move-carrier = Zamiast tego przesuń { PIECE($piece, case: "acc", own: "yes") }
board-choose-piece-first = Najpierw wybierz pion, potem zapytaj, dokąd może pójść.
board-point-at-stack = Najpierw wskaż stos: w górnym rogu widać jego wysokość.
board-stack-heading = Od góry do dołu. Wybierz pion, by go wypróbować.
board-stack-level = { $level }{ "  " }{ PIECE($piece) }
board-what-would-work = Co by się udało
board-what-frees-it = Co { GENDER($insect) ->
    [f] ją
   *[m] go
} uwolni
board-go-on = Dalej
board-try-again = Jeszcze raz
board-put-back = Odłóż { GENDER($piece) ->
    [f] ją
   *[m] go
}
board-ask-where = Zapytaj, dokąd może pójść
board-go-nowhere = Spróbuj ruchu na to samo pole
board-look-inside = Zajrzyj do stosu
check-groups-counted = Policz: { $count ->
    [one] { $count } grupa
    [few] { $count } grupy
   *[other] { $count } grup
}
check-nothing-lifted = Nic nie podnosimy
check-no-lift = Bez podnoszenia
routine-folded-move = { $is_yours ->
    [yes] Twój ruch nie rozerwał roju.
   *[no] Ten ruch nie rozerwał roju.
}
routine-folded-placement = { $is_yours ->
    [yes] Twój pion został dołożony.
   *[no] Dołożono pion.
}
routine-folded-pass = { $is_yours ->
    [yes] Twój pas był konieczny.
   *[no] Pas był konieczny.
}
session-too-many-screens = Osiągnięto limit otwartych ekranów ({ $most }). Najpierw wróć.
session-lessons-left-out = Pominięto niektóre lekcje. { $problem } 'hive-tutor check PATH' wypisze wszystkie problemy.
board-second-time-lead = Powtórzenie.
board-second-time = Ta pozycja pojawia się drugi raz. Trzeci raz to remis.
board-second-time-before-reply = Po twoim ruchu pozycja pojawiła się drugi raz. Trzeci raz to remis.
