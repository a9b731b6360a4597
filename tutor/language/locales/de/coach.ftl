coach-gauge = { $side ->
    [you] Deine{ "\u00A0" }Königin
    [they] Gegner
    [white] Weiße{ "\u00A0" }Königin
   *[black] Schwarze{ "\u00A0" }Königin
}{ "\u00A0" }{ $dots }
coach-both-gauges = { $theirs }{ "   " }{ $yours }
coach-place-a-piece = Setze einen Stein aus deinem Vorrat.
coach-place-the-queen = Du musst jetzt deine Königin setzen.
coach-can-win-now = Du kannst jetzt gewinnen.
coach-careful = Vorsicht!
coach-must-pass = Du musst passen.
coach-winning-piece = Du kannst in { turns-dative } gewinnen: { $how ->
    [placement] Setze { PIECE($piece, case: "acc") }.
    [relocation] Versetze { PIECE($piece, case: "acc") } (bei h).
   *[move] Zieh { PIECE($piece, case: "acc") } (bei h).
}
coach-chosen-piece = Der Trainer würde wohl { PIECE($piece, case: "acc") } { $how ->
    [placement] setzen.
    [relocation] (bei h) versetzen.
   *[move] (bei h) ziehen.
}
coach-winning-move = Du kannst in { turns-dative } gewinnen: { $how ->
    [placement] Setze { PIECE($piece, case: "acc") } auf die Markierung.
    [relocation] Versetze { PIECE($piece, case: "acc") } (bei h) auf die andere Markierung.
   *[move] Zieh { PIECE($piece, case: "acc") } (bei h) auf die andere Markierung.
}
coach-chosen-move = Der Trainer würde wohl { PIECE($piece, case: "acc") } { $how ->
    [placement] auf die Markierung setzen.
    [relocation] (bei h) auf die andere Markierung versetzen.
   *[move] (bei h) auf die andere Markierung ziehen.
}
coach-ask-again = Frag noch einmal, dann siehst du, wohin.
coach-merit = { $gain ->
    [queen-down] Sobald { PIECE($piece) } liegt, dürfen deine Steine ziehen.
    [makes-room] Dieser Zug gibt { PIECE($piece, case: "dat") } mehr Platz.
    [frees] Dieser Zug befreit { PIECE($piece, case: "acc") }.
    [climbs] Dieser Zug bringt { PIECE($piece, case: "acc") } über den Schwarm, auf die gegnerische Königin zu.
    [guards] Dieser Zug stellt { PIECE($piece, case: "acc") } als Wache neben deine Königin.
    [new-attacker] Dieser Zug bringt einen neuen Angreifer, der danach neben die gegnerische Königin könnte.
    [aims] Nach diesem Zug könnte { PIECE($piece) } neben die gegnerische Königin.
    [denies] Dieser Zug lässt dem Gegner weniger Felder zum Setzen.
    [dodges] Dieser Zug bewahrt { PIECE($piece, case: "acc") } vor einer Fesselung im nächsten Zug.
    [approaches] Dieser Zug bringt { PIECE($piece, case: "acc") } näher an die gegnerische Königin.
    [saves-ants] Der erste Stein sitzt oft fest, und so sparst du deine Ameisen für später.
   *[develops] Dieser Zug bringt einen weiteren Stein ins Spiel.
}
coach-would-threaten = { $is_relocation ->
    [yes] Dann drohst du, { PIECE($piece, case: "acc") } zu versetzen und so zu gewinnen.
   *[no] Dann drohst du, mit { PIECE($piece, case: "dat") } zu gewinnen.
}
coach-outlook = { $outlook ->
    [wins] Der Sieg ist gegen jede Antwort bewiesen.
    [saves] Der Gegner droht mit einem Sieg in { turns-dative }, und dieser Zug verhindert das.
    [loses] Was du auch spielst, der Gegner kann den Sieg in höchstens { turns-dative } erzwingen.
   *[safe] Nach diesem Zug kann der Gegner in { turns-dative } keinen Sieg erzwingen.
}
caution-surrounds-own = Das umzingelt deine eigene Königin und verliert sofort.
caution-can-now-win = Der Gegner kann jetzt { $is_relocation ->
    [yes] { PIECE($piece, case: "acc") } versetzen und so
   *[no] mit { PIECE($piece, case: "dat") }
} gewinnen.
caution-can-still-win = Der Gegner kann immer noch { $is_relocation ->
    [yes] { PIECE($piece, case: "acc") } versetzen und so
   *[no] mit { PIECE($piece, case: "dat") }
} gewinnen.
caution-crowds = Dann hat deine Königin nur noch eine Lücke (bei o). Füllt der Gegner sie, verlierst du.
caution-crowded = Nach deinem Zug hat deine Königin nur noch { $gaps ->
    [one] eine Lücke
   *[other] { SPELLED($gaps) } Lücken
}.
caution-self-pin = Das fesselt { LIST($pieces, case: "acc") }. Vielleicht lohnt es sich trotzdem.
moment-missed = { CAPITAL(SIDE($side)) } { $side ->
    [you] hast
   *[other] hat
} einen Sieg in { turns-dative } verpasst
moment-allowed = { CAPITAL(SIDE($side)) } { $side ->
    [you] hast
   *[other] hat
} einen Sieg in { turns-dative } zugelassen
moment-surrounded-own = { CAPITAL(SIDE($side)) } { $side ->
    [you] hast
   *[other] hat
} die eigene Königin umzingelt
moment-missed-and-allowed = { CAPITAL(SIDE($side)) } { $side ->
    [you] hast
   *[other] hat
} einen Sieg in { $missed ->
    [one] einem Zug
   *[other] { SPELLED($missed) } Zügen
} verpasst und einen in { $allowed ->
    [one] einem Zug
   *[other] { SPELLED($allowed) } Zügen
} zugelassen
moment-missed-and-lost = { CAPITAL(SIDE($side)) } { $side ->
    [you] hast
   *[other] hat
} einen Sieg in { $missed ->
    [one] einem Zug
   *[other] { SPELLED($missed) } Zügen
} verpasst und sofort verloren
moments-none = { $is_yours ->
    [yes] Du hast keinen Sieg in { turns-dative } verpasst oder zugelassen.
   *[no] Kein Sieg in { turns-dative } wurde verpasst oder zugelassen.
}
moments-summary = { $turns ->
    [one] Einen Zug
   *[other] { CAPITAL(SPELLED($turns)) } Züge
} vorausgeschaut: { CAPITAL(LIST($tallies, joiner: "semicolon")) }.
moments-tally-missed = { SIDE($side) } { $side ->
    [you] hast
   *[other] hat
} { $missed } verpasst
moments-tally-allowed = { SIDE($side) } { $side ->
    [you] hast
   *[other] hat
} { $allowed } zugelassen
moments-tally-both = { SIDE($side) } { $side ->
    [you] hast
   *[other] hat
} { $missed } verpasst und { $allowed } zugelassen
moments-wins = { $count } { $count ->
    [one] Sieg
   *[other] Siege
}
moments-forced = Nach jedem Zug { SIDE($loser, case: "gen") } in Halbzug { $ply } gab es für { SIDE($winner, case: "acc") } einen Sieg in höchstens { turns-dative }.
moments-cleared = Bei dieser Tiefe ohne Einfluss auf das Ergebnis: { LIST($moves) }.
moments-numbered-move = Zug { $number } { SIDE($side, case: "gen") }
