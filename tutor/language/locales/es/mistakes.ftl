mistake-game-over = La partida terminó
mistake-game-drawn-why = Las dos Reinas están rodeadas, así que ya nadie juega.
mistake-game-won-why = { CAPITAL(PIECE($queen)) } está rodeada, así que ya nadie juega.
mistake-pass = { CAPITAL(SIDE($side, form: "does", you: "no puedes", they: "no puede", them: "no pueden")) } pasar
mistake-pass-why = { CAPITAL(SIDE($side, form: "does", you: "aún puedes", they: "aún puede", them: "aún pueden")) } colocar o mover, y hay que hacerlo.
mistake-not-in-game = No es pieza de esta partida
mistake-not-in-game-why = En esta partida ({ $game_type }) no hay { $piece }.
mistake-no-such-reference = Ese lugar no existe
mistake-no-such-reference-why = Su referencia es { PIECE($anchor) }, que no está en la mesa.
mistake-other-sides-piece = { CAPITAL(NOUN($insect, article: "that")) } es { $owner ->
    [you] tuy{ GENDER($insect, form: "ending") }
   *[other] de { SIDE($owner) }
}
mistake-not-your-turn = No es tu turno
mistake-not-yours = { CAPITAL(NOUN($insect, article: "that")) } no es tuy{ GENDER($insect, form: "ending") }
mistake-out-of-turn-why = { $lead ->
    [pin-aside] Sin contar la clavada, es { SIDE($mover, form: "turn") }.
   *[none] Es { SIDE($mover, form: "turn") }.
}
mistake-turn-and-far-start-why = { $lead ->
    [pin-aside] Sin contar la clavada, es { SIDE($mover, form: "turn") }, y { PIECE($carrier) } solo puede trasladar una pieza que toque.
   *[none] Es { SIDE($mover, form: "turn") }, y { PIECE($carrier) } solo puede trasladar una pieza que toque.
}
mistake-turn-and-far-landing-why = { $lead ->
    [pin-aside] Sin contar la clavada, es { SIDE($mover, form: "turn") }, y { PIECE($carrier) } solo puede dejar una pieza a su lado.
   *[none] Es { SIDE($mover, form: "turn") }, y { PIECE($carrier) } solo puede dejar una pieza a su lado.
}
mistake-queen-not-placed = Falta colocar la Reina
mistake-queen-not-placed-why = { $lead ->
    [whose-turn] Es { SIDE($mover, form: "turn") }, pero no se puede mover nada hasta colocar { SIDE($side, form: "queen") }.
   *[none] No se puede mover nada hasta colocar { SIDE($side, form: "queen") }.
}
mistake-covered = { CAPITAL(NOUN($insect, article: "that")) } está cubiert{ GENDER($insect, form: "ending") }
mistake-covered-why = { $lead ->
    [whose-turn] Es { SIDE($mover, form: "turn") }, pero { PIECE($top) } está encima de { GENDER($insect, form: "pronoun") }.
   *[none] { CAPITAL(PIECE($top)) } está encima de { GENDER($insect, form: "pronoun") }.
}
mistake-frozen = { CAPITAL(NOUN($insect, article: "that")) } está congelad{ GENDER($insect, form: "ending") }
mistake-frozen-why = { $side ->
    [you] Tú l{ GENDER($insect, form: "ending") } trasladaste
    [they] Tu rival l{ GENDER($insect, form: "ending") } trasladó
   *[other] { CAPITAL(SIDE($side)) } l{ GENDER($insect, form: "ending") } trasladaron
} en el turno anterior.
mistake-stacked = { CAPITAL(NOUN($insect, article: "that")) } está en una pila
mistake-stacked-why = { $lead ->
    [whose-turn] Es { SIDE($mover, form: "turn") }, pero solo se puede trasladar una pieza que esté sola en su casilla.
   *[none] Solo se puede trasladar una pieza que esté sola en su casilla.
}
mistake-just-moved = { CAPITAL(NOUN($insect, article: "that")) } acaba de moverse
mistake-just-moved-why = { $lead ->
    [whose-turn] Es { SIDE($mover, form: "turn") }, pero no se puede trasladar la pieza que se movió en el turno anterior.
   *[none] No se puede trasladar la pieza que se movió en el turno anterior.
}
mistake-carrier-unavailable = { CAPITAL(NOUN($insect, article: "the")) } no puede trasladar
mistake-carrier-covered-why = { $lead ->
    [pin-aside] Sin contar la clavada, { PIECE($carrier) } está cubiert{ GENDER($carrier, form: "ending") }.
    [whose-turn] Es { SIDE($mover, form: "turn") }, pero { PIECE($carrier) } está cubiert{ GENDER($carrier, form: "ending") }.
   *[none] { CAPITAL(PIECE($carrier)) } está cubiert{ GENDER($carrier, form: "ending") }.
}
mistake-carrier-on-top-why = { $lead ->
    [pin-aside] Sin contar la clavada, { PIECE($carrier) } está encima de la colmena.
    [whose-turn] Es { SIDE($mover, form: "turn") }, pero { PIECE($carrier) } está encima de la colmena.
   *[none] { CAPITAL(PIECE($carrier)) } está encima de la colmena.
}
mistake-carrier-frozen-why = { $lead ->
    [pin-aside] Sin contar la clavada, { PIECE($carrier) } está congelad{ GENDER($carrier, form: "ending") }.
    [whose-turn] Es { SIDE($mover, form: "turn") }, pero { PIECE($carrier) } está congelad{ GENDER($carrier, form: "ending") }.
   *[none] { CAPITAL(PIECE($carrier)) } está congelad{ GENDER($carrier, form: "ending") }.
}
mistake-far-start = { CAPITAL(NOUN($insect, article: "that")) } queda lejos
mistake-far-start-why = { $lead ->
    [pin-aside] Sin contar la clavada, { PIECE($carrier) } solo puede trasladar una pieza que toque.
   *[none] { CAPITAL(PIECE($carrier)) } solo puede trasladar una pieza que toque.
}
mistake-far-landing = Muy lejos { NOUN($insect, article: "of-the") }
mistake-far-landing-why = { $lead ->
    [pin-aside] Sin contar la clavada, { PIECE($carrier) } solo puede dejar una pieza a su lado.
    [whose-turn] Es { SIDE($mover, form: "turn") }, pero { PIECE($carrier) } solo puede dejar una pieza a su lado.
   *[none] { CAPITAL(PIECE($carrier)) } solo puede dejar una pieza a su lado.
}
mistake-can-relocate-that = Aún puede trasladar { PIECE($neighbour) }: elige primero esa pieza y luego su destino.
mistake-can-relocate-another = Aún puede trasladar otra vecina: elige primero esa pieza y luego su destino.
mistake-can-relocate = Aún puede trasladar una pieza vecina.
mistake-queen-too-soon = Es pronto para la Reina
mistake-queen-too-soon-why = No puede ser { SIDE($side, form: "owns", the: "la", noun: "primera pieza") }. { queen-first-is-tournament-rule }
mistake-queen-due = La Reina no puede esperar
mistake-queen-due-why = Es { SIDE($side, form: "owns", the: "el", noun: "cuarto turno") }, así que hay que colocarla ya.
mistake-touches-opponent = Ahí toca una pieza { SIDE($opponent, form: "piece") }
mistake-touches-opponent-why = Una pieza nueva solo puede tocar su propio color.
mistake-place-apart = Eso queda demasiado lejos
mistake-place-apart-why = Una pieza nueva debe tocar la colmena.
mistake-hex-taken = Ahí ya hay una pieza
mistake-place-on-piece-why = Una pieza nueva no puede ir encima { PIECE($occupant, prep: "de") }.
mistake-relocated-on-top-why = { $lead ->
    [pin-aside] Sin contar la clavada, una pieza trasladada debe quedar sobre la mesa.
    [whose-turn] Es { SIDE($mover, form: "turn") }, pero una pieza trasladada debe quedar sobre la mesa.
   *[none] Una pieza trasladada debe quedar sobre la mesa.
}
mistake-no-beetle-to-copy-why = { $lead ->
    [pin-aside] Sin contar la clavada, { PIECE($piece) } no toca ningún Escarabajo que copiar, así que no puede acabar encima.
   *[none] { CAPITAL(PIECE($piece)) } no toca ningún Escarabajo que copiar, así que no puede acabar encima.
}
mistake-cannot-climb-why = { $lead ->
    [pin-aside] Sin contar la clavada, { NOUN($insect, article: "a") } no puede acabar encima { PIECE($occupant, prep: "de") }.
   *[none] { CAPITAL(NOUN($insect, article: "a")) } no puede acabar encima { PIECE($occupant, prep: "de") }.
}
mistake-goes-nowhere = Eso no va a ningún sitio
mistake-goes-nowhere-why = { $lead ->
    [pin-aside] Sin contar la clavada, una pieza no puede acabar donde empezó.
    [whose-turn] Es { SIDE($mover, form: "turn") }, pero una pieza no puede acabar donde empezó.
   *[none] Una pieza no puede acabar donde empezó.
}
mistake-off-hive = Eso se sale de la colmena
mistake-off-hive-why = { $lead ->
    [pin-aside] Sin contar la clavada, ahí { PIECE($piece) } no tocaría ninguna otra pieza.
    [whose-turn] Es { SIDE($mover, form: "turn") }, pero ahí { PIECE($piece) } no tocaría ninguna otra pieza.
   *[none] Ahí { PIECE($piece) } no tocaría ninguna otra pieza.
}
mistake-step = Muy lejos para { NOUN($insect, article: "a") }
mistake-step-why = { $is_copying ->
    [yes] { $lead ->
        [pin-aside] Sin contar la clavada, al copiar { NOUN($insect, article: "a") }, da un paso
       *[none] Al copiar { NOUN($insect, article: "a") }, da un paso
    }
   *[no] { $lead ->
        [pin-aside] Sin contar la clavada, { NOUN($insect, article: "a") } da un paso
       *[none] { CAPITAL(NOUN($insect, article: "a")) } da un paso
    }
}, y eso está a { $distance }.
mistake-spider = { $is_too_near ->
    [yes] Muy cerca para una Araña
   *[no] Muy lejos para una Araña
}
mistake-spider-why = { $is_copying ->
    [yes] { $lead ->
        [pin-aside] Sin contar la clavada, al copiar una Araña,
       *[none] Al copiar una Araña,
    }
   *[no] { $lead ->
        [pin-aside] Sin contar la clavada, una Araña
       *[none] Una Araña
    }
} da 3 pasos exactos, y ahí se llega en { $count }.
mistake-no-way-out = No hay salida
mistake-no-way-out-why = { $lead ->
    [pin-aside] Sin contar la clavada, { PIECE($piece) } está cercad{ GENDER($piece, form: "ending") }, y solo va por el suelo.
   *[none] { CAPITAL(PIECE($piece)) } está cercad{ GENDER($piece, form: "ending") }, y solo va por el suelo.
}
mistake-no-way-in = No hay entrada
mistake-no-way-in-why = { $lead ->
    [pin-aside] Sin contar la clavada, ese agujero está cercado, y { PIECE($piece) } solo va por el suelo.
   *[none] Ese agujero está cercado, y { PIECE($piece) } solo va por el suelo.
}
mistake-crooked = Eso no es una línea recta
mistake-crooked-why = { $is_copying ->
    [yes] { $lead ->
        [pin-aside] Sin contar la clavada, al copiar un Saltamontes,
       *[none] Al copiar un Saltamontes,
    }
   *[no] { $lead ->
        [pin-aside] Sin contar la clavada, un Saltamontes
       *[none] Un Saltamontes
    }
} salta recto, saliendo por uno de sus lados.
mistake-long-jump = Ese salto es demasiado largo
mistake-long-jump-why = { $is_copying ->
    [yes] { $lead ->
        [pin-aside] Sin contar la clavada, al copiar un Saltamontes,
       *[none] Al copiar un Saltamontes,
    }
   *[no] { $lead ->
        [pin-aside] Sin contar la clavada, un Saltamontes
       *[none] Un Saltamontes
    }
} debe parar en cuanto pueda, justo tras { PIECE($last) }.
mistake-no-jump = No hay nada que saltar
mistake-no-jump-why = { $is_copying ->
    [yes] { $lead ->
        [pin-aside] Sin contar la clavada, al copiar un Saltamontes,
       *[none] Al copiar un Saltamontes,
    }
   *[no] { $lead ->
        [pin-aside] Sin contar la clavada, un Saltamontes
       *[none] Un Saltamontes
    }
} debe saltar una pieza que toque.
mistake-ladybug = Una Mariquita no llega ahí
mistake-ladybug-why = { $is_copying ->
    [yes] { $lead ->
        [pin-aside] Sin contar la clavada, al copiar una Mariquita,
       *[none] Al copiar una Mariquita,
    }
   *[no] { $lead ->
        [pin-aside] Sin contar la clavada, una Mariquita
       *[none] Una Mariquita
    }
} da dos pasos exactos por encima y otro para bajar.
mistake-nothing-to-copy = No hay nada que copiar
mistake-nothing-to-copy-why = { $lead ->
    [pin-aside] Sin contar la clavada, { PIECE($piece) } solo toca el otro Mosquito.
   *[none] { CAPITAL(PIECE($piece)) } solo toca el otro Mosquito.
}
mistake-mosquito-on-top = Muy lejos desde ahí arriba
mistake-mosquito-on-top-why = { $lead ->
    [pin-aside] Sin contar la clavada, encima de la colmena un Mosquito da un paso, y eso está a { $distance }.
   *[none] Encima de la colmena un Mosquito da un paso, y eso está a { $distance }.
}
mistake-loses-touch = Ese paso pierde el contacto
mistake-loses-touch-why = { $lead ->
    [pin-aside] Sin contar la clavada, por el camino { PIECE($piece) } no tendría ninguna pieza en la que apoyarse.
    [whose-turn] Es { SIDE($mover, form: "turn") }, pero por el camino { PIECE($piece) } no tendría ninguna pieza en la que apoyarse.
   *[none] Por el camino { PIECE($piece) } no tendría ninguna pieza en la que apoyarse.
}
mistake-gate = Ese hueco es muy estrecho
mistake-gate-why = { $lead ->
    [pin-aside] Sin contar la clavada, { PIECE($piece) } no cabe entre { LIST($posts) }.
    [whose-turn] Es { SIDE($mover, form: "turn") }, pero { PIECE($piece) } no cabe entre { LIST($posts) }.
   *[none] { CAPITAL(PIECE($piece)) } no cabe entre { LIST($posts) }.
}
mistake-high-gate = Esas pilas son muy altas
mistake-high-gate-why = { $lead ->
    [pin-aside] Sin contar la clavada, { PIECE($piece) } no cabe entre las pilas coronadas por { LIST($posts) }.
    [whose-turn] Es { SIDE($mover, form: "turn") }, pero { PIECE($piece) } no cabe entre las pilas coronadas por { LIST($posts) }.
   *[none] { CAPITAL(PIECE($piece)) } no cabe entre las pilas coronadas por { LIST($posts) }.
}
mistake-like-posts = { OWNER($piece) ->
    [you] tus { NOUN($piece, form: "plural") }
    [they] l{ GENDER($piece, form: "ending") }s { NOUN($piece, form: "plural") } rivales
    [white] l{ GENDER($piece, form: "ending") }s { NOUN($piece, form: "plural") } blanc{ GENDER($piece, form: "ending") }s
   *[black] l{ GENDER($piece, form: "ending") }s { NOUN($piece, form: "plural") } negr{ GENDER($piece, form: "ending") }s
}
