class-code = Código de clase
class-register-too-new = Lo escribió un hive-tutor más reciente. Actualiza para usarlo.
class-register-unusable = No se puede usar el registro de la clase ({ $cause }).
class-name-missing = Escribe un nombre.
class-name-unfit = { $name } no sirve aquí como nombre.
class-name-taken = Ya hay alguien en la clase que se llama { $name }.
class-full = La clase está llena: el límite es de { $limit } alumnos.
join-heading = Unirse a la clase
join-first-name = Nombre
join-initial = Inicial
join-personal-code = Código personal (te lo da tu profe)
join-joined-before = Ya me uní antes
join-submit = Unirme
join-add-initial = Añade la primera letra de tu apellido. O, si eres tú, usa tu código personal.
join-wrong-class-code = Ese no es el código de clase. Mira la pantalla de tu profe.
join-wrong-personal-code = Ese código personal no es de nadie. Pide el tuyo a tu profe.
join-too-many-guesses = Demasiados códigos incorrectos. Vuelve a leer el código, espera { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
} y prueba otra vez.
join-you-are = Eres { $name }
join-go-on = Seguir
join-leave = Dejar este dispositivo a otra persona
join-coming-back = Para volver después, pide tu código personal a tu profe.
join-in-teachers-browser = Este es el navegador del docente. Al unirte aquí se cierran sus páginas, hasta que se vuelva a abrir el enlace de la terminal.
join-to-be-saved = Aquí no se guardan las respuestas. Únete a la clase
class-lesson-unavailable = Ahora no se puede abrir esta lección. Avisa a tu profe.
class-puzzle-unavailable = Hay un reto que no se puede abrir ahora, y se omite.
teacher-slips = Tiras de códigos
teacher-slips-note = Imprime esta página y recórtala. No la proyectes.
slip-personal-code = Código personal
slip-how = Elige «{ $choice }».
teacher-new-address = La dirección de este equipo es ahora { $address }. Los alumnos la necesitan, junto con sus códigos personales.
teacher-slip = Su tira
teacher-change-personal-code = Cambiar su código
teacher-removed = Bajas y tareas retiradas
teacher-nothing-removed = Aquí no hay nada.
teacher-just-removed = Baja: { $name }
teacher-just-withdrawn = Tarea retirada: { $work }
teacher-put-back = Restaurar
teacher-erase = Borrar
teacher-erasure-question = ¿Borrar a { $name }?
teacher-erasure-result = Se eliminan su nombre, sus respuestas y sus partidas. No se puede deshacer.
teacher-not-set = No se asignó esa tarea: su archivo falta o está dañado.
teacher-no-lessons-there = Ahí no hay ningún archivo de lección.
poster-heading = Escanea el cuadrado o entra en
poster-square = Un código para escanear
poster-other-addresses = En otra red de este equipo: { LIST($addresses, joiner: "comma") }
teacher-heading = Tu clase
teacher-show-poster = Mostrar cómo unirse
teacher-left-out = Se omite: { $problem }
teacher-nobody = Aún no se ha unido nadie.
teacher-file-problems = Tus archivos de lecciones tienen problemas
teacher-pupils = Alumnos
teacher-needs-help = Quién necesita ayuda
teacher-nobody-stuck = Nadie se ha atascado.
teacher-here = Presentes: { $count } de { $pupils }
teacher-more = { $count } más
teacher-now = Ahora
teacher-pupil-away = Ausente
teacher-pupil-choosing = Eligiendo qué hacer
teacher-pupil-on-page = { $lesson }, página { $page } de { $pages }
teacher-pupil-idle = { $activity }, { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
} sin actividad
teacher-pupil-stuck = No avanza: { $count } errores seguidos
teacher-pupil-unsaved = Sus respuestas no se están guardando
class-troubles = Errores más frecuentes
teacher-trouble = { $rule }: { $count } de { $pupils ->
    [one] { $pupils } alumno
   *[other] { $pupils } alumnos
}
class-by-chapter = Ejercicios hechos, por capítulo (%)
teacher-grid-of-chapters = Por capítulo
teacher-grid-of-rules = Por regla
teacher-column-pupil = Alumno
teacher-column-exam = Examen
teacher-see-mistakes = { $level }: ver los errores
teacher-work-that-is-set = Tareas asignadas
teacher-no-work = No hay tareas asignadas.
teacher-work-cannot-open = Los alumnos no pueden abrirla
teacher-work-done = Hecha por { $done } de { $pupils }.
teacher-work-missing = Los alumnos no pueden abrirla: su archivo falta o está dañado. Volverá cuando se arregle el archivo.
teacher-column-how-far = Avance
teacher-column-how-well = Aciertos
teacher-withdraw = Retirar
teacher-set-work = Asignar tarea
teacher-work-to-set = Tarea que asignar
teacher-set-it = Asignar
teacher-paper = En papel
teacher-sheet-topic = Tema { $number }
teacher-sheet-no-topic = Ninguno
teacher-sheet-count = Cuántas preguntas
teacher-sheet-rules = Reglas
teacher-sheet-puzzles = Retos
teacher-make-sheet = Crear hoja de ejercicios
teacher-reference-card = Tarjeta de consulta
teacher-sheet-not-numbers = La cantidad y la semilla deben ser números enteros.
teacher-code-note = Si cambia, quienes ya se unieron siguen dentro.
teacher-change-code = Cambiar el código
teacher-personal-code = Código personal, para otro dispositivo: { $code }
teacher-lessons-finished = Lecciones terminadas u omitidas: { $done } de { $total }
teacher-puzzles-solved = Retos resueltos: { $count }
teacher-exam-scores = Examen: { LIST($scores, joiner: "comma") }
teacher-recent-mistakes = Errores recientes
teacher-see-their-mistakes = Ver más errores suyos
teacher-name = Nombre
teacher-rename = Renombrar
teacher-remove = Dar de baja
teacher-back = Volver a la clase
teacher-removal-question = ¿Dar de baja a { $name }?
teacher-removal-result = Se cierra su sesión. Su trabajo se conserva, y puedes deshacer la baja.
teacher-removal-no = Mantener
teacher-removal-yes = Dar de baja
teacher-mistakes = Errores
teacher-mistakes-of-pupil = { $name }: { $topic }
teacher-no-mistakes = No se ha guardado ningún error con su posición.
teacher-mistakes-limit = Se muestran como máximo { $limit }, primero los más comunes y recientes. Cada signo de la tabla de la clase abre los de un alumno en una regla.
pupil-mistake-task-routine = La rutina de cinco pasos
pupil-mistake-task-judge = Juegan { SIDE($side) }: { $move }. ¿Es legal?
pupil-mistake-move = Juegan { SIDE($side) }: { $move }
pupil-mistake-lift = Levantar { PIECE($piece) }: { $verdict }
pupil-mistake-is-legal = Es legal
pupil-mistake-said-legal = Respondió: legal
pupil-mistake-said-illegal = Respondió: ilegal
pupil-mistake-said-rule = Se equivocó de regla: { $rule }
pupil-mistake-said-legal-or-wrong-rule = Respondió «legal» o se equivocó de regla
pupil-mistake-said-empty = Respondió: al levantarla, su casilla queda vacía
pupil-mistake-said-occupied = Respondió: al levantarla, su casilla sigue ocupada
pupil-mistake-said-groups = Respondió: levantarla deja { $groups ->
    [one] { $groups } grupo
   *[other] { $groups } grupos
}
pupil-mistake-marked = Marcó { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
}.
pupil-mistake-marked-nothing = No marcó nada.
pupil-mistake-marks-wrong = Incorrectas (×): { $count }.
pupil-mistake-marks-missed = Sin marcar (o): { $count }.
pupil-mistake-missed-landing = No marcó esta casilla
pupil-mistake-wrong-landing = Marcó esta casilla
pupil-mistake-pin = { $is_pinned ->
    [yes] No marcó { PIECE($piece) }
   *[no] Marcó { PIECE($piece) }
}
pupil-mistake-option = Una respuesta incorrecta: { $option }
pupil-mistake-not-kept = No se guardó la respuesta
pupil-mistake-missed-goal = Es legal, pero no cumple el objetivo
pupil-mistake-times = Respuesta incorrecta { $count } veces
teacher-project = Preguntar a la clase
projector-heading = Preguntas para la clase
projector-move = Juegan { SIDE($side) }: { $move }
projector-is-it-legal = ¿Es legal? ¿Por qué?
projector-does-it-work = ¿Lo consigue esta jugada?
projector-is-it-pinned = ¿Está clavad{ GENDER($piece, form: "ending") } { PIECE($piece) }?
projector-count = { $number } de { $total }
projector-show-answer = Ver la respuesta
projector-next = Siguiente pregunta
projector-back = Volver
class-report-exam = El examen
class-report-score = { $name }: { $score }
class-report-rules = Reglas: { $key }
class-report-trouble = { $rule }: { $pupils ->
    [one] { $pupils } alumno
   *[other] { $pupils } alumnos
}, { $mistakes ->
    [one] { $mistakes } error
   *[other] { $mistakes } errores
}
class-report-not-a-pupil = { $name } (no es alumno)
class-report-work = Tarea: { $work }
class-report-bad-register = No se puede leer este registro, así que se omiten sus tareas.
class-report-empty = Aún no hay progreso en { $folder }.
class-report-no-files = Esta carpeta no contiene archivos { $suffix }.
class-report-unknown-lessons = Las lecciones terminadas no se cuentan sin sus archivos: { LIST($lessons, joiner: "comma") }. Añade --lessons PATH.
class-lessons-left-out = Se omiten algunas lecciones de la clase. { $problem }
