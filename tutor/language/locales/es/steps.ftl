step-not-reached = No se llegó: la jugada ya falló.
step-skipped-for-pass = Se omite: al pasar no se mueve ninguna pieza.
step-skipped-for-placement = Se omite: al colocar no se levanta nada, así que la colmena no puede partirse.
step-pin-aside = Ignoremos la clavada.
step-suppose = Imagina que acaba { $place }.
step-way-relocated = Si traslada { PIECE($carrier) }: { $text }
step-way-copying = Copiando { NOUN($insect, article: "a") }: { $text }
step-way-own = Por su cuenta: { $text }
step-turn-in-hand = Es { SIDE($side, form: "turn") }, y { PIECE($piece) } está en la mano.
step-turn-carrier = Es { SIDE($side, form: "turn") }, y { PIECE($carrier) } está junto { PIECE($piece, prep: "a") } y puede trasladar.
step-turn-free = Es { SIDE($side, form: "turn") }, { $side ->
    [you] tu
   *[other] su
} Reina está colocada y no hay nada encima { PIECE($piece, prep: "de") }.
step-must-pass = { CAPITAL(SIDE($side, form: "does", you: "debes", they: "debe", them: "deben")) } pasar.
step-nowhere-to-place = { $side ->
    [you] Cada casilla vacía junto a tus piezas toca una rival.
    [they] Cada casilla vacía junto a las piezas rivales toca una tuya.
   *[colour] Cada casilla vacía junto a las piezas { SIDE($side, form: "pieces") } toca una { SIDE($opponent, form: "piece") }.
}
step-hand-empty = La mano está vacía.
step-stuck-pieces = Piezas { SIDE($side, form: "pieces") } { $rule ->
    [queen-not-placed] que esperan a la Reina
    [covered] cubiertas
    [frozen] congeladas
   *[one-hive] clavadas
}: { LIST($pieces) }.
step-pieces-without-landing = Piezas { SIDE($side, form: "pieces") } sin destino posible: { LIST($pieces) }.
step-nothing-to-relocate = No se puede trasladar nada.
step-bare-piece = { $number ->
    [0] { NOUN($piece) }
   *[other] { NOUN($piece) } { $number }
}
step-ignore-landings = No busques aún un destino. Pregunta primero si { PIECE($piece) } puede dejar su casilla.
step-ignore-destination = Olvida el destino. Si la pieza no se puede levantar, ningún destino lo arregla.
step-select-on-stack = Mira una sola casilla. { CAPITAL(PIECE($piece)) } está en lo alto de una pila, con { LIST($below) } debajo.
step-select-alone = Mira una sola casilla. { CAPITAL(PIECE($piece)) } está ahí sol{ GENDER($piece, form: "ending") }, sin nada debajo.
step-lift-from-stack = Levanta { PIECE($piece) }. Su casilla sigue ocupada, porque { PIECE($below) } sigue ahí.
step-lift-from-table = Levanta { PIECE($piece) } de la mesa. Su casilla queda vacía, y una casilla vacía no une nada.
step-trace-start = Empieza en { PIECE($start) } y sigue los lados compartidos.
step-trace-stops = El rastreo se detiene tras { $reached } de las { $occupied } casillas ocupadas.
step-trace-whole = El rastreo llega a todas las casillas ocupadas.
step-one-group = Un grupo: la colmena sigue unida sin { PIECE($piece) }, así que se puede levantar.
step-several-groups = { $count } grupos, así que alto: { PIECE($piece) } está sol{ GENDER($piece, form: "ending") } en un puente. Está clavad{ GENDER($piece, form: "ending") }.
step-small-group = Grupo { $number }: { LIST($pieces) }.
step-large-group = Grupo { $number }: { PIECE($first) } y { $others } más.
step-place-first = La mesa está vacía, así que la primera pieza va en cualquier sitio.
step-place-second = { CAPITAL(SIDE($side, form: "owns", the: "la", noun: "primera pieza")) } va en cualquier casilla junto a la pieza { SIDE($opponent, form: "piece") }. Solo ahora puede una pieza nueva tocar el otro color.
step-place-anywhere = Necesita una casilla vacía que toque piezas { SIDE($side, form: "pieces") } y ninguna { SIDE($opponent, form: "piece") }. Hay { $count }.
step-place-there = La casilla está vacía, y toca alguna pieza { SIDE($side, form: "piece") } y ninguna { SIDE($opponent, form: "piece") }.
step-how-it-moves = { $insect ->
    [queen] Una Reina se desliza una casilla.
    [spider] Una Araña se desliza tres pasos exactos.
    [beetle] Un Escarabajo da un paso, y puede subir.
    [grasshopper] Un Saltamontes salta piezas en línea recta hasta la primera casilla vacía.
    [ant] Una Hormiga se desliza cuantos pasos quiera.
    [mosquito] Un Mosquito se mueve como una pieza que toque.
    [ladybug] Una Mariquita da dos pasos por encima de la colmena y otro para bajar.
   *[pillbug] Una Cochinilla se desliza una casilla.
}
step-how-it-copies = Toca { PIECE($model) }, así que puede copiar { INSECT($model) ->
    [queen] una Reina, que se desliza una casilla.
    [spider] una Araña, que se desliza tres pasos exactos.
    [beetle] un Escarabajo, que da un paso y puede subir.
    [grasshopper] un Saltamontes, que salta piezas en línea recta hasta la primera casilla vacía.
    [ant] una Hormiga, que se desliza cuantos pasos quiera.
    [ladybug] una Mariquita, que da dos pasos por encima de la colmena y otro para bajar.
   *[pillbug] una Cochinilla, que se desliza una casilla.
}
step-how-it-moves-on-top = Encima de la colmena, un Mosquito es un Escarabajo: da un paso y puede subir.
step-how-it-is-relocated = { CAPITAL(PIECE($carrier)) }{ INSECT($carrier) ->
    [mosquito] , copiando una Cochinilla,
   *[pillbug] { "" }
} pasa { PIECE($piece, prep: "a") } por encima de sí y l{ GENDER($piece, form: "ending") } deja en una casilla vecina vacía.
step-hexes-to-check = Eso da { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
} que comprobar.
step-leads-somewhere = Sin contar puertas ni contacto, así llega a algún sitio.
step-gets-there = Así llega.
step-gets-there-but-for-gates = Sin contar puertas ni contacto, así llega.
step-gates-jumped = Un Saltamontes salta, así que no le afectan las puertas ni el contacto.
step-gates-rule-out-none = Nada estorba, así que { $left ->
    [one] queda { $left } destino
   *[other] quedan { $left } destinos
}.
step-gates-rule-out = Las puertas y el contacto descartan { $lost ->
    [one] { $lost } casilla
   *[other] { $lost } casillas
}, así que { $left ->
    [one] queda { $left } destino
   *[other] quedan { $left } destinos
}.
step-gates-clear-on-top = { $steps ->
    [1] El paso está despejado
   *[other] Todos los pasos están despejados
}: nunca va entre dos pilas más altas que su salida y que su llegada.
step-gates-clear = { $steps ->
    [1] El paso
   *[other] Cada paso
} cabe por su hueco y mantiene el contacto con la colmena.
