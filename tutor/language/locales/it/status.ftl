status-won = { CAPITAL(SIDE($loser, form: "queen")) } è circondata: vince { SIDE($winner) }.
status-drawn = Entrambe le Regine sono circondate: la partita è patta.
status-repetition = Patta per ripetizione: la stessa posizione si è presentata dopo le semimosse { LIST($plies) }. (Una semimossa è il turno di un giocatore.)
status-to-move = Tocca { SIDE($side, prep: "a") }.

status-label-won = { CAPITAL(SIDE($loser, form: "queen")) } è circondata: vince { SIDE($winner) }
status-label-drawn = Entrambe le Regine sono circondate: è patta
status-label-to-move = Tocca { SIDE($side, prep: "a") }

status-played-last = Ultimo giocato: { PIECE($piece) }
status-side-relocated = { CAPITAL(SIDE($side)) } ha trasportato { PIECE($piece) }
status-side-passed = { CAPITAL(SIDE($side)) } ha passato
status-carrier-relocated = { CAPITAL(LIST($carriers, joiner: "or")) } ha trasportato { PIECE($piece) }
status-was-placed = { CAPITAL(PIECE($piece)) } è { GENDER($piece) ->
    [f] stata piazzata
   *[m] stato piazzato
}
status-moved = { CAPITAL(PIECE($piece)) } si è { GENDER($piece) ->
    [f] mossa
   *[m] mosso
}
status-moved-or-relocated = { CAPITAL(PIECE($piece)) } si è { GENDER($piece) ->
    [f] mossa o è stata trasportata
   *[m] mosso o è stato trasportato
}

status-piece-on = { PIECE($top) } sopra { PIECE($below) }
status-stack = Pila: { $stack }.
status-buried-queen = { CAPITAL(PIECE($queen)) } è sotto { PIECE($top) }.

status-last-turn-moved = L'avversario ha appena mosso { PIECE($piece) }.
status-last-turn-relocated = L'avversario ha appena trasportato { PIECE($piece) }.

status-record-ending = { $ending }.
status-record-claims-win = La trascrizione dà la vittoria { SIDE($winner, prep: "a") }, senza che una Regina sia circondata.
status-record-claims-draw = La trascrizione dà patta, senza che una Regina sia circondata.
status-record-illegal-ply = La semimossa { $ply }, '{ $move }', è illegale.
status-record-how-to-stop = { $option } si ferma prima.
