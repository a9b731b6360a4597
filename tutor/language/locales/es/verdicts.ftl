summary-nowhere-to-go = { CAPITAL(PIECE($piece)) } no está clavad{ GENDER($piece, form: "ending") }, pero no tiene adónde ir.
summary-nowhere-to-place = { CAPITAL(PIECE($piece)) } no se puede colocar en ningún sitio.
summary-pin-aside-stopped = Sin contar la clavada, aquí también l{ GENDER($insect, form: "ending") } detiene otra cosa.
summary-pin-aside-landings = Sin contar la clavada, aquí su movimiento lleva a { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
}.
summary-pin-aside-clear = Sin contar la clavada, aquí nada más impide la jugada.
summary-placements = { CAPITAL(PIECE($piece)) } se puede colocar en { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
}.
summary-relocations = { CAPITAL(PIECE($piece)) } puede ser trasladad{ GENDER($piece, form: "ending") } a { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
}.
summary-landings = { CAPITAL(PIECE($piece)) } no está clavad{ GENDER($piece, form: "ending") }, y puede ir a { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
}.
summary-landings-with-relocations = { CAPITAL(PIECE($piece)) } no está clavad{ GENDER($piece, form: "ending") }, y puede ir a { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
}, contando los traslados.
summary-hive-holds = La colmena sigue unida sin { PIECE($piece) }.
summary-jumps = { CAPITAL(PIECE($piece)) } puede salir sin partir la colmena y{ $is_borrowed ->
    [yes] , como un Saltamontes,
   *[no] { "" }
} salta { $count ->
    [one] { $count } casilla ocupada
   *[other] { $count } casillas ocupadas
} hasta la primera vacía.
summary-walks-over = { CAPITAL(PIECE($piece)) } puede salir sin partir la colmena y{ $is_borrowed ->
    [yes] , como una Mariquita,
   *[no] { "" }
} pasa sobre { LIST($crossed) }, y luego baja.
summary-steps-onto = { CAPITAL(PIECE($piece)) } puede salir sin partir la colmena y{ $is_borrowed ->
    [yes] , como un Escarabajo,
   *[no] { "" }
} se pone sobre { PIECE($below) }.
summary-steps-down = { CAPITAL(PIECE($piece)) } puede salir sin partir la colmena y{ $is_borrowed ->
    [yes] , como un Escarabajo,
   *[no] { "" }
} baja al suelo.
summary-slides = { CAPITAL(PIECE($piece)) } puede salir sin partir la colmena y{ $is_borrowed ->
    [yes] , como { NOUN($insect, article: "a") },
   *[no] { "" }
} llega deslizándose { $count ->
    [one] { $count } paso
   *[other] { $count } pasos
}.
instead-nothing-frees = Ahora no hay una jugada que por sí sola libere { PIECE($piece) }.
instead-freeing-moves = { $count ->
    [1] Una jugada liberaría { PIECE($piece) }: { FORM($move, mood: "infinitive") }.
   *[other] Hay { $count } jugadas que liberarían { PIECE($piece) }: por ejemplo, { FORM($move, mood: "infinitive") }.
}
instead-of-passing = Por ejemplo, { SIDE($side, form: "does", you: "puedes", they: "puede", them: "pueden") } { FORM($move, mood: "infinitive") }.
instead-place-queen = Coloca primero { SIDE($side, form: "queen") }.
instead-other-opening = Abre con cualquier otra pieza.
instead-only-places = { CAPITAL(PIECE($piece)) } solo puede acabar { LIST($places, joiner: "or") }.
instead-nearest-places = { CAPITAL(PIECE($piece)) } puede ir a { $count } casillas. Lo más cerca: { LIST($places, joiner: "or") }.
instead-some-places = { CAPITAL(PIECE($piece)) } puede ir a { $count } casillas. Por ejemplo: { LIST($places, joiner: "or") }.
instead-place-if-relocated = { $place } (con traslado)
instead-all-lose = Pero eso pierde la partida, ahora o en el próximo turno.
instead-relocate = Sin moverse, { $is_refused ->
    [yes] aún
   *[no] también
} puede trasladar { LIST($movable, joiner: "or") }.
change-pinned = { COUNT($pieces) ->
    [1] Una pieza queda clavada
   *[other] Estas piezas quedan clavadas
}: { LIST($pieces) }.
change-self-pinned = Autoclavada: { COUNT($pieces) ->
    [1] queda clavada una pieza,
   *[other] quedan clavadas varias piezas,
} { LIST($pieces) }.
change-released = { COUNT($pieces) ->
    [1] Una pieza deja de estar clavada
   *[other] Estas piezas dejan de estar clavadas
}: { LIST($pieces) }.
change-no-pins = No se hizo ni se deshizo ninguna clavada.
change-second-time = Con esta jugada, una posición se da por segunda vez. A la tercera es empate.
change-must-pass = { CAPITAL(SIDE($side, form: "does", you: "no puedes colocar ni mover, y debes", they: "no puede colocar ni mover, y debe", them: "no pueden colocar ni mover, y deben")) } pasar.
