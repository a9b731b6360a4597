refusal-game-drawn = Entrambe le Regine sono circondate, quindi la partita è finita patta. Nessuno muove più.
refusal-game-won = { CAPITAL(PIECE($queen)) } è circondata su tutti e sei i lati, quindi { $winner ->
    [you] hai vinto
   *[other] ha vinto { SIDE($winner) }
}. Nessuno muove più.
refusal-expansion-not-in-game = { CAPITAL(NOUN($insect, article: "the")) } è un pezzo di espansione, e questa partita ({ $game_type }) si gioca senza.
refusal-no-such-piece = { CAPITAL(PIECE($piece)) } non esiste: ogni giocatore ha { $count } { $count ->
    [one] { NOUN($piece) }
   *[other] { NOUN($piece, form: "plural") }
}.
refusal-no-such-reference = Il posto per { PIECE($piece) } è indicato tramite { PIECE($anchor) }, che non è sul tavolo.
refusal-whose-turn = Tocca { SIDE($side, prep: "a") }, e { GENDER($piece) ->
    [f] quella
   *[m] quello
} è { PIECE($piece) }.
refusal-own-hand-only = Si piazza solo dalla propria mano.
refusal-own-pieces-only = Si muovono solo i propri pezzi.
refusal-no-relocation-there = Si muovono solo i propri pezzi, e nessun trasporto può finire su quella casella.
refusal-mosquito-cannot-relocate = { CAPITAL(PIECE($mosquito)) } { GENDER($insect) ->
    [f] le
   *[m] gli
} sta accanto, ma non tocca nessun Onisco scoperto, quindi non può trasportare nulla.
refusal-no-pillbug-beside = Solo il potere dell'Onisco può spostare un pezzo avversario, e { $side ->
    [you] tu non hai
   *[other] { SIDE($side) } non ha
} lì accanto un pezzo con quel potere.
refusal-pass = { $side ->
    [you] Hai ancora qualcosa di legale da fare, quindi devi
   *[other] { CAPITAL(SIDE($side)) } ha ancora qualcosa di legale da fare, quindi deve
} farlo. Si passa solo quando non si può fare nulla.
refusal-queen-not-placed = { CAPITAL(SIDE($side, form: "queen")) } è ancora in mano, quindi { PIECE($piece) } non può { $is_relocation ->
    [yes] essere { GENDER($piece) ->
        [f] trasportata
       *[m] trasportato
    }
   *[no] muoversi
}. Finché la Regina non è in gioco, { $side ->
    [you] puoi
   *[other] { SIDE($side) } può
} solo piazzare.
refusal-covered = Sopra { PIECE($piece) } { COUNT($above) ->
    [1] c'è
   *[other] ci sono
} { LIST($above) }. Un pezzo coperto resta dov'è.
refusal-frozen = Nell'ultimo turno { $opponent ->
    [you] hai
   *[other] { SIDE($opponent) } ha
} trasportato { PIECE($piece) }, che quindi è { GENDER($piece) ->
    [f] congelata: in questo turno non può muoversi né essere trasportata
   *[m] congelato: in questo turno non può muoversi né essere trasportato
}.
refusal-carrier-covered = { CAPITAL(PIECE($carrier)) } è { GENDER($carrier) ->
    [f] coperta
   *[m] coperto
} { PIECE($top, prep: "da") }. Non può trasportare { PIECE($piece) }.
refusal-carrier-on-top = { CAPITAL(PIECE($carrier)) } è sopra l'alveare, dove è solo uno Scarabeo. Non può trasportare { PIECE($piece) }.
refusal-carrier-frozen = { CAPITAL(PIECE($carrier)) } è { GENDER($carrier) ->
    [f] congelata
   *[m] congelato
}, perché { $opponent ->
    [you] l'hai
   *[other] { SIDE($opponent) } l'ha
} { GENDER($carrier) ->
    [f] trasportata
   *[m] trasportato
} nell'ultimo turno. Non può trasportare { PIECE($piece) }.
refusal-relocate-stacked = { CAPITAL(PIECE($piece)) } è sopra { PIECE($below) }. { CAPITAL(PIECE($carrier)) } può prendere solo un pezzo che sta da solo sulla sua casella.
refusal-relocate-just-moved = { CAPITAL(PIECE($piece)) } ha cambiato casella nell'ultimo turno, quindi ora { PIECE($carrier) } non può { GENDER($piece) ->
    [f] trasportarla
   *[m] trasportarlo
}.

refusal-queen-first-turn = { CAPITAL(PIECE($piece)) } non può essere { SIDE($side, form: "first") }. Entra al secondo, terzo o quarto turno. { queen-first-is-tournament-rule }
queen-first-is-tournament-rule = È la regola dei tornei: alcuni regolamenti permettono di aprire con la Regina.
refusal-queen-by-fourth-turn = È il { $side ->
    [you] tuo quarto turno
   *[other] quarto turno { SIDE($side, prep: "di") }
} e la Regina è ancora in mano. Va piazzata ora, quindi { PIECE($piece) } deve aspettare.
refusal-hex-taken = Su quella casella c'è { PIECE($occupant) }.
refusal-place-on-piece = Un pezzo nuovo va su una casella vuota.
refusal-place-climber-on-piece = Un pezzo nuovo, anche { NOUN($insect, article: "a") }, va su una casella vuota.
refusal-place-beside-opponent = Quella casella tocca { LIST($touched) }. Un pezzo nuovo può toccare solo il suo colore.
refusal-colour-of-stack = Una pila ha il colore del pezzo in cima.
refusal-place-apart = Quella casella non ha lati in comune con nessun pezzo, quindi { PIECE($piece) } resterebbe { GENDER($piece) ->
    [f] isolata
   *[m] isolato
}. Un pezzo nuovo deve toccare l'alveare.

refusal-one-hive = { CAPITAL(PIECE($piece)) } è { GENDER($piece) ->
    [f] inchiodata: sollevarla
   *[m] inchiodato: sollevarlo
} divide l'alveare in { $count } gruppi.
refusal-rejoining = Arrivare lì li riunirebbe, ma l'alveare non può dividersi nemmeno per un attimo.

refusal-must-move = { CAPITAL(PIECE($piece)) } finirebbe sulla casella di partenza. Una mossa deve far cambiare casella al pezzo.
refusal-relocated-on-top = Un pezzo trasportato va posato su una casella vuota.
refusal-mosquito-climbs-as-beetle = Una Zanzara si ferma sopra un pezzo solo copiando uno Scarabeo{ $touches_beetle ->
    [yes] .
   *[no] , e questa non tocca nessuno Scarabeo scoperto.
}
refusal-ladybug-comes-down = Una Coccinella passa sopra l'alveare, ma deve scendere su una casella vuota.
refusal-cannot-climb = { CAPITAL(NOUN($insect, article: "a")) } non può fermarsi sopra un altro pezzo.
refusal-off-hive = Su quella casella { PIECE($piece) } non toccherebbe nessun altro pezzo.{ $is_beside_old_hex ->
    [yes] { " " }La sua vecchia casella sarà vuota.
   *[no] { "" }
} Ogni pezzo deve finire unito all'alveare.
refusal-one-step = Quella casella è a { $distance } caselle { PIECE($piece, prep: "da") }. { CAPITAL(NOUN($insect, article: "a")) } si muove di una sola.
refusal-spider-miscounted = { CAPITAL(PIECE($piece)) } ci arriva in { $count } { $count ->
    [one] scivolata
   *[other] scivolate
}, non 3. Un Ragno fa esattamente tre scivolate e non passa mai due volte su una casella.
refusal-spider-stops-short = Qui ogni percorso si ferma prima della terza.
refusal-spider-loses-touch = Nessun numero di scivolate porta { PIECE($piece) } su quella casella senza perdere il contatto con l'alveare.
refusal-spider-gated = Nessun numero di scivolate porta { PIECE($piece) } su quella casella: { LIST($posts) } formano un cancello lungo la strada.
refusal-walled-in = { CAPITAL(PIECE($piece)) } è { GENDER($piece) ->
    [f] murata
   *[m] murato
} da { $count } pezzi. Scivola solo a terra, e non c'è via d'uscita.
refusal-walled-out = Quella casella è murata da { $count } pezzi. { CAPITAL(PIECE($piece)) } scivola solo a terra, e non c'è un'entrata.
refusal-grasshopper-line = Quella casella non è in linea retta con { PIECE($piece) }. Una Cavalletta salta dritto, uscendo da uno dei suoi sei lati.
refusal-nothing-to-jump = La casella a { $direction } { PIECE($piece, prep: "di") } è vuota: non c'è nulla da saltare. Una Cavalletta deve saltare un pezzo che le sta accanto.
refusal-jump-too-long = Saltando verso { $direction }, { PIECE($piece) } deve fermarsi sulla prima casella vuota, subito dopo { PIECE($last) }. Non può saltare una casella vuota.
refusal-ladybug-route = Una Coccinella fa esattamente due passi sopra l'alveare, poi uno in giù. Nessun percorso così porta { PIECE($piece) } su quella casella.
refusal-nothing-to-copy = { CAPITAL(PIECE($piece)) } tocca solo { LIST($touched) }. Una Zanzara non ha una mossa sua, quindi non c'è nulla da copiare.
refusal-mosquito-on-top = Sopra l'alveare, { PIECE($piece) } si muove solo come uno Scarabeo, qualunque cosa tocchi. Quella casella è a { $distance } passi, non a 1.
refusal-relocate-reach = Quella casella non è accanto { PIECE($carrier, prep: "a") }, che può posare { PIECE($piece) } solo su una casella vuota accanto a sé.

refusal-gated-in = { CAPITAL(PIECE($piece)) } è { GENDER($piece) ->
    [f] chiusa
   *[m] chiuso
} da un cancello e non può fare nemmeno una scivolata: { LIST($posts) } lasciano un varco troppo stretto.
refusal-gate = { CAPITAL(LIST($posts)) } formano un cancello: il varco è troppo stretto perché { PIECE($piece) } ci scivoli in mezzo.
refusal-equal-stacks = Due pile formano un cancello: quelle con in cima { LIST($posts) }, entrambe alte { $height }.
refusal-unequal-stacks = Due pile formano un cancello: quelle con in cima { LIST($posts) }, alte { $first } e { $second }.
refusal-step-heights = Senza contare { PIECE($piece) }, il suo passo parte dall'altezza { $start } e arriva all'altezza { $end }. Entrambi i pilastri sono più alti.
refusal-relocation-heights = Senza contare { PIECE($piece) }, il suo passo in { $is_up ->
    [yes] su
   *[no] giù
} parte dall'altezza { $start } e arriva all'altezza { $end }. Entrambi i pilastri sono più alti.
refusal-lost-contact = In quella scivolata { PIECE($piece) } perderebbe il contatto con l'alveare: nessun pezzo tocca sia la casella che lascia sia quella in cui entra.
refusal-lost-contact-on-route = Nella scivolata { $number }, { PIECE($piece) } perderebbe il contatto con l'alveare: nessun pezzo tocca sia la casella che lascia sia quella in cui entra.
refusal-no-other-way = Nessun altro percorso { $insect ->
    [spider] di tre scivolate porta
    [ladybug] di tre passi porta
   *[ant] porta
} lì.
