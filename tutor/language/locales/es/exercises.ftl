feedback-right = Correcto
feedback-not-yet = Todavía no
feedback-wrong-option = Esa no es
hint-answer-option = La respuesta: { $option }.
hint-checks-in-order = Pregunta en orden: ¿se puede usar ahora?, ¿se puede levantar?, ¿se mueve así?, ¿cabe?
quiz-prompt = Elige una
quiz-hint = Comprueba cada una en el tablero.
choose-prompt = Solo una es legal. ¿Cuál?
choose-hint-piece = Fíjate sobre todo en { PIECE($piece) }.
choose-hint-hex = ¿Puede llegar a la casilla indicada?
judge-prompt = ¿Es legal { FORM($move, mood: "infinitive") }?
judge-option-legal = Legal
judge-option-illegal = Ilegal
judge-wrong = No es así
judge-is-legal = Es legal.
judge-is-illegal = Es ilegal.
judge-rule-prompt = ¿Qué regla incumple?
judge-rule-is = La regla es: { $title }.
judge-hint-piece = Empieza por { PIECE($piece) } y lo que toca.
judge-hint-hexes = Mira bien lo que se muestra en el tablero.
marks-missed = { $missed ->
    [one] Te faltó { $missed }
   *[other] Te faltaron { $missed }
}
marks-wrong = { $wrong ->
    [one] { $wrong } marca está mal
   *[other] { $wrong } marcas están mal
}
marks-wrong-and-missed = { $wrong ->
    [one] { $wrong } marca está mal
   *[other] { $wrong } marcas están mal
} y { $missed ->
    [one] te faltó { $missed }
   *[other] te faltaron { $missed }
}
hint-nothing-to-mark = La respuesta: no hay ninguna. Comprueba sin marcar nada.
hint-count-to-mark = Hay que marcar { $count }.
hint-one-to-mark = Aquí tienes una.
hint-answer-marked = La respuesta está en el tablero.
mark-pins-prompt = Marca todas las piezas clavadas, de ambos colores
mark-pins-hint = Imagina que levantas cada pieza. ¿El resto sigue en un solo grupo?
mark-pins-none = No hay piezas clavadas.
mark-pins-empty-hex = Marcaste una casilla vacía. Solo una pieza puede estar clavada.
mark-pins-missed = { CAPITAL(PIECE($piece)) } está clavad{ GENDER($piece, form: "ending") }.
mark-pins-on-stack = { CAPITAL(PIECE($piece)) } no está clavad{ GENDER($piece, form: "ending") }. Está en una pila, así que su casilla sigue ocupada.
mark-pins-free = { CAPITAL(PIECE($piece)) } no está clavad{ GENDER($piece, form: "ending") }. Si l{ GENDER($piece, form: "ending") } levantas, el resto sigue en un solo grupo.
mark-landings-prompt = Marca cada casilla a la que puede ir { PIECE($piece) }
mark-landings-hint = ¿Se puede levantar? Luego prueba cada camino posible.
mark-placements-prompt = Marca cada casilla donde se puede colocar { PIECE($piece) }
mark-placements-hint = ¿Qué casillas vacías tocan solo tu color?
mark-landings-missed-one = La o indica la casilla que te faltó.
mark-landings-missed-several = La o indica una de las casillas que te faltaron.
mark-landings-look-on = Mira la que está sobre { PIECE($piece) }.
mark-landings-look-at = Mira la que está { $place }.
mark-group-lifted = Se levanta { PIECE($piece) }.
mark-group-prompt = Marca cada pieza aún unida { PIECE($piece, prep: "a") }, si la hay
mark-group-hint = Marca sus vecinas, y luego las vecinas de estas. Nunca cruces una casilla vacía.
mark-group-empty-hex = Marcaste una casilla vacía. El rastreo solo pasa por piezas.
mark-group-not-joined = Ya no hay cadena de lados compartidos que una { PIECE($piece) } con { PIECE($start) }.
mark-group-missed = Los lados compartidos llevan hasta { PIECE($piece) }.
mark-group-count = Sin { GENDER($insect, form: "pronoun") }, la colmena queda en { $groups ->
    [one] { $groups } grupo
   *[other] { $groups } grupos
}.
mark-gate-prompt = ¿{ CAPITAL(FORM($move, mood: "infinitive")) }? Lo impide una puerta. Marca sus dos postes
mark-gate-hint = En cada paso, mira las dos casillas que tocan a la vez la salida y la llegada.
practise-lift-prompt = ¿{ CAPITAL(FORM($move, mood: "infinitive")) }? Pasos 1 a 3: ignora el destino, elige la pieza, levántala. ¿Cómo queda su casilla?
practise-lift-option-empty = Vacía
practise-lift-option-occupied = Sigue ocupada
practise-lift-hint = ¿La pieza está sola en su casilla o en lo alto de una pila?
practise-lift-wrong = Mira otra vez
practise-lift-occupied = Al levantar { PIECE($piece) }, la pieza de debajo sigue ocupando la casilla.
practise-lift-empty = Al levantar { PIECE($piece) }, su casilla queda vacía y no une nada.
practise-trace-step = Paso 4: rastrea la colmena.
practise-trace-right = Hasta ahí llega el rastreo.
practise-count-prompt = Paso 5. ¿Cuántos grupos hay?
practise-count-option = { $groups ->
    [1] Uno: se puede levantar
    [2] Dos: está clavad{ GENDER($insect, form: "ending") }
   *[3] Tres: está clavad{ GENDER($insect, form: "ending") }
}
practise-count-hint = ¿Llegó el rastreo a todas las piezas? Si no, rastrea de nuevo desde una que faltó.
practise-count-right = Correcto: { $groups ->
    [one] { $groups } grupo
   *[other] { $groups } grupos
}
practise-count-wrong = Cuenta otra vez
practise-count-wrong-reason = Levantar la pieza deja { $groups ->
    [one] { $groups } grupo
   *[other] { $groups } grupos
}.
practise-pinned = Está clavad{ GENDER($insect, form: "ending") }.
practise-free = { $is_legal ->
    [yes] Se puede levantar.
   *[no] Se puede levantar, pero la jugada falla después.
}
hint-any-move = Mira cada pieza que pueda moverse, y la mano. Puedes probar cualquier jugada.
hint-use-piece = Usa { PIECE($piece) }.
hint-relocate-piece = Traslada { PIECE($piece) }.
hint-piece-in-hand = Toma { PIECE($piece) } de tu mano.
hint-put-on-star = Pon { PIECE($piece) } en la estrella.
hint-put-on-mark = Pon { PIECE($piece) } en la marca.
hint-answer-move = La respuesta: { $move }.
hint-answer-where = La respuesta: elige { PIECE($piece) } y pregunta adónde puede ir.
try-prompt = Prueba: { $move }
try-ask-prompt = Pregunta: { $move }
try-hint = Aquí nada sale mal: puedes probar cualquier jugada, legal o no.
try-other-move = Otra jugada
try-other-legal = Es legal, pero no es la jugada que se pide.
try-other-also = Además, lo que probaste no es la jugada que se pide.
star-prompt = { $moves ->
    [1] Llega a la estrella
   *[other] Llega a la estrella en { SPELLED($moves) } jugadas
}
star-last-prompt = Una jugada más
star-hint = Elige una pieza tuya y luego adónde va.
star-on-the-way = Bien
star-reached = Llegaste a la estrella
star-too-far = Es legal, pero ahora la estrella queda demasiado lejos.
star-missed = Es legal, pero no acaba en la estrella.
star-not-a-move = Es legal, pero aquí solo vale mover una pieza.
win-prompt = { $turns ->
    [1] Gana en una jugada
   *[other] Gana en { SPELLED($turns, gender: "m") } turnos, haga lo que haga tu rival
}
win-won = Ganaste
win-too-slow = Tu rival llega antes
win-no-threat = Eso aún no amenaza con ganar
win-stopped = Tu rival puede impedirlo
win-threatened = Tu jugada amenazaba con ganar { $is_relocation ->
    [yes] trasladando
   *[no] con
} { PIECE($piece) }.
win-every-reply-loses = Tu jugada no amenazaba nada, pero cualquier respuesta te deja ganar.
win-by-their-own-move = Haga lo que haga, tu rival rodea a su propia Reina.
win-out-of-reach = { $turns ->
    [1] Ya no puedes ganar en el próximo turno.
   *[other] Ya no puedes ganar en { SPELLED($turns, gender: "m") } turnos más.
}
best-move-prompt = Encuentra la mejor jugada
best-move-hint = Cuenta las casillas vacías junto a cada Reina. ¿Qué piezas llegan a ellas?
best-move-found = { $merit ->
    [win-in-two] Victoria en dos
    [win-in-three] Victoria en tres
   *[only-defence] La única defensa
}{ $device ->
    [pin] , con una clavada
    [gate] , con una puerta
   *[none] { "" }
}
best-move-slower = Eso también gana, pero se puede ganar antes
best-move-missed = Hay una jugada mejor
best-move-others-lose = Cualquier otra jugada pierde en { SPELLED($turns, gender: "m") } turnos o menos.
defend-prompt = { $turns ->
    [one] Impide que tu rival gane en su próximo turno
   *[other] Impide que tu rival gane en { SPELLED($turns, gender: "m") } turnos o menos
}
defend-they-win = Tu rival gana en { SPELLED($turns) }
defend-safe = Tras esta jugada, tu rival no puede { $turns ->
    [one] ganar en su próximo turno.
   *[other] forzar la victoria en { SPELLED($turns, gender: "m") } turnos o menos.
}
defend-hint = Tras la jugada de la partida, tu rival empieza a ganar { $is_relocation ->
    [yes] trasladando
   *[no] con
} { PIECE($piece) }. Prepárate.
defend-answer-ready = Si tu rival sigue { $is_attack_a_relocation ->
    [yes] con el traslado { PIECE($attacker, prep: "de") }
   *[no] con { PIECE($attacker) }
}, puedes responder { $is_answer_a_relocation ->
    [yes] trasladando
   *[no] con
} { PIECE($defender) }.
