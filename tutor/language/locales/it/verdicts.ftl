summary-nowhere-to-go = { CAPITAL(PIECE($piece)) } non è { GENDER($piece) ->
    [f] inchiodata
   *[m] inchiodato
}, ma non ha dove andare.
summary-nowhere-to-place = { CAPITAL(PIECE($piece)) } non si può piazzare da nessuna parte.
summary-pin-aside-stopped = Inchiodatura a parte, qui { GENDER($insect) ->
    [f] la
   *[m] lo
} ferma anche qualcos'altro.
summary-pin-aside-landings = Inchiodatura a parte, qui la sua mossa porta a { $count } { $count ->
    [one] casella
   *[other] caselle
}.
summary-pin-aside-clear = Inchiodatura a parte, qui nient'altro impedisce la mossa.

summary-placements = { CAPITAL(PIECE($piece)) } si può piazzare su { $count } { $count ->
    [one] casella
   *[other] caselle
}.
summary-relocations = { CAPITAL(PIECE($piece)) } si può trasportare su { $count } { $count ->
    [one] casella
   *[other] caselle
}.
summary-landings = { CAPITAL(PIECE($piece)) } non è { GENDER($piece) ->
    [f] inchiodata
   *[m] inchiodato
} e può andare su { $count } { $count ->
    [one] casella
   *[other] caselle
}.
summary-landings-with-relocations = { CAPITAL(PIECE($piece)) } non è { GENDER($piece) ->
    [f] inchiodata
   *[m] inchiodato
} e può andare su { $count } { $count ->
    [one] casella
   *[other] caselle
}, contando i trasporti.

summary-hive-holds = L'alveare regge senza { PIECE($piece) }.
summary-jumps = { CAPITAL(PIECE($piece)) } può partire senza dividere l'alveare e{ $is_borrowed ->
    [yes] , come una Cavalletta,
   *[no] { "" }
} salta { $count } { $count ->
    [one] casella occupata
   *[other] caselle occupate
} fino alla prima vuota.
summary-walks-over = { CAPITAL(PIECE($piece)) } può partire senza dividere l'alveare e{ $is_borrowed ->
    [yes] , come una Coccinella,
   *[no] { "" }
} passa sopra { LIST($crossed) }, poi scende.
summary-steps-onto = { CAPITAL(PIECE($piece)) } può partire senza dividere l'alveare e{ $is_borrowed ->
    [yes] , come uno Scarabeo,
   *[no] { "" }
} va sopra { PIECE($below) }.
summary-steps-down = { CAPITAL(PIECE($piece)) } può partire senza dividere l'alveare e{ $is_borrowed ->
    [yes] , come uno Scarabeo,
   *[no] { "" }
} scende a terra.
summary-slides = { CAPITAL(PIECE($piece)) } può partire senza dividere l'alveare e{ $is_borrowed ->
    [yes] , come { NOUN($insect, article: "a") },
   *[no] { "" }
} ci arriva in { $count } { $count ->
    [one] scivolata
   *[other] scivolate
}.

instead-nothing-frees = Ora nessuna singola mossa libera { PIECE($piece) }.
instead-freeing-moves = { $count ->
    [1] Una mossa libererebbe { PIECE($piece) }: { $move }.
   *[other] Ci sono { $count } mosse che libererebbero { PIECE($piece) }: per esempio, { $move }.
}
instead-of-passing = Per esempio, { $side ->
    [you] puoi
   *[other] { SIDE($side) } può
} { FORM($move, mood: "infinitive") }.
instead-place-queen = Prima piazza { SIDE($side, form: "queen") }.
instead-other-opening = Apri con un altro pezzo qualsiasi.
instead-only-places = { CAPITAL(PIECE($piece)) } può andare solo { LIST($places, joiner: "or") }.
instead-nearest-places = { CAPITAL(PIECE($piece)) } può andare su { $count } caselle. Le più vicine: { LIST($places, joiner: "or") }.
instead-some-places = { CAPITAL(PIECE($piece)) } può andare su { $count } caselle. Per esempio: { LIST($places, joiner: "or") }.
instead-place-if-relocated = { $place } (se { GENDER($insect) ->
    [f] trasportata
   *[m] trasportato
})
instead-all-lose = Ma così si perde la partita, subito o al prossimo turno.
instead-relocate = Senza muoversi, può { $is_refused ->
    [yes] comunque
   *[no] anche
} trasportare { LIST($movable, joiner: "or") }.

change-pinned = La mossa inchioda { LIST($pieces) }.
change-self-pinned = Autoinchiodatura: la mossa inchioda { LIST($pieces) }.
change-released = La mossa toglie l'inchiodatura { LIST($pieces, prep: "a") }.
change-no-pins = Nessuna inchiodatura creata o tolta.
change-second-time = Con questa mossa una posizione si presenta per la seconda volta. Alla terza è patta.
change-must-pass = { $side ->
    [you] Non puoi né piazzare né muovere, e devi
   *[other] { CAPITAL(SIDE($side)) } non può né piazzare né muovere, e deve
} passare.
