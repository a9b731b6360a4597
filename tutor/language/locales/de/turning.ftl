turning-title = { $idea ->
    [self-pin] Eigenen Stein gefesselt
    [crowded-queen] Eigene Königin eingeengt
    [released-pin] Einen Stein freigelassen
    [eased-attack] Gegnerischer Königin Platz gemacht
    [allowed-pin] Fesselung zugelassen
    [allowed-cover] Bedecken zugelassen
    [missed-pin] Fesselung verpasst
    [missed-cover] Bedecken verpasst
    [missed-escape] Der Königin keinen Platz gemacht
    [missed-attack] Angriff verpasst
    [missed-release] Stein nicht befreit
   *[missed-placement] Stein im Vorrat gelassen
}
turning-estimate = Der Trainer schätzt, dass der Fehler { $side ->
    [they] den Gegner
   *[other] { SIDE($side, case: "acc") }
} etwa { $wins } Siege in 100 Partien kostet.
turning-unexplained = Der Trainer findet keinen einfachen Grund, warum ein anderer Zug besser ist.
turning-none = Der Trainer vermutet in { $side ->
    [you] deinen Zügen
   *[other] den Zügen { SIDE($side, case: "gen") }
} keinen Fehler.
turning-fact-on-piece = { $idea ->
    [self-pin] Dieser Zug hat { PIECE($piece, case: "acc") } gefesselt.
    [released-pin] Dieser Zug hat { PIECE($piece, case: "acc") } befreit.
    [allowed-pin] Nach diesem Zug konnte { PIECE($piece) } gefesselt werden.
    [allowed-cover] Nach diesem Zug konnte { PIECE($piece) } bedeckt werden.
    [missed-pin] Der bessere Zug fesselt { PIECE($piece, case: "acc") }.
    [missed-cover] Der bessere Zug bedeckt { PIECE($piece, case: "acc") }.
    [missed-release] Der bessere Zug befreit { PIECE($piece, case: "acc") }.
   *[missed-placement] Der bessere Zug bringt { PIECE($piece, case: "acc") } ins Spiel.
}
turning-lasting-self-pin = Dieser Zug hat { PIECE($piece, case: "acc") } gefesselt, und { NOUN($piece, form: "pronoun") } hat nie wieder gezogen.
turning-sides = { $sides ->
    [one] eine ihrer sechs Seiten ist
   *[other] { SPELLED($sides) } ihrer sechs Seiten sind
} besetzt
turning-fact-on-queen = { $idea ->
    [crowded-queen] Dieser Zug hat { PIECE($queen, case: "acc") } eingeengt;
    [eased-attack] Dieser Zug hat { PIECE($queen, case: "dat") } mehr Platz gegeben; nur
    [missed-escape] Der bessere Zug gibt { PIECE($queen, case: "dat") } mehr Platz; nur
   *[missed-attack] Der bessere Zug bedrängt { PIECE($queen, case: "acc") };
} { turning-sides }.
turning-legend-played = { PIECE($piece) } kam hierher
turning-legend-better = { PIECE($piece) } steht hier wohl besser
turning-legend-both = { PIECE($played) } kam hierher, und { PIECE($better) } steht hier wohl besser
turning-legend-source = hier beginnt ein Zug
