gist-legal-result = Legal. Resultado: { $headline }
gist-ruling = { $is_legal ->
    [yes] Legal
   *[no] Ilegal
}: { $headline }
gist-headline-as-sentence = { $headline }.
gist-draw = Empate
gist-repetition = Empate por repetición
gist-lost = Perdiste
gist-won = { CAPITAL(SIDE($side, form: "does", you: "ganaste", they: "ganó", them: "ganaron")) }
gist-both-surrounded = Las dos Reinas están rodeadas.
gist-surrounded = { CAPITAL(PIECE($queen)) } está rodeada.
gist-stood-three-times = La misma posición ya se ha dado tres veces.
gist-pinned = { CAPITAL(NOUN($insect, article: "that")) } está clavad{ GENDER($insect, form: "ending") }
gist-not-pinned = { CAPITAL(NOUN($insect, article: "that")) } no está clavad{ GENDER($insect, form: "ending") }
gist-would-split = Eso partiría la colmena
gist-lift-splits = Si l{ GENDER($insect, form: "ending") } levantas, la colmena queda en { SPELLED($count) } grupos.
gist-lift-holds = Si l{ GENDER($insect, form: "ending") } levantas, la colmena sigue en un grupo.
gist-pin-aside-clear = Sin contar la clavada, aquí no l{ GENDER($insect, form: "ending") } detiene nada más.
gist-nowhere-to-go = { CAPITAL(NOUN($insect, article: "that")) } no tiene adónde ir
gist-places-to-go = { CAPITAL(PIECE($piece)) } tiene { $count ->
    [one] { $count } destino
   *[other] { $count } destinos
}
gist-places-marked = { $count ->
    [1] Está marcado.
   *[other] Están marcados.
}
gist-can-be-relocated = { CAPITAL(PIECE($carrier)) } puede trasladarl{ GENDER($insect, form: "ending") }.
gist-gaps-left = { CAPITAL(PIECE($queen, prep: "a")) } le { $count ->
    [1] queda un hueco
   *[other] quedan { $count } huecos
}
gist-must-pass = { CAPITAL(SIDE($side, form: "does", you: "debes", they: "debe", them: "deben")) } pasar
gist-covered = { CAPITAL(PIECE($piece)) } queda cubiert{ GENDER($piece, form: "ending") }
gist-now-pinned = { CAPITAL(PIECE($piece)) } queda clavad{ GENDER($piece, form: "ending") }
gist-no-longer-pinned = { CAPITAL(PIECE($piece)) } ya no está clavad{ GENDER($piece, form: "ending") }
gist-relocated = { CAPITAL(PIECE($piece)) } fue trasladad{ GENDER($piece, form: "ending") }
gist-moved = { CAPITAL(PIECE($piece)) } se movió
gist-placed = Se colocó { PIECE($piece) }
gist-passed = { CAPITAL(SIDE($side, form: "does", you: "pasaste", they: "pasó", them: "pasaron")) }
gist-nothing-else-to-do = No se podía hacer otra cosa.
deed-passed = { $is_reply ->
    [yes] En respuesta, { SIDE($side, form: "does", you: "pasaste", they: "pasó", them: "pasaron") }.
   *[no] { CAPITAL(SIDE($side, form: "does", you: "pasaste", they: "pasó", them: "pasaron")) }.
}
deed-placed-queen = { $is_reply ->
    [yes] En respuesta, { SIDE($side, form: "does", you: "colocaste", they: "colocó", them: "colocaron") } la Reina.
   *[no] { CAPITAL(SIDE($side, form: "does", you: "colocaste", they: "colocó", them: "colocaron")) } la Reina.
}
deed-placed = { $is_reply ->
    [yes] En respuesta, { SIDE($side, form: "does", you: "colocaste", they: "colocó", them: "colocaron") } { NOUN($insect, article: "a") }.
   *[no] { CAPITAL(SIDE($side, form: "does", you: "colocaste", they: "colocó", them: "colocaron")) } { NOUN($insect, article: "a") }.
}
deed-relocated = { $is_reply ->
    [yes] En respuesta, { PIECE($carrier) } trasladó { PIECE($piece) }.
   *[no] { CAPITAL(PIECE($carrier)) } trasladó { PIECE($piece) }.
}
deed-jumped = { $is_reply ->
    [yes] En respuesta, { PIECE($piece) }
   *[no] { CAPITAL(PIECE($piece)) }
}{ $is_copying ->
    [yes] , copiando un Saltamontes,
   *[no] { "" }
} saltó { $count ->
    [one] { $count } pieza
   *[other] { $count } piezas
}.
deed-went-over = { $is_reply ->
    [yes] En respuesta, { PIECE($piece) }
   *[no] { CAPITAL(PIECE($piece)) }
}{ $is_copying ->
    [yes] , copiando una Mariquita,
   *[no] { "" }
} pasó por encima.
deed-climbed = { $is_reply ->
    [yes] En respuesta, { PIECE($piece) }
   *[no] { CAPITAL(PIECE($piece)) }
}{ $is_copying ->
    [yes] , copiando un Escarabajo,
   *[no] { "" }
} subió sobre { PIECE($below) }.
deed-stepped-onto = { $is_reply ->
    [yes] En respuesta, { PIECE($piece) } se puso sobre { PIECE($below) }.
   *[no] { CAPITAL(PIECE($piece)) } se puso sobre { PIECE($below) }.
}
deed-came-down = { $is_reply ->
    [yes] En respuesta, { PIECE($piece) } bajó.
   *[no] { CAPITAL(PIECE($piece)) } bajó.
}
deed-slid = { $is_reply ->
    [yes] En respuesta, { PIECE($piece) }
   *[no] { CAPITAL(PIECE($piece)) }
}{ $is_copying ->
    [yes] , copiando { NOUN($insect, article: "a") },
   *[no] { "" }
} se deslizó junto { PIECE($neighbour, prep: "a") }.
gist-play-instead = { $is_placement ->
    [yes] Coloca { PIECE($other) } en la marca.
   *[no] Mueve { PIECE($other) } a la marca.
}
gist-play-to-free = { $is_placement ->
    [yes] Coloca { PIECE($other) } en la marca
   *[no] Mueve { PIECE($other) } a la marca
} y { PIECE($piece) } queda libre.
gist-can-go-where-marked = { CAPITAL(PIECE($piece)) } puede ir adonde está marcado.
gist-loses-at-once = Pero eso pierde en el acto.
