place-empty-table = auf { $case ->
    [dat] dem
   *[acc] den
} leeren Tisch
place-own-hex = auf { $case ->
    [dat] dem eigenen
   *[acc] das eigene
} Feld
place-on-top = auf { $case ->
    [dat] { PIECE($under, case: "dat") }
   *[acc] { PIECE($under, case: "acc") }
}
place-beside = { $direction } { PIECE($anchor, case: "von") }
place-further = { LIST($legs) } { PIECE($anchor, case: "von") }
place-leg = { $count ->
    [one] einen Schritt
   *[other] { SPELLED($count) } Schritte
} { $direction }
named-hex = { $is_star ->
    [yes] { $case ->
        [dat] dem
       *[acc] den
    } Stern
   *[no] { $letter }
}
move-pass = passen
move-by-missing-piece = { PIECE($piece, case: "acc") } an { PIECE($anchor, case: "acc") } legen
move-where = wohin kann { PIECE($piece) }?
move-place = { PIECE($piece, case: "acc") } { $place } setzen
move-verb = { $is_relocation ->
    [yes] versetzen
   *[no] ziehen
}
move-nowhere = { PIECE($piece, case: "acc") } auf das eigene Feld { move-verb }
move-onto = { PIECE($piece, case: "acc") } { $place } { move-verb }
move-to-hex = { PIECE($piece, case: "acc") } auf das Feld { FORM($place, case: "dat") } { move-verb }
move-to-named-hex = { PIECE($piece, case: "acc") } auf { $hex } { move-verb }
move-place-on-named-hex = { PIECE($piece, case: "acc") } auf { $hex } setzen
move-as-label = { CAPITAL($move) }
move-as-question = { $is_a_question ->
    [yes] { CAPITAL($move) }
   *[no] { CAPITAL($move) }?
}
