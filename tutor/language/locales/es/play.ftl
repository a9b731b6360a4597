game-type-base = El juego básico
game-type-with = Con { LIST($insects) }
editor-heading = Editor
editor-empty = La mesa está vacía
editor-sound = La posición es válida
editor-unsound = Aún no está lista
editor-advice = Toma una pieza de una mano y ponla donde quieras.
editor-propose = Proponer una jugada
editor-settings = Ajustes
editor-settings-help = Indicar la última pieza movida o las piezas en juego, o vaciar la mesa
editor-to-move = Juegan { SIDE($side) } (cambiar)
editor-left-to-name = { $count ->
    [one] { $count } ficha
   *[other] { $count } fichas
} por nombrar
editor-name-tile = ¿Qué pieza es la ficha marcada? Elígela de una mano.
editor-name-level = Nombra esta pila de abajo arriba. ¿Qué pieza es la { $level } de { $height }?
editor-remove-tile = Quitar esta ficha
editor-name-first = Primero nombra o quita todas las fichas sin nombre.
editor-last-moved = Última movida: { PIECE($piece) }
editor-none-last-moved = Última movida: ninguna
editor-game-type = Piezas: { UNCAPITAL($pieces) }
editor-clear = Vaciar la mesa
editor-ask-last-moved = ¿Qué pieza cambió de casilla en el turno anterior? Solo importa con la Cochinilla.
editor-no-piece = Ninguna
editor-ask-game-type = ¿Con qué piezas se juega?
editor-share = Esta posición
editor-changed = La posición ha cambiado desde entonces. Con Deshacer vuelves atrás.
editor-too-far = Esa casilla está demasiado lejos de las demás piezas.
editor-no-such-piece = Ningún juego incluye { PIECE($piece) }.
editor-mend-first = Arregla esto primero. { $fault }
free-play-heading = Juego libre
free-play-welcome = Llevas los dos bandos. Elige una pieza y luego una casilla.
new-match-heading = Jugar contra el tutor
new-match-how = Elige un ajuste para cambiarlo.
new-match-resume = Seguir tu partida (jugada { $turn })
new-match-start = Empezar
new-match-start-another = Empezar otra partida
new-match-opponent = Rival: { $opponent ->
    [gentle] suave
    [steady] prudente
    [firm] firme
    [strong] fuerte
   *[engine] motor
}
new-match-side = Llevas: { SIDE($side) }
new-match-warnings = Avisos: { $warnings ->
    [losses] peligro para mi Reina
    [all] peligro para mi Reina o autoclavada
   *[none] ninguno
}
new-match-pieces = Piezas: { UNCAPITAL($pieces) }
new-match-friend = Mejor jugar entre amigos desde aquí
new-match-which-pieces = ¿Con qué piezas?
new-match-nothing-to-resume = No tienes ninguna partida a medias.
new-match-damaged = Tu partida sin terminar está dañada y no se puede abrir. Queda apartada en tu archivo de progreso.
sparring-heading = Llevas { SIDE($side) }
sparring-your-move = Te toca
sparring-first-advice = Lleva tus piezas junto a la Reina rival.
sparring-first-piece = Solo la primera pieza de un bando se puede colocar junto al otro color.
sparring-they-passed = Tu rival no tenía jugadas legales, así que pasó.
sparring-they-think = Tu rival piensa…
sparring-seeking-hint = Pensando…
sparring-hint-lead = Pista:
sparring-their-turn = Es el turno de tu rival. Elige en el panel.
sparring-already-drawn = Esa jugada es legal, pero esta partida acabó en empate por repetición.
sparring-gone-on = La partida ha seguido desde entonces. Ahora está así.
sparring-remove = Eliminar esta partida sin terminar
sparring-are-you-sure = ¿Seguro?
sparring-take-back = Deshacerla
sparring-play-anyway = Jugarla igual
sparring-stop-self-pin-warnings = No avisar de autoclavadas
sparring-no-engine = Esta partida es contra un motor. Inicia el tutor con --engine COMMAND para seguirla.
sparring-engine-failed = El motor no jugó
sparring-game-is-kept = Tu partida queda guardada.
sparring-ask-again = Pedirlo otra vez
sparring-firm-instead = Seguir contra el nivel firme
sparring-paused = En pausa.
sparring-let-them-move = Dejar que juegue
sparring-draw = Empate
sparring-repetition = La misma posición se ha dado tres veces.
sparring-onward = Seguir con el curso
sparring-review = Revisar la partida
sparring-again = Jugar otra vez
sparring-home = Inicio
friend-heading = Dos jugadores
friend-turn = Juegan { SIDE($side) }
friend-must-pass = { CAPITAL(SIDE($side)) } no tienen jugadas legales y deben pasar.
match-resign-or-remove = Rendirse o eliminar la partida…
match-resign-heading = ¿Rendirse?
match-resign-warning = Quien se rinde pierde la partida. Se guarda en Tus partidas.
match-keep-playing = No, seguir jugando
match-resign = Sí, rendirme
match-side-resigns = Se rinden { SIDE($side) }
match-you-resigned = Te rendiste
match-is-kept = La partida se guarda en Tus partidas.
match-side-resigned = { CAPITAL(SIDE($side)) } se rindieron.
match-already-resigned = Esa jugada es legal, pero esta partida acabó por rendición.
player-learner = { $is_first ->
    [yes] Tú
   *[no] ti
}
player-friend = { SIDE($side, form: "label") }
player-opponent = { $is_first ->
    [yes] El
   *[no] el
} { $opponent ->
    [gentle] nivel suave
    [steady] nivel prudente
    [firm] nivel firme
    [strong] nivel fuerte
   *[engine] motor
}
kept-game-missing = Esa partida no está en Tus partidas. Se eliminó, o es de otra persona.
kept-game-damaged = Esa partida está dañada y no se puede abrir. Sigue en tu archivo de progreso.
kept-game-reading = Leyendo…
kept-game-unnamed = Una partida
kept-game-moves = { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}
kept-game-with-a-friend = Entre amigos
kept-game-facts = { $date } · { $result } · { kept-game-moves }
kept-game-earlier-facts = { $date } · { $title }
kept-game-you-won = Ganaste
kept-game-you-lost = { $is_resigned ->
    [yes] Te rendiste
   *[no] Perdiste
}
kept-game-won = { $is_resigned ->
    [yes] Se rindieron { SIDE($loser) }
   *[no] Ganaron { SIDE($winner) }
}
kept-game-no-winner = { $outcome ->
    [illegal-move] Final ilegal
    [cut-off] Incompleta
    [draw] Empate
   *[no-winner] Sin resultado
}
kept-game-undated = Sin fecha
kept-game-today = Hoy
kept-game-date = { $day } { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
   *[12] dic
}
kept-game-date-and-year = { kept-game-date } { $year }
kept-mistake-from-pairing = De la partida «{ $pairing }», jugada { $number }.
kept-mistake-from-unnamed = De una partida de { kept-game-moves }, jugada { $number }.
review-heading = Revisión
review-own-line = Probando otras jugadas
review-illegal-move = La jugada { $number } de { SIDE($side) } es ilegal
review-welcome = Recorre la partida y prueba otra jugada cuando quieras.
review-how-to-ask = Para consultar una jugada, elige una pieza y luego una casilla.
review-return = Volver a la partida
review-remove = Eliminar esta partida de Tus partidas
review-row-start = Inicio
# En la lista caben unos 21 caracteres: el bando va abreviado, y «+» señala una pieza nueva.
review-row-piece = { $number } { $side ->
    [white] Bl.
   *[black] Ne.
} { $is_new ->
    [yes] +
   *[no] { "" }
}{ $insect ->
    [queen] Reina
    [spider] Araña
    [beetle] Escarabajo
    [grasshopper] Saltamontes
    [ant] Hormiga
    [mosquito] Mosquito
    [ladybug] Mariquita
   *[pillbug] Cochinilla
}
review-row-relocation = { review-row-mover } trasladan
review-row-pass = { review-row-mover } pasan
review-row-repetition = { review-row-mover } repiten
review-row-illegal = { review-row-mover } jugada ilegal
review-row-missed = { review-row-mover } podían ganar
review-row-allowed = { review-row-mover } dejan ganar
review-row-lost = { review-row-mover } pierden
review-row-notation = { review-row-mover } { $notation }
review-row-mover = { $number } { $side ->
    [white] Bl.
   *[black] Ne.
}
review-coach-heading = El entrenador
review-coach-searching = Buscando victorias en { SPELLED($turns) }: jugada { $number } de { $moves }
review-coach-still-looking = Sigue buscando.
review-coach-no-moment = El entrenador no ve ningún error en esa jugada.
review-coach-practice-note = Los errores que practicas vuelven en la práctica diaria.
review-coach-next-mistake = Ir al siguiente error
review-coach-practise = Practicar mis errores
review-coach-practise-as = Practicar mis errores: llevé { SIDE($side) }
review-coach-other-side = Llevé { SIDE($side) }, no { SIDE($other) }
review-coach-forced-win = Ver la victoria forzada
review-coach-deeper = Mirar { SPELLED($turns, gender: "m") } turnos por delante
review-coach-stop = Dejar de buscar
review-coach-back = Volver a la partida
line-heading-solver = El analizador
line-heading-from-move = Desde la jugada { $number } de { SIDE($side) }
line-heading-after-move = Tras la jugada { $number } de { SIDE($side) }
line-searching = Buscando…
line-wins-in = { CAPITAL(SIDE($side, form: "does", you: "ganas", they: "gana", them: "ganan")) } en { SPELLED($turns) }
line-longest-defence = Aquí está, contra la defensa que más resiste.
line-game-move = La jugada de la partida
line-attack-goes-on = El ataque sigue
line-no-defence = No hay defensa que valga
line-better-move = En cambio, esta no concede victoria en { $turns ->
    [one] el próximo turno
   *[other] { SPELLED($turns, gender: "m") } turnos o menos
}
line-same-attack = El mismo ataque
line-answer = Ahora tiene respuesta
line-no-win = { CAPITAL(SIDE($side, form: "does", you: "no tienes", they: "no tiene", them: "no tienen")) } victoria forzada en { SPELLED($turns) }
line-not-settled = Sin resolver
line-out-of-time = Se agotó el tiempo de búsqueda, así que no se descarta una victoria más larga.
line-next = Seguir
line-done = Listo
line-stop = Parar
line-return = Volver a la variante
