more-heading = Más
more-last-answer = Última respuesta: { $headline }
more-edit = Cambiar la posición en el editor
more-play-on = Jugar desde aquí: tutor o amigo
more-solve = Pedir al analizador una victoria forzada
more-copy-answer = Copiar la respuesta como texto
more-save-answer-picture = Guardar una imagen de la respuesta
more-save-picture = Guardar una imagen de la posición
more-formats = Otras formas de guardar o copiar…
more-handed-over = Se pidió a tu navegador que guarde { $name }. Mira en sus descargas.
more-formats-heading = Guardar o copiar
more-save-answer-steps = Guardar la respuesta paso a paso (HTML)
more-copy-hop = Copiar la posición en una línea (HOP)
more-copy-page = Copiar la posición como página de lección
more-save-yaml = Guardar la posición (YAML)
more-copy-game = Copiar la partida hasta aquí (UHP)
more-save-game = Guardar la partida hasta aquí (PGN)
copy-heading = Copiar
copy-done = Listo
copy-save = Guardar como archivo
copy-terminal-asked = Se pidió a tu terminal que copie el texto. Algunas, como Terminal de macOS, no hacen caso.
copy-or-save = Si no se pega nada, guárdalo como archivo.
copy-or-select = Si no se pega nada, selecciónalo aquí manteniendo Mayús, o guárdalo como archivo.
copied-answer =
    { $sign }{ $question }
    { $sign }{ $ruling }
    { $position }
text-file = { $text }{ "\u000A" }
