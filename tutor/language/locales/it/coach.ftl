coach-gauge = { $side ->
    [you] Tua{ "\u00A0" }Regina
    [they] Sua{ "\u00A0" }Regina
    [white] Regina{ "\u00A0" }bianca
   *[black] Regina{ "\u00A0" }nera
}{ "\u00A0" }{ $dots }
coach-both-gauges = { $theirs }{ "   " }{ $yours }

coach-place-a-piece = Piazza un pezzo dalla tua mano.
coach-place-the-queen = Ora devi piazzare la tua Regina.
coach-can-win-now = Puoi vincere subito.
coach-careful = Attenzione!

coach-must-pass = Devi passare.
coach-winning-piece = Puoi vincere in { $turns ->
    [one] un turno
   *[other] { SPELLED($turns) } turni
}: { $how ->
    [placement] piazza { PIECE($piece) }
    [relocation] trasporta { PIECE($piece) } (segno h)
   *[move] muovi { PIECE($piece) } (segno h)
}.
coach-chosen-piece = Il coach proverebbe a { $how ->
    [placement] piazzare { PIECE($piece) }
    [relocation] trasportare { PIECE($piece) } (segno h)
   *[move] muovere { PIECE($piece) } (segno h)
}.
coach-winning-move = Puoi vincere in { $turns ->
    [one] un turno
   *[other] { SPELLED($turns) } turni
}: { $how ->
    [placement] piazza { PIECE($piece) } sul segno
    [relocation] trasporta { PIECE($piece) } (segno h) sull'altro segno
   *[move] muovi { PIECE($piece) } (segno h) sull'altro segno
}.
coach-chosen-move = Il coach proverebbe a { $how ->
    [placement] piazzare { PIECE($piece) } sul segno
    [relocation] trasportare { PIECE($piece) } (segno h) sull'altro segno
   *[move] muovere { PIECE($piece) } (segno h) sull'altro segno
}.
coach-ask-again = Chiedi ancora per vedere dove.

coach-merit = { $gain ->
    [queen-down] Con { PIECE($piece) } in gioco, i tuoi pezzi possono muoversi.
    [makes-room] Questa mossa dà più spazio { PIECE($piece, prep: "a") }.
    [frees] Questa mossa libera { PIECE($piece) }.
    [climbs] Questa mossa porta { PIECE($piece) } sopra l'alveare, verso la Regina avversaria.
    [guards] Questa mossa mette { PIECE($piece) } di guardia accanto alla tua Regina.
    [new-attacker] Questa mossa fa entrare un nuovo attaccante, che poi potrebbe andare accanto alla Regina avversaria.
    [aims] Dopo questa mossa, { PIECE($piece) } potrebbe andare accanto alla Regina avversaria.
    [denies] Questa mossa lascia all'avversario meno caselle dove piazzare.
    [dodges] Questa mossa evita che { PIECE($piece) } venga { GENDER($piece) ->
        [f] inchiodata
       *[m] inchiodato
    } al prossimo turno.
    [approaches] Questa mossa avvicina { PIECE($piece) } alla Regina avversaria.
    [saves-ants] Il primo pezzo resta spesso bloccato, e questa mossa tiene le tue Formiche per dopo.
   *[develops] Questa mossa mette in gioco un altro pezzo.
}
coach-would-threaten = Poi minacceresti di vincere { $is_relocation ->
    [yes] trasportando
   *[no] con
} { PIECE($piece) }.
coach-outlook = { $outlook ->
    [wins] La vittoria è dimostrata contro ogni risposta.
    [saves] L'avversario minaccia di vincere in { $turns ->
        [one] un turno
       *[other] { SPELLED($turns) } turni
    }, e questa mossa lo impedisce.
    [loses] Qualunque cosa giochi, l'avversario può forzare la vittoria entro { $turns ->
        [one] un turno
       *[other] { SPELLED($turns) } turni
    }.
   *[safe] Dopo questa mossa l'avversario non può forzare la vittoria entro { $turns ->
        [one] un turno
       *[other] { SPELLED($turns) } turni
    }.
}

caution-surrounds-own = Così circondi la tua Regina e perdi subito.
caution-can-now-win = Ora l'avversario può vincere { $is_relocation ->
    [yes] trasportando
   *[no] con
} { PIECE($piece) }.
caution-can-still-win = L'avversario può ancora vincere { $is_relocation ->
    [yes] trasportando
   *[no] con
} { PIECE($piece) }.
caution-crowds = Così alla tua Regina resta un solo spazio, segnato con o. Se l'avversario lo riempie, perdi.
caution-crowded = La tua mossa ha lasciato alla tua Regina solo { $gaps ->
    [one] uno spazio
   *[other] { SPELLED($gaps) } spazi
}.
caution-self-pin = Così inchiodi { LIST($pieces) }. Forse ne vale la pena.

moment-missed = { $side ->
    [you] Hai
   *[other] { CAPITAL(SIDE($side)) } ha
} mancato una vittoria in { SPELLED($turns) }
moment-allowed = { $side ->
    [you] Hai
   *[other] { CAPITAL(SIDE($side)) } ha
} concesso una vittoria in { SPELLED($turns) }
moment-surrounded-own = { $side ->
    [you] Hai circondato la tua Regina
   *[other] { CAPITAL(SIDE($side)) } ha circondato la propria Regina
}
moment-missed-and-allowed = { $side ->
    [you] Hai
   *[other] { CAPITAL(SIDE($side)) } ha
} mancato una vittoria in { SPELLED($missed) } e concesso una vittoria in { SPELLED($allowed) }
moment-missed-and-lost = { $side ->
    [you] Hai
   *[other] { CAPITAL(SIDE($side)) } ha
} mancato una vittoria in { SPELLED($missed) } e perso subito

moments-none = { $is_yours ->
    [yes] Non hai mancato né concesso vittorie in { SPELLED($turns) }.
   *[no] Nessuna vittoria in { SPELLED($turns) } è stata mancata o concessa.
}
moments-summary = Guardando avanti di { $turns ->
    [one] un turno
   *[other] { SPELLED($turns) } turni
}, { LIST($tallies, joiner: "semicolon") }.
moments-tally-missed = { $side ->
    [you] hai
   *[other] { SIDE($side) } ha
} mancato { $missed }
moments-tally-allowed = { $side ->
    [you] hai
   *[other] { SIDE($side) } ha
} concesso { $allowed }
moments-tally-both = { $side ->
    [you] hai
   *[other] { SIDE($side) } ha
} mancato { $missed } e concesso { $allowed }
moments-wins = { $count } { $count ->
    [one] vittoria
   *[other] vittorie
}
moments-forced = Qualunque cosa { $loser ->
    [you] tu giocassi
   *[other] { SIDE($loser) } giocasse
} alla semimossa { $ply }, { $winner ->
    [you] potevi
   *[other] { SIDE($winner) } poteva
} vincere entro { $turns ->
    [one] un turno
   *[other] { SPELLED($turns) } turni
}.
moments-cleared = { CAPITAL(LIST($moves)) } non { COUNT($moves) ->
    [1] ha
   *[other] hanno
} cambiato il risultato a questa profondità.
moments-numbered-move = { $side ->
    [you] la tua mossa { $number }
   *[other] la mossa { $number } { SIDE($side, prep: "di") }
}
