coach-gauge = { $side ->
    [you] Tu{ "\u00A0" }Reina
   *[other] Reina{ "\u00A0" }{ SIDE($side, form: "piece") }
}{ "\u00A0" }{ $dots }
coach-both-gauges = { $theirs }{ "   " }{ $yours }
coach-place-a-piece = Coloca una pieza de tu mano.
coach-place-the-queen = Tienes que colocar tu Reina ya.
coach-can-win-now = Puedes ganar ya.
coach-careful = ¡Cuidado!
coach-must-pass = Tienes que pasar.
coach-winning-piece = Puedes ganar en { SPELLED($turns) }: { $how ->
    [placement] coloca { PIECE($piece) }.
    [relocation] traslada { PIECE($piece) } (marca h).
   *[move] mueve { PIECE($piece) } (marca h).
}
coach-chosen-piece = El entrenador cree que lo mejor es { $how ->
    [placement] colocar { PIECE($piece) }.
    [relocation] trasladar { PIECE($piece) } (marca h).
   *[move] mover { PIECE($piece) } (marca h).
}
coach-winning-move = Puedes ganar en { SPELLED($turns) }: { $how ->
    [placement] coloca { PIECE($piece) } en la marca.
    [relocation] traslada { PIECE($piece) } (marca h) a la otra marca.
   *[move] mueve { PIECE($piece) } (marca h) a la otra marca.
}
coach-chosen-move = El entrenador cree que lo mejor es { $how ->
    [placement] colocar { PIECE($piece) } en la marca.
    [relocation] trasladar { PIECE($piece) } (marca h) a la otra marca.
   *[move] mover { PIECE($piece) } (marca h) a la otra marca.
}
coach-ask-again = Pide otra pista para ver dónde.
coach-merit = { $gain ->
    [queen-down] Con { PIECE($piece) } en la mesa, tus piezas ya pueden moverse.
    [makes-room] Esta jugada da más espacio { PIECE($piece, prep: "a") }.
    [frees] Esta jugada libera { PIECE($piece) }.
    [climbs] Esta jugada lleva { PIECE($piece) } por encima de la colmena, hacia la Reina rival.
    [guards] Esta jugada pone { PIECE($piece) } de guardia junto a tu Reina.
    [new-attacker] Esta jugada trae un nuevo atacante, que luego podría ir junto a la Reina rival.
    [aims] Tras esta jugada, { PIECE($piece) } podría ir junto a la Reina rival.
    [denies] Esta jugada deja a tu rival menos casillas donde colocar.
    [dodges] Esta jugada evita que { PIECE($piece) } quede clavad{ GENDER($piece, form: "ending") } en el próximo turno.
    [approaches] Esta jugada acerca { PIECE($piece) } a la Reina rival.
    [saves-ants] La primera pieza suele quedar atascada, y esta jugada guarda tus Hormigas para después.
   *[develops] Esta jugada pone una pieza más en juego.
}
coach-would-threaten = Entonces amenazarías con ganar { $is_relocation ->
    [yes] trasladando
   *[no] con
} { PIECE($piece) }.
coach-outlook = { $outlook ->
    [wins] La victoria está demostrada contra cualquier respuesta.
    [saves] Tu rival amenaza con ganar en { SPELLED($turns) }, y esta jugada lo impide.
    [loses] Juegues lo que juegues, tu rival puede forzar la victoria en { SPELLED($turns, gender: "m") } turnos o menos.
   *[safe] Tras esta jugada, tu rival no puede forzar la victoria en { SPELLED($turns, gender: "m") } turnos o menos.
}
caution-surrounds-own = Así rodeas a tu propia Reina y pierdes en el acto.
caution-can-now-win = Ahora tu rival puede ganar { $is_relocation ->
    [yes] trasladando
   *[no] con
} { PIECE($piece) }.
caution-can-still-win = Tu rival aún puede ganar { $is_relocation ->
    [yes] trasladando
   *[no] con
} { PIECE($piece) }.
caution-crowds = Así a tu Reina le queda un solo hueco, marcado con o. Si tu rival lo llena, pierdes.
caution-crowded = Tu jugada dejó a tu propia Reina con solo { SPELLED($gaps, gender: "m") } huecos.
caution-self-pin = Así clavas { LIST($pieces) }. Quizá valga la pena.
moment-missed = { CAPITAL(SIDE($side, form: "does", you: "dejaste", they: "dejó", them: "dejaron")) } escapar una victoria en { SPELLED($turns) }
moment-allowed = { CAPITAL(SIDE($side, form: "does", you: "concediste", they: "concedió", them: "concedieron")) } una victoria en { SPELLED($turns) }
moment-surrounded-own = { CAPITAL(SIDE($side, form: "does", you: "rodeaste a tu", they: "rodeó a su", them: "rodearon a su")) } propia Reina
moment-missed-and-allowed = { CAPITAL(SIDE($side, form: "does", you: "dejaste", they: "dejó", them: "dejaron")) } escapar una victoria en { SPELLED($missed) } y { $side ->
    [you] concediste
    [they] concedió
   *[other] concedieron
} otra en { SPELLED($allowed) }
moment-missed-and-lost = { CAPITAL(SIDE($side, form: "does", you: "dejaste", they: "dejó", them: "dejaron")) } escapar una victoria en { SPELLED($missed) } y { $side ->
    [you] perdiste
    [they] perdió
   *[other] perdieron
} en el acto
moments-none = { $is_yours ->
    [yes] No dejaste escapar ni concediste
   *[no] Nadie dejó escapar ni concedió
} ninguna victoria en { SPELLED($turns) }.
moments-summary = Mirando { SPELLED($turns, gender: "m") } { $turns ->
    [one] turno
   *[other] turnos
} por delante, { LIST($tallies, joiner: "semicolon") }.
moments-tally-missed = { SIDE($side, form: "does", you: "dejaste", they: "dejó", them: "dejaron") } escapar { $missed }
moments-tally-allowed = { SIDE($side, form: "does", you: "concediste", they: "concedió", them: "concedieron") } { $allowed }
moments-tally-both = { SIDE($side, form: "does", you: "dejaste", they: "dejó", them: "dejaron") } escapar { $missed } y { $side ->
    [you] concediste
    [they] concedió
   *[other] concedieron
} { $allowed }
moments-wins = { $count ->
    [one] { $count } victoria
   *[other] { $count } victorias
}
moments-forced = { $loser ->
    [you] Hicieras lo que hicieras
    [they] Hiciera lo que hiciera tu rival
   *[other] Hicieran lo que hicieran { SIDE($loser) }
} en la media jugada { $ply }, { SIDE($winner, form: "does", you: "podías", they: "podía", them: "podían") } ganar en { SPELLED($turns) } o menos.
moments-cleared = A esta profundidad, el resultado no cambió con { LIST($moves) }.
moments-numbered-move = { $side ->
    [you] tu jugada { $number }
   *[other] la jugada { $number } de { SIDE($side) }
}
