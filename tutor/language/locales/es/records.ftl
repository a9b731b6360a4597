record-pairing = { $white } contra { $black }
record-no-such-ply = No hay media jugada { $ply }: elige de 0 a { $last }.
record-damage-at = Media jugada { $ply }: { $cause }
record-too-many-plies = La partida supera el límite de { GROUPED($limit) } medias jugadas.
record-too-many-games = Aquí hay más de { GROUPED($limit) } partidas, que es el límite. Divide el archivo.
record-text-skipped = Se omitió texto alrededor de las jugadas: '{ $text }'{ $stretches ->
    [1] .
   *[other] , y más.
}
record-no-skipped-move-played = Ninguna jugada de ese texto se dio por hecha.
record-out-of-order = Las piezas no se colocan por orden de número. Eso no incumple ninguna regla; al exportar se renumeran.
record-queen-first = Esta partida se abre con una Reina, como permiten algunos reglamentos, y así se lee.
record-plays-past-draw = El registro completo continúa tras un empate por repetición en la media jugada { $ply }.
record-resigned = { CAPITAL(SIDE($side)) } se rindieron
record-won-on-time = { CAPITAL(SIDE($side)) } ganaron por tiempo
record-draw-agreed = Los jugadores acordaron un empate
game-string-bad-type = '{ $text }' no es un tipo de partida: escribe Base, o Base+ y cualquiera de M, L y P.
game-string-bad-state = En la cabecera de la cadena de partida, '{ $text }' no es un estado.
game-string-bad-turn = En la cabecera de la cadena de partida, '{ $text }' no es un turno como 'White[3]'.
game-string-has-no-moves = Esta posición se montó, no se jugó, así que no hay jugadas que escribir. Usa HOP o YAML.
record-damage-on-line = línea { $line }: { $cause }
tiles-unreadable = '{ $text }' no es una posición del editor.
hop-too-long = Es demasiado largo para una posición HOP: el límite es de { GROUPED($limit) } caracteres.
hop-unreadable = '{ $text }' no es una posición HOP, que tiene la forma [tipo,]recorrido,bando, con w o b como bando.
hop-dragonfly = Esta posición tiene una Libélula, que el tutor no conoce. Quítala e inténtalo de nuevo.
hop-not-turned = La posición se muestra como está escrita, sin girarla ni reflejarla.
hop-never-closed = En el recorrido HOP hay un '(' sin cerrar.
hop-no-such-piece = En el recorrido HOP, '{ $text }' (carácter { $index }) se refiere a la pieza { $number }, pero este ámbito tiene { $count }.
hop-misplaced = En el recorrido HOP, '{ $text }' (carácter { $index }) no puede ir ahí.
hop-occupied = En el recorrido HOP, '{ $text }' (carácter { $index }) entra en una casilla ocupada.
hop-too-many = En el recorrido HOP, '{ $text }' (carácter { $index }) es { NOUN($insect, article: "a") } de más para { SIDE($side) }.
sgf-another-game = Este registro SGF es de otro juego: GM es '{ $text }', y el de Hive es 27.
sgf-no-setup = A este registro SGF le falta SU[hive...], que indica qué piezas se usan.
sgf-ultimate = Esto es Hive-Ultimate, donde cada jugador elige sus piezas, y el tutor solo conoce los juegos estándar. Monta la posición en el editor.
sgf-unknown-variant = No se admite la variante '{ $text }'. El tutor lee hive, y hive- con cualquiera de p, l y m.
sgf-black-first = En este registro empiezan las negras, y el tutor no lo admite. Monta la posición en el editor.
sgf-too-deep = El registro tiene más de { $limit } niveles de anidamiento, que es el límite.
sgf-too-many-properties = La partida tiene más de { GROUPED($properties) } propiedades. El límite es de { GROUPED($plies) } medias jugadas.
sgf-too-far = '{ $text }' se pone a más de { $limit } casillas de la colmena.
sgf-cut-off = El registro está cortado: falta el ')' final.
sgf-branches = El registro se ramifica en variantes. El tutor no puede seguirlas, así que la partida se detiene aquí.
sgf-unreadable-action = Media jugada { $ply }: { stop-unreadable-action }
sgf-unsupported-action = Media jugada { $ply }: { stop-unsupported-action }
pasted-nothing = Aquí no hay nada que leer. 'Base' es la mesa vacía.
pasted-link-has-no-moves = Este enlace no contiene jugadas, y el tutor funciona sin conexión. Descarga la partida como PGN y ábrela, o usa un enlace con '?uhp=' o '?hop='.
pasted-only-pieces = '{ $text }' nombra piezas, pero no contiene una partida que el tutor pueda leer. Una partida empieza con la primera pieza blanca sola, en esta notación: 'wS1;bG1 wS1-;wQ -wS1'.
pasted-unknown-format = '{ $text }' no es una cadena de partida, un enlace, PGN, SGF, HOP ni una posición YAML.
pasted-black-first = Aquí empiezan las negras, y un registro empieza con las blancas. Mejor monta la posición.
pasted-link-too-long = Este enlace supera el límite de { GROUPED($limit) } caracteres.
pasted-too-much-talk = Hay más de { GROUPED($limit) } caracteres seguidos sin ninguna partida, que es el límite. Quítalos.
pasted-too-many-tags = Una partida tiene más de { $limit } etiquetas, que es el límite.
pasted-broken-tag = '{ $text }' no inicia ni una etiqueta completa ni una jugada.
pasted-unclear-comment = Las llaves del siguiente { "{" }comentario{ "}" } no están emparejadas, así que sus jugadas no se distinguen de las de la partida. Quítalo.
pasted-cut-off-in-comment = El registro se corta dentro de un { "{" }comentario{ "}" }.
pasted-unclear-sign = Media jugada { $ply }: { stop-unclear-sign }
pasted-unclear-number = '{ $move }' podría ser '{ $first }' o '{ $second }'. Indica los números de las piezas.
pasted-misfit-cut-off = Media jugada { $ply }: { stop-cut-off }
pasted-misfit-before-junk = Media jugada { $ply }: { stop-before-junk }
pasted-misfit-two-lines = Media jugada { $ply }: { stop-two-lines }
pasted-misfit-numbers-jump = Media jugada { $ply }: { stop-numbers-jump }
pasted-misfit-hidden-move = Media jugada { $ply }: { stop-hidden-move }
stop-unreadable-action = no se puede leer la acción '{ $text }'.
stop-unsupported-action = el registro contiene { $action ->
    [undo] una jugada deshecha
    [swap] un cambio de colores
    [edit] una edición
   *[unknown] la acción desconocida '{ $action }'
}. El tutor no puede seguir eso, así que la partida se detiene aquí.
stop-unclear-sign = el signo que hay bajo '{ $move }' quizá sea suyo.
stop-cut-off = '{ $move }' no encaja: el texto parece cortarse ahí.
stop-before-junk = '{ $move }' no encaja: lo que sigue, '{ $next }', no es una jugada.
stop-two-lines = '{ $move }' no encaja: se compone de dos líneas.
stop-numbers-jump = '{ $move }' no encaja: los números saltan de { $before } a { $after }, así que quizá falte una jugada.
stop-hidden-move = '{ $move }' no encaja: puede haber una jugada oculta en '{ $text }'.
pasted-no-game-type = No se indica el tipo de partida, así que se lee como { $game_type }.
pasted-fewer-moves = La cabecera cuenta más turnos que jugadas hay: se sitúa tras la media jugada { $promised }, y las jugadas acaban en la { $plies }. El texto quizá esté cortado.
pasted-no-numbers = Algunas piezas no tienen número. Cada una se lee como la única posible.
pasted-no-backslash = El texto no tiene barras invertidas. Si un chat o un intérprete de comandos las quitó, pégalo de nuevo.
