handout-position = { $standing } ({ $game_type })
handout-question = La question : { $question }
handout-source = { $pairing }, après le demi-coup { $ply }.
handout-what-would-work = Ce qui marcherait
sheet-title-plain = Hive
sheet-title-general = Hive : connaître les règles
sheet-title-topics = Hive : { LIST($topics) }
sheet-filled-up = Les questions de la leçon sont épuisées : { $count ->
    [1] la dernière est une révision
   *[other] les { $count } dernières sont des révisions
} de ses règles.
sheet-too-few = Vous avez demandé { $asked } questions, mais il n'y en a { $count ->
    [1] qu'une
   *[other] que { $count }
} pour le papier. Ajoutez un sujet pour en avoir plus.
sheet-to-move = Tu es { SIDE($side) }, à toi de jouer.
sheet-hand = { CAPITAL(SIDE($side, form: "hand")) } : { LIST($pieces, joiner: "comma") }.
sheet-hand-empty = { CAPITAL(SIDE($side, form: "hand")) } : vide.
sheet-hand-pieces = { $count ->
    [1] { NOUN($insect) }
   *[other] { NOUN($insect) } ×{ $count }
}
sheet-how-choose = Pourquoi ?
sheet-how-mark = Entoure-les. Comment le sais-tu ?
sheet-how-move = Dessine ta réponse. Pourquoi marche-t-elle ?
key-move = { CAPITAL($move) }.
key-if-they-reply = Si l'adversaire choisit de { $move }, alors :
key-then = Puis :
key-other-move = { $is_beginning ->
    [yes] Ou commencer par { $move }.
   *[no] Ou : { CAPITAL($move) }.
}
key-more-moves = { $count } { $count ->
    [one] autre coup conviendrait
   *[other] autres coups conviendraient
} aussi.
key-to-circle = { $count } à entourer, { $count ->
    [one] cochée
   *[other] cochées
} ici.
key-none-to-circle = Il n'y en a pas.
key-pins = Soulever l'une de ces pièces coupe la ruche. Avec toute autre, elle reste entière.
key-trap = Pas la case marquée × : { UNCAPITAL($reason) }
key-way = { $title } : { $text }
key-way-queen = Glisse d'une case.
key-way-placing = Mettre une pièce de ta main sur une case vide qui touche ta couleur et pas celle de l'adversaire.
key-way-relocating = Le pouvoir du Cloporte, aussi appelé lancer.
key-option = { $is_quiz ->
    [yes] Réponse : { $option }
   *[no] { $option }
}{ $has_stop ->
    [yes] { "" }
   *[no] .
}
key-not-pinned = Soulever la pièce laisse la ruche en un seul groupe.
key-wrong-option = { $option } ? Non.
