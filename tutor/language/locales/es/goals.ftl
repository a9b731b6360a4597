goal-prompt = { CAPITAL(LIST($aims)) }
goal-legal = haz cualquier jugada legal
goal-ends-the-game = Es legal, pero termina la partida.
goal-win = rodea a la Reina rival
goal-win-gaps-left = Es legal, pero la Reina rival aún tiene { $gaps ->
    [one] { $gaps } hueco
   *[other] { $gaps } huecos
}.
goal-win-missed = Es legal, pero no gana.
goal-draw = empata la partida
goal-draw-missed = Es legal, pero no empata.
goal-draw-met = Eso empata.
goal-survive = evita que tu rival gane en el próximo turno
goal-survive-lost = Es legal, pero pierde en el acto.
goal-survive-missed = Es legal, pero luego tu rival puede ganar con { PIECE($piece) }.
goal-survive-met = Tu rival no puede ganar en el próximo turno.
goal-shut-out = deja a tu rival sin sitio donde colocar
goal-shut-out-missed = Es legal, pero tu rival aún puede colocar en { $count ->
    [1] la casilla marcada
   *[other] las casillas marcadas
} con o.
goal-shut-out-met = Tu rival no tiene dónde colocar.
goal-force-pass = obliga a tu rival a pasar
goal-force-pass-missed = Es legal, pero tu rival no tiene que pasar.
goal-force-pass-met = Tu rival debe pasar.
goal-place-any = coloca una pieza de tu mano
goal-place-any-there = coloca una pieza de tu mano { $place }
goal-place-any-missed = Es legal, pero no coloca nada.
goal-place = coloca { $is_unique ->
    [yes] { PIECE($piece) }
   *[no] { NOUN($piece, article: "a") }
}
goal-place-there = coloca { $is_unique ->
    [yes] { PIECE($piece) }
   *[no] { NOUN($piece, article: "a") }
} { $place }
goal-place-missed = Es legal, pero no coloca { $is_unique ->
    [yes] { PIECE($piece) }
   *[no] { NOUN($piece, article: "a") }
}.
goal-move-any = mueve una pieza que esté en la mesa
goal-move-any-there = mueve una pieza de la mesa para que acabe { $place }
goal-move-any-missed = Es legal, pero no mueve ninguna pieza de la mesa.
goal-move = mueve { PIECE($piece) }
goal-move-there = mueve { PIECE($piece) } para que acabe { $place }
goal-move-missed = Es legal, pero no mueve { PIECE($piece) }.
goal-relocate = traslada { PIECE($piece) }
goal-relocate-there = traslada { PIECE($piece) } para que acabe { $place }
goal-relocate-missed = Es legal, pero no traslada { PIECE($piece) }.
goal-relocate-unaided = Es legal, pero { PIECE($piece) } llega ahí por su cuenta, sin traslado.
goal-on-named-hex = en { $hex }
goal-beside = junto { PIECE($piece, prep: "a") }
goal-where-the-text-says = donde dice el texto
goal-both-places = { $first } y { $second }
goal-reach = pon una pieza { $place }
goal-reach-missed = Es legal, pero no acaba { $place }.
goal-reach-secret-missed = Es legal, pero acaba en otra casilla.
goal-no-self-pin = no claves ninguna otra pieza tuya
goal-no-self-pin-missed = Es legal, pero clava { LIST($pieces) }.
goal-pin = clava { PIECE($piece) }
goal-keep-pinned = mantén clavad{ GENDER($piece, form: "ending") } { PIECE($piece) }
goal-pin-covered = Es legal, pero { PIECE($piece) } está cubiert{ GENDER($piece, form: "ending") }, no clavad{ GENDER($piece, form: "ending") }.
goal-pin-missed = Es legal, pero { PIECE($piece) } no está clavad{ GENDER($piece, form: "ending") }.
goal-pin-met = { CAPITAL(PIECE($piece)) } está clavad{ GENDER($piece, form: "ending") }.
goal-free = libera { PIECE($piece) }
goal-keep-free = mantén { PIECE($piece) } sin clavar
goal-free-covered = Es legal, pero deja cubiert{ GENDER($piece, form: "ending") } { PIECE($piece) }.
goal-free-pinned = Es legal, pero deja clavad{ GENDER($piece, form: "ending") } { PIECE($piece) }.
goal-free-met = { CAPITAL(PIECE($piece)) } no está clavad{ GENDER($piece, form: "ending") }.
goal-relieve = toma el relevo en la clavada { LIST($prisoners, prep: "de") }, para que { PIECE($piece) } pueda irse
goal-relieve-left = Es legal, pero { PIECE($piece) } debe quedarse hasta que otra pieza mantenga la clavada.
goal-relieve-stuck = Es legal, pero deja atascad{ GENDER($piece, form: "ending") } { PIECE($piece) }.
goal-relieve-missed = Es legal, pero sin { PIECE($piece) } no se mantendría la clavada { LIST($prisoners, prep: "de") }.
goal-relieve-met = { CAPITAL(PIECE($piece)) } puede irse.
goal-cover = cubre { PIECE($piece) }
goal-cover-missed = Es legal, pero no hay nada encima { PIECE($piece, prep: "de") }.
goal-cover-met = { CAPITAL(PIECE($piece)) } está cubiert{ GENDER($piece, form: "ending") }.
goal-stop = deja { PIECE($piece) } sin movimientos
goal-stop-missed = Es legal, pero { PIECE($piece) } aún puede moverse, como se ve en el tablero.
goal-stop-met = { CAPITAL(PIECE($piece)) } no puede moverse en este turno.
goal-to-named-hex = a { $hex }
goal-to-hex = a la casilla { $place }
goal-gate = cierra una puerta para que { PIECE($piece) } no pueda llegar { $destination }
goal-gate-open = Es legal, pero { PIECE($piece) } aún puede llegar { $destination }.
goal-gate-climbed = Es legal, pero { PIECE($piece) } puede subir sobre la pieza que pusiste ahí.
goal-gate-missed = Es legal, pero no es una puerta lo que detiene { PIECE($piece, prep: "a") }.
goal-gate-met = Ahora una puerta impide que { PIECE($piece) } llegue { $destination }.
goal-price = El precio: acabas de clavar { LIST($pieces) }.
