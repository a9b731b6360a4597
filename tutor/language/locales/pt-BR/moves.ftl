### As jogadas ficam no infinitivo, que serve de rótulo e de complemento: "Tente: mover…", "você escolheu mover…".

place-empty-table = na mesa vazia
place-own-hex = na própria casa
place-on-top = em cima { PIECE($under, prep: "de") }
place-beside = a { $direction } { PIECE($anchor, prep: "de") }
place-further = { LIST($legs) } { PIECE($anchor, prep: "de") }
place-leg =
    { SPELLED($count) } { $count ->
        [one] passo
       *[other] passos
    } a { $direction }
named-hex =
    { $is_star ->
        [yes]
            { $prep ->
                [em] na
                [a] à
               *[none] a
            } estrela
       *[no] { plain-preposition }{ $letter }
    }
move-pass = passar
move-by-missing-piece = pôr { PIECE($piece) } junto { PIECE($anchor, prep: "de") }
move-where = aonde { PIECE($piece) } pode ir?
move-place = colocar { PIECE($piece) } { $place }
move-nowhere =
    { $is_relocation ->
        [yes] transportar
       *[no] mover
    } { PIECE($piece) } para a própria casa
move-onto =
    { $is_relocation ->
        [yes]
            transportar { PIECE($piece) } e { GENDER($piece) ->
                [m] deixá-lo
               *[f] deixá-la
            } { $place }
       *[no] mover { PIECE($piece) } e parar { $place }
    }
move-to-hex =
    { $is_relocation ->
        [yes] transportar
       *[no] mover
    } { PIECE($piece) } para a casa { $place }
move-to-named-hex =
    { $is_relocation ->
        [yes] transportar
       *[no] mover
    } { PIECE($piece) } para { $hex }
move-place-on-named-hex = colocar { PIECE($piece) } { FORM($hex, prep: "em") }
move-as-label = { CAPITAL($move) }
move-as-question =
    { $is_a_question ->
        [yes] { CAPITAL($move) }
       *[no] { CAPITAL($move) }?
    }
