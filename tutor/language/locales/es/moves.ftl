place-empty-table = en la mesa vacía
place-own-hex = en su propia casilla
place-on-top = encima { PIECE($under, prep: "de") }
place-beside = al { $direction } { PIECE($anchor, prep: "de") }
place-further = { LIST($legs) } { PIECE($anchor, prep: "de") }
place-leg = { SPELLED($count, gender: "m") } { $count ->
    [one] paso
   *[other] pasos
} al { $direction }
named-hex = { $is_star ->
    [yes] la estrella
   *[no] { $letter }
}
# Una jugada va en imperativo. FORM($move, mood: "infinitive") da el infinitivo.
verb-move = { $mood ->
    [infinitive] mover
   *[order] mueve
}
verb-place = { $mood ->
    [infinitive] colocar
   *[order] coloca
}
verb-relocate = { $mood ->
    [infinitive] trasladar
   *[order] traslada
}
move-pass = { $mood ->
    [infinitive] pasar
   *[order] pasa
}
move-by-missing-piece = { $mood ->
    [infinitive] poner
   *[order] pon
} { PIECE($piece) } junto { PIECE($anchor, prep: "a") }
move-where = { $initial ->
    [capital] ¿Adónde
   *[small] ¿adónde
} puede ir { PIECE($piece) }?
move-place = { verb-place } { PIECE($piece) } { $place }
move-nowhere = { $is_relocation ->
    [yes] { verb-relocate }
   *[no] { verb-move }
} { PIECE($piece) } a su propia casilla
move-onto = { $is_relocation ->
    [yes] { verb-relocate }
   *[no] { verb-move }
} { PIECE($piece) } { $place }
move-to-hex = { $is_relocation ->
    [yes] { verb-relocate }
   *[no] { verb-move }
} { PIECE($piece) } a la casilla { $place }
move-to-named-hex = { $is_relocation ->
    [yes] { verb-relocate }
   *[no] { verb-move }
} { PIECE($piece) } a { $hex }
move-place-on-named-hex = { verb-place } { PIECE($piece) } en { $hex }
# CAPITAL no salta el signo «¿», así que a una pregunta se le pide la mayúscula con initial: "capital".
move-as-label = { CAPITAL(FORM($move, mood: "infinitive", initial: "capital")) }
move-as-question = { $is_a_question ->
    [yes] { FORM($move, initial: "capital") }
   *[no] ¿{ CAPITAL(FORM($move, mood: "infinitive")) }?
}
