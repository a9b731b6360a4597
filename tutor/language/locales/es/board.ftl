board-move-placeholder = { typed-example-beside }
board-which-move = ¿Cuál quieres decir?
board-relocate = Trasladar { PIECE($piece) }
board-climb-onto = Subir sobre { PIECE($piece) }
board-move-carrier = Mejor mover { PIECE($piece) }
board-choose-piece-first = Elige una pieza y luego pregunta adónde puede ir.
board-point-at-stack = Señala primero una pila: su punta superior muestra la altura.
board-stack-heading = De arriba abajo. Elige una pieza para probarla.
board-stack-level = { $level }{ "  " }{ PIECE($piece) }
board-what-would-work = Qué serviría
board-what-frees-it = Qué l{ GENDER($insect, form: "ending") } libera
board-go-on = Seguir
board-try-again = Reintentar
board-put-back = Dejarl{ GENDER($piece, form: "ending") } en su sitio
board-ask-where = Preguntar adónde puede ir
board-go-nowhere = Probar una jugada sin cambiar de casilla
board-look-inside = Mirar dentro de su pila
check-groups-counted = Cuenta: { $count ->
    [one] { $count } grupo
   *[other] { $count } grupos
}
check-nothing-lifted = No se levanta nada
check-no-lift = Sin levantar
routine-folded-move = { $is_yours ->
    [yes] Tu jugada no partió la colmena.
   *[no] Esa jugada no partió la colmena.
}
routine-folded-placement = { $is_yours ->
    [yes] Colocaste una pieza.
   *[no] Se colocó una pieza.
}
routine-folded-pass = { $is_yours ->
    [yes] Tuviste que pasar.
   *[no] El pase era obligado.
}
session-too-many-screens = Hay { $most } pantallas abiertas, una sobre otra, y ese es el límite. Vuelve atrás primero.
session-lessons-left-out = Se omiten algunas lecciones. { $problem } 'hive-tutor check PATH' enumera todos los problemas.
board-second-time-lead = Repetición.
board-second-time = Esta posición ya se ha dado dos veces. A la tercera es empate.
board-second-time-before-reply = Con tu jugada, una posición se dio por segunda vez. A la tercera es empate.
