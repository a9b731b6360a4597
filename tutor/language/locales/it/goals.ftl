goal-prompt = { CAPITAL(LIST($aims)) }

goal-legal = gioca un turno legale qualsiasi
goal-ends-the-game = È legale, ma fa finire la partita.
goal-win = circonda la Regina avversaria
goal-win-gaps-left = È legale, ma la Regina avversaria ha ancora { $gaps } { $gaps ->
    [one] spazio
   *[other] spazi
}.
goal-win-missed = È legale, ma non vince.
goal-draw = fai patta
goal-draw-missed = È legale, ma non è patta.
goal-draw-met = Così è patta.
goal-survive = impedisci all'avversario di vincere al prossimo turno
goal-survive-lost = È legale, ma perde subito.
goal-survive-missed = È legale, ma poi l'avversario può vincere con { PIECE($piece) }.
goal-survive-met = L'avversario non può vincere al prossimo turno.
goal-shut-out = non lasciare all'avversario dove piazzare
goal-shut-out-missed = È legale, ma l'avversario può ancora piazzare { $count ->
    [1] sulla casella segnata
   *[other] sulle caselle segnate
} con o.
goal-shut-out-met = L'avversario non ha dove piazzare.
goal-force-pass = costringi l'avversario a passare
goal-force-pass-missed = È legale, ma l'avversario non è costretto a passare.
goal-force-pass-met = L'avversario deve passare.

goal-place-any = piazza un pezzo dalla mano
goal-place-any-there = piazza un pezzo dalla mano { $place }
goal-place-any-missed = È legale, ma non piazza nulla.
goal-place = piazza { $is_unique ->
    [yes] { PIECE($piece) }
   *[no] { NOUN($piece, article: "a") }
}
goal-place-there = piazza { $is_unique ->
    [yes] { PIECE($piece) }
   *[no] { NOUN($piece, article: "a") }
} { $place }
goal-place-missed = È legale, ma non piazza { $is_unique ->
    [yes] { PIECE($piece) }
   *[no] { NOUN($piece, article: "a") }
}.
goal-move-any = muovi un pezzo già sul tavolo
goal-move-any-there = muovi un pezzo già sul tavolo e portalo { $place }
goal-move-any-missed = È legale, ma non muove un pezzo già sul tavolo.
goal-move = muovi { PIECE($piece) }
goal-move-there = muovi { PIECE($piece) } { $place }
goal-move-missed = È legale, ma non muove { PIECE($piece) }.
goal-relocate = trasporta { PIECE($piece) }
goal-relocate-there = trasporta { PIECE($piece) } { $place }
goal-relocate-missed = È legale, ma non trasporta { PIECE($piece) }.
goal-relocate-unaided = È legale, ma { PIECE($piece) } ci va da sé, senza trasporto.

goal-on-named-hex = { FORM($hex, prep: "su") }
goal-beside = accanto { PIECE($piece, prep: "a") }
goal-where-the-text-says = dove dice il testo
goal-both-places = { $first } e { $second }
goal-reach = metti un pezzo { $place }
goal-reach-missed = È legale, ma non finisce { $place }.
goal-reach-secret-missed = È legale, ma finisce su un'altra casella.

goal-no-self-pin = non inchiodare altri tuoi pezzi
goal-no-self-pin-missed = È legale, ma inchioda { LIST($pieces) }.
goal-pin = inchioda { PIECE($piece) }
goal-keep-pinned = tieni { GENDER($piece) ->
    [f] inchiodata
   *[m] inchiodato
} { PIECE($piece) }
goal-pin-covered = È legale, ma { PIECE($piece) } è { GENDER($piece) ->
    [f] coperta, non inchiodata
   *[m] coperto, non inchiodato
}.
goal-pin-missed = È legale, ma { PIECE($piece) } non è { GENDER($piece) ->
    [f] inchiodata
   *[m] inchiodato
}.
goal-pin-met = { CAPITAL(PIECE($piece)) } è { GENDER($piece) ->
    [f] inchiodata
   *[m] inchiodato
}.
goal-free = libera { PIECE($piece) }
goal-keep-free = tieni { GENDER($piece) ->
    [f] libera
   *[m] libero
} { PIECE($piece) }
goal-free-covered = È legale, ma lascia { GENDER($piece) ->
    [f] coperta
   *[m] coperto
} { PIECE($piece) }.
goal-free-pinned = È legale, ma lascia { GENDER($piece) ->
    [f] inchiodata
   *[m] inchiodato
} { PIECE($piece) }.
goal-free-met = { CAPITAL(PIECE($piece)) } non è { GENDER($piece) ->
    [f] inchiodata
   *[m] inchiodato
}.
goal-relieve = inchioda { LIST($prisoners) } con un altro pezzo, così { PIECE($piece) } può andarsene
goal-relieve-left = È legale, ma { PIECE($piece) } dovrebbe restare finché un altro pezzo non tiene l'inchiodatura.
goal-relieve-stuck = È legale, ma lascia { GENDER($piece) ->
    [f] bloccata
   *[m] bloccato
} { PIECE($piece) }.
goal-relieve-missed = È legale, ma senza { PIECE($piece) } cadrebbe l'inchiodatura { LIST($prisoners, prep: "su") }.
goal-relieve-met = { CAPITAL(PIECE($piece)) } può andarsene.
goal-cover = copri { PIECE($piece) }
goal-cover-missed = È legale, ma sopra { PIECE($piece) } non c'è nulla.
goal-cover-met = { CAPITAL(PIECE($piece)) } è { GENDER($piece) ->
    [f] coperta
   *[m] coperto
}.
goal-stop = lascia { PIECE($piece) } senza mosse
goal-stop-missed = È legale, ma { PIECE($piece) } può ancora muoversi, come vedi.
goal-stop-met = { CAPITAL(PIECE($piece)) } non ha mosse in questo turno.

goal-to-named-hex = { FORM($hex, prep: "su") }
goal-to-hex = alla casella { $place }
goal-gate = chiudi un cancello, così { PIECE($piece) } non può arrivare { $destination }
goal-gate-open = È legale, ma { PIECE($piece) } può ancora arrivare { $destination }.
goal-gate-climbed = È legale, ma { PIECE($piece) } può salire sul pezzo che hai messo lì.
goal-gate-missed = È legale, ma non è un cancello a fermare { PIECE($piece) }.
goal-gate-met = Ora un cancello impedisce { PIECE($piece, prep: "a") } di arrivare { $destination }.

goal-price = Il prezzo: hai inchiodato { LIST($pieces) }.
