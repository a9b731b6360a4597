summary-nowhere-to-go = { CAPITAL(PIECE($piece)) } ist nicht gefesselt, kann aber nirgendwohin.
summary-nowhere-to-place = { CAPITAL(PIECE($piece)) } lässt sich nirgends setzen.
summary-pin-aside-stopped = Außer der Fesselung hält { NOUN($insect, form: "pronoun", case: "acc") } hier noch etwas auf.
summary-hexes = { $count } { $count ->
    [one] Feld
   *[other] Felder
}
summary-pin-aside-landings = Ohne die Fesselung käme { NOUN($insect, form: "pronoun") } hier auf { summary-hexes }.
summary-pin-aside-clear = Außer der Fesselung steht dem Zug hier nichts im Weg.
summary-placements = { CAPITAL(PIECE($piece)) } lässt sich auf { summary-hexes } setzen.
summary-relocations = { CAPITAL(PIECE($piece)) } lässt sich auf { summary-hexes } versetzen.
summary-landings = { CAPITAL(PIECE($piece)) } ist nicht gefesselt und kann auf { summary-hexes }.
summary-landings-with-relocations = { CAPITAL(PIECE($piece)) } ist nicht gefesselt und kann auf { summary-hexes }, Versetzen mitgezählt.
summary-hive-holds = Der Schwarm hält auch ohne { PIECE($piece, case: "acc") }.
summary-can-leave = { CAPITAL($piece) } kann weg, ohne den Schwarm zu teilen, und
summary-jumps = { summary-can-leave } springt { $is_borrowed ->
    [yes] als Grashüpfer über
   *[no] über
} { $count } { $count ->
    [one] besetztes Feld
   *[other] besetzte Felder
} auf das erste leere.
summary-walks-over = { summary-can-leave } läuft { $is_borrowed ->
    [yes] als Marienkäfer über
   *[no] über
} { LIST($crossed, case: "acc") }, dann hinunter.
summary-steps-onto = { summary-can-leave } steigt { $is_borrowed ->
    [yes] als Käfer auf
   *[no] auf
} { PIECE($below, case: "acc") }.
summary-steps-down = { summary-can-leave } steigt { $is_borrowed ->
    [yes] als Käfer auf
   *[no] auf
} den Boden hinunter.
summary-slides = { summary-can-leave } kommt { $is_borrowed ->
    [yes] als { NOUN($insect) } in
   *[no] in
} { $count } { $count ->
    [one] Gleitschritt
   *[other] Gleitschritten
} dorthin.
instead-nothing-frees = Kein einzelner Zug befreit { PIECE($piece, case: "acc") } jetzt.
instead-freeing-moves = { $count ->
    [1] Ein Zug würde { PIECE($piece, case: "acc") } befreien
   *[other] Jeder von { $count } Zügen würde { PIECE($piece, case: "acc") } befreien, zum Beispiel
}: { $move }.
instead-of-passing = Zum Beispiel { $side ->
    [you] kannst
   *[other] kann
} { $side } { $move }.
instead-place-queen = Setze zuerst { SIDE($side, form: "queen") }.
instead-other-opening = Beginne mit einem beliebigen anderen Stein.
instead-only-places = { CAPITAL(PIECE($piece)) } kann nur { LIST($places, joiner: "or", case: "dat") } landen.
instead-nearest-places = { CAPITAL(PIECE($piece)) } kann auf { $count } Felder. Am nächsten: { LIST($places, joiner: "or") }.
instead-some-places = { CAPITAL(PIECE($piece)) } kann auf { $count } Felder. Zum Beispiel: { LIST($places, joiner: "or") }.
instead-place-if-relocated = { $case ->
    [dat] { FORM($place, case: "dat") }
   *[acc] { $place }
} (durch Versetzen)
instead-all-lose = Aber das verliert die Partie, jetzt oder im nächsten Zug.
instead-relocate = Ohne zu ziehen, kann { NOUN($insect, form: "pronoun") } { $is_refused ->
    [yes] trotzdem
   *[no] auch
} { LIST($movable, joiner: "or", case: "acc") } versetzen.
change-pinned = { CAPITAL(LIST($pieces)) } { COUNT($pieces) ->
    [1] ist
   *[other] sind
} jetzt gefesselt.
change-self-pinned = Selbstfesselung: { CAPITAL(LIST($pieces)) } { COUNT($pieces) ->
    [1] ist
   *[other] sind
} jetzt gefesselt.
change-released = { CAPITAL(LIST($pieces)) } { COUNT($pieces) ->
    [1] ist
   *[other] sind
} nicht mehr gefesselt.
change-no-pins = Keine Fesselung ist entstanden oder gelöst.
change-second-time = Dieser Zug führt eine Stellung zum zweiten Mal herbei. Beim dritten Mal ist es remis.
change-must-pass = { CAPITAL($side) } kann weder setzen noch ziehen und muss passen.
