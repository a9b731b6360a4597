home-motto = Aprende las reglas de Hive. Prueba jugadas y mira el porqué.
home-start = Empieza aquí
home-continue = Continuar
home-course-finished = Has terminado el curso
home-daily = Práctica de hoy
home-resume = { $is_with_a_friend ->
    [yes] Tu partida entre amigos
   *[no] Tu partida contra el tutor
}
home-resume-exam = Examen de reglas, pregunta { $number } de { $count }
home-play = Jugar contra el tutor
home-why-not = ¿Por qué no?
home-why-not-note = Probar jugadas
home-practise = Practicar
home-practise-note = { $due ->
    [0] Retos, repasos
    [one] Toca { $due } tema
   *[other] Tocan { $due } temas
}
home-practise-done = ✓ Hecho hoy
home-play-door = Jugar
home-play-note = { $has_unfinished ->
    [yes] Partida a medias
   *[no] Tutor o amigo
}
home-course = El curso
home-chapter-finished = Terminado
home-chapter-begun = { $finished } de { $count }
home-chapter-size = { $count ->
    [one] { $count } lección
   *[other] { $count } lecciones
}
home-games = Tus partidas
home-rules = Las reglas
home-progress = Tu progreso
home-set-work = De tu profe
home-own-work = Por tu cuenta
why-not-introduction = Muestra al tutor una posición y prueba una jugada. Te dirá si es legal y por qué.
why-not-table = Resolver una duda en tu mesa
why-not-table-note = Basta con la forma
why-not-last-shape = Tu última forma
why-not-set-up = Montar una posición
why-not-set-up-note = Pieza a pieza
why-not-free = Juego libre
why-not-free-note = Con los dos bandos
why-not-open = Abrir una partida
why-not-open-note = Texto o archivo
practise-daily-note = { $count } ejercicios{ $due ->
    [0] { "" }
    [one] , toca { $due } tema
   *[other] , tocan { $due } temas
}
practise-daily-done = ✓ Práctica de hoy terminada
practise-daily-again = Otra ronda
practise-puzzles = Retos
practise-puzzles-note = Puntuación { $rating }
practise-drills = Repasos
practise-drills-note = Clavadas, destinos, reglas
practise-sprint = Rutina en 5 segundos
practise-sprint-note = { $best ->
    [0] ¿Clavada o no?
   *[other] Tu récord: { $best }
}
practise-exam = Examen de reglas
practise-exam-note = Ponte a prueba
practise-exam-unfinished = En curso
practise-exam-score = Último: { $right } de { $count }
play-menu-new-game = Elige rival
play-menu-opponent = { $opponent ->
    [gentle] Suave
    [steady] Prudente
    [firm] Firme
    [strong] Fuerte
   *[engine] Motor
}
play-menu-opponent-note = { $opponent ->
    [gentle] Para empezar
    [steady] También defiende
    [firm] Se anticipa
    [strong] El tutor a fondo
   *[engine] Tu programa
}
play-menu-friend = Jugar entre amigos
play-menu-friend-pieces = Piezas para jugar entre amigos
play-menu-settings = Opciones para jugar con el tutor
chapter-list-row = { $sign } { $label }
chapter-list-drill = Repasar las reglas del capítulo
chapter-list-changed = cambió tras empezarla
chapter-list-new = nueva en el capítulo
puzzle-menu-rating = Retos (tu puntuación: { $rating })
puzzle-menu-level = Nivel: { $level }
puzzle-menu-any-level = Nivel: según tu puntuación
puzzle-menu-own = Los tuyos ({ $count })
puzzle-menu-left-out = Se omiten algunos retos. { $problem }
drill-menu-judge = Legal o no, y por qué
free-menu-heading = Juego libre: ¿con qué piezas?
free-menu-last = Seguir la última partida
progress-screen-heading = Tu progreso
progress-screen-today = Hoy: { $count ->
    [one] { $count } ejercicio resuelto
   *[other] { $count } ejercicios resueltos
}, { $unaided } sin ayuda.
progress-screen-week = Últimos siete días: { $count ->
    [one] { $count } ejercicio resuelto
   *[other] { $count } ejercicios resueltos
}, { $unaided } sin ayuda.
progress-screen-finished-lately = Terminaste «{ $lesson }»
progress-screen-nothing-lately = Nada resuelto en los últimos siete días. Una lección lleva un par de minutos.
progress-screen-next-lesson = Siguiente lección
progress-screen-went-wrong = Conviene repasar
progress-screen-to-master = Por dominar
progress-screen-practise = Practicar «{ $rule }»
progress-screen-so-far = Hasta ahora
progress-screen-lessons = Lecciones
progress-screen-rules = Reglas
progress-screen-rules-note = { $mastered ->
    [0] { $met ->
        [one] { $met } vista
       *[other] { $met } vistas
    }
    [one] { $mastered } dominada
   *[other] { $mastered } dominadas
}
progress-screen-solved = { $count ->
    [one] { $count } resuelto
   *[other] { $count } resueltos
}
progress-by-rule-heading = Reglas que has visto
progress-by-rule-level = { CAPITAL($level) }
progress-by-rule-empty = Aún ninguna. Una regla aparece aquí cuando respondes una pregunta sobre ella.
progress-by-theme-first-time = { $right } de { $tried } a la primera
progress-by-theme-all = Todos los tipos
game-list-heading = Tus partidas
game-list-empty = Aquí se guardan las partidas que terminas o revisas.
game-list-mistakes = Practicar mis errores ({ $count })
game-list-unfinished = { $date } · Sin terminar · jugada { $turn }
game-list-rename = Renombrar una partida
game-list-rename-which = ¿Qué partida?
game-list-newer = Más recientes
game-list-older = Más antiguas
rename-game-heading = Pon nombre a la partida
rename-game-limit = Hasta { $limit } caracteres
rename-game-placeholder = Nombre de la partida
rename-game-save = Guardar el nombre
rename-game-too-long = Ese nombre es demasiado largo. Puede tener { $limit } caracteres.
lookup-heading = Reglas y términos
lookup-placeholder = Escribe para buscar
lookup-filler = un una unos unas el la los las lo le yo tú me te mi mis tu tus su sus se es son está están ser hace hago hacer puede pueden puedo puedes debo cómo qué cuándo dónde adónde cuál quién por para a al de del en con si y hay va van ocurre significa funciona favor
lookup-asked-as = { $topic ->
    [goal] ganar gana gano ganador victoria perder pierde pierdo derrota objetivo meta fin final termina terminar acaba hive juego partida
    [start] empezar empieza empiezo comenzar comienza inicio preparar preparación primero primera apertura abrir jugada mueve turno jugador jugar juega tablero blancas negras hive juego partida
    [hand] caja piezas fichas cuántas cada
    [placing] colocar coloca coloco poner pone pongo nueva añadir pieza piezas ficha fichas
    [queen-timing] reina plazo colocar coloca coloco poner pongo tengo debe jugar antes
    [queen-first-turn] primero primera primer jugar colocar abrir apertura empezar comenzar jugada
    [forced-pass] pasar paso pase saltar turno no sin mover jugada jugadas
    [repetition] empate tablas empatar ahogado repetir misma posición partida
    [surrounds] empate tablas empatar ambas dos reinas rodeadas partida
   *[other] { "" }
}
lookup-asked-of-insect = mueve mueven mover muevo movimiento
lookup-no-match = No hay resultados.
lookup-lesson = Lección: { $lesson }
lookup-drill = Repasarla
palette-placeholder = Busca un comando o una lección
palette-no-match = No hay resultados.
palette-command = { $command } ({ $key })
palette-theme = { $is_dark ->
    [yes] Tema claro
   *[no] Tema oscuro
}
palette-animation = { $is_animated ->
    [yes] Desactivar la animación
   *[no] Activar la animación
}
palette-walk = { $walks_first ->
    [yes] Rechazos: primero la respuesta
   *[no] Rechazos: siempre paso a paso
}
palette-exam = El examen de reglas
palette-quit = Salir
palette-lesson = Lección: { $lesson }
profiles-heading = ¿Quién aprende?
profiles-placeholder = Tab, y escribe un nombre nuevo
profiles-bad-name = Ese nombre no sirve para un perfil. { $advice }
open-heading = Pega una partida, un enlace o una posición, o { $in_browser ->
    [yes] elige un archivo.
   *[no] escribe el nombre de un archivo. O elige abajo.
}
open-placeholder = Una partida de hivegame.com o Boardspace, por ejemplo
open-reading = Leyendo…
open-editor = Montar una posición a mano
open-last-review = Volver a la última partida, jugada { $number }
open-folder = En { $path }
open-folder-unreadable = { $reason }.
open-which-game = ¿Qué partida?
open-game-row = { $number }. { $title }
open-later-games = Para una posterior, usa: hive-tutor open FILE --game N
save-dialog-heading = Guardar como
save-dialog-save = Guardar (Enter)
save-dialog-rename = Elegir otro nombre
save-dialog-replace = Reemplazarlo
save-dialog-saved = Se guardó { $path }
