board-move-placeholder = { typed-example-beside }
board-which-move = Che cosa intendi?
board-relocate = Trasporta { PIECE($piece) }
board-climb-onto = Sali { PIECE($piece, prep: "su") }
board-move-carrier = Muovi invece { PIECE($piece) }
board-choose-piece-first = Prima scegli un pezzo, poi chiedi dove può andare.
board-point-at-stack = Prima indica una pila: sulla punta in alto c'è la sua altezza.
board-stack-heading = Dall'alto in basso. Scegli un pezzo per provarlo.
board-stack-level = { $level }{ "  " }{ PIECE($piece) }

board-what-would-work = Cosa funziona
board-what-frees-it = Cosa { GENDER($insect) ->
    [f] la
   *[m] lo
} libera
board-go-on = Continua
board-try-again = Riprova

board-put-back = { GENDER($piece) ->
    [f] Rimettila
   *[m] Rimettilo
} giù
board-ask-where = Chiedi dove può andare
board-go-nowhere = Prova una mossa sul posto
board-look-inside = Guarda nella sua pila

check-groups-counted = Conta: { $count } { $count ->
    [one] gruppo
   *[other] gruppi
}
check-nothing-lifted = Non si solleva nulla
check-no-lift = Non si solleva

routine-folded-move = { $is_yours ->
    [yes] La tua mossa non ha diviso l'alveare.
   *[no] La mossa non ha diviso l'alveare.
}
routine-folded-placement = { $is_yours ->
    [yes] Hai piazzato un pezzo.
   *[no] È stato piazzato un pezzo.
}
routine-folded-pass = { $is_yours ->
    [yes] Hai dovuto passare.
   *[no] Passare era obbligatorio.
}

session-too-many-screens = Ci sono { $most } schermate aperte una sull'altra: è il limite. Prima torna indietro.
session-lessons-left-out = Alcune lezioni sono escluse. { $problem } 'hive-tutor check PATH' elenca tutti i problemi.

board-second-time-lead = Ripetizione.
board-second-time = Questa posizione si è presentata due volte. Alla terza è patta.
board-second-time-before-reply = Con la tua mossa una posizione si è presentata per la seconda volta. Alla terza è patta.
