card-title = Hive in breve
card-search = Cerca nelle regole
card-box-title = Scatola
card-box = A testa: 1 Regina, 2 Ragni, 2 Scarabei, 3 Cavallette, 3 Formiche.
card-start-title = Inizio
card-start = Niente tabellone. Il Bianco piazza un pezzo, il Nero uno accanto.
card-turn-title = Turno
card-turn = Piazza un pezzo o muovine uno tuo. Passi solo se nulla è legale.
card-placing-title = Piazzare
card-placing = Dal turno 2, su una casella vuota che tocca solo il tuo colore.
card-deadline-title = Scadenza
card-deadline = Piazza la Regina al turno 2, 3 o 4. Fino ad allora non muovi.
card-one-hive-title = Alveare
card-one-hive = Se sollevarlo divide l'alveare, il pezzo è inchiodato: non muove.
card-gates-title = Cancelli
card-gates = Libertà di Movimento: si scivola lungo l'alveare, mai stretti tra due pezzi. Né si passa in alto tra due pile che arrivano fin lì.
card-stacks-title = Pile
card-stacks = Si muove solo il pezzo in cima, che dà il colore alla pila.
card-win-title = Vittoria
card-win = Circonda la Regina avversaria sui sei lati, con qualsiasi colore.
card-draw-title = Patta
card-draw = Due Regine circondate insieme, o tre volte la stessa posizione.
card-insects = Mosse (* espansione, uno a testa)
card-insect = { $is_expansion ->
    [yes] { NOUN($insect) }*
   *[no] { NOUN($insect) }
}
card-move = { $insect ->
    [spider] Scivola di tre caselle esatte, mai due volte sulla stessa.
    [beetle] Fa un passo: a terra, in su, sopra l'alveare o in giù.
    [grasshopper] Salta dritto uno o più pezzi, fino alla prima casella vuota.
    [ant] Scivola di quante caselle vuole.
    [mosquito] Copia un vicino, ma non una Zanzara. In alto è uno Scarabeo.
    [ladybug] Fa due passi sopra l'alveare, poi uno in giù.
    [pillbug] Scivola di una casella, o trasporta un vicino di ogni colore, solo e non inchiodato, su una casella vuota accanto a sé. Il pezzo appena spostato non muove, non trasporta e non è trasportato.
   *[queen] Scivola di una casella.
}

card-routine = Posso muoverlo? Il metodo
card-outcome = Due gruppi o più: è inchiodato. Un gruppo: si muove così? E ci passa?
