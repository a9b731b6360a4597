card-title = Hive de un vistazo
card-search = Buscar en las reglas
card-box-title = La caja
card-box = Cada uno: 1 Reina, 2 Arañas, 2 Escarabajos, 3 Saltamontes, 3 Hormigas.
card-start-title = Inicio
card-start = Sin tablero. Las blancas colocan una pieza; las negras, otra al lado.
card-turn-title = Turno
card-turn = Coloca una pieza o mueve una tuya. Pasa solo si nada es legal.
card-placing-title = Colocar
card-placing = Desde el turno 2, en casilla vacía que toque tu color y no el otro.
card-deadline-title = Plazo
card-deadline = Coloca tu Reina en el turno 2, 3 o 4. Hasta entonces no mueves.
card-one-hive-title = Colmena
card-one-hive = Si levantar una pieza parte la colmena, está clavada: no se mueve.
card-gates-title = Puertas
card-gates = Libertad de desplazamiento: vas pegado a la colmena, nunca entre dos piezas. Arriba, tampoco entre pilas que lleguen a tu nivel más alto.
card-stacks-title = Pilas
card-stacks = Solo se mueve la pieza de arriba, que da su color a la pila.
card-win-title = Ganar
card-win = Rodea los seis lados de la Reina rival con piezas de cualquier color.
card-draw-title = Empate
card-draw = Ambas Reinas rodeadas a la vez, o la misma posición tres veces.
card-insects = Movimientos (* expansión, una por bando)
card-insect = { $is_expansion ->
    [yes] { NOUN($insect) }*
   *[no] { NOUN($insect) }
}
card-move = { $insect ->
    [spider] Se desliza tres casillas exactas, sin repetir ninguna.
    [beetle] Da un paso: por el suelo, o sube, va por arriba o baja.
    [grasshopper] Salta recto una o más piezas, a la primera casilla vacía.
    [ant] Se desliza cuantas casillas quiera.
    [mosquito] Copia a una vecina, no a un Mosquito. Arriba es Escarabajo.
    [ladybug] Da dos pasos por encima de la colmena y otro para bajar.
    [pillbug] Se desliza una casilla, o traslada una vecina de cualquier color, ni apilada ni clavada, a una casilla vacía a su lado. La pieza recién movida no puede moverse, trasladar ni ser trasladada.
   *[queen] Se desliza una casilla.
}
card-routine = ¿Puedo moverla? La rutina
card-outcome = Dos grupos o más: está clavada. Un grupo: ¿se mueve así?, ¿cabe?
