status-won = { CAPITAL(SIDE($loser, form: "queen")) } est encerclée : { $winner } gagne.
status-drawn = Les deux Reines sont encerclées : la partie est nulle.
status-repetition = Nulle par répétition : la même position est apparue après les demi-coups { LIST($plies) }. (Un demi-coup est le tour d'un camp.)
status-to-move = { CAPITAL(SIDE($side, prep: "to")) } de jouer.
status-label-won = { CAPITAL(SIDE($loser, form: "queen")) } est encerclée : { $winner } gagne
status-label-drawn = Les deux Reines sont encerclées : partie nulle
status-label-to-move = { CAPITAL(SIDE($side, prep: "to")) } de jouer
status-played-last = { CAPITAL(PIECE($piece)) } vient de jouer
status-side-relocated = { CAPITAL(SIDE($side, verb: "has")) } transporté { PIECE($piece) }
status-side-passed = { CAPITAL(SIDE($side, verb: "has")) } passé
status-carrier-relocated = { CAPITAL(LIST($carriers, joiner: "or")) } a transporté { PIECE($piece) }
status-was-placed = { CAPITAL(PIECE($piece)) } a été { GENDER($piece) ->
    [m] posé
   *[f] posée
}
status-moved = { CAPITAL(PIECE($piece)) } a bougé
status-moved-or-relocated = { CAPITAL(PIECE($piece)) } a bougé ou a été { GENDER($piece) ->
    [m] transporté
   *[f] transportée
}
status-piece-on = { PIECE($top) } sur { PIECE($below) }
status-stack = Pile : { $stack }.
status-buried-queen = { CAPITAL($queen) } est sous { PIECE($top) }.
status-last-turn-moved = Au dernier tour, l'adversaire a déplacé { PIECE($piece) }.
status-last-turn-relocated = Au dernier tour, l'adversaire a transporté { PIECE($piece) }.
status-record-ending = { $ending }.
status-record-claims-win = Le fichier donne la victoire { SIDE($winner, prep: "to") }, sans Reine encerclée.
status-record-claims-draw = Le fichier donne la partie nulle, sans Reine encerclée.
status-record-illegal-ply = Le demi-coup { $ply }, « { $move } », est illégal.
status-record-how-to-stop = { $option } s'arrête juste avant.
