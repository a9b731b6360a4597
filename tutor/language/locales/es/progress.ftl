exam-title = El examen de reglas
exam-score = { $right } de { $total }
work-own-puzzles = Los retos de tu profe
work-theme = { $theme }: { $count } retos
work-heading-puzzles = Retos
work-heading-exam = Examen
work-state = { $state ->
    [begun] Empezada
    [done] Hecha
    [skipped] Omitida
   *[not_begun] Sin empezar
}
work-how-far = Avance: { $done } de { $total }
work-how-well = { $right } de { $tried } a la primera
work-scores = { $count ->
    [1] nota: { LIST($scores, joiner: "comma") }
   *[other] notas: { LIST($scores, joiner: "comma") }, en ese orden
}
work-far-and-well = { $far } · { $well }
work-ticked = ✓ { $well }
mastery-level = { $level ->
    [shaky] conviene repasar
    [learning] en camino
    [mastered] dominada
   *[new] sin ver
}
name-advice = Usa hasta { $longest } letras, cifras, espacios, guiones y apóstrofos.
progress-unfit-profile-name = '{ $name }' no sirve como nombre de perfil.
progress-locked = El progreso no se está guardando: otro programa tiene bloqueado { $path }. Puedes seguir.
progress-from-newer-release = El progreso no se está guardando: { $path } lo escribió un hive-tutor más reciente, así que no se toca. Actualiza para usarlo. Puedes seguir.
progress-unwritable = El progreso no se está guardando: no se puede escribir { $path } ({ $cause }). Puedes seguir.
progress-damaged = El progreso no se está guardando: no se puede escribir { $path } (está dañado). Puedes seguir.
progress-set-aside = El archivo de progreso estaba dañado. Se conserva como { $path }, y se empieza uno nuevo.
progress-no-such-file = No existe ese archivo.
progress-not-a-progress-file = No es un archivo de progreso.
progress-unreadable = No es un archivo de progreso, o está dañado, o es de una versión más reciente.
progress-cannot-copy = { $cause }.
progress-class-already-served = Otro hive-tutor ya atiende a esta clase. Usa ese, o detenlo primero.
progress-class-folder-unusable = No se puede usar la carpeta de la clase ({ $cause }).
exam-not-stored = Ese examen no está en tu progreso. Quizá sea de otra persona.
exam-damaged = Ese examen está dañado y no se puede abrir.
