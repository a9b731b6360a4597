transfer-link = { $can_import ->
    [yes] Exportar o importar el progreso
   *[no] Exportar el progreso
}
transfer-title = { $can_import ->
    [yes] Exportar o importar
   *[no] Exportar el progreso
}
transfer-about = Tu progreso cabe en un archivo. Guárdalo como copia de seguridad, llévalo a otro dispositivo o dáselo a tu profe.
transfer-export = Exportar a un archivo
transfer-import = Importar de un archivo
transfer-reading = Leyendo el archivo…
transfer-imported = Se reemplazó tu progreso.
transfer-question = ¿Reemplazar el progreso?
transfer-in-file = En { $name }
transfer-in-copy = En el progreso anterior
transfer-here = Aquí y ahora
transfer-holdings = { $lessons ->
    [one] { $lessons } lección terminada
   *[other] { $lessons } lecciones terminadas
}, { GROUPED($answers) } { $answers ->
    [one] respuesta
   *[other] respuestas
} y { GROUPED($games) } { $games ->
    [one] partida
   *[other] partidas
}.{ $is_used ->
    [yes] { " " }Último uso: { $date }.
   *[no] { "" }
}
transfer-what-happens = No se combinan. Lo que hay aquí ahora se guarda aparte, y puedes recuperarlo.
transfer-decline = No, dejar lo que hay
transfer-replace = { $is_copy ->
    [yes] Sí, recuperar el progreso anterior
   *[no] Sí, reemplazarlo por el archivo
}
transfer-copies = Recuperar un progreso anterior
transfer-copy = Reemplazado: { $date }
transfer-copy-answers = { GROUPED($answers) } { $answers ->
    [one] respuesta
   *[other] respuestas
}
transfer-refused = { $error } Tu progreso no ha cambiado.
transfer-file-empty = Este archivo está vacío.
transfer-file-cut-off = Este archivo está cortado. Cópialo o expórtalo de nuevo.
transfer-file-damaged = Este archivo está dañado. Cópialo o expórtalo de nuevo.
transfer-file-newer = Este archivo lo escribió un hive-tutor más reciente. Actualiza este para importarlo.
transfer-file-too-large = Este archivo supera el límite de { $megabytes } MB.
transfer-not-saving = Ahora no se puede guardar el progreso, así que no se puede importar nada. Inténtalo más tarde.
keep-safe-reminder = Protege tu progreso
keep-safe-title = Protégelo
keep-safe-why = Tu progreso solo está en este navegador, que puede borrarlo si falta espacio o si pasas una semana sin entrar.
keep-safe-how = Es menos probable si instalas el tutor o lo añades a tu pantalla de inicio. Un archivo exportado está a salvo haga lo que haga el navegador.
keep-safe-dismiss = Ahora no
