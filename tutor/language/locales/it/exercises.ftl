feedback-right = Giusto
feedback-not-yet = Non ancora
feedback-wrong-option = Non questa

hint-answer-option = La risposta: { $option }.
hint-checks-in-order = Chiediti, in ordine: il pezzo si può usare ora? Si può sollevare? Si muove così? Ci passa?
quiz-prompt = Scegline una
quiz-hint = Confrontale una per una con la posizione.
choose-prompt = Solo una di queste è legale. Quale?
choose-hint-piece = Guarda bene soprattutto { PIECE($piece) }.
choose-hint-hex = Può arrivare alla casella indicata?

judge-prompt = { CAPITAL(FORM($move, mood: "infinitive")) }. È legale?
judge-option-legal = Legale
judge-option-illegal = Illegale
judge-wrong = Non è così
judge-is-legal = È legale.
judge-is-illegal = È illegale.
judge-rule-prompt = Quale regola infrange?
judge-rule-is = La regola è: { $title }.
judge-hint-piece = Parti { PIECE($piece, prep: "da") } e da ciò che tocca.
judge-hint-hexes = Guarda bene ciò che è indicato sul tavolo.

marks-missed = Te ne { $missed ->
    [one] manca
   *[other] mancano
} { $missed }
marks-wrong = { $wrong } { $wrong ->
    [one] segno è sbagliato
   *[other] segni sono sbagliati
}
marks-wrong-and-missed = { $wrong } { $wrong ->
    [one] segno sbagliato
   *[other] segni sbagliati
}, e ne { $missed ->
    [one] manca
   *[other] mancano
} { $missed }
hint-nothing-to-mark = La risposta: non ce ne sono. Verifica senza segnare nulla.
hint-count-to-mark = Ce ne sono { $count } da segnare.
hint-one-to-mark = Ecco una delle caselle.
hint-answer-marked = La risposta è indicata sul tavolo.
mark-pins-prompt = Segna tutti i pezzi inchiodati, dei due colori
mark-pins-hint = Solleva ogni pezzo con la mente. Il resto rimane un solo gruppo?
mark-pins-none = Nessun pezzo è inchiodato.
mark-pins-empty-hex = Hai segnato una casella vuota. Solo un pezzo può essere inchiodato.
mark-pins-missed = { CAPITAL(PIECE($piece)) } è { GENDER($piece) ->
    [f] inchiodata
   *[m] inchiodato
}.
mark-pins-on-stack = { CAPITAL(PIECE($piece)) } non è { GENDER($piece) ->
    [f] inchiodata
   *[m] inchiodato
}. È su una pila, quindi la sua casella resta occupata.
mark-pins-free = { CAPITAL(PIECE($piece)) } non è { GENDER($piece) ->
    [f] inchiodata. Sollevala
   *[m] inchiodato. Sollevalo
}: il resto è ancora un solo gruppo.
mark-landings-prompt = Segna ogni casella dove può andare { PIECE($piece) }
mark-landings-hint = Si può sollevare? Poi prova ogni strada possibile.
mark-placements-prompt = Segna ogni casella dove si può piazzare { PIECE($piece) }
mark-placements-hint = Quali caselle vuote toccano solo il tuo colore?
mark-landings-missed-one = La o indica la casella che ti manca.
mark-landings-missed-several = La o indica una delle caselle che ti mancano.
mark-landings-look-on = Guarda il segno { PIECE($piece, prep: "su") }.
mark-landings-look-at = Guarda il segno { $place }.
mark-group-lifted = { CAPITAL(PIECE($piece)) } è { GENDER($piece) ->
    [f] sollevata
   *[m] sollevato
}.
mark-group-prompt = Segna ogni pezzo ancora unito { PIECE($piece, prep: "a") }, se ce n'è
mark-group-hint = Segna i suoi vicini, poi i loro vicini. Non attraversare mai una casella vuota.
mark-group-empty-hex = Hai segnato una casella vuota. La traccia passa solo per i pezzi.
mark-group-not-joined = Ora nessuna catena di lati in comune collega { PIECE($piece) } { PIECE($start, prep: "a") }.
mark-group-missed = I lati in comune portano anche { PIECE($piece, prep: "a") }.
mark-group-count = Senza quel pezzo l'alveare forma { $groups } { $groups ->
    [one] gruppo
   *[other] gruppi
}.
mark-gate-prompt = { CAPITAL(FORM($move, mood: "infinitive")) }? Un cancello lo impedisce. Segna i suoi due pilastri
mark-gate-hint = A ogni passo, guarda le due caselle che toccano sia la partenza sia l'arrivo.

practise-lift-prompt = { CAPITAL(FORM($move, mood: "infinitive")) }? Passi 1-3: ignora la destinazione, scegli il pezzo, sollevalo. Com'è la sua casella?
practise-lift-option-empty = Vuota
practise-lift-option-occupied = Ancora occupata
practise-lift-hint = Il pezzo è solo sulla sua casella, o in cima a una pila?
practise-lift-wrong = Guarda meglio
practise-lift-occupied = Se sollevi { PIECE($piece) }, il pezzo sotto occupa ancora la casella.
practise-lift-empty = Se sollevi { PIECE($piece) }, la sua casella è vuota e non collega nulla.
practise-trace-step = Passo 4: traccia l'alveare.
practise-trace-right = La traccia arriva solo fin qui.
practise-count-prompt = Passo 5. Quanti gruppi ci sono?
practise-count-option = { $groups ->
    [1] Uno: si può sollevare
    [2] Due: è { GENDER($insect) ->
        [f] inchiodata
       *[m] inchiodato
    }
   *[3] Tre: è { GENDER($insect) ->
        [f] inchiodata
       *[m] inchiodato
    }
}
practise-count-hint = La traccia ha raggiunto ogni pezzo? Se no, riparti da uno rimasto fuori.
practise-count-right = Giusto: { $groups } { $groups ->
    [one] gruppo
   *[other] gruppi
}
practise-count-wrong = Conta di nuovo
practise-count-wrong-reason = Sollevato il pezzo, { $groups ->
    [one] resta { $groups } gruppo
   *[other] restano { $groups } gruppi
}.
practise-pinned = È { GENDER($insect) ->
    [f] inchiodata
   *[m] inchiodato
}.
practise-free = { $is_legal ->
    [yes] Si può sollevare.
   *[no] Si può sollevare, ma la mossa fallisce dopo.
}

hint-any-move = Guarda ogni pezzo che può muoversi, e la mano. Puoi provare qualsiasi mossa.
hint-use-piece = Usa { PIECE($piece) }.
hint-relocate-piece = Trasporta { PIECE($piece) }.
hint-piece-in-hand = Prendi { PIECE($piece) } dalla mano.
hint-put-on-star = Metti { PIECE($piece) } sulla stella.
hint-put-on-mark = Metti { PIECE($piece) } sul segno.
hint-answer-move = La risposta: { $move }.
hint-answer-where = La risposta: scegli { PIECE($piece) } e chiedi dove può andare.

try-prompt = Prova: { $move }
try-ask-prompt = Chiedi: { $move }
try-hint = Qui non rischi nulla: puoi provare qualsiasi mossa, legale o no.
try-other-move = Un'altra mossa
try-other-legal = È legale, ma non è la mossa richiesta.
try-other-also = Inoltre non è la mossa richiesta.

star-prompt = { $moves ->
    [1] Raggiungi la stella
   *[other] Raggiungi la stella in { SPELLED($moves) } mosse
}
star-last-prompt = Ancora una mossa
star-hint = Scegli un tuo pezzo, poi dove deve andare.
star-on-the-way = Bene
star-reached = Hai raggiunto la stella
star-too-far = È legale, ma ora la stella è troppo lontana.
star-missed = È legale, ma non arriva alla stella.
star-not-a-move = È legale, ma qui vale solo muovere un pezzo.

win-prompt = { $turns ->
    [1] Vinci in una mossa
   *[other] Vinci in { SPELLED($turns) } turni, contro ogni difesa
}
win-won = Hai vinto
win-too-slow = L'avversario arriva prima
win-no-threat = Non minacci ancora di vincere
win-stopped = L'avversario può pararla
win-threatened = La tua mossa minacciava di vincere { $is_relocation ->
    [yes] trasportando
   *[no] con
} { PIECE($piece) }.
win-every-reply-loses = La tua mossa non minacciava nulla, ma ogni risposta ti fa vincere.
win-by-their-own-move = Qualunque cosa faccia, l'avversario circonda la propria Regina.
win-out-of-reach = { $turns ->
    [1] Ora non puoi vincere al prossimo turno.
   *[other] Ora non puoi vincere in altri { SPELLED($turns) } turni.
}

best-move-prompt = Trova la mossa migliore
best-move-hint = Conta le caselle vuote accanto a ogni Regina. Quali pezzi ci arrivano?
best-move-found = { $merit ->
    [win-in-two] Vittoria in due
    [win-in-three] Vittoria in tre
   *[only-defence] L'unica difesa
}{ $device ->
    [pin] , inchiodando
    [gate] , con un cancello
   *[none] { "" }
}
best-move-slower = Vinci anche così, ma c'è una via più rapida
best-move-missed = C'è una mossa migliore
best-move-others-lose = Ogni altra mossa perde entro { $turns ->
    [one] un turno
   *[other] { SPELLED($turns) } turni
}.

defend-prompt = Trova una mossa che non faccia vincere l'avversario { $turns ->
    [one] al prossimo turno
   *[other] entro { SPELLED($turns) } turni
}
defend-they-win = L'avversario vince in { SPELLED($turns) }
defend-safe = Dopo questa mossa l'avversario non può { $turns ->
    [one] vincere al prossimo turno
   *[other] forzare la vittoria entro { SPELLED($turns) } turni
}.
defend-hint = Dopo la mossa della partita, l'avversario avvia la vittoria { $is_relocation ->
    [yes] trasportando
   *[no] con
} { PIECE($piece) }. Preparati.
defend-answer-ready = Se l'avversario continua { $is_attack_a_relocation ->
    [yes] trasportando
   *[no] con
} { PIECE($attacker) }, puoi rispondere { $is_answer_a_relocation ->
    [yes] trasportando
   *[no] con
} { PIECE($defender) }.
