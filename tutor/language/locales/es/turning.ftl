turning-title = { $idea ->
    [self-pin] Clavar tu propia pieza
    [crowded-queen] Agobiar a tu propia Reina
    [released-pin] Dejar libre una pieza
    [eased-attack] Dar espacio a la Reina rival
    [allowed-pin] Conceder una clavada
    [allowed-cover] Dejar que te cubran
    [missed-pin] No ver una clavada
    [missed-cover] No ver que podías cubrir
    [missed-escape] No dar espacio a tu Reina
    [missed-attack] No ver un ataque
    [missed-release] Dejar una pieza atascada
   *[missed-placement] Dejar una pieza en la mano
}
turning-estimate = El entrenador estima que el error { $side ->
    [you] te costó
   *[other] costó a { SIDE($side) }
} unas { $wins } victorias de cada 100 partidas.
turning-unexplained = El entrenador no ve una razón sencilla por la que otra jugada sea mejor.
turning-none = El entrenador no vio errores probables en { $side ->
    [you] tus jugadas
   *[other] las jugadas de { SIDE($side) }
}.
turning-fact-on-piece = { $idea ->
    [self-pin] Esta jugada clavó { PIECE($piece) }.
    [released-pin] Esta jugada liberó { PIECE($piece) }.
    [allowed-pin] Tras esta jugada, se podía clavar { PIECE($piece) }.
    [allowed-cover] Tras esta jugada, se podía cubrir { PIECE($piece) }.
    [missed-pin] La jugada mejor clava { PIECE($piece) }.
    [missed-cover] La jugada mejor cubre { PIECE($piece) }.
    [missed-release] La jugada mejor libera { PIECE($piece) }.
   *[missed-placement] La jugada mejor pone en juego { PIECE($piece) }.
}
turning-lasting-self-pin = Esta jugada clavó { PIECE($piece) }, que ya no volvió a moverse.
turning-fact-on-queen = { $idea ->
    [crowded-queen] Esta jugada agobió { PIECE($queen, prep: "a") }, con piezas en
    [eased-attack] Esta jugada dio más espacio { PIECE($queen, prep: "a") }, con piezas en solo
    [missed-escape] La jugada mejor da más espacio { PIECE($queen, prep: "a") }, con piezas en solo
   *[missed-attack] La jugada mejor acorrala { PIECE($queen, prep: "a") }, con piezas en
} { $sides ->
    [1] uno
   *[other] { SPELLED($sides) }
} de sus seis lados.
turning-legend-played = { PIECE($piece) } fue aquí
turning-legend-better = { PIECE($piece) } parece mejor aquí
turning-legend-both = { PIECE($played) } fue aquí, y { PIECE($better) } parece mejor aquí
turning-legend-source = aquí empieza una jugada
