notation-not-a-piece = '{ $text }' no es una pieza. Escribe w o b, luego una letra de Q S B G A M L P y luego su número: wA1, bQ.
notation-needs-a-number = A '{ $text }' le falta un número. ¿Quisiste decir '{ $guess }'?
notation-not-on-table = { $piece } no está en la mesa.
notation-not-a-move = '{ $text }' no es una jugada.
notation-needs-a-place = A '{ $text }' le falta un lugar, como '{ $example }'.
notation-backslash-escaped = Una barra invertida se leyó como escape: pon el texto entre comillas simples.
notation-how-to-write = Escribe una pieza y un lugar, como 'wA1 -bQ' o 'wA1 bQ/', con ';' entre jugadas.
typed-example-beside = hormiga al este de la reina negra
typed-example-on-top = escarabajo sobre la reina blanca
typed-too-long = '{ $text }' es demasiado largo para una jugada: el límite es de { $limit } caracteres.
typed-which = ¿Qué quieres decir con '{ $text }'?
typed-choice = { "  " }{ $notation }   ({ $move })
typed-cannot-read = No se entiende la jugada '{ $text }'
typed-backslash-escaped = { typed-cannot-read }: una barra invertida se leyó como escape. Pon la jugada entre comillas simples.
typed-none-in-hand = { typed-cannot-read }: { SIDE($side, form: "does", you: "ya no tienes", they: "ya no tiene", them: "ya no tienen") } { NOUN($insect, article: "no") } en la mano.
typed-none-on-table = { typed-cannot-read }: { SIDE($side, form: "does", you: "no tienes", they: "no tiene", them: "no tienen") } { NOUN($insect, article: "no") } en la mesa.
typed-not-in-line = { typed-cannot-read }: esas dos piezas no están en línea recta. Indica la casilla de destino.
typed-no-such-label = { typed-cannot-read }: aquí no hay { $is_star ->
    [yes] ninguna estrella
   *[no] ninguna casilla marcada con { $letter }
}.
typed-too-far = { typed-cannot-read }: es demasiado lejos. El límite es de { $limit } casillas.
typed-too-vague = { typed-cannot-read }: podrían ser muchas casillas. Indica una dirección.
typed-table-empty = { typed-cannot-read }: la mesa está vacía. Escribe solo la primera pieza, como 'wS1'.
typed-no-such-kind = { typed-cannot-read }: no hay { NOUN($insect, article: "no") }{ $side ->
    [white] { " " }blanc{ GENDER($insect, form: "ending") }
    [black] { " " }negr{ GENDER($insect, form: "ending") }
   *[either] { "" }
} en la mesa.
typed-no-such-piece = { typed-cannot-read }: { NOUN($insect, article: "the") } { $number }{ $side ->
    [white] { " " }blanc{ GENDER($insect, form: "ending") }
    [black] { " " }negr{ GENDER($insect, form: "ending") }
   *[either] { "" }
} no está en la mesa.
typed-name-another = Indica el lugar con una pieza que sí esté, como { $example }.
typed-ends-early = { typed-cannot-read }: termina donde debería ir { $wanted ->
    [direction] una dirección
    [anchor] una pieza de referencia
   *[piece] una pieza
}.
typed-misplaced-word = { typed-cannot-read }: '{ $word }' está donde debería { $wanted ->
    [direction] ir una dirección
    [end] terminar la jugada
   *[piece] ir una pieza
}.
typed-unknown-word = { typed-cannot-read }: el tutor no conoce '{ $word }'.
typed-unclear = { typed-cannot-read }: no está claro qué pieza va adónde.
typed-how-to-write = Escribe una pieza y un lugar, como 'wA1 -bQ' o '{ typed-example-beside }'.
