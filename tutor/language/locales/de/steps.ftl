step-not-reached = Nicht erreicht: Der Zug ist schon gescheitert.
step-skipped-for-pass = Übersprungen: Beim Passen bewegt sich kein Stein.
step-skipped-for-placement = Übersprungen: Beim Setzen wird nichts angehoben, also kann der Schwarm nicht zerfallen.
step-pin-aside = Lassen wir die Fesselung beiseite.
step-suppose = Angenommen, { NOUN($insect, form: "pronoun") } landet { FORM($place, case: "dat") }.
step-way-relocated = Versetzt { PIECE($carrier, case: "von") }: { $text }
step-way-copying = Als { NOUN($insect) }: { $text }
step-way-own = Aus eigener Kraft: { $text }
step-turn-in-hand = { CAPITAL(SIDE($side, form: "to-move")) }, und { PIECE($piece) } ist im Vorrat.
step-turn-carrier = { CAPITAL(SIDE($side, form: "to-move")) }, und { PIECE($carrier) } liegt neben { PIECE($piece, case: "dat") } und kann versetzen.
step-turn-free = { CAPITAL(SIDE($side, form: "to-move")) }, { SIDE($side, form: "queen") } ist gesetzt, und auf { PIECE($piece, case: "dat") } liegt nichts.
step-must-pass = { CAPITAL($side) } { $side ->
    [you] musst
   *[other] muss
} passen.
step-nowhere-to-place = Jedes leere Feld neben { $side ->
    [you] deinen Steinen berührt einen des Gegners
    [they] den Steinen des Gegners berührt einen von dir
   *[colour] { $side } berührt { $opponent }
}.
step-hand-empty = Der Vorrat ist leer.
step-stuck-pieces = { $rule ->
    [queen-not-placed] Ohne Königin unbeweglich
    [covered] Bedeckt
    [frozen] Eingefroren
   *[one-hive] Gefesselt
} { step-whose-pieces }: { LIST($pieces) }.
step-pieces-without-landing = Ohne Zielfeld { step-whose-pieces }: { LIST($pieces) }.
step-whose-pieces = { $side ->
    [they] beim Gegner
   *[other] bei { SIDE($side, case: "dat") }
}
step-nothing-to-relocate = Nichts lässt sich versetzen.
step-bare-piece = { NOUN($piece) }{ $number ->
    [0] { "" }
   *[other] { " " }{ $number }
}
step-ignore-landings = Such noch kein Zielfeld. Frag zuerst, ob { PIECE($piece) } das Feld überhaupt verlassen darf.
step-ignore-destination = Vergiss das Ziel. Keine Landung macht ein verbotenes Anheben wieder gut.
step-select-on-stack = Schau auf ein Feld. { CAPITAL($piece) } liegt oben auf einem Stapel, über { LIST($below, case: "dat") }.
step-select-alone = Schau auf ein Feld. { CAPITAL($piece) } liegt dort allein, darunter ist nichts.
step-lift-from-stack = Nimm { PIECE($piece, case: "acc") } weg. Das Feld bleibt besetzt, denn { PIECE($below) } liegt noch dort.
step-lift-from-table = Nimm { PIECE($piece, case: "acc") } vom Tisch. Das Feld ist jetzt leer, und ein leeres Feld verbindet nichts.
step-trace-start = Beginne bei { PIECE($start, case: "dat") } und folge gemeinsamen Seiten.
step-trace-stops = Die Spur endet nach { $reached } von { $occupied } besetzten Feldern.
step-trace-whole = Die Spur erreicht jedes besetzte Feld.
step-one-group = Eine Gruppe: Der Schwarm hält auch ohne { PIECE($piece, case: "acc") }, also ist Anheben erlaubt.
step-several-groups = { $count } Gruppen, also stopp: { CAPITAL(PIECE($piece)) } liegt allein auf einer Brücke und ist gefesselt.
step-small-group = Gruppe { $number }: { LIST($pieces) }.
step-large-group = Gruppe { $number }: { PIECE($first) } und { $others } mehr.
step-place-first = Der Tisch ist leer, also darf der erste Stein überallhin.
step-place-second = { $side ->
    [you] Dein erster Stein
   *[other] Der erste Stein { SIDE($side, case: "gen") }
} darf auf jedes Feld neben { $opponent ->
    [you] deinem Stein
   *[other] dem Stein { SIDE($opponent, case: "gen") }
}. Nur jetzt darf ein neuer Stein die andere Farbe berühren.
step-place-anywhere = { CAPITAL(NOUN($insect, form: "pronoun")) } braucht ein leeres Feld, das { SIDE($side, form: "colour") } berührt und nicht { SIDE($opponent, form: "colour") }. Davon gibt es { $count }.
step-place-there = Das Feld ist leer, und es berührt { SIDE($side, form: "colour") } und nicht { SIDE($opponent, form: "colour") }.
step-how-it-moves = { $insect ->
    [queen] Eine Königin gleitet ein Feld.
    [spider] Eine Spinne macht genau drei Gleitschritte.
    [beetle] Ein Käfer macht einen Schritt und darf klettern.
    [grasshopper] Ein Grashüpfer springt gerade über Steine auf das erste leere Feld.
    [ant] Eine Ameise gleitet beliebig weit.
    [mosquito] Ein Moskito zieht wie ein Stein, den er berührt.
    [ladybug] Ein Marienkäfer macht zwei Schritte oben auf dem Schwarm, dann einen hinunter.
   *[pillbug] Eine Assel gleitet ein Feld.
}
step-how-it-copies = Er berührt { PIECE($model, case: "acc") } und kann daher wie { NOUN($model, article: "ein") } { INSECT($model) ->
    [queen] ein Feld gleiten
    [spider] genau drei Gleitschritte machen
    [beetle] einen Schritt machen und dabei auch klettern
    [grasshopper] gerade über Steine auf das erste leere Feld springen
    [ant] beliebig weit gleiten
    [ladybug] zwei Schritte oben auf dem Schwarm machen, dann einen hinunter
   *[pillbug] ein Feld gleiten
}.
step-how-it-moves-on-top = Oben auf dem Schwarm ist ein Moskito ein Käfer: Er macht einen Schritt und darf klettern.
step-how-it-is-relocated = { CAPITAL($carrier) } hebt { INSECT($carrier) ->
    [mosquito] als Assel{ " " }
   *[pillbug] { "" }
}{ PIECE($piece, case: "acc") } über sich hinweg auf ein leeres Nachbarfeld.
step-hexes-to-check = Das ergibt { $count } { $count ->
    [one] Feld
   *[other] Felder
} zum Prüfen.
step-leads-somewhere = Von Toren und Kontakt abgesehen gibt es ein Ziel.
step-gets-there = So geht es dorthin.
step-gets-there-but-for-gates = Von Toren und Kontakt abgesehen geht es so dorthin.
step-gates-jumped = Ein Grashüpfer springt, darum sind ihm Tore und Kontakt egal.
step-landings-left = { $left ->
    [one] bleibt { $left } Zielfeld
   *[other] bleiben { $left } Zielfelder
}
step-gates-rule-out-none = Nichts ist im Weg, also { step-landings-left }.
step-gates-rule-out = Tore und Kontakt schließen { $lost } { $lost ->
    [one] Feld
   *[other] Felder
} aus, also { step-landings-left }.
step-gates-clear-on-top = { $steps ->
    [1] Der
   *[other] Jeder
} Schritt ist frei: Er führt nie zwischen zwei Stapeln hindurch, die höher als Start und Ziel sind.
step-gates-clear = { $steps ->
    [1] Der
   *[other] Jeder
} Schritt passt durch seine Lücke und hält Kontakt zum Schwarm.
