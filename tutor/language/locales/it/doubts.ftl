doubt-lay = Copia la forma del tuo alveare.
doubt-lay-note = Scegli una casella per ogni pezzo, o trascina. Sceglila di nuovo per un pezzo sopra.
doubt-erase = Scegli una tessera da togliere.
doubt-switch = { $is_erasing ->
    [yes] Metti tessere
   *[no] Togli tessere
}
doubt-done = La forma è questa
doubt-tile-count = { $count } { $count ->
    [one] tessera
   *[other] tessere
}
doubt-legend-apart = senza legami col resto
doubt-too-many-tiles = Il gioco ha solo { $most } pezzi.
doubt-too-tall = Nessuna pila può essere alta più di { $most }.
doubt-too-few-tiles = Prima componi tutto l'alveare. Servono tessere su almeno due caselle.
doubt-not-one-hive = Un alveare è sempre un solo gruppo. Unisci al resto le tessere segnate, o toglile.
doubt-not-a-hex = { $text } non è una casella.
doubt-address-damaged = L'indirizzo è danneggiato: il pezzo non corrisponde all'alveare.

doubt-which-piece = Quale pezzo deve muoversi?
doubt-pins = { $count ->
    [0] Nessun pezzo è inchiodato.
    [1] Il pezzo segnato è inchiodato: sollevarlo dividerebbe l'alveare.
   *[other] I pezzi segnati sono inchiodati: sollevarne uno dividerebbe l'alveare.
}
doubt-new-piece = Un pezzo nuovo, dalla mano
doubt-change-shape = Cambia la forma
doubt-which-insect = { $is_theirs ->
    [yes] Quale insetto avversario è?
   *[no] Tocca a te. Quale dei tuoi insetti è?
}
doubt-insect = { NOUN($insect) }
doubt-buried = Sta sotto
doubt-theirs = Non è mio
doubt-where = Dove deve andare { PIECE($piece) }?

doubt-ask-expansions = Con quali pezzi giocate?
doubt-ask-expansions-note = Il tutor lo ricorderà.
doubt-ask-colours = Che cosa tocca quella casella?
doubt-answer-colours = { $touches_theirs ->
    [yes] Almeno un pezzo avversario
   *[no] Solo pezzi miei
}
doubt-only-the-top = Di una pila conta solo il pezzo in cima.
doubt-ask-touched = La tua Zanzara tocca uno di questi?
doubt-either-colour = Va bene qualsiasi colore.
doubt-ask-carrier = Qual è il pezzo segnato con "?"
doubt-ask-carrier-note = Forse può trasportare questo. Un Onisco coperto non conta.
doubt-answer-carrier = { $insect ->
    [mosquito] La mia Zanzara, che tocca un Onisco
   *[pillbug] Il mio Onisco
}
doubt-ask-last-moved = Quale pezzo ha appena mosso l'avversario?
doubt-ask-last-moved-note = Trasportarlo con un Onisco conta. Piazzare un pezzo nuovo no.
doubt-answer-moved = { CAPITAL($piece) }
doubt-answer-none = { $topic ->
    [touched] Nessuno di questi
    [carrier] Qualcos'altro
   *[last-moved] Un altro pezzo, o nessuno
}

doubt-legal = Legale
doubt-assumptions = Vale se la partita non è finita, tocca a te e la tua Regina è in gioco.
doubt-premise-no-pillbug = Giocate senza l'Onisco.
doubt-premise-no-carrier = Hai detto che nessun tuo pezzo può { GENDER($insect) ->
    [f] trasportarla
   *[m] trasportarlo
} lì.
doubt-premise-unmoved = Hai detto che nell'ultimo turno l'avversario non ha mosso { PIECE($piece) }.
doubt-another-move = Un'altra mossa
doubt-name-every-piece = Indica ogni pezzo
doubt-change-expansions = Con quali pezzi giochiamo
doubt-frees-needs-all = Dipende da quali sono tutti i pezzi, e di chi. L'editor conserva questa forma, così puoi completarla.
doubt-point-to-the-carried = Per chiedere di un trasporto, indica il pezzo da trasportare.
doubt-theirs-pinned = Puoi muovere solo i tuoi pezzi. Questo è anche inchiodato: nemmeno un Onisco potrebbe trasportarlo.
doubt-theirs-stacked = Puoi muovere solo i tuoi pezzi. Questo è su una pila: nemmeno un Onisco potrebbe trasportarlo.

doubt-copies = Tocca { NOUN($insect, article: "a") }, quindi può muoversi allo stesso modo.
doubt-mosquito-cannot = La Zanzara non ci arriva
doubt-touches-none = Per arrivarci, { PIECE($piece) } dovrebbe copiare { LIST($insects, joiner: "or") }. Non tocca nessun pezzo del genere.
doubt-an-insect = { NOUN($insect, article: "a") }
doubt-no-insect-gets-there = Nessun insetto di questa partita ci arriverebbe da quella casella, quindi non importa che cosa tocchi { PIECE($piece) }.
doubt-place-beside-opponent = Quella casella tocca un pezzo avversario. Un pezzo nuovo può toccare solo il suo colore.
doubt-trace-start = Parti da un pezzo qualsiasi e segui i lati in comune.
doubt-legend-leads-here = la sua mossa porta qui

doubt-another-piece = { preposition }un altro pezzo
doubt-marked-pieces = { article-i }due pezzi segnati
doubt-row-of-pieces = { article-la }fila di pezzi
doubt-some-pieces = { preposition }{ SPELLED($count, form: "masculine") } { $count ->
    [one] pezzo
   *[other] pezzi
}
