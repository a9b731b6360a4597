rule-title = { $rule ->
    [game-over] La partida terminó
    [not-in-game] No está en esta partida
    [no-such-reference] Falta la pieza de referencia
    [not-your-piece] La pieza no es tuya
    [pass-not-allowed] No se pasa por gusto
    [queen-not-placed] Sin Reina no se mueve
    [covered] Cubierta
    [frozen] Congelada por un turno
    [relocate-unavailable] Ahora no puede trasladar
    [relocate-stacked] Las pilas no se trasladan
    [relocate-just-moved] Acaba de moverse
    [queen-first-turn] No se abre con la Reina
    [queen-by-fourth-turn] Plazo de la Reina: turno 4
    [place-on-piece] No se coloca encima
    [place-beside-opponent] No se coloca junto al rival
    [place-apart] Se coloca junto a la colmena
    [one-hive] Una Sola Colmena
    [must-move] Hay que cambiar de casilla
    [occupied] La casilla está ocupada
    [off-hive] Fuera de la colmena
    [one-step] Un solo paso
    [spider-three-steps] Tres pasos exactos
    [enclosed] Tras un muro
    [grasshopper-line] Se salta en línea recta
    [grasshopper-jump] A la primera casilla vacía
    [ladybug-route] Dos por encima, uno abajo
    [mosquito-nothing-to-copy] Nada que copiar
    [mosquito-on-top] Arriba es un Escarabajo
    [relocate-reach] Lejos de la Cochinilla
    [gate] Desplazamiento: puerta
    [height-gate] Desplazamiento: puerta alta
   *[lost-contact] Mantén el contacto
}
step-title = { $step ->
    [turn] ¿Se puede usar ahora?
    [ignore-destination] Ignora el destino
    [select] Elige la pieza
    [lift] Levántala
    [trace] Rastrea la colmena
    [count-groups] Cuenta los grupos
    [placement] ¿Puede ir ahí?
    [movement] ¿Se mueve así?
   *[gates] ¿Cabe?
}
step-numbered-title = { $number } { step-title }
step-check = { $step ->
    [turn] Turno
    [ignore-destination] Ignora el destino
    [select] Elige la pieza
    [lift] Levántala
    [trace] Rastrea la colmena
    [count-groups] Cuenta los grupos
    [placement] Colocación
    [movement] Movimiento
   *[gates] Puertas
}
step-word = { $step ->
    [turn] Turno
    [ignore-destination] Ignora
    [select] Elige
    [lift] Levanta
    [trace] Rastrea
    [count-groups] Cuenta
    [placement] Colocar
    [movement] Mover
   *[gates] Puertas
}
