status-won = { CAPITAL(SIDE($loser, form: "queen")) } jest otoczona: wygrywają { SIDE($winner) }.
status-drawn = Obie Królowe są otoczone: remis.
status-repetition = Remis przez powtórzenie: ta sama pozycja była po półruchach { LIST($plies) }. (Półruch to tura jednej strony.)
status-to-move = { CAPITAL(SIDE($side, form: "turn")) }.
status-label-won = { CAPITAL(SIDE($loser, form: "queen")) } otoczona: wygrywają { SIDE($winner) }
status-label-drawn = Obie Królowe są otoczone: remis
status-label-to-move = { CAPITAL(SIDE($side, form: "turn")) }
status-played-last = Ostatnio zagrano { PIECE($piece, case: "ins") }
status-side-relocated = { CAPITAL(SIDE($side)) } przeniosły { PIECE($piece, case: "acc") }
status-side-passed = { CAPITAL(SIDE($side)) } spasowały
status-carrier-relocated = { CAPITAL(LIST($carriers, joiner: "or")) } przenosi { PIECE($piece, case: "acc") }
status-was-placed = Dołożono { PIECE($piece, case: "acc") }
status-moved = Przesunięto { PIECE($piece, case: "acc") }
status-moved-or-relocated = Przesunięto lub przeniesiono { PIECE($piece, case: "acc") }
status-piece-on = { $case ->
    [loc] { PIECE($top, case: "loc") }
   *[nom] { PIECE($top) }
} na { PIECE($below, case: "loc") }
status-stack = Stos: { $stack }.
status-buried-queen = { CAPITAL(PIECE($queen)) } jest pod { PIECE($top, case: "ins") }.
status-last-turn-moved = W ostatniej turze { GENDER($piece) ->
    [f] ruszyła
   *[m] ruszył
} się { PIECE($piece) }.
status-last-turn-relocated = W ostatniej turze przeniesiono { PIECE($piece, case: "acc") }.
status-record-ending = { $ending }.
status-record-claims-win = Zapis podaje wygraną { SIDE($winner, case: "gen") }, choć żadna Królowa nie jest otoczona.
status-record-claims-draw = Zapis podaje remis, choć żadna Królowa nie jest otoczona.
status-record-illegal-ply = Półruch { $ply }, '{ $move }', jest niedozwolony.
status-record-how-to-stop = { $option } zatrzyma partię przed nim.
