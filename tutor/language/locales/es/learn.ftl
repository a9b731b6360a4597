round-plain = Práctica
round-today = Práctica de hoy
round-any-rule = Cualquier regla
round-mistakes = Tus errores
round-own = Los tuyos
round-pins = Marca las clavadas
round-landings = Marca los destinos
task-you-play = Llevas { SIDE($side) }
task-you-play-black = Esta vez llevas las negras.
task-tried-illegal = Ilegal: { UNCAPITAL($headline) }
task-working = Calculando.
task-making = Preparando.
task-choose-piece-first = Elige primero una pieza y luego adónde va.
task-already-solved = Ya lo resolviste, así que no cuenta otra vez.
task-hint-lead = Pista:
task-check = Comprobar
task-show-steps = Ver paso a paso
task-try-again = Reintentar
task-restart = Reiniciar esta página
task-next = Seguir
lesson-broken = Esta lección está dañada. { $problem }
lesson-keys = O usa las flechas y Enter.
lesson-page-gone = Esa página ya no está en la lección, así que se abre otra.
lesson-changed = Esta lección cambió desde que la empezaste. Lo que hiciste sigue contando.
lesson-number = Lección { $number } de { $count }
lesson-number-and-status = Lección { $number } de { $count } · { $status }
lesson-play = Jugar
lesson-skip-game = Omitir la partida
lesson-next-lesson = Sigue: { $lesson }
lesson-finish = Terminar
lesson-end-finished = Lección terminada: { $lesson }
lesson-end-unaided = { $count ->
    [1] Acertaste su ejercicio a la primera.
   *[other] Acertaste { $right } de { $count } a la primera.
}
lesson-end-share = Llevas { $done } de las { $count } lecciones de este capítulo.
lesson-end-unfinished = Aún no has terminado «{ $lesson }»{ $count ->
    [0] .
    [one] : falta { $count } ejercicio.
   *[other] : faltan { $count } ejercicios.
}
chapter-end-heading = El curso
chapter-end-finished = Capítulo terminado: { $chapter }
chapter-end-share = { $left ->
    [0] Era el último: has terminado todo el curso.
   *[other] Llevas { $done } de los { $count } capítulos.
}
round-end-today = Práctica de hoy terminada
round-end-finished = Ronda terminada
round-end-tally = Acertaste { $right } de { $answered } a la primera.
round-end-tally-with-skips = Acertaste { $right } de { $answered } a la primera y omitiste { $skipped }.
round-end-rating = Tu puntuación en retos pasó de { $before } a { $after }.
round-end-unfinished = Omitiste { $skipped } de { $count }, así que esta ronda no cuenta como terminada.
round-end-another = Otra ronda
end-next-lesson = Siguiente lección
end-next-in-chapter = Sigue, en { $chapter }
end-go-back = Por terminar
end-go-on = Seguir con: { $lesson }
end-play = Jugar una partida
end-stop = Parar por ahora
end-home-with-work = Inicio y tareas de tu profe
practice-puzzle-title = { $theme } · { $level }
practice-mistake-title = Uno de tus errores
practice-finish = Terminar
practice-rating = Puntos { $before } → { $after }
practice-tally = { $right } de { $answered } a la primera
practice-side-and-score = { $side } · { $score }
practice-drill-gone = Ese repaso ya no está. Aquí tienes otro del mismo tipo.
practice-level-used-up = No quedan retos nuevos de nivel { $level ->
    [easy] fácil
    [medium] medio
   *[hard] difícil
} en «{ $theme }», así que va uno de otro nivel.
practice-puzzle-broken = Hay un reto dañado, y se omite. { $problem }
practice-mistake-damaged = Está dañado.
exam-introduction = Unas veinte jugadas que juzgar, en posiciones nuevas, con un solo intento y sin pistas. Luego verás qué reglas fallas y qué lecciones seguramente puedes omitir.
exam-begin-base = El juego básico
exam-begin-full = Con Mosquito, Mariquita y Cochinilla
exam-last-result = Ver tu último resultado
exam-resume = Seguir tu examen, en la pregunta { $number } de { $count }
exam-or-begin-again = O empieza de nuevo
exam-has-gone-on = Esa pregunta ya quedó atrás. Tu examen va por aquí.
exam-see-result = Ver el resultado
exam-result = Aciertos: { $right } de { $total }
exam-skipped = Omitiste { $count ->
    [one] { $count } pregunta
   *[other] { $count } preguntas
}.
exam-helped = Respondiste { $count ->
    [one] { $count } pregunta
   *[other] { $count } preguntas
} solo tras probar una jugada en el tablero.
exam-wrong-rules = Reglas que fallaste, cada una con su lección
exam-skippable-lessons = Lecciones que seguramente puedes omitir
exam-mark-finished = { $count ->
    [1] Marcarla como terminada
   *[other] Marcar estas { $count } como terminadas
}
exam-skippable-lesson = { "  " }{ $lesson }
exam-marked-finished = { $count ->
    [one] { $count } lección marcada como terminada
   *[other] { $count } lecciones marcadas como terminadas
}.
sprint-title = La rutina en cinco segundos
sprint-rules = ¿Está clavada la pieza marcada? Imagina que la levantas, rastrea y cuenta. Son { $questions } preguntas, de { $seconds } segundos cada una. Si fallas { $lives }, se acaba antes.
sprint-score = Puntos: { $score } (récord { $best })
sprint-misses = Errores: { $misses } de { $lives }
sprint-ready = Prepárate.
sprint-question = ¿Está clavad{ GENDER($insect, form: "ending") } { NOUN($insect, article: "that") }?
sprint-time-up = Se acabó el tiempo.
sprint-wrong = No es así.
sprint-was-pinned = Está clavad{ GENDER($insect, form: "ending") }: al levantarl{ GENDER($insect, form: "ending") } quedan { $groups } grupos.
sprint-was-not-pinned = No está clavad{ GENDER($insect, form: "ending") }: queda un solo grupo.
sprint-over = Se acabó. Tu puntuación: { $score }.
sprint-start = Empezar
sprint-pinned = Clavada
sprint-not-pinned = No clavada
sprint-go-on = Seguir
sprint-again = Otra vez
sprint-done = Listo
better-heading = Jugada { $number }: { $headline }
better-show-missed = Ver la victoria que se escapó
better-show-allowed = Ver la victoria concedida
better-back-to-game = Volver a la partida
better-next-mistake = Siguiente error
preview-heading = { $title } · { $page }
preview-back-to-start = Volver al principio
preview-line = Línea { $line }:
preview-whole-file = El archivo:
preview-checking = Comprobando…
preview-proved = ✓ Demostrado
preview-problems = { $count ->
    [one] { $count } problema
   *[other] { $count } problemas
}
