fault-of-start = { $flaw ->
    [white-has-not-started] Inizia il Bianco, ma non ha pezzi sul tavolo.
   *[black-has-not-started] Il Nero non ha pezzi sul tavolo, quindi il Bianco deve averne uno solo e deve toccare al Nero.
}
fault-split = I pezzi formano { $groups } gruppi, non un alveare unico: { PIECE($stray) } non è { GENDER($stray) ->
    [f] collegata
   *[m] collegato
} { PIECE($other, prep: "a") }.
fault-not-in-set = { CAPITAL(PIECE($piece)) } non fa parte di una partita { $game_type }.
fault-too-many-turns = { CAPITAL(SIDE($opponent)) } ha troppi pezzi sul tavolo: { SIDE($side) } non ha ancora la Regina, quindi ha giocato { $turns } { $turns ->
    [one] turno
   *[other] turni
}, e se tocca { SIDE($mover, prep: "a") }, { SIDE($opponent) } ne ha giocati { $opponents_turns }.
fault-of-piece = { $flaw ->
    [cannot-climb] { CAPITAL(PIECE($piece)) } è sopra un pezzo. Possono starci solo uno Scarabeo o una Zanzara.
    [climbed-too-soon] { CAPITAL(PIECE($piece)) } è { GENDER($piece) ->
        [f] salita
       *[m] salito
    }, ma nessun pezzo può muoversi prima che la sua Regina sia piazzata.
    [queen-overdue] { CAPITAL(PIECE($piece)) } è in ritardo: deve essere tra i primi quattro pezzi { SIDE($piece, form: "pieces") }.
    [last-moved-absent] { CAPITAL(PIECE($piece)) } risulta l'ultimo pezzo mosso, ma non è sul tavolo.
    [last-moved-covered] { CAPITAL(PIECE($piece)) } risulta l'ultimo pezzo mosso, ma è { GENDER($piece) ->
        [f] coperta
       *[m] coperto
    }.
    [last-moved-too-soon] { CAPITAL(PIECE($piece)) } risulta l'ultimo pezzo mosso, ma { SIDE($opponent, form: "queen") } non è ancora piazzata.
   *[last-moved-by-nothing] { CAPITAL(PIECE($piece)) } risulta l'ultimo pezzo mosso, ma l'ultimo turno era { SIDE($opponent, form: "possessive") }, che non ha un Onisco o una Zanzara in grado di portare lì quel pezzo.
}
