turning-title = { $idea ->
    [self-pin] Inchiodare un tuo pezzo
    [crowded-queen] Soffocare la tua Regina
    [released-pin] Lasciar libero un pezzo
    [eased-attack] Dare spazio alla Regina avversaria
    [allowed-pin] Concedere un'inchiodatura
    [allowed-cover] Concedere una copertura
    [missed-pin] Mancare un'inchiodatura
    [missed-cover] Mancare una copertura
    [missed-escape] Non fare spazio alla tua Regina
    [missed-attack] Mancare un attacco
    [missed-release] Lasciare un pezzo bloccato
   *[missed-placement] Lasciare un pezzo in mano
}
turning-estimate = Il coach stima che l'errore { $side ->
    [you] ti sia costato
   *[other] sia costato { SIDE($side, prep: "a") }
} circa { $wins } vittorie su 100 partite.
turning-unexplained = Il coach non trova un motivo semplice per cui un'altra mossa sia migliore.
turning-none = Il coach non ha trovato probabili errori tra { $side ->
    [you] le tue mosse
   *[other] le mosse { SIDE($side, prep: "di") }
}.

turning-fact-on-piece = { $idea ->
    [self-pin] Questa mossa ha inchiodato { PIECE($piece) }.
    [released-pin] Questa mossa ha liberato { PIECE($piece) }.
    [allowed-pin] Dopo questa mossa si poteva inchiodare { PIECE($piece) }.
    [allowed-cover] Dopo questa mossa si poteva coprire { PIECE($piece) }.
    [missed-pin] La mossa migliore inchioda { PIECE($piece) }.
    [missed-cover] La mossa migliore copre { PIECE($piece) }.
    [missed-release] La mossa migliore libera { PIECE($piece) }.
   *[missed-placement] La mossa migliore mette in gioco { PIECE($piece) }.
}
turning-lasting-self-pin = Questa mossa ha inchiodato { PIECE($piece) }, che non si è più { GENDER($piece) ->
    [f] mossa
   *[m] mosso
}.
turning-fact-on-queen = { $idea ->
    [crowded-queen] Questa mossa ha tolto spazio { PIECE($queen, prep: "a") }, con
    [eased-attack] Questa mossa ha dato più spazio { PIECE($queen, prep: "a") }, con solo
    [missed-escape] La mossa migliore dà più spazio { PIECE($queen, prep: "a") }, con solo
   *[missed-attack] La mossa migliore stringe { PIECE($queen) }, con
} { $sides ->
    [one] un lato occupato
   *[other] { SPELLED($sides) } lati occupati
} su sei.

turning-legend-played = { PIECE($piece) } è { GENDER($piece) ->
    [f] andata
   *[m] andato
} qui
turning-legend-better = { PIECE($piece) } sembra meglio qui
turning-legend-both = { PIECE($played) } è { GENDER($played) ->
    [f] andata
   *[m] andato
} qui, e qui sembra meglio { PIECE($better) }
turning-legend-source = una mossa parte da qui
