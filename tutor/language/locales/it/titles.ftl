rule-title = { $rule ->
    [game-over] La partita è finita
    [not-in-game] Non è nella partita
    [no-such-reference] Riferimento assente
    [not-your-piece] Non è un tuo pezzo
    [pass-not-allowed] Non si passa per scelta
    [queen-not-placed] Senza Regina non si muove
    [covered] Coperto
    [frozen] Congelato per un turno
    [relocate-unavailable] Ora non può trasportare
    [relocate-stacked] Le pile non si trasportano
    [relocate-just-moved] Si è appena mosso
    [queen-first-turn] Mai la Regina al turno 1
    [queen-by-fourth-turn] Regina entro il turno 4
    [place-on-piece] Non si piazza sopra
    [place-beside-opponent] Non si piazza presso l'avversario
    [place-apart] Si piazza uniti all'alveare
    [one-hive] Alveare Unico
    [must-move] Si deve cambiare casella
    [occupied] La casella è occupata
    [off-hive] Fuori dall'alveare
    [one-step] Un solo passo
    [spider-three-steps] Tre scivolate esatte
    [enclosed] Murato
    [grasshopper-line] Si salta dritto
    [grasshopper-jump] Alla prima casella vuota
    [ladybug-route] Due sopra, uno giù
    [mosquito-nothing-to-copy] Nulla da copiare
    [mosquito-on-top] In alto è uno Scarabeo
    [relocate-reach] Fuori portata dell'Onisco
    [gate] Libertà di Movimento: cancello
    [height-gate] Libertà di Movimento: pile
   *[lost-contact] Resta a contatto
}
step-title = { $step ->
    [turn] Si può usare ora?
    [ignore-destination] Ignora la destinazione
    [select] Scegli il pezzo
    [lift] Sollevalo
    [trace] Traccia l'alveare
    [count-groups] Conta i gruppi
    [placement] Può andare lì?
    [movement] Si muove così?
   *[gates] Ci passa?
}
step-numbered-title = { $number } { step-title }
step-check = { $step ->
    [turn] Turno
    [ignore-destination] Ignora la destinazione
    [select] Scegli il pezzo
    [lift] Sollevalo
    [trace] Traccia l'alveare
    [count-groups] Conta i gruppi
    [placement] Piazzamento
    [movement] Movimento
   *[gates] Cancelli
}
step-word = { $step ->
    [turn] Turno
    [ignore-destination] Ignora
    [select] Scegli
    [lift] Solleva
    [trace] Traccia
    [count-groups] Conta
    [placement] Piazza
    [movement] Mossa
   *[gates] Cancelli
}
