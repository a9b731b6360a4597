handout-position = { $standing } ({ $game_type })
handout-question = La pregunta: { $question }
handout-source = { $pairing }, tras la media jugada { $ply }.
handout-what-would-work = Qué serviría
sheet-title-plain = Hive
sheet-title-general = Hive: conoce las reglas
sheet-title-topics = Hive: { LIST($topics) }
sheet-filled-up = Se acabaron las preguntas de la lección, así que { $count ->
    [1] la última es un repaso
   *[other] las últimas { $count } son repasos
} de sus reglas.
sheet-too-few = Pediste { $asked } preguntas, pero solo hay { $count ->
    [1] una
   *[other] { $count }
} para papel. Añade un tema para tener más.
sheet-to-move = Llevas { SIDE($side) } y te toca.
sheet-hand = { CAPITAL(SIDE($side, form: "owns", the: "la", noun: "mano")) }: { LIST($pieces, joiner: "comma") }.
sheet-hand-empty = { CAPITAL(SIDE($side, form: "owns", the: "la", noun: "mano")) }: vacía.
sheet-hand-pieces = { $count ->
    [1] { NOUN($insect) }
   *[other] { NOUN($insect) } ×{ $count }
}
sheet-how-choose = ¿Por qué?
sheet-how-mark = Márcalas con un círculo. ¿Cómo lo supiste?
sheet-how-move = Dibuja tu respuesta. ¿Por qué funciona?
key-move = { CAPITAL($move) }.
key-if-they-reply = Si tu rival decide { FORM($move, mood: "infinitive") }, entonces:
key-then = Luego:
key-other-move = { $is_beginning ->
    [yes] O empieza así
   *[no] O bien
}: { $move }.
key-more-moves = También { $count ->
    [one] serviría { $count } jugada
   *[other] servirían { $count } jugadas
} más.
key-to-circle = Hay que marcar { $count }, como se señala aquí.
key-none-to-circle = No hay ninguna.
key-pins = Al levantar cualquiera de estas, la colmena se parte. Al levantar cualquier otra, sigue entera.
key-trap = La casilla con × no: { UNCAPITAL($reason) }
key-way = { $title }: { $text }
key-way-queen = Se desliza una casilla.
key-way-placing = Llevar una pieza de tu mano a una casilla vacía que toque tu color y no el del rival.
key-way-relocating = El poder de la Cochinilla, también llamado lanzar.
key-option = { $is_quiz ->
    [yes] Respuesta: { $option }
   *[no] { $option }
}{ $has_stop ->
    [yes] { "" }
   *[no] .
}
key-not-pinned = Al levantar la pieza, la colmena sigue en un solo grupo.
key-wrong-option = ¿{ $option }? No.
