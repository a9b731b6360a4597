refusal-game-drawn = Las dos Reinas están rodeadas, así que la partida acabó en empate. Ya nadie juega.
refusal-game-won = { CAPITAL(PIECE($queen)) } está rodeada por los seis lados, así que { SIDE($winner, form: "does", you: "ganaste", they: "ganó", them: "ganaron") }. Ya nadie juega.
refusal-expansion-not-in-game = { CAPITAL(NOUN($insect, article: "the")) } es una pieza de expansión, y esta partida ({ $game_type }) se juega sin { GENDER($insect, form: "pronoun") }.
refusal-no-such-piece = { CAPITAL(PIECE($piece)) } no existe: cada bando tiene { $count ->
    [one] { $count } { NOUN($piece) }
   *[other] { $count } { NOUN($piece, form: "plural") }
}.
refusal-no-such-reference = El lugar para { PIECE($piece) } tiene como referencia { PIECE($anchor) }, que no está en la mesa.
refusal-whose-turn = Es { SIDE($side, form: "turn") }, y esa pieza es { PIECE($piece) }.
refusal-own-hand-only = Solo colocas piezas de tu mano.
refusal-own-pieces-only = Solo mueves tus piezas.
refusal-no-relocation-there = Solo mueves tus piezas, y ningún traslado puede acabar en esa casilla.
refusal-mosquito-cannot-relocate = { CAPITAL(PIECE($mosquito)) } está a su lado, pero no toca ninguna Cochinilla descubierta, así que no puede trasladar nada.
refusal-no-pillbug-beside = Solo el poder de una Cochinilla puede desplazar una pieza contraria, y { SIDE($side, form: "does", you: "no tienes", they: "no tiene", them: "no tienen") } ninguna a su lado.
refusal-pass = { CAPITAL(SIDE($side, form: "does", you: "aún tienes", they: "aún tiene", them: "aún tienen")) } alguna jugada legal, y hay que jugar. Solo se pasa cuando no se puede hacer nada.
refusal-queen-not-placed = { CAPITAL(SIDE($side, form: "queen")) } sigue en la mano, así que { $is_relocation ->
    [yes] no se puede trasladar { PIECE($piece) }
   *[no] { PIECE($piece) } no puede moverse
}. Hasta colocar la Reina, { SIDE($side, form: "does", you: "solo puedes", they: "solo puede", them: "solo pueden") } colocar.
refusal-covered = { CAPITAL(LIST($above)) } { COUNT($above) ->
    [1] está
   *[other] están
} encima { PIECE($piece, prep: "de") }. Una pieza cubierta se queda donde está.
refusal-frozen = { CAPITAL(SIDE($opponent, form: "does", you: "trasladaste", they: "trasladó", them: "trasladaron")) } { PIECE($piece) } en el turno anterior, así que está congelad{ GENDER($piece, form: "ending") }: en este turno no puede moverse ni ser trasladad{ GENDER($piece, form: "ending") }.
refusal-carrier-covered = { CAPITAL(PIECE($carrier)) } está cubiert{ GENDER($carrier, form: "ending") } por { PIECE($top) }. No puede trasladar { PIECE($piece) }.
refusal-carrier-on-top = { CAPITAL(PIECE($carrier)) } está encima de la colmena, donde solo es un Escarabajo. No puede trasladar { PIECE($piece) }.
refusal-carrier-frozen = { CAPITAL(PIECE($carrier)) } está congelad{ GENDER($carrier, form: "ending") }, porque { $opponent ->
    [you] tú l{ GENDER($carrier, form: "ending") } trasladaste
    [they] tu rival l{ GENDER($carrier, form: "ending") } trasladó
   *[other] { SIDE($opponent) } l{ GENDER($carrier, form: "ending") } trasladaron
} en el turno anterior. No puede trasladar { PIECE($piece) }.
refusal-relocate-stacked = { CAPITAL(PIECE($piece)) } está encima { PIECE($below, prep: "de") }. { CAPITAL(PIECE($carrier)) } solo puede levantar una pieza que esté sola en su casilla.
refusal-relocate-just-moved = { CAPITAL(PIECE($piece)) } cambió de casilla en el turno anterior, así que { PIECE($carrier) } no puede trasladarl{ GENDER($piece, form: "ending") } en este.
refusal-queen-first-turn = { CAPITAL(PIECE($piece)) } no puede ser { SIDE($side, form: "owns", the: "la", noun: "primera pieza") }. Entra en el turno dos, tres o cuatro. { queen-first-is-tournament-rule }
queen-first-is-tournament-rule = Es la regla de torneo: algunos reglamentos permiten abrir con la Reina.
refusal-queen-by-fourth-turn = Es { SIDE($side, form: "owns", the: "el", noun: "cuarto turno") } y la Reina sigue en la mano. Hay que colocarla ya, así que { PIECE($piece) } debe esperar.
refusal-hex-taken = { CAPITAL(PIECE($occupant)) } está en esa casilla.
refusal-place-on-piece = Una pieza nueva debe ir en una vacía.
refusal-place-climber-on-piece = Una pieza nueva, aunque sea { NOUN($insect, article: "a") }, debe ir en una vacía.
refusal-place-beside-opponent = Esa casilla toca { LIST($touched) }. Una pieza nueva solo puede tocar su propio color.
refusal-colour-of-stack = Una pila tiene el color de su pieza de arriba.
refusal-place-apart = Esa casilla no comparte lado con ninguna pieza, así que { PIECE($piece) } quedaría aislad{ GENDER($piece, form: "ending") }. Una pieza nueva debe tocar la colmena.
refusal-one-hive = { CAPITAL(PIECE($piece)) } está clavad{ GENDER($piece, form: "ending") }: al levantarl{ GENDER($piece, form: "ending") }, la colmena se parte en { $count } grupos.
refusal-rejoining = Al llegar ahí volvería a unirlos, pero la colmena no puede partirse ni un instante.
refusal-must-move = { CAPITAL(PIECE($piece)) } acabaría en la casilla donde empezó. Al moverse, una pieza tiene que cambiar de casilla.
refusal-relocated-on-top = Una pieza trasladada debe quedar en una casilla vacía.
refusal-mosquito-climbs-as-beetle = Un Mosquito solo acaba encima si copia un Escarabajo{ $touches_beetle ->
    [yes] .
   *[no] , y este no toca ningún Escarabajo descubierto.
}
refusal-ladybug-comes-down = Una Mariquita cruza por encima de la colmena, pero debe bajar a una casilla vacía.
refusal-cannot-climb = { CAPITAL(NOUN($insect, article: "a")) } no puede acabar encima de otra pieza.
refusal-off-hive = En esa casilla, { PIECE($piece) } no tocaría ninguna otra pieza.{ $is_beside_old_hex ->
    [yes] { " " }La casilla que deja quedará vacía.
   *[no] { "" }
} Toda pieza debe acabar unida a la colmena.
refusal-one-step = Esa casilla está a { $distance } casillas { PIECE($piece, prep: "de") }. { CAPITAL(NOUN($insect, article: "a")) } solo avanza una.
refusal-spider-miscounted = { CAPITAL(PIECE($piece)) } llega ahí en { $count ->
    [one] { $count } paso
   *[other] { $count } pasos
}, no en 3. Una Araña se desliza tres pasos exactos y nunca repite casilla.
refusal-spider-stops-short = Aquí todos los caminos se acaban antes del tercero.
refusal-spider-loses-touch = Dé los pasos que dé, { PIECE($piece) } no llega a esa casilla sin perder el contacto con la colmena.
refusal-spider-gated = Dé los pasos que dé, { PIECE($piece) } no llega a esa casilla: { LIST($posts) } forman una puerta en el camino.
refusal-walled-in = { CAPITAL(PIECE($piece)) } está cercad{ GENDER($piece, form: "ending") } por { $count } piezas. Solo se desliza por el suelo, y no hay salida.
refusal-walled-out = Esa casilla está cercada por { $count } piezas. { CAPITAL(PIECE($piece)) } solo se desliza por el suelo, y no hay entrada.
refusal-grasshopper-line = Esa casilla no está en línea recta con { PIECE($piece) }. Un Saltamontes salta recto, saliendo por uno de sus seis lados.
refusal-nothing-to-jump = La casilla al { $direction } { PIECE($piece, prep: "de") } está vacía, así que no hay nada que saltar. Un Saltamontes debe saltar una pieza vecina.
refusal-jump-too-long = Al saltar hacia el { $direction }, { PIECE($piece) } debe caer en la primera casilla vacía, justo tras { PIECE($last) }. No puede saltar una casilla vacía.
refusal-ladybug-route = Una Mariquita da dos pasos exactos por encima de la colmena y otro para bajar. Ningún camino así lleva { PIECE($piece) } a esa casilla.
refusal-nothing-to-copy = { CAPITAL(PIECE($piece)) } solo toca { LIST($touched) }. Un Mosquito no tiene movimiento propio, así que no hay nada que copiar.
refusal-mosquito-on-top = Encima de la colmena, { PIECE($piece) } solo se mueve como un Escarabajo, toque lo que toque. Esa casilla está a { $distance } pasos, no a 1.
refusal-relocate-reach = Esa casilla no está junto { PIECE($carrier, prep: "a") }, que solo puede dejar { PIECE($piece) } en una casilla vacía a su lado.
refusal-gated-in = { CAPITAL(PIECE($piece)) } está encerrad{ GENDER($piece, form: "ending") } tras una puerta y no puede deslizarse ni un paso: { LIST($posts) } dejan un hueco demasiado estrecho.
refusal-gate = { CAPITAL(LIST($posts)) } forman una puerta: el hueco que dejan es demasiado estrecho para que { PIECE($piece) } se deslice por él.
refusal-equal-stacks = Dos pilas forman una puerta: las coronadas por { LIST($posts) }, ambas de altura { $height }.
refusal-unequal-stacks = Dos pilas forman una puerta: las coronadas por { LIST($posts) }, de alturas { $first } y { $second }.
refusal-step-heights = Con { PIECE($piece) } en el aire, su paso empieza a altura { $start } y acaba a altura { $end }. Los dos postes son más altos.
refusal-relocation-heights = Con { PIECE($piece) } en el aire, su paso de { $is_up ->
    [yes] subida
   *[no] bajada
} empieza a altura { $start } y acaba a altura { $end }. Los dos postes son más altos.
refusal-lost-contact = Al deslizarse así, { PIECE($piece) } perdería el contacto con la colmena: ninguna pieza toca a la vez la casilla de salida y la de llegada.
refusal-lost-contact-on-route = En el paso { $number }, { PIECE($piece) } perdería el contacto con la colmena: ninguna pieza toca a la vez la casilla de salida y la de llegada.
refusal-no-other-way = { $insect ->
    [spider] No se llega deslizándose por otros tres pasos.
    [ladybug] No se llega con otros tres pasos.
   *[ant] No se llega por ningún otro camino.
}
