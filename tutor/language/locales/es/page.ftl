page-back = Volver
page-share-link = Compartir enlace
page-menu = Menú
page-how-far = Avance
page-back-to-mistakes = Errores
page-not-you = Eres { $name }. ¿No eres tú?
page-board = El tablero
page-board-keys = En el tablero, usa las flechas y Enter.
page-fit = Ajustar
page-hand = { CAPITAL(SIDE($side, form: "owns", the: "la", noun: "mano")) }
page-piece-in-hand = { NOUN($insect) } ({ SIDE($side, form: "label") }), { $count } en la mano
page-insect = { NOUN($insect) }
page-checklist = La rutina
page-check = { $title }: { $status ->
    [passed] se cumple
    [failed] falla
    [skipped] se omite
    [not-reached] no se llegó
   *[waiting] pendiente
}
page-list-of-moves = Jugadas
page-list-of-entries = Entradas
page-choose = Elige
page-help = Ayuda
page-close = Cerrar
page-paste-box = Una partida o una posición
page-choose-file = Elegir un archivo
page-open-pasted = Abrir
page-offline = El tutor se detuvo. Esta página seguirá cuando se vuelva a iniciar.
page-needs-script = Para mover una pieza hace falta JavaScript.
page-opened-afresh = Hubo que abrir de nuevo esta página, así que tu último toque quizá no contó.
page-copied = Copiado al portapapeles.
page-not-copied = El navegador no lo copió. Copia tú el texto, o guárdalo como archivo.
page-link-copied = Enlace copiado. Envíaselo a alguien.
page-copy-link = Copia este enlace y envíaselo a alguien.
page-too-large = Supera el límite de { $megabytes } MB del navegador. Ábrelo en la aplicación de terminal.
page-not-a-message = Eso no es un mensaje del tutor.
page-not-an-event = Eso no es un evento del tutor.
page-field-not-text = El campo '{ $field }' del mensaje debe ser un texto.
page-field-not-hexes = El campo '{ $field }' del mensaje debe ser una lista de 1 a { $most } casillas.
page-field-not-hex = El campo '{ $field }' del mensaje debe ser una casilla.
spoken-hex = { LIST($parts, joiner: "comma") }
spoken-stack = { PIECE($top) } sobre { FORM($below) }
spoken-empty = Vacía
spoken-empty-beside = Vacía, al { $direction } { PIECE($piece, prep: "de") }
spoken-empty-beside-blank = Vacía, al { $direction } de { FORM($tile) }
spoken-empty-far = Vacía, lejos de la colmena
spoken-star = la estrella
spoken-hint = la pista
spoken-marked = con marca
spoken-marked-with = con la marca { $sign }
spoken-chosen = pieza elegida
spoken-destination = el destino
spoken-in-the-way = estorba
spoken-on-the-way = en el camino
address-too-long = Esa dirección supera el límite de { GROUPED($limit) } caracteres. Mejor pega la partida.
address-leads-nowhere = No hay nada en { $path }.
address-not-a-number = { $text }, en la dirección, no es un número de hasta { $digits } cifras.
address-illegal-move = { $move }, en la dirección, no es una jugada legal.
address-no-such-lesson = No hay ninguna lección llamada { $name }.
address-no-such-puzzle = No hay ningún reto llamado { $name }.
address-no-such-topic = No hay nada que practicar llamado { $name }.
address-lesson-gone = Esa lección ya no está en el curso. Lo que hiciste en ella sigue contando.
address-puzzle-gone = Ese reto ya no está en el tutor. Si lo resolviste, sigue contando.
address-own-puzzles-gone = Esos retos ya no están: su archivo falta o está dañado.
address-mistakes-gone = Esos errores ya no están en tu práctica.
address-mistake-gone = Ese error no está en tu práctica. Su partida se eliminó, o es de otra persona.
address-game-gone = Esa partida no está en Tus partidas. Se eliminó, o es de otra persona.
