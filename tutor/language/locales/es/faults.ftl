fault-of-start = { $flaw ->
    [white-has-not-started] Empiezan las blancas, pero no tienen piezas en la mesa.
   *[black-has-not-started] Las negras no tienen piezas en la mesa, así que las blancas deben tener solo una, y deben jugar las negras.
}
fault-split = Las piezas forman { $groups } grupos, no una colmena: nada une { PIECE($stray) } con { PIECE($other) }.
fault-not-in-set = { CAPITAL(PIECE($piece)) } no forma parte de una partida { $game_type }.
fault-too-many-turns = { CAPITAL(SIDE($opponent)) } tienen demasiadas piezas en la mesa: { SIDE($side) } aún no tienen Reina, así que llevan { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}, y si juegan { SIDE($mover) }, { SIDE($opponent) } llevan { $opponents_turns }.
fault-of-piece = { CAPITAL(PIECE($piece)) } { $flaw ->
    [cannot-climb] está sobre una pieza. Solo pueden estarlo un Escarabajo o un Mosquito.
    [climbed-too-soon] ha subido, pero ninguna pieza puede moverse antes de colocar su Reina.
    [queen-overdue] llega tarde: debe ser una de las cuatro primeras piezas { SIDE($piece, form: "pieces") }.
    [last-moved-absent] figura como última pieza movida, pero no está en la mesa.
    [last-moved-covered] figura como última pieza movida, pero está cubiert{ GENDER($piece, form: "ending") }.
    [last-moved-too-soon] figura como última pieza movida, pero { SIDE($opponent, form: "queen") } aún no está colocada.
   *[last-moved-by-nothing] figura como última pieza movida, pero el último turno fue de { SIDE($opponent) }, que no tienen Cochinilla ni Mosquito que haya podido ponerl{ GENDER($piece, form: "ending") } ahí.
}
