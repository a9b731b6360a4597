doubt-lay = Copia la forma de tu colmena.
doubt-lay-note = Elige una casilla por pieza, o arrastra sobre ellas. Elígela otra vez para poner una encima.
doubt-erase = Elige una ficha para quitarla.
doubt-switch = { $is_erasing ->
    [yes] Poner fichas
   *[no] Quitar fichas
}
doubt-done = Esa es la forma
doubt-tile-count = { $count ->
    [one] { $count } ficha
   *[other] { $count } fichas
}
doubt-legend-apart = sin unir al resto
doubt-too-many-tiles = El juego solo tiene { $most } piezas.
doubt-too-tall = Ninguna pila puede tener más de { $most } de altura.
doubt-too-few-tiles = Pon primero toda la colmena. Necesita fichas en al menos dos casillas.
doubt-not-one-hive = La colmena siempre es un solo grupo. Une al resto las fichas marcadas, o quítalas.
doubt-not-a-hex = { $text } no es una casilla.
doubt-address-damaged = Esa dirección está dañada: su pieza no encaja en su colmena.
doubt-which-piece = ¿Qué pieza se va a mover?
doubt-pins = { $count ->
    [0] No hay piezas clavadas.
    [1] La pieza marcada está clavada: levantarla partiría la colmena.
   *[other] Las piezas marcadas están clavadas: levantar una partiría la colmena.
}
doubt-new-piece = Una pieza nueva, de la mano
doubt-change-shape = Cambiar la forma
doubt-which-insect = { $is_theirs ->
    [yes] ¿Qué insecto rival es?
   *[no] Es tu turno. ¿Cuál de tus insectos es?
}
doubt-insect = { NOUN($insect) }
doubt-buried = Está debajo
doubt-theirs = No es mía
doubt-where = ¿Adónde quieres llevar { PIECE($piece) }?
doubt-ask-expansions = ¿Con qué piezas juegas?
doubt-ask-expansions-note = El tutor lo recordará.
doubt-ask-colours = ¿Qué toca esa casilla?
doubt-answer-colours = { $touches_theirs ->
    [yes] Al menos una pieza rival
   *[no] Solo piezas mías
}
doubt-only-the-top = De una pila solo cuenta la pieza de arriba.
doubt-ask-touched = ¿Tu Mosquito toca alguna de estas?
doubt-either-colour = Vale cualquier color.
doubt-ask-carrier = ¿Qué pieza es la marcada con «?»?
doubt-ask-carrier-note = Quizá pueda trasladar esta. Una Cochinilla cubierta no cuenta.
doubt-answer-carrier = { $insect ->
    [mosquito] Mi Mosquito, que toca una Cochinilla
   *[pillbug] Mi Cochinilla
}
doubt-ask-last-moved = ¿Qué pieza movió tu rival en el turno anterior?
doubt-ask-last-moved-note = Trasladarla con una Cochinilla cuenta. Colocar una nueva, no.
doubt-answer-moved = { CAPITAL(PIECE($piece)) }
doubt-answer-none = { $topic ->
    [touched] Ninguna de estas
    [carrier] Otra cosa
   *[last-moved] Otra pieza, o ninguna
}
doubt-legal = Legal
doubt-assumptions = Se supone que la partida no ha terminado, que es tu turno y que tu Reina está colocada.
doubt-premise-no-pillbug = Juegas sin la Cochinilla.
doubt-premise-no-carrier = Dijiste que ninguna pieza tuya puede trasladarl{ GENDER($insect, form: "ending") } ahí.
doubt-premise-unmoved = Dijiste que tu rival no movió { PIECE($piece) } en el turno anterior.
doubt-another-move = Otra jugada
doubt-name-every-piece = Nombrar cada pieza
doubt-change-expansions = Con qué piezas jugamos
doubt-frees-needs-all = Depende de qué es cada pieza y de quién. El editor conserva esta forma para que la completes.
doubt-point-to-the-carried = Para preguntar por un traslado, señala la pieza que se trasladaría.
doubt-theirs-pinned = Solo mueves tus piezas. Además está clavad{ GENDER($insect, form: "ending") }, así que ni una Cochinilla podría trasladarl{ GENDER($insect, form: "ending") }.
doubt-theirs-stacked = Solo mueves tus piezas. Está en una pila, así que ni una Cochinilla podría trasladarl{ GENDER($insect, form: "ending") }.
doubt-copies = Toca { NOUN($insect, article: "a") }, así que puede moverse como { GENDER($insect, form: "pronoun") }.
doubt-mosquito-cannot = El Mosquito no llega ahí
doubt-touches-none = Para llegar, { PIECE($piece) } tendría que copiar { LIST($insects, joiner: "or") }. No toca ninguna pieza así.
doubt-an-insect = { NOUN($insect, article: "a") }
doubt-no-insect-gets-there = Ningún insecto de esta partida llegaría ahí desde esa casilla, así que da igual qué toque { PIECE($piece) }.
doubt-place-beside-opponent = Esa casilla toca una pieza rival. Una pieza nueva solo puede tocar su propio color.
doubt-trace-start = Empieza en cualquier pieza y sigue los lados compartidos.
doubt-legend-leads-here = su movimiento lleva aquí
doubt-another-piece = { preposition }otra pieza
doubt-marked-pieces = { preposition }las dos piezas marcadas
doubt-row-of-pieces = { preposition }la fila de piezas
doubt-some-pieces = { preposition }{ SPELLED($count) } { $count ->
    [one] pieza
   *[other] piezas
}
