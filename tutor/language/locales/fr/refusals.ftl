refusal-game-drawn = Les deux Reines sont encerclées : la partie est nulle. Plus personne ne joue.
refusal-game-won = { CAPITAL($queen) } est encerclée des six côtés : { SIDE($winner, verb: "has") } gagné. Plus personne ne joue.
refusal-expansion-not-in-game = { CAPITAL(NOUN($insect, article: "le")) } est une pièce d'extension, et cette partie ({ $game_type }) se joue sans elle.
refusal-no-such-piece = { CAPITAL($piece) } n'existe pas : chaque camp a { $count } { $count ->
    [one] { NOUN($piece) }
   *[other] { NOUN($piece, form: "plural") }
}.
refusal-no-such-reference = La destination { PIECE($piece, prep: "de") } a pour repère { PIECE($anchor) }, qui n'est pas sur la table.
refusal-whose-turn = C'est { SIDE($side, prep: "to") } de jouer, et cette pièce est { PIECE($piece) }.
refusal-own-hand-only = Tu ne poses que les pièces de ta main.
refusal-own-pieces-only = Tu ne déplaces que tes pièces.
refusal-no-relocation-there = Tu ne déplaces que tes pièces, et aucun transport ne peut finir sur cette case.
refusal-mosquito-cannot-relocate = { CAPITAL($mosquito) } est à côté, mais ne touche aucun Cloporte découvert : il ne peut donc rien transporter.
refusal-no-pillbug-beside = Seul le pouvoir du Cloporte peut bouger une pièce adverse, et { SIDE($side, verb: "hasnt") } pas de Cloporte à côté.
refusal-pass = { CAPITAL(SIDE($side, verb: "has")) } encore un coup légal : il faut donc jouer. On ne passe que si on ne peut rien faire.
refusal-queen-not-placed = { CAPITAL(SIDE($side, form: "queen")) } est encore en main, donc { $is_relocation ->
    [yes] on ne peut pas transporter { PIECE($piece) }
   *[no] { PIECE($piece) } ne peut pas bouger
}. Tant que la Reine n'est pas posée, { SIDE($side, verb: "cannot") } que poser.
refusal-covered = { CAPITAL(LIST($above)) } { COUNT($above) ->
    [1] est
   *[other] sont
} sur { PIECE($piece) }. Une pièce couverte reste où elle est.
refusal-frozen = { CAPITAL(SIDE($opponent, verb: "has")) } transporté { PIECE($piece) } au dernier tour. Cette pièce est donc gelée : ce tour-ci, elle ne peut ni bouger ni être transportée.
refusal-carrier-covered = { CAPITAL($carrier) } est couvert par { PIECE($top) }. Il ne peut pas transporter { PIECE($piece) }.
refusal-carrier-on-top = { CAPITAL($carrier) } est sur la ruche, où il n'est qu'un Scarabée. Il ne peut pas transporter { PIECE($piece) }.
refusal-carrier-frozen = { CAPITAL($carrier) } est gelé, car { $opponent ->
    [you] tu l'as
   *[other] { SIDE($opponent) } l'a
} transporté au dernier tour. Il ne peut pas transporter { PIECE($piece) }.
refusal-relocate-stacked = { CAPITAL($piece) } est sur { PIECE($below) }. { CAPITAL($carrier) } ne peut prendre qu'une pièce seule sur sa case.
refusal-relocate-just-moved = { CAPITAL($piece) } a changé de case au dernier tour : { PIECE($carrier) } ne peut donc pas { GENDER($piece) ->
    [m] le
   *[f] la
} transporter ce tour-ci.
refusal-queen-first-turn = { CAPITAL($piece) } ne peut pas être { SIDE($side, form: "first") }. Elle entre au tour deux, trois ou quatre. { queen-first-is-tournament-rule }
queen-first-is-tournament-rule = C'est la règle des tournois : certains livrets permettent d'ouvrir avec la Reine.
refusal-queen-by-fourth-turn = C'est { SIDE($side, form: "fourth") } et la Reine est encore en main. Il faut la poser maintenant : { PIECE($piece) } doit attendre.
refusal-hex-taken = { CAPITAL($occupant) } est sur cette case.
refusal-place-on-piece = Une nouvelle pièce doit aller sur une case vide.
refusal-place-climber-on-piece = Une nouvelle pièce, même { NOUN($insect, article: "un") }, doit aller sur une case vide.
refusal-place-beside-opponent = Cette case touche { LIST($touched) }. Une nouvelle pièce ne peut toucher que sa couleur.
refusal-colour-of-stack = Une pile a la couleur de sa pièce du dessus.
refusal-place-apart = Cette case n'a de côté commun avec aucune pièce : { PIECE($piece) } serait à l'écart. Une nouvelle pièce doit toucher la ruche.
refusal-one-hive = { CAPITAL($piece) } est { GENDER($piece) ->
    [m] cloué : le
   *[f] clouée : la
} soulever coupe la ruche en { $count } groupes.
refusal-rejoining = Arriver là les relierait, mais la ruche ne doit pas se couper, même un instant.
refusal-must-move = { CAPITAL($piece) } finirait sur sa case de départ. Un déplacement doit changer la pièce de case.
refusal-relocated-on-top = Une pièce transportée doit être déposée sur une case vide.
refusal-mosquito-climbs-as-beetle = Un Moustique ne finit sur une pièce qu'en copiant un Scarabée{ $touches_beetle ->
    [yes] .
   *[no] , et celui-ci ne touche aucun Scarabée découvert.
}
refusal-ladybug-comes-down = Une Coccinelle passe sur la ruche, mais doit redescendre sur une case vide.
refusal-cannot-climb = { CAPITAL(NOUN($insect, article: "un")) } ne peut pas finir sur une autre pièce.
refusal-off-hive = Sur cette case, { PIECE($piece) } ne toucherait aucune autre { $is_beside_old_hex ->
    [yes] pièce. Son ancienne case sera vide.
   *[no] pièce.
} Toute pièce doit finir reliée à la ruche.
refusal-one-step = Cette case est à { $distance } cases { PIECE($piece, prep: "de") }. { CAPITAL(NOUN($insect, article: "un")) } n'avance que d'une case.
refusal-spider-miscounted = { CAPITAL($piece) } y arrive en { $count } { $count ->
    [one] glissement
   *[other] glissements
}, pas 3. Une Araignée glisse exactement trois fois, sans jamais repasser par une case.
refusal-spider-stops-short = Ici, tous les chemins s'arrêtent avant trois.
refusal-spider-loses-touch = Aucun nombre de glissements ne mène { PIECE($piece) } sur cette case sans perdre le contact avec la ruche.
refusal-spider-gated = Aucun nombre de glissements ne mène { PIECE($piece) } sur cette case : { LIST($posts) } forment une porte en chemin.
refusal-walled-in = { CAPITAL($piece) } est { GENDER($piece) ->
    [m] emmuré par { $count } pièces. Il
   *[f] emmurée par { $count } pièces. Elle
} ne fait que glisser au sol, et il n'y a pas de sortie.
refusal-walled-out = Cette case est emmurée par { $count } pièces. { CAPITAL($piece) } ne fait que glisser au sol, et il n'y a pas d'entrée.
refusal-grasshopper-line = Cette case n'est pas en ligne droite depuis { PIECE($piece) }. Une Sauterelle saute tout droit, par un de ses six côtés.
refusal-nothing-to-jump = La case { FORM($direction, form: "at") } { PIECE($piece, prep: "de") } est vide : il n'y a rien à sauter. Une Sauterelle doit sauter une pièce voisine.
refusal-jump-too-long = En sautant { FORM($direction, form: "towards") }, { PIECE($piece) } doit s'arrêter sur la première case vide, juste après { PIECE($last) }. On ne saute pas une case vide.
refusal-ladybug-route = Une Coccinelle fait exactement deux pas sur la ruche, puis un pour descendre. Aucun chemin de ce genre ne mène { PIECE($piece) } sur cette case.
refusal-nothing-to-copy = { CAPITAL($piece) } ne touche que { LIST($touched) }. Un Moustique n'a pas de déplacement à lui : il n'y a donc rien à copier.
refusal-mosquito-on-top = Sur la ruche, { PIECE($piece) } ne bouge que comme un Scarabée, quoi qu'il touche. Cette case est à { $distance } pas, et non à 1.
refusal-relocate-reach = Cette case n'est pas à côté { PIECE($carrier, prep: "de") }, qui ne peut déposer { PIECE($piece) } que sur une case vide à côté de lui.
refusal-gated-in = { CAPITAL($piece) } est derrière une porte et ne peut pas glisser une seule fois : { LIST($posts) } laissent un passage trop étroit.
refusal-gate = { CAPITAL(LIST($posts)) } forment une porte : le passage est trop étroit pour que { PIECE($piece) } y glisse.
refusal-equal-stacks = Deux piles de hauteur { $height } forment une porte : celles coiffées par { LIST($posts) }.
refusal-unequal-stacks = Deux piles de hauteurs { $first } et { $second } forment une porte : celles coiffées par { LIST($posts) }.
refusal-step-heights = Quand on soulève { PIECE($piece) }, son pas va de la hauteur { $start } à la hauteur { $end }. Les deux montants sont plus hauts.
refusal-relocation-heights = Quand on soulève { PIECE($piece) }, sa { $is_up ->
    [yes] montée
   *[no] descente
} va de la hauteur { $start } à la hauteur { $end }. Les deux montants sont plus hauts.
refusal-lost-contact = Dans ce glissement, { PIECE($piece) } perdrait le contact avec la ruche : aucune pièce ne touche à la fois la case quittée et la case atteinte.
refusal-lost-contact-on-route = Au glissement { $number }, { PIECE($piece) } perdrait le contact avec la ruche : aucune pièce ne touche à la fois la case quittée et la case atteinte.
refusal-no-other-way = Aucun autre chemin { $insect ->
    [spider] de trois glissements n'y mène.
    [ladybug] de trois pas n'y mène.
   *[ant] n'y mène.
}
