idea-subject = { $subject ->
    [this-move] Questa mossa
    [games-move] La mossa della partita
   *[that] La mossa
}
idea-effects = { idea-subject } { LIST($effects) }.
idea-effects-apart = { idea-subject } { $first }. Inoltre { $second }.
idea-drops-queen = { idea-subject } fa cadere { PIECE($queen) } in un buco.

idea-effect-on-game = { $effect ->
    [draws] circonda entrambe le Regine e fa patta
    [shuts-out] non lascia all'avversario caselle per un pezzo nuovo
   *[surrounds] riempie l'ultimo spazio
}
idea-effect-on-queen = { $effect ->
    [surrounds-own] circonda { PIECE($queen) } e perde subito
    [crowds] riempie una casella accanto { PIECE($queen, prep: "a") }
    [opens] svuota una casella accanto { PIECE($queen, prep: "a") }
    [moves-gap] sposta l'ultimo spazio accanto { PIECE($queen, prep: "a") }
    [moves-queen] porta via { PIECE($queen) }
    [drags-queen] trasporta { PIECE($queen) }
   *[fills] riempie una casella accanto { PIECE($queen, prep: "a") }
}
idea-effect-on-piece = { $effect ->
    [cuts-route] inchioda { PIECE($piece) }: la strada che { GENDER($piece) ->
        [f] le
       *[m] gli
    } girava intorno non c'è più
    [keeps-stuck] tiene { PIECE($piece) } dov'è
    [covers] copre { PIECE($piece) }
    [freezes] congela { PIECE($piece) } per un turno
    [gates] chiude un cancello davanti { PIECE($piece, prep: "a") }
    [blocks] tiene { PIECE($piece) } fuori dalla casella che { GENDER($piece) ->
        [f] le
       *[m] gli
    } serve
    [frees] libera { PIECE($piece) }
    [unloads] libera { PIECE($piece) }: ora nulla è appeso a { GENDER($piece) ->
        [f] lei
       *[m] lui
    }
    [shares-gap] trasforma in patta la vittoria con { PIECE($piece) }
    [takes-over] rileva l'inchiodatura { PIECE($piece, prep: "su") }
    [admits] fa arrivare { PIECE($piece) } a una casella prima irraggiungibile
    [ignores] non ferma { PIECE($piece) }
   *[pins] inchioda { PIECE($piece) }
}
idea-effect-by-moved = { $effect ->
    [links] libera { PIECE($piece) }: anche { PIECE($moved) } collega i gruppi
   *[hangs-on] inchioda { PIECE($piece) }: { PIECE($moved) } è { GENDER($moved) ->
        [f] appesa
       *[m] appeso
    } solo a { GENDER($piece) ->
        [f] lei
       *[m] lui
    }
}
idea-effect-on-relocation = { $effect ->
    [gates] chiude un cancello, così { PIECE($carrier) } non può trasportare { PIECE($piece) } sulla casella che serve
    [admits] permette { PIECE($carrier, prep: "a") } di trasportare { PIECE($piece) } su una casella prima irraggiungibile
    [ignores] non impedisce { PIECE($carrier, prep: "a") } di trasportare { PIECE($piece) }
   *[blocks] impedisce { PIECE($carrier, prep: "a") } di trasportare { PIECE($piece) } sulla casella che serve
}

threat-by-move = { CAPITAL(PIECE($piece)) } { $is_past ->
    [yes] minacciava
   *[no] minaccia
} di circondare { PIECE($queen) }.
threat-from-hand = { CAPITAL(PIECE($piece)) }, dalla mano, { $is_past ->
    [yes] minacciava
   *[no] minaccia
} di circondare { PIECE($queen) }.
threat-by-relocation = { CAPITAL(PIECE($carrier)) } { $is_past ->
    [yes] minacciava
   *[no] minaccia
} di vincere trasportando { PIECE($piece) }.

idea-queen-cannot-run = { CAPITAL(PIECE($queen)) } scapperebbe, ma è { $rule ->
    [covered] coperta
    [frozen] congelata
    [gate] chiusa da un cancello
   *[one-hive] inchiodata
}.
idea-guard-cannot-leave = { CAPITAL(PIECE($piece)) } farebbe spazio, ma è { $rule ->
    [covered] { GENDER($piece) ->
        [f] coperta
       *[m] coperto
    }
    [frozen] { GENDER($piece) ->
        [f] congelata
       *[m] congelato
    }
    [gate] { GENDER($piece) ->
        [f] chiusa
       *[m] chiuso
    } da un cancello
   *[one-hive] { GENDER($piece) ->
        [f] inchiodata
       *[m] inchiodato
    }
}.

idea-hint-draw = Potresti fare patta?
idea-hint-shut-out = Mettiti accanto a ogni casella dove l'avversario potrebbe piazzare.
idea-hint-on-queen = { $effect ->
    [opens] Fai spazio accanto { PIECE($queen, prep: "a") }.
    [moves-gap] L'ultimo spazio accanto { PIECE($queen, prep: "a") } potrebbe essere altrove?
    [moves-queen] { CAPITAL(PIECE($queen)) } può scappare?
    [drags-queen] Si potrebbe mettere { PIECE($queen) } in un posto peggiore?
   *[fills] Riempi una casella accanto { PIECE($queen, prep: "a") }, con il pezzo di cui puoi fare a meno.
}
idea-hint-on-piece = { $effect ->
    [hangs-on] Trova una casella che tocchi { PIECE($piece) } e nient'altro.
    [cuts-route] Togli la strada che gira intorno { PIECE($piece, prep: "a") }.
    [keeps-stuck] Non liberare { PIECE($piece) }.
    [covers] Un pezzo coperto non può fare nulla. Guarda { PIECE($piece) }.
    [freezes] Un pezzo trasportato deve riposare. Guarda { PIECE($piece) }.
    [gates] Segui il percorso { PIECE($piece, prep: "di") }. Dove potresti chiudere un cancello?
    [blocks] Dove andrebbe { PIECE($piece) }, e che cosa potrebbe impedirlo?
    [frees] Cerca un modo per liberare { PIECE($piece) }.
    [links] Collega i gruppi che { PIECE($piece) } tiene uniti.
    [unloads] Che cosa è appeso { PIECE($piece, prep: "a") }? Potrebbe andarsene?
    [shares-gap] Puoi far sì che la vittoria con { PIECE($piece) } circondi entrambe le Regine?
    [takes-over] Porta un altro pezzo su una casella dove dipenda { PIECE($piece, prep: "da") } per restare collegato.
   *[pins] Cerca un modo per inchiodare { PIECE($piece) }.
}
idea-hint-on-relocation = Su quale casella { PIECE($carrier) } metterebbe { PIECE($piece) }? { $effect ->
    [gates] Un cancello potrebbe impedirlo?
   *[blocks] Che cosa potrebbe impedirlo?
}
idea-hint-keep = Tieni { PIECE($piece) } per l'ultimo spazio.
idea-hint-clear-way = Prima { GENDER($insect) ->
    [f] aprile
   *[m] aprigli
} la strada.
idea-hint-threaten-first = Non riempire ancora una casella. Prima prepara una minaccia.
idea-hint-win-by-relocation = Si vince con un trasporto. Guarda ogni pezzo che si può trasportare.
idea-hint-win-by-placement = La Regina avversaria ha un solo spazio. Potrebbe andarci un pezzo nuovo?
idea-hint-win-by-move = La Regina avversaria ha un solo spazio. Quale pezzo può { $insect ->
    [grasshopper] saltarci
    [beetle] arrivarci con un passo
    [ladybug] arrivarci da sopra
   *[other] scivolarci
} senza aprirne altri?
