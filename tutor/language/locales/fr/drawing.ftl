tile-names = { $insect ->
    [queen] REINE, Q
    [spider] Araignée, S
    [beetle] Scarabée, B
    [grasshopper] Sauterelle, G
    [ant] Fourmi, A
    [mosquito] Moustique, M
    [ladybug] Coccinelle, L
   *[pillbug] Cloporte, P
}
tile-on = ↓
tile-via = via
tile-height = pile { $height }
tile-blank = tuile
tile-owner = { $colour ->
    [white] Blanc
   *[black] Noir
}
drawing-board = Le plateau
booklet-begin = Pas à pas
booklet-next = Suivant
booklet-previous = Précédent
booklet-start-again = Recommencer
booklet-page = { $number } sur { $count }
worksheet-name = Nom
worksheet-answers = Corrigé. { $title }
worksheet-seed = Graine { $seed }
blank-tile = { $prep ->
    [de] d'une tuile
   *[none] une tuile
}
blank-insect = { $prep ->
    [de] d'{ NOUN($insect, article: "un") }
   *[none] { NOUN($insect, article: "un") }
}
blank-stack = { $prep ->
    [de] d'une
   *[none] une
} pile de { $height }
blank-stack-on = { $prep ->
    [de] { FORM($top, prep: "de") }
   *[none] { FORM($top) }
} sur { FORM($below) }
