place-empty-table = sur la table vide
place-own-hex = sur sa propre case
place-on-top = sur { PIECE($under) }
place-beside = { FORM($direction, form: "at") } { PIECE($anchor, prep: "de") }
place-further = à { LIST($legs) } { PIECE($anchor, prep: "de") }
place-leg = { SPELLED($count) } pas { FORM($direction, form: "at") }
named-hex = { $is_star ->
    [yes] l'étoile
   *[no] { $letter }
}
move-pass = passer
move-by-missing-piece = mettre { PIECE($piece) } près { PIECE($anchor, prep: "de") }
move-where = où peut aller { PIECE($piece) } ?
move-place = poser { PIECE($piece) } { $place }
move-nowhere = { $is_relocation ->
    [yes] transporter
   *[no] déplacer
} { PIECE($piece) } sur sa propre case
move-onto = { $is_relocation ->
    [yes] transporter
   *[no] déplacer
} { PIECE($piece) } { $place }
move-to-hex = { $is_relocation ->
    [yes] transporter
   *[no] déplacer
} { PIECE($piece) } { $place }
move-to-named-hex = { $is_relocation ->
    [yes] transporter
   *[no] déplacer
} { PIECE($piece) } sur { $hex }
move-place-on-named-hex = poser { PIECE($piece) } sur { $hex }
move-as-label = { CAPITAL($move) }
move-as-question = { $is_a_question ->
    [yes] { CAPITAL($move) }
   *[no] { CAPITAL($move) } ?
}
