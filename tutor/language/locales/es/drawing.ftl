tile-names = { $insect ->
    [queen] REINA, Q
    [spider] Araña, S
    [beetle] Escarabajo, B
    [grasshopper] Saltamontes, Saltón, G
    [ant] Hormiga, A
    [mosquito] Mosquito, M
    [ladybug] Mariquita, L
   *[pillbug] Cochinilla, P
}
tile-on = en
tile-via = vía
tile-height = alto { $height }
tile-blank = ficha
tile-owner = { $colour ->
    [white] blancas
   *[black] negras
}
drawing-board = El tablero
booklet-begin = Paso a paso
booklet-next = Siguiente
booklet-previous = Anterior
booklet-start-again = Volver a empezar
booklet-page = { $number } de { $count }
worksheet-name = Nombre
worksheet-answers = Respuestas. { $title }
worksheet-seed = Semilla { $seed }
blank-tile = una ficha
blank-insect = { NOUN($insect, article: "a") }
blank-stack = una pila de { $height }
blank-stack-on = { FORM($top) } sobre { FORM($below) }
