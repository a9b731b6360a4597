step-not-reached = Non raggiunto: la mossa è già fallita.
step-skipped-for-pass = Saltato: chi passa non muove pezzi.
step-skipped-for-placement = Saltato: piazzando non si solleva nulla, quindi l'alveare non può dividersi.
step-pin-aside = Ignoriamo l'inchiodatura.
step-suppose = Immagina che vada { $place }.

step-way-relocated = Con il trasporto { PIECE($carrier, prep: "di") }: { $text }
step-way-copying = Copiando { NOUN($insect, article: "a") }: { $text }
step-way-own = Da sé: { $text }

step-turn-in-hand = Tocca { SIDE($side, prep: "a") }, e { PIECE($piece) } è in mano.
step-turn-carrier = Tocca { SIDE($side, prep: "a") }, e { PIECE($carrier) } è accanto { PIECE($piece, prep: "a") } e può trasportare.
step-turn-free = Tocca { SIDE($side, prep: "a") }, { SIDE($side, form: "queen") } è in gioco e sopra { PIECE($piece) } non c'è nulla.

step-must-pass = { $side ->
    [you] Devi
   *[other] { CAPITAL(SIDE($side)) } deve
} passare.
step-nowhere-to-place = Ogni casella vuota accanto { $side ->
    [you] ai tuoi pezzi ne tocca uno avversario
    [they] ai pezzi avversari ne tocca uno tuo
   *[colour] { SIDE($side, prep: "a") } tocca { SIDE($opponent) }
}.
step-hand-empty = La mano è vuota.
step-stuck-pieces = Pezzi { SIDE($side, form: "pieces") } { $rule ->
    [queen-not-placed] in attesa della Regina
    [covered] coperti
    [frozen] congelati
   *[one-hive] inchiodati
}: { LIST($pieces) }.
step-pieces-without-landing = Pezzi { SIDE($side, form: "pieces") } che non hanno dove andare: { LIST($pieces) }.
step-nothing-to-relocate = Non si può trasportare nulla.
step-bare-piece = { $number ->
    [0] { NOUN($piece) }
   *[other] { NOUN($piece) } { $number }
}

step-ignore-landings = Non cercare ancora un arrivo. Prima chiediti se { PIECE($piece) } può lasciare la sua casella.
step-ignore-destination = Non pensare alla destinazione. Nessun arrivo rimedia se il pezzo non si può sollevare.
step-select-on-stack = Guarda una sola casella. { CAPITAL(PIECE($piece)) } è in cima a una pila, con sotto { LIST($below) }.
step-select-alone = Guarda una sola casella. { CAPITAL(PIECE($piece)) } è lì da { GENDER($piece) ->
    [f] sola
   *[m] solo
}, senza nulla sotto.
step-lift-from-stack = Solleva { PIECE($piece) }. La sua casella resta occupata, perché c'è ancora { PIECE($below) }.
step-lift-from-table = Solleva { PIECE($piece) } dal tavolo. Ora la sua casella è vuota, e una casella vuota non collega nulla.
step-trace-start = Parti { PIECE($start, prep: "da") } e segui i lati in comune.
step-trace-stops = La traccia si ferma dopo { $reached } delle { $occupied } caselle occupate.
step-trace-whole = La traccia raggiunge tutte le caselle occupate.
step-one-group = Un gruppo: l'alveare regge senza { PIECE($piece) }, che quindi si può sollevare.
step-several-groups = { $count } gruppi, quindi stop: { PIECE($piece) } è da { GENDER($piece) ->
    [f] sola su un ponte. È inchiodata
   *[m] solo su un ponte. È inchiodato
}.
step-small-group = Gruppo { $number }: { LIST($pieces) }.
step-large-group = Gruppo { $number }: { PIECE($first) } e { $others ->
    [one] un altro pezzo
   *[other] altri { $others }
}.

step-place-first = Il tavolo è vuoto, quindi il primo pezzo va dove vuoi.
step-place-second = { CAPITAL(SIDE($side, form: "first")) } va su una casella qualsiasi accanto { $opponent ->
    [you] al tuo
   *[other] a quello { SIDE($opponent, prep: "di") }
}. Solo ora un pezzo nuovo può toccare l'altro colore.
step-place-anywhere = Serve una casella vuota che tocchi { SIDE($side, form: "colour") } e non { $opponent ->
    [you] il tuo
   *[other] quello { SIDE($opponent, prep: "di") }
}. { $count ->
    [one] Ce n'è
   *[other] Ce ne sono
} { $count }.
step-place-there = La casella è vuota, e tocca { SIDE($side, form: "colour") } ma non { $opponent ->
    [you] il tuo
   *[other] quello { SIDE($opponent, prep: "di") }
}.

step-how-it-moves = { $insect ->
    [queen] Una Regina scivola di una casella.
    [spider] Un Ragno fa esattamente tre scivolate.
    [beetle] Uno Scarabeo fa un passo, e può salire.
    [grasshopper] Una Cavalletta salta dritto oltre i pezzi, fino alla prima casella vuota.
    [ant] Una Formica fa quante scivolate vuole.
    [mosquito] Una Zanzara si muove come un pezzo che tocca.
    [ladybug] Una Coccinella fa due passi sopra l'alveare, poi uno in giù.
   *[pillbug] Un Onisco scivola di una casella.
}
step-how-it-copies = Tocca { PIECE($model) }, quindi può copiare { INSECT($model) ->
    [queen] una Regina, che scivola di una casella
    [spider] un Ragno, che fa esattamente tre scivolate
    [beetle] uno Scarabeo, che fa un passo e può salire
    [grasshopper] una Cavalletta, che salta dritto oltre i pezzi fino alla prima casella vuota
    [ant] una Formica, che fa quante scivolate vuole
    [ladybug] una Coccinella, che fa due passi sopra l'alveare e poi uno in giù
   *[pillbug] un Onisco, che scivola di una casella
}.
step-how-it-moves-on-top = Sopra l'alveare una Zanzara è uno Scarabeo, che fa un passo e può salire.
step-how-it-is-relocated = { INSECT($carrier) ->
    [mosquito] { CAPITAL(PIECE($carrier)) }, copiando un Onisco,
   *[pillbug] { CAPITAL(PIECE($carrier)) }
} solleva { PIECE($piece) } sopra di sé e { GENDER($piece) ->
    [f] la
   *[m] lo
} posa su una casella vuota vicina.
step-hexes-to-check = { $count ->
    [one] C'è { $count } casella
   *[other] Ci sono { $count } caselle
} da controllare.
step-leads-somewhere = Cancelli e contatto a parte, così arriva da qualche parte.
step-gets-there = Così ci arriva.
step-gets-there-but-for-gates = Cancelli e contatto a parte, così ci arriva.

step-gates-jumped = Una Cavalletta salta, quindi per lei cancelli e contatto non contano.
step-gates-rule-out-none = Non ci sono ostacoli: { $left ->
    [one] resta { $left } arrivo
   *[other] restano { $left } arrivi
}.
step-gates-rule-out = Cancelli e contatto escludono { $lost } { $lost ->
    [one] casella
   *[other] caselle
}: { $left ->
    [one] resta { $left } arrivo
   *[other] restano { $left } arrivi
}.
step-gates-clear-on-top = { $steps ->
    [1] Il passo
   *[other] Ogni passo
} ha via libera: non passa mai tra due pile più alte sia della partenza sia dell'arrivo.
step-gates-clear = { $steps ->
    [1] Il passo
   *[other] Ogni passo
} entra nel suo varco e resta a contatto con l'alveare.
