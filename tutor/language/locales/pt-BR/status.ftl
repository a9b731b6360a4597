status-won = { CAPITAL(SIDE($loser, form: "owner", thing: "Rainha")) } está cercada: { $winner } vencem.
status-drawn = As duas Rainhas estão cercadas: é empate.
status-repetition = Empate por repetição: a mesma posição ocorreu após as meias-jogadas { LIST($plies) }. (Meia-jogada é o turno de um lado.)
status-to-move = Vez { SIDE($side, prep: "de") }.
status-label-won = { CAPITAL(SIDE($loser, form: "owner", thing: "Rainha")) } está cercada: { $winner } vencem
status-label-drawn = As duas Rainhas estão cercadas: é empate
status-label-to-move = Vez { SIDE($side, prep: "de") }
status-played-last = Última jogada: { PIECE($piece) }
status-side-relocated = { CAPITAL(SIDE($side, form: "verb", sg: "transportou", pl: "transportaram")) } { PIECE($piece) }
status-side-passed = { CAPITAL(SIDE($side, form: "verb", sg: "passou", pl: "passaram")) }
status-carrier-relocated = { CAPITAL(LIST($carriers, joiner: "or")) } transportou { PIECE($piece) }
status-was-placed =
    { CAPITAL(PIECE($piece)) } foi { GENDER($piece) ->
        [m] colocado
       *[f] colocada
    }
status-moved = { CAPITAL(PIECE($piece)) } se moveu
status-moved-or-relocated =
    { CAPITAL(PIECE($piece)) } se moveu ou foi { GENDER($piece) ->
        [m] transportado
       *[f] transportada
    }
status-piece-on = { PIECE($top) } sobre { PIECE($below) }
status-stack = Pilha: { $stack }.
status-buried-queen = { CAPITAL($queen) } está debaixo { PIECE($top, prep: "de") }.
status-last-turn-moved = No último turno, o rival moveu { PIECE($piece) }.
status-last-turn-relocated = No último turno, o rival transportou { PIECE($piece) }.
status-record-ending = { $ending }.
status-record-claims-win = O registro dá a vitória para { $winner }, sem nenhuma Rainha cercada.
status-record-claims-draw = O registro dá empate, sem nenhuma Rainha cercada.
status-record-illegal-ply = A meia-jogada { $ply }, '{ $move }', é inválida.
status-record-how-to-stop = { $option } para antes dela.
