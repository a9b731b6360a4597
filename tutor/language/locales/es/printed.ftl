printed-note = Nota: { $note }
printed-system-error = { $reason }.
printed-misleading-ending = { $path } contiene { $format }, diga lo que diga su nombre. Renómbralo para que termine en { $ending }.
printed-file-exists = { $path } ya existe. Añade --force para reemplazarlo.
printed-no-input = No hay entrada estándar que leer.
printed-no-terminal = La aplicación necesita una terminal. En un script o una tubería, usa 'hive-tutor why' o 'hive-tutor show'.
printed-no-game-files = esta carpeta no contiene archivos de partidas ({ LIST($endings, joiner: "comma") }).
printed-process-killed = Uno de los procesos que compartían el trabajo fue detenido, quizá por falta de memoria. El trabajo no se terminó. Inténtalo de nuevo.
printed-unsaved = { $count ->
    [one] No se pudo guardar { $count } respuesta
   *[other] No se pudieron guardar { $count } respuestas
} en { $path }.
printed-empty-table = (la mesa está vacía)
printed-plies = { $plies ->
    [one] { $plies } media jugada
   *[other] { $plies } medias jugadas
}
printed-games = { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}
printed-bar-reading = Leyendo
printed-bar-reviewing = Revisando
printed-bar-searching = Buscando
printed-why-headline = { $headline } [{ $rule }]
printed-why-not-reached = { $step } (no se llegó)
printed-why-notation = En notación: { LIST($moves, joiner: "semicolon") }
printed-why-if-free = Añade --if-free para ignorar la clavada y comprobar lo demás.
printed-show-standing = { $game_type }. { $standing }
printed-show-last-turn = Último turno: { $action }.
printed-show-pinned = Piezas clavadas: { LIST($pieces) }.
printed-show-none-pinned = No hay piezas clavadas.
printed-show-hand = Mano de { SIDE($side) }: { $codes }
printed-show-hand-empty = Mano de { SIDE($side) }: vacía
printed-review-game = { $place } ({ $pairing })
printed-review-legal = { $game }: { printed-plies }, todo legal.
printed-review-illegal = { $game }: { printed-plies }, todo legal, y luego la media jugada { $ply } es ilegal.
printed-review-total = { printed-games }: { $illegal } con una jugada ilegal{ $unread ->
    [0] .
   *[other] , y { $unread } sin poder leerse del todo.
}
printed-review-out-of-time = Se agotó el tiempo de búsqueda en la media jugada { $ply }, y el resto queda sin resolver. Aumenta --seconds.
printed-coach-proved = Demostrado por búsqueda:
printed-coach-moment = Media jugada { $ply } ({ $notation }): { $headline }.
printed-coach-win-begins = Empieza con { $notation }.
printed-coach-instead = En su lugar, { FORM($move, mood: "infinitive") } ({ $notation }).
printed-coach-line = Tras la jugada de la partida: { LIST($line, joiner: "semicolon") }
printed-coach-deeper = --turns { $turns } mira más a fondo.
printed-story-heading = Estimado, no demostrado: quién estaba mejor. Cada ? es un error probable.
printed-story-white-ahead = { $bars } Ventaja blanca
printed-story-axis = { $axis } media jugada { $plies }
printed-story-black-ahead = { $bars } Ventaja negra
printed-story-point = Error probable en la media jugada { $ply } ({ $notation }): { $better } parece mejor.
printed-story-out-of-time = Se agotó el tiempo antes de encontrar los errores probables.
printed-solve-win = { CAPITAL(SIDE($side)) } fuerzan la victoria en { printed-plies }, con:
printed-solve-line = Contra la defensa más tenaz: { LIST($line, joiner: "semicolon") }
printed-solve-no-line = No quedó tiempo para calcular una variante entera. Aumenta --seconds.
printed-solve-over = La partida ya terminó.
printed-solve-no-win = { CAPITAL(SIDE($side)) } no tienen victoria forzada en { printed-plies } o menos.
printed-solve-out-of-time = La búsqueda de una victoria agotó su tiempo tras { $seconds } s. { $plies ->
    [0] Aumenta --seconds.
   *[other] { CAPITAL(SIDE($side)) } no tienen ninguna en { printed-plies } o menos; más allá no hay nada resuelto. Aumenta --seconds.
}
printed-mine-total = { $puzzles ->
    [one] { $puzzles } reto
   *[other] { $puzzles } retos
} de { printed-games }.
printed-mine-practise = Practícalos con: hive-tutor --lessons { $path }
printed-worksheet-made = { $count ->
    [one] { $count } pregunta
   *[other] { $count } preguntas
}, con la semilla { $seed }.
printed-worksheet-open = Abre { $path } en un navegador e imprímelo.
printed-worksheet-pdf = Para obtener un PDF, imprímelo desde un navegador y elige guardar como PDF.
printed-progress-no-profile = No hay ningún perfil '{ $profile }' en { $folder }, así que aún no hay nada hecho.
printed-progress-lesson-left-out = Se omite una lección.
printed-progress-lessons = Lecciones hechas: { $done } de { $total }.
printed-progress-next = Sigue: { $lesson }.
printed-progress-untested = Reglas aún sin evaluar: { $count } de { $total }.
printed-progress-share = { $done } de { $total }
printed-progress-in-all = En total
printed-column-chapter = Capítulo
printed-column-exercises = Ejercicios
printed-column-rule = Regla
printed-column-mastery = Dominio
printed-column-right = Aciertos
printed-column-mistakes = Errores
printed-column-puzzles = Retos
printed-column-solved = Resueltos
