legend-pinned = inchiodato
legend-freed = non più inchiodato
legend-frozen = congelato
legend-surrounded = circondata
legend-played-last = ultimo giocato: { PIECE($piece) }
legend-came-from = veniva da qui
legend-carried-it = l'ha { GENDER($insect) ->
    [f] trasportata
   *[m] trasportato
}
legend-underneath = { PIECE($piece) }, sotto
legend-lifted = { PIECE($piece) }, { GENDER($piece) ->
    [f] sollevata
   *[m] sollevato
}
legend-landing = può andare qui
legend-refused = non può andare qui
legend-destination = la destinazione
legend-by-relocation = solo col trasporto
legend-carrier = trasporta
legend-copied = copiato
legend-queen-could-go = la Regina potrebbe andare qui
legend-last-hex = l'ultimo spazio
legend-opened = aperta
legend-now-in-reach = ora raggiungibile
legend-traced = raggiunto dalla traccia
legend-marked-rightly = segno giusto
legend-marked-wrongly = segno sbagliato
legend-missed = manca

label-empty-hex = vuota
label-group = Gruppo { $number }
label-one-group = 1 gruppo
label-cut-off = isolato
label-game-over = partita finita
label-nothing-to-hold = senza appigli
label-stop-here = stop qui
label-nothing-to-jump = nulla da saltare

label-not-yet = non ancora
label-not-now = non ora
label-alone = isolata
label-same-place = stesso posto
label-too-far = troppo lontano
label-not-three = non 3
label-not-in-line = non in linea
label-no-route = nessuna via

label-out-of-turn = fuori turno
label-frozen = congelato
label-on-a-stack = su una pila
label-just-moved = appena mosso
label-touches = tocca
label-taken = occupata
label-taken-for-new-piece = occupata: niente { NOUN($insect) }
label-wall = muro
label-nothing-to-copy = nulla da copiare
label-covered = { NOUN($insect) } { GENDER($insect) ->
    [f] coperta
   *[m] coperto
}
label-cannot-relocate = non trasporta
