tile-names =
    { $insect ->
        [queen] RAINHA, Q
        [spider] Aranha, S
        [beetle] Besouro, B
        [grasshopper] Gafanhoto, G
        [ant] Formiga, A
        [mosquito] Mosquito, M
        [ladybug] Joaninha, L
       *[pillbug] Tatuzinho, Tatu, P
    }
tile-on = em
tile-via = via
tile-height = altura { $height }
tile-blank = peça
tile-owner =
    { $colour ->
        [white] branca
       *[black] preta
    }
drawing-board = O tabuleiro
booklet-begin = Passo a passo
booklet-next = Seguir
booklet-previous = Anterior
booklet-start-again = Recomeçar
booklet-page = { $number } de { $count }
worksheet-name = Nome
worksheet-answers = Respostas. { $title }
worksheet-seed = Semente { $seed }
blank-tile = uma peça
blank-insect = { NOUN($insect, article: "um") }
blank-stack = uma pilha de { $height }
blank-stack-on = { FORM($top) } sobre { FORM($below) }
