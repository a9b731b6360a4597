idea-subject = { $subject ->
    [this-move] Dieser Zug
    [games-move] Der Partiezug
   *[that] Der Zug
}
idea-effects = { idea-subject } { LIST($effects) }.
idea-effects-apart = { idea-subject } { $first }. Und er { $second }.
idea-drops-queen = { idea-subject } versetzt { PIECE($queen, case: "acc") } in ein Loch.
idea-effect-on-game = { $effect ->
    [draws] umzingelt beide Königinnen und führt zum Remis
    [shuts-out] lässt dem Gegner kein Feld für einen neuen Stein
   *[surrounds] füllt die letzte Lücke
}
idea-effect-on-queen = { $effect ->
    [surrounds-own] umzingelt { PIECE($queen, case: "acc") } und verliert sofort
    [crowds] füllt ein Feld neben { PIECE($queen, case: "dat") }
    [opens] öffnet ein Feld neben { PIECE($queen, case: "dat") }
    [moves-gap] verlegt die letzte Lücke neben { PIECE($queen, case: "dat") }
    [moves-queen] bringt { PIECE($queen, case: "acc") } weg
    [drags-queen] versetzt { PIECE($queen, case: "acc") }
   *[fills] füllt ein Feld neben { PIECE($queen, case: "dat") }
}
idea-effect-on-piece = { $effect ->
    [cuts-route] fesselt { PIECE($piece, case: "acc") }: Der Weg um { NOUN($piece, form: "pronoun", case: "acc") } herum ist unterbrochen
    [keeps-stuck] hält { PIECE($piece, case: "acc") } fest
    [covers] bedeckt { PIECE($piece, case: "acc") }
    [freezes] friert { PIECE($piece, case: "acc") } für einen Zug ein
    [gates] schließt ein Tor vor { PIECE($piece, case: "dat") }
    [blocks] hält { PIECE($piece, case: "acc") } vom nötigen Feld fern
    [frees] befreit { PIECE($piece, case: "acc") }
    [unloads] befreit { PIECE($piece, case: "acc") }: An { NOUN($piece, form: "pronoun", case: "dat") } hängt nichts mehr
    [shares-gap] macht aus dem Sieg mit { PIECE($piece, case: "dat") } ein Remis
    [takes-over] übernimmt die Fesselung { PIECE($piece, case: "gen") }
    [admits] lässt { PIECE($piece, case: "acc") } auf ein bisher unerreichbares Feld
    [ignores] hält { PIECE($piece, case: "acc") } nicht auf
   *[pins] fesselt { PIECE($piece, case: "acc") }
}
idea-effect-by-moved = { $effect ->
    [links] befreit { PIECE($piece, case: "acc") }: Auch { PIECE($moved) } verbindet die Gruppen
   *[hangs-on] fesselt { PIECE($piece, case: "acc") }: { CAPITAL(PIECE($moved)) } hängt nur an { NOUN($piece, form: "pronoun", case: "dat") }
}
idea-effect-on-relocation = { $effect ->
    [gates] schließt ein Tor, sodass { PIECE($carrier) } { PIECE($piece, case: "acc") } nicht auf das nötige Feld versetzen kann
    [admits] lässt { PIECE($carrier, case: "acc") } { PIECE($piece, case: "acc") } auf ein bisher unerreichbares Feld versetzen
    [ignores] hindert { PIECE($carrier, case: "acc") } nicht am Versetzen { PIECE($piece, case: "gen") }
   *[blocks] hindert { PIECE($carrier, case: "acc") } am Versetzen { PIECE($piece, case: "gen") } auf das nötige Feld
}
threat-by-move = { CAPITAL(PIECE($piece)) } { $is_past ->
    [yes] drohte
   *[no] droht
}, { PIECE($queen, case: "acc") } zu umzingeln.
threat-from-hand = { CAPITAL(PIECE($piece)) } { $is_past ->
    [yes] drohte
   *[no] droht
}, { PIECE($queen, case: "acc") } aus dem Vorrat heraus zu umzingeln.
threat-by-relocation = { CAPITAL(PIECE($carrier)) } { $is_past ->
    [yes] drohte
   *[no] droht
}, { PIECE($piece, case: "acc") } zu versetzen und so zu gewinnen.
idea-queen-cannot-run = { CAPITAL(PIECE($queen)) } würde fliehen, ist aber { $rule ->
    [covered] bedeckt
    [frozen] eingefroren
    [gate] von Toren eingesperrt
   *[one-hive] gefesselt
}.
idea-guard-cannot-leave = { CAPITAL(PIECE($piece)) } würde Platz machen, ist aber { $rule ->
    [covered] bedeckt
    [frozen] eingefroren
    [gate] von Toren eingesperrt
   *[one-hive] gefesselt
}.
idea-hint-draw = Kannst du ein Remis erreichen?
idea-hint-shut-out = Geh neben jedes Feld, auf das der Gegner setzen könnte.
idea-hint-on-queen = { $effect ->
    [opens] Schaff Platz neben { PIECE($queen, case: "dat") }.
    [moves-gap] Könnte die letzte Lücke neben { PIECE($queen, case: "dat") } woanders sein?
    [moves-queen] Kann { PIECE($queen) } entkommen?
    [drags-queen] Lässt sich { PIECE($queen) } an eine schlechtere Stelle bringen?
   *[fills] Fülle ein Feld neben { PIECE($queen, case: "dat") } mit dem Stein, den du entbehren kannst.
}
idea-hint-on-piece = { $effect ->
    [hangs-on] Such ein Feld, das nur { PIECE($piece, case: "acc") } berührt.
    [cuts-route] Unterbrich den Weg, der um { PIECE($piece, case: "acc") } herumführt.
    [keeps-stuck] Lass { PIECE($piece, case: "acc") } nicht frei.
    [covers] Ein bedeckter Stein kann nichts tun. Schau auf { PIECE($piece, case: "acc") }.
    [freezes] Ein versetzter Stein muss ruhen. Schau auf { PIECE($piece, case: "acc") }.
    [gates] Folge dem Weg { PIECE($piece, case: "gen") }. Wo könntest du ein Tor schließen?
    [blocks] Wohin will { PIECE($piece) }, und was könnte das verhindern?
    [frees] Such einen Weg, { PIECE($piece, case: "acc") } zu befreien.
    [links] Verbinde die Gruppen, die { PIECE($piece) } zusammenhält.
    [unloads] Was hängt an { PIECE($piece, case: "dat") }? Könnte das wegziehen?
    [shares-gap] Lässt es sich einrichten, dass der Siegzug mit { PIECE($piece, case: "dat") } beide Königinnen umzingelt?
    [takes-over] Bring einen anderen Stein auf ein Feld, auf dem er { PIECE($piece, case: "acc") } als Verbindung braucht.
   *[pins] Such einen Weg, { PIECE($piece, case: "acc") } zu fesseln.
}
idea-hint-on-relocation = Wohin würde { PIECE($carrier) } { PIECE($piece, case: "acc") } versetzen? { $effect ->
    [gates] Könnte ein Tor das verhindern?
   *[blocks] Was könnte das verhindern?
}
idea-hint-keep = Spar dir { PIECE($piece, case: "acc") } für die letzte Lücke auf.
idea-hint-clear-way = Mach { NOUN($insect, form: "pronoun", case: "dat") } erst den Weg frei.
idea-hint-threaten-first = Fülle noch kein Feld. Stell erst eine Drohung auf.
idea-hint-win-by-relocation = Versetzen gewinnt. Schau auf jeden Stein, der sich versetzen lässt.
idea-hint-win-by-placement = Die gegnerische Königin hat eine Lücke. Könnte ein neuer Stein dorthin?
idea-hint-win-by-move = Die gegnerische Königin hat eine Lücke. Welcher Stein kann { $insect ->
    [grasshopper] hineinspringen
    [beetle] mit einem Schritt hinein
    [ladybug] von oben hinein
   *[other] hineingleiten
}, ohne eine andere zu öffnen?
