mistake-game-over = La partita è finita
mistake-game-drawn-why = Entrambe le Regine sono circondate: nessuno muove più.
mistake-game-won-why = { CAPITAL(PIECE($queen)) } è circondata: nessuno muove più.
mistake-pass = { $side ->
    [you] Non puoi
   *[other] { CAPITAL(SIDE($side)) } non può
} passare
mistake-pass-why = { $side ->
    [you] Puoi ancora piazzare o muovere, quindi devi
   *[other] { CAPITAL(SIDE($side)) } può ancora piazzare o muovere, quindi deve
} farlo.
mistake-not-in-game = Quel pezzo non è nella partita
mistake-not-in-game-why = In questa partita ({ $game_type }) non c'è il pezzo { $piece }.
mistake-no-such-reference = Quel posto non esiste
mistake-no-such-reference-why = È indicato tramite { PIECE($anchor) }, che non è sul tavolo.
mistake-other-sides-piece = { CAPITAL(NOUN($insect, article: "that")) } è { $owner ->
    [you] { GENDER($insect) ->
        [f] tua
       *[m] tuo
    }
   *[other] { SIDE($owner, prep: "di") }
}
mistake-not-your-turn = Non tocca a te
mistake-not-yours = { CAPITAL(NOUN($insect, article: "that")) } non è { GENDER($insect) ->
    [f] tua
   *[m] tuo
}
mistake-out-of-turn-why = { $lead ->
    [pin-aside] Inchiodatura a parte, tocca { SIDE($mover, prep: "a") }.
   *[none] Tocca { SIDE($mover, prep: "a") }.
}
mistake-turn-and-far-start-why = { $lead ->
    [pin-aside] Inchiodatura a parte, tocca { SIDE($mover, prep: "a") }, e { PIECE($carrier) } può trasportare solo un pezzo vicino.
   *[none] Tocca { SIDE($mover, prep: "a") }, e { PIECE($carrier) } può trasportare solo un pezzo vicino.
}
mistake-turn-and-far-landing-why = { $lead ->
    [pin-aside] Inchiodatura a parte, tocca { SIDE($mover, prep: "a") }, e { PIECE($carrier) } può posare un pezzo solo accanto a sé.
   *[none] Tocca { SIDE($mover, prep: "a") }, e { PIECE($carrier) } può posare un pezzo solo accanto a sé.
}
mistake-queen-not-placed = La Regina non è ancora in gioco
mistake-queen-not-placed-why = { $lead ->
    [whose-turn] Tocca { SIDE($mover, prep: "a") }, ma non si muove nulla finché { SIDE($side, form: "queen") } non è piazzata.
   *[none] Non si muove nulla finché { SIDE($side, form: "queen") } non è piazzata.
}
mistake-covered = { CAPITAL(NOUN($insect, article: "that")) } è { GENDER($insect) ->
    [f] coperta
   *[m] coperto
}
mistake-covered-why = { $lead ->
    [whose-turn] Tocca { SIDE($mover, prep: "a") }, ma sopra di { GENDER($insect) ->
        [f] lei
       *[m] lui
    } c'è { PIECE($top) }.
   *[none] Sopra di { GENDER($insect) ->
        [f] lei
       *[m] lui
    } c'è { PIECE($top) }.
}
mistake-frozen = { CAPITAL(NOUN($insect, article: "that")) } è { GENDER($insect) ->
    [f] congelata
   *[m] congelato
}
mistake-frozen-why = { $side ->
    [you] L'hai
   *[other] { CAPITAL(SIDE($side)) } l'ha
} { GENDER($insect) ->
    [f] trasportata
   *[m] trasportato
} nell'ultimo turno.

mistake-stacked = { CAPITAL(NOUN($insect, article: "that")) } è su una pila
mistake-stacked-why = { $lead ->
    [whose-turn] Tocca { SIDE($mover, prep: "a") }, ma si può trasportare solo un pezzo che sta da solo sulla sua casella.
   *[none] Si può trasportare solo un pezzo che sta da solo sulla sua casella.
}
mistake-just-moved = { CAPITAL(NOUN($insect, article: "that")) } si è appena { GENDER($insect) ->
    [f] mossa
   *[m] mosso
}
mistake-just-moved-why = { $lead ->
    [whose-turn] Tocca { SIDE($mover, prep: "a") }, ma il pezzo mosso nell'ultimo turno non si può trasportare.
   *[none] Il pezzo mosso nell'ultimo turno non si può trasportare.
}
mistake-carrier-unavailable = { CAPITAL(NOUN($insect, article: "the")) } ora non può trasportare
mistake-carrier-covered-why = { $lead ->
    [pin-aside] Inchiodatura a parte, { PIECE($carrier) } è { GENDER($carrier) ->
        [f] coperta
       *[m] coperto
    }.
    [whose-turn] Tocca { SIDE($mover, prep: "a") }, ma { PIECE($carrier) } è { GENDER($carrier) ->
        [f] coperta
       *[m] coperto
    }.
   *[none] { CAPITAL(PIECE($carrier)) } è { GENDER($carrier) ->
        [f] coperta
       *[m] coperto
    }.
}
mistake-carrier-on-top-why = { $lead ->
    [pin-aside] Inchiodatura a parte, { PIECE($carrier) } è sopra l'alveare.
    [whose-turn] Tocca { SIDE($mover, prep: "a") }, ma { PIECE($carrier) } è sopra l'alveare.
   *[none] { CAPITAL(PIECE($carrier)) } è sopra l'alveare.
}
mistake-carrier-frozen-why = { $lead ->
    [pin-aside] Inchiodatura a parte, { PIECE($carrier) } è { GENDER($carrier) ->
        [f] congelata
       *[m] congelato
    }.
    [whose-turn] Tocca { SIDE($mover, prep: "a") }, ma { PIECE($carrier) } è { GENDER($carrier) ->
        [f] congelata
       *[m] congelato
    }.
   *[none] { CAPITAL(PIECE($carrier)) } è { GENDER($carrier) ->
        [f] congelata
       *[m] congelato
    }.
}
mistake-far-start = { CAPITAL(NOUN($insect, article: "that")) } è fuori portata
mistake-far-start-why = { $lead ->
    [pin-aside] Inchiodatura a parte, { PIECE($carrier) } può trasportare solo un pezzo che tocca.
   *[none] { CAPITAL(PIECE($carrier)) } può trasportare solo un pezzo che tocca.
}
mistake-far-landing = Troppo lontano { NOUN($insect, article: "the", prep: "da") }
mistake-far-landing-why = { $lead ->
    [pin-aside] Inchiodatura a parte, { PIECE($carrier) } può posare un pezzo solo accanto a sé.
    [whose-turn] Tocca { SIDE($mover, prep: "a") }, ma { PIECE($carrier) } può posare un pezzo solo accanto a sé.
   *[none] { CAPITAL(PIECE($carrier)) } può posare un pezzo solo accanto a sé.
}
mistake-can-relocate-that = Può comunque trasportare { PIECE($neighbour) }: scegli prima quel pezzo, poi dove posarlo.
mistake-can-relocate-another = Può comunque trasportare un altro vicino: scegli prima quel pezzo, poi dove posarlo.
mistake-can-relocate = Può comunque trasportare un vicino.

mistake-queen-too-soon = Troppo presto per la Regina
mistake-queen-too-soon-why = Non può essere { SIDE($side, form: "first") }. { queen-first-is-tournament-rule }
mistake-queen-due = La Regina non può aspettare
mistake-queen-due-why = È il { $side ->
    [you] tuo quarto turno
   *[other] quarto turno { SIDE($side, prep: "di") }
}, quindi va piazzata ora.
mistake-touches-opponent = Lì tocca un pezzo { $opponent ->
    [you] tuo
    [they] avversario
    [white] bianco
   *[black] nero
}
mistake-touches-opponent-why = Un pezzo nuovo può toccare solo il suo colore.
mistake-place-apart = Lì è troppo lontano
mistake-place-apart-why = Un pezzo nuovo deve toccare l'alveare.

mistake-hex-taken = Lì c'è già un pezzo
mistake-place-on-piece-why = Un pezzo nuovo non può andare sopra { PIECE($occupant) }.
mistake-relocated-on-top-why = { $lead ->
    [pin-aside] Inchiodatura a parte, un pezzo trasportato va posato sul tavolo.
    [whose-turn] Tocca { SIDE($mover, prep: "a") }, ma un pezzo trasportato va posato sul tavolo.
   *[none] Un pezzo trasportato va posato sul tavolo.
}
mistake-no-beetle-to-copy-why = { $lead ->
    [pin-aside] Inchiodatura a parte, { PIECE($piece) } non tocca Scarabei da copiare, quindi non può fermarsi in alto.
   *[none] { CAPITAL(PIECE($piece)) } non tocca Scarabei da copiare, quindi non può fermarsi in alto.
}
mistake-cannot-climb-why = { $lead ->
    [pin-aside] Inchiodatura a parte, { NOUN($insect, article: "a") } non può fermarsi sopra { PIECE($occupant) }.
   *[none] { CAPITAL(NOUN($insect, article: "a")) } non può fermarsi sopra { PIECE($occupant) }.
}
mistake-goes-nowhere = Così resta dov'è
mistake-goes-nowhere-why = { $lead ->
    [pin-aside] Inchiodatura a parte, un pezzo non può finire dove è partito.
    [whose-turn] Tocca { SIDE($mover, prep: "a") }, ma un pezzo non può finire dove è partito.
   *[none] Un pezzo non può finire dove è partito.
}
mistake-off-hive = Così lascia l'alveare
mistake-off-hive-why = { $lead ->
    [pin-aside] Inchiodatura a parte, lì { PIECE($piece) } non toccherebbe nessun altro pezzo.
    [whose-turn] Tocca { SIDE($mover, prep: "a") }, ma lì { PIECE($piece) } non toccherebbe nessun altro pezzo.
   *[none] Lì { PIECE($piece) } non toccherebbe nessun altro pezzo.
}

mistake-step = Troppo lontano per { NOUN($insect, article: "a") }
mistake-step-why = { $lead ->
    [pin-aside] Inchiodatura a parte, { $is_copying ->
        [yes] copiando { NOUN($insect, article: "a") },
       *[no] { NOUN($insect, article: "a") }
    } fa un solo passo, e quella casella ne dista { $distance }.
   *[none] { $is_copying ->
        [yes] Copiando { NOUN($insect, article: "a") },
       *[no] { CAPITAL(NOUN($insect, article: "a")) }
    } fa un solo passo, e quella casella ne dista { $distance }.
}
mistake-spider = Troppo { $is_too_near ->
    [yes] vicino
   *[no] lontano
} per un Ragno
mistake-spider-why = { $lead ->
    [pin-aside] Inchiodatura a parte, { $is_copying ->
        [yes] copiando un Ragno,
       *[no] un Ragno
    } fa esattamente 3 passi, e lì ne { $count ->
        [one] serve
       *[other] servono
    } { $count }.
   *[none] { $is_copying ->
        [yes] Copiando un Ragno,
       *[no] Un Ragno
    } fa esattamente 3 passi, e lì ne { $count ->
        [one] serve
       *[other] servono
    } { $count }.
}
mistake-no-way-out = Non c'è via d'uscita
mistake-no-way-out-why = { $lead ->
    [pin-aside] Inchiodatura a parte, { PIECE($piece) } è { GENDER($piece) ->
        [f] murata
       *[m] murato
    }, e si muove solo a terra.
   *[none] { CAPITAL(PIECE($piece)) } è { GENDER($piece) ->
        [f] murata
       *[m] murato
    }, e si muove solo a terra.
}
mistake-no-way-in = Non c'è un'entrata
mistake-no-way-in-why = { $lead ->
    [pin-aside] Inchiodatura a parte, quel buco è murato, e { PIECE($piece) } si muove solo a terra.
   *[none] Quel buco è murato, e { PIECE($piece) } si muove solo a terra.
}
mistake-crooked = Non è una linea retta
mistake-crooked-why = { $lead ->
    [pin-aside] Inchiodatura a parte, { $is_copying ->
        [yes] copiando una Cavalletta,
       *[no] una Cavalletta
    } salta dritto, uscendo da uno dei suoi lati.
   *[none] { $is_copying ->
        [yes] Copiando una Cavalletta,
       *[no] Una Cavalletta
    } salta dritto, uscendo da uno dei suoi lati.
}
mistake-long-jump = Quel salto è troppo lungo
mistake-long-jump-why = { $lead ->
    [pin-aside] Inchiodatura a parte, { $is_copying ->
        [yes] copiando una Cavalletta,
       *[no] una Cavalletta
    } deve fermarsi appena può, subito dopo { PIECE($last) }.
   *[none] { $is_copying ->
        [yes] Copiando una Cavalletta,
       *[no] Una Cavalletta
    } deve fermarsi appena può, subito dopo { PIECE($last) }.
}
mistake-no-jump = Non c'è nulla da saltare
mistake-no-jump-why = { $lead ->
    [pin-aside] Inchiodatura a parte, { $is_copying ->
        [yes] copiando una Cavalletta,
       *[no] una Cavalletta
    } deve saltare un pezzo che tocca.
   *[none] { $is_copying ->
        [yes] Copiando una Cavalletta,
       *[no] Una Cavalletta
    } deve saltare un pezzo che tocca.
}
mistake-ladybug = Una Coccinella non ci arriva
mistake-ladybug-why = { $lead ->
    [pin-aside] Inchiodatura a parte, { $is_copying ->
        [yes] copiando una Coccinella,
       *[no] una Coccinella
    } fa esattamente due passi sopra, poi uno in giù.
   *[none] { $is_copying ->
        [yes] Copiando una Coccinella,
       *[no] Una Coccinella
    } fa esattamente due passi sopra, poi uno in giù.
}
mistake-nothing-to-copy = Non c'è nulla da copiare
mistake-nothing-to-copy-why = { $lead ->
    [pin-aside] Inchiodatura a parte, { PIECE($piece) } tocca solo l'altra Zanzara.
   *[none] { CAPITAL(PIECE($piece)) } tocca solo l'altra Zanzara.
}
mistake-mosquito-on-top = Troppo lontano da lassù
mistake-mosquito-on-top-why = { $lead ->
    [pin-aside] Inchiodatura a parte, sopra l'alveare una Zanzara fa un solo passo, e quella casella ne dista { $distance }.
   *[none] Sopra l'alveare una Zanzara fa un solo passo, e quella casella ne dista { $distance }.
}

mistake-loses-touch = Quel passo perde il contatto
mistake-loses-touch-why = { $lead ->
    [pin-aside] Inchiodatura a parte, lungo la strada { PIECE($piece) } non avrebbe un pezzo a cui tenersi.
    [whose-turn] Tocca { SIDE($mover, prep: "a") }, ma lungo la strada { PIECE($piece) } non avrebbe un pezzo a cui tenersi.
   *[none] Lungo la strada { PIECE($piece) } non avrebbe un pezzo a cui tenersi.
}
mistake-gate = Quel varco è troppo stretto
mistake-gate-why = { $lead ->
    [pin-aside] Inchiodatura a parte, { PIECE($piece) } non riesce a passare tra { LIST($posts) }.
    [whose-turn] Tocca { SIDE($mover, prep: "a") }, ma { PIECE($piece) } non riesce a passare tra { LIST($posts) }.
   *[none] { CAPITAL(PIECE($piece)) } non riesce a passare tra { LIST($posts) }.
}
mistake-high-gate = Quelle pile sono troppo alte
mistake-high-gate-why = { $lead ->
    [pin-aside] Inchiodatura a parte, { PIECE($piece) } non può passare tra le pile con in cima { LIST($posts) }.
    [whose-turn] Tocca { SIDE($mover, prep: "a") }, ma { PIECE($piece) } non può passare tra le pile con in cima { LIST($posts) }.
   *[none] { CAPITAL(PIECE($piece)) } non può passare tra le pile con in cima { LIST($posts) }.
}
mistake-like-posts = { OWNER($piece) ->
    [you] { GENDER($piece) ->
        [f] le tue
       *[m] i tuoi
    } { NOUN($piece, form: "plural") }
   *[other] { GENDER($piece) ->
        [f] le due
       *[m] i due
    } { NOUN($piece, form: "plural") } { GENDER($piece) ->
        [f] { OWNER($piece) ->
            [they] avversarie
            [white] bianche
           *[black] nere
        }
       *[m] { SIDE($piece, form: "pieces") }
    }
}
