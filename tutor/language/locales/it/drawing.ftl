tile-names = { $insect ->
    [queen] REGINA, Q
    [spider] Ragno, S
    [beetle] Scarabeo, B
    [grasshopper] Cavalletta, G
    [ant] Formica, A
    [mosquito] Zanzara, M
    [ladybug] Coccinella, L
   *[pillbug] Onisco, P
}
tile-on = su
tile-via = con
tile-height = alta { $height }
tile-blank = pezzo
tile-owner = { $colour ->
    [white] bianco
   *[black] nero
}
drawing-board = L'area di gioco

booklet-begin = Passo passo
booklet-next = Avanti
booklet-previous = Indietro
booklet-start-again = Ricomincia
booklet-page = { $number } di { $count }

worksheet-name = Nome
worksheet-answers = Soluzioni. { $title }
worksheet-seed = Seme { $seed }

blank-tile = una tessera
blank-insect = { NOUN($insect, article: "a") }
blank-stack = una pila di { $height }
blank-stack-on = { FORM($top) } sopra { FORM($below) }
