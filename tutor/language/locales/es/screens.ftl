screen-at-move = Jugada { $number }: { $cause }
screen-illegal-move = La jugada { $number } de la partida es ilegal.
screen-plays-past-draw = La partida continúa tras un empate por repetición en la jugada { $number }.
screen-forced = { $loser ->
    [you] Hicieras lo que hicieras
    [they] Hiciera lo que hiciera tu rival
   *[other] Hicieran lo que hicieran { SIDE($loser) }
} en la jugada { $number }, { SIDE($winner, form: "does", you: "podías", they: "podía", them: "podían") } ganar en { SPELLED($turns) } o menos.
screen-repetition = Empate por repetición.
screen-repeats = La misma posición se dio { $is_the_start ->
    [yes] al inicio y tras { COUNT($moves) ->
        [1] la jugada
       *[other] las jugadas
    }
   *[no] tras las jugadas
} { LIST($moves) }.
screen-fewer-moves = La cabecera cuenta más turnos que jugadas hay. El texto quizá esté cortado.
screen-no-game-type = El texto no dice qué piezas se usan. Se lee así: { UNCAPITAL($pieces) }.
screen-too-long = La partida es demasiado larga. El límite es de { GROUPED($moves) } jugadas por bando.
screen-nothing-to-read = Aquí no hay nada que leer.
screen-link-has-no-moves = Este enlace no contiene jugadas, y el tutor funciona sin conexión. Descarga la partida de su sitio web y abre ese archivo.
screen-unknown-format = '{ $text }' no es una partida, un enlace ni una posición que el tutor pueda leer.
screen-position-too-long = Es demasiado largo para una posición: el límite es de { GROUPED($limit) } caracteres.
screen-position-never-closed = En esta posición hay un '(' sin cerrar.
screen-position-misplaced = En esta posición, '{ $text }' (carácter { $index }) no puede ir ahí.
screen-position-too-many = En esta posición, { SIDE($side) } tienen { NOUN($insect, article: "a") } de más.
screen-not-in-game = En esta partida no hay { $piece }.
screen-expansion-not-in-game = { CAPITAL(NOUN($insect, article: "the")) } es una pieza de expansión, y esta partida se juega sin { GENDER($insect, form: "pronoun") }.
screen-not-in-set = { CAPITAL(PIECE($piece)) } no es una de las piezas de esta partida.
screen-picture-source = { $pairing }, en la jugada { $number }.
