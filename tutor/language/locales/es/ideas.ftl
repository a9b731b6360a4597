idea-subject = { $subject ->
    [this-move] Esta jugada
    [games-move] La jugada de la partida
   *[that] Eso
}
idea-effects = { idea-subject } { LIST($effects) }.
idea-effects-apart = { idea-subject } { $first }. También { $second }.
idea-drops-queen = { idea-subject } deja caer { PIECE($queen) } en un agujero.
idea-effect-on-game = { $effect ->
    [draws] rodea a las dos Reinas y empata
    [shuts-out] deja a tu rival sin casillas para una pieza nueva
   *[surrounds] llena el último hueco
}
idea-effect-on-queen = { $effect ->
    [surrounds-own] rodea { PIECE($queen, prep: "a") } y pierde en el acto
    [crowds] llena una casilla junto { PIECE($queen, prep: "a") }
    [opens] abre una casilla junto { PIECE($queen, prep: "a") }
    [moves-gap] cambia de sitio el último hueco { PIECE($queen, prep: "de") }
    [moves-queen] aparta { PIECE($queen, prep: "a") }
    [drags-queen] traslada { PIECE($queen) }
   *[fills] llena una casilla junto { PIECE($queen, prep: "a") }
}
idea-effect-on-piece = { $effect ->
    [cuts-route] clava { PIECE($piece) }: ya no hay camino que l{ GENDER($piece, form: "ending") } evite
    [keeps-stuck] mantiene { PIECE($piece) } donde está
    [covers] cubre { PIECE($piece) }
    [freezes] congela { PIECE($piece) } por un turno
    [gates] le cierra una puerta { PIECE($piece, prep: "a") }
    [blocks] deja { PIECE($piece) } sin la casilla que necesita
    [frees] libera { PIECE($piece) }
    [unloads] libera { PIECE($piece) }: ya nada cuelga de { GENDER($piece, form: "pronoun") }
    [shares-gap] convierte en empate la victoria con { PIECE($piece) }
    [takes-over] toma el relevo en la clavada { PIECE($piece, prep: "de") }
    [admits] permite { PIECE($piece, prep: "a") } llegar a una casilla que antes no alcanzaba
    [ignores] no detiene { PIECE($piece, prep: "a") }
   *[pins] clava { PIECE($piece) }
}
idea-effect-by-moved = { $effect ->
    [links] libera { PIECE($piece) }: { PIECE($moved) } también une los grupos
   *[hangs-on] clava { PIECE($piece) }: { PIECE($moved) } cuelga solo de { GENDER($piece, form: "pronoun") }
}
idea-effect-on-relocation = { $effect ->
    [gates] cierra una puerta, y así { PIECE($carrier) } no puede trasladar { PIECE($piece) } a la casilla que necesita
    [admits] permite que { PIECE($carrier) } traslade { PIECE($piece) } a una casilla antes imposible
    [ignores] no impide que { PIECE($carrier) } traslade { PIECE($piece) }
   *[blocks] impide que { PIECE($carrier) } traslade { PIECE($piece) } a la casilla que necesita
}
threat-by-move = { CAPITAL(PIECE($piece)) } { $is_past ->
    [yes] amenazaba
   *[no] amenaza
} con rodear { PIECE($queen, prep: "a") }.
threat-from-hand = { CAPITAL(PIECE($piece)) }, desde la mano, { $is_past ->
    [yes] amenazaba
   *[no] amenaza
} con rodear { PIECE($queen, prep: "a") }.
threat-by-relocation = { CAPITAL(PIECE($carrier)) } { $is_past ->
    [yes] amenazaba
   *[no] amenaza
} con ganar trasladando { PIECE($piece) }.
idea-queen-cannot-run = { CAPITAL(PIECE($queen)) } huiría, pero { $rule ->
    [covered] está cubierta
    [frozen] está congelada
    [gate] la encierra una puerta
   *[one-hive] está clavada
}.
idea-guard-cannot-leave = { CAPITAL(PIECE($piece)) } haría sitio, pero { $rule ->
    [covered] está cubiert{ GENDER($piece, form: "ending") }
    [frozen] está congelad{ GENDER($piece, form: "ending") }
    [gate] l{ GENDER($piece, form: "ending") } encierra una puerta
   *[one-hive] está clavad{ GENDER($piece, form: "ending") }
}.
idea-hint-draw = ¿Podrías empatar?
idea-hint-shut-out = Ponte junto a cada casilla donde tu rival podría colocar.
idea-hint-on-queen = { $effect ->
    [opens] Haz sitio junto { PIECE($queen, prep: "a") }.
    [moves-gap] ¿Podría estar en otro sitio el último hueco { PIECE($queen, prep: "de") }?
    [moves-queen] ¿Puede escapar { PIECE($queen) }?
    [drags-queen] ¿Podrías poner { PIECE($queen) } en un sitio peor?
   *[fills] Llena una casilla junto { PIECE($queen, prep: "a") } con la pieza que te sobre.
}
idea-hint-on-piece = { $effect ->
    [hangs-on] Busca una casilla que toque { PIECE($piece, prep: "a") } y nada más.
    [cuts-route] Elimina el camino que da un rodeo junto { PIECE($piece, prep: "a") }.
    [keeps-stuck] No dejes libre { PIECE($piece) }.
    [covers] Una pieza cubierta no puede hacer nada. Mira { PIECE($piece) }.
    [freezes] Una pieza trasladada debe descansar. Mira { PIECE($piece) }.
    [gates] Sigue el camino { PIECE($piece, prep: "de") }. ¿Dónde podrías cerrar una puerta?
    [blocks] ¿Adónde iría { PIECE($piece) }, y qué podría impedirlo?
    [frees] Busca cómo liberar { PIECE($piece) }.
    [links] Conecta los grupos que une { PIECE($piece) }.
    [unloads] ¿Qué cuelga { PIECE($piece, prep: "de") }? ¿Podría irse de ahí?
    [shares-gap] ¿Podrías hacer que la victoria con { PIECE($piece) } rodee a las dos Reinas?
    [takes-over] Lleva otra pieza a una casilla donde necesite { PIECE($piece, prep: "a") } como enlace.
   *[pins] Busca cómo clavar { PIECE($piece) }.
}
idea-hint-on-relocation = ¿Dónde pondría { PIECE($carrier) } { PIECE($piece, prep: "a") }? { $effect ->
    [gates] ¿Podría impedirlo una puerta?
   *[blocks] ¿Qué podría impedirlo?
}
idea-hint-keep = Guarda { PIECE($piece) } para el último hueco.
idea-hint-clear-way = Primero despéjale el camino.
idea-hint-threaten-first = No llenes aún ninguna casilla. Primero prepara una amenaza.
idea-hint-win-by-relocation = Se gana con un traslado. Mira cada pieza que podrías trasladar.
idea-hint-win-by-placement = La Reina rival tiene un hueco. ¿Podría ir ahí una pieza nueva?
idea-hint-win-by-move = La Reina rival tiene un hueco. ¿Qué pieza puede { $insect ->
    [grasshopper] saltar ahí
    [beetle] llegar de un paso
    [ladybug] llegar por encima
   *[other] deslizarse ahí
} sin abrir otro?
