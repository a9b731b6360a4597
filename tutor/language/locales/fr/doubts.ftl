doubt-lay = Copie la forme de ta ruche.
doubt-lay-note = Choisis une case par pièce, ou fais glisser. Rechoisis-la pour mettre une pièce dessus.
doubt-erase = Choisis une tuile à retirer.
doubt-switch = { $is_erasing ->
    [yes] Poser des tuiles
   *[no] Retirer des tuiles
}
doubt-done = Voilà la forme
doubt-tile-count = { $count } { $count ->
    [one] tuile
   *[other] tuiles
}
doubt-legend-apart = sans lien avec le reste
doubt-too-many-tiles = Le jeu n'a que { $most } pièces.
doubt-too-tall = Une pile ne peut pas dépasser { $most } pièces.
doubt-too-few-tiles = Pose d'abord toute la ruche. Il faut des tuiles sur deux cases au moins.
doubt-not-one-hive = Une ruche forme toujours un seul groupe. Relie les tuiles marquées au reste, ou retire-les.
doubt-not-a-hex = { $text } n'est pas une case.
doubt-address-damaged = Cette adresse est abîmée : sa pièce ne correspond pas à sa ruche.
doubt-which-piece = Quelle pièce doit bouger ?
doubt-pins = { $count ->
    [0] Aucune pièce n'est clouée.
    [1] La pièce marquée est clouée : la soulever couperait la ruche.
   *[other] Les pièces marquées sont clouées : en soulever une couperait la ruche.
}
doubt-new-piece = Une nouvelle pièce, de la main
doubt-change-shape = Changer la forme
doubt-which-insect = { $is_theirs ->
    [yes] Quel insecte adverse est-ce ?
   *[no] C'est ton tour. Lequel de tes insectes est-ce ?
}
doubt-insect = { NOUN($insect) }
doubt-buried = Elle est dessous
doubt-theirs = Elle n'est pas à moi
doubt-where = Où doit aller { PIECE($piece) } ?
doubt-ask-expansions = Avec quelles pièces joues-tu ?
doubt-ask-expansions-note = Le tuteur s'en souviendra.
doubt-ask-colours = Que touche cette case ?
doubt-answer-colours = { $touches_theirs ->
    [yes] Au moins une pièce adverse
   *[no] Seulement mes pièces
}
doubt-only-the-top = Dans une pile, seule la pièce du dessus compte.
doubt-ask-touched = Ton Moustique touche-t-il un de ces insectes ?
doubt-either-colour = Peu importe la couleur.
doubt-ask-carrier = Quelle est la pièce marquée « ? » ?
doubt-ask-carrier-note = Elle peut peut-être transporter celle-ci. Un Cloporte couvert ne compte pas.
doubt-answer-carrier = { $insect ->
    [mosquito] Mon Moustique, qui touche un Cloporte
   *[pillbug] Mon Cloporte
}
doubt-ask-last-moved = Quelle pièce l'adversaire vient-il de déplacer ?
doubt-ask-last-moved-note = Un transport par le Cloporte compte. La pose d'une nouvelle pièce, non.
doubt-answer-moved = { CAPITAL($piece) }
doubt-answer-none = { $topic ->
    [touched] Aucun de ceux-là
    [carrier] Autre chose
   *[last-moved] Une autre pièce, ou aucune
}
doubt-legal = Légal
doubt-assumptions = On suppose que la partie n'est pas finie, que c'est ton tour et que ta Reine est posée.
doubt-premise-no-pillbug = Tu joues sans le Cloporte.
doubt-premise-no-carrier = Tu as dit qu'aucune de tes pièces ne peut l'y transporter.
doubt-premise-unmoved = Tu as dit que l'adversaire n'a pas déplacé { PIECE($piece) } au dernier tour.
doubt-another-move = Un autre coup
doubt-name-every-piece = Nommer chaque pièce
doubt-change-expansions = Nos pièces de jeu
doubt-frees-needs-all = Cela dépend de ce qu'est chaque pièce, et de son camp. L'éditeur garde cette forme pour que tu la complètes.
doubt-point-to-the-carried = Pour un transport, montre la pièce qui serait transportée.
doubt-theirs-pinned = Tu ne déplaces que tes pièces. Et celle-ci est clouée : même un Cloporte ne pourrait pas la transporter.
doubt-theirs-stacked = Tu ne déplaces que tes pièces. Celle-ci est sur une pile : même un Cloporte ne pourrait pas la transporter.
doubt-copies = Il touche { NOUN($insect, article: "un") } et peut donc copier son déplacement.
doubt-mosquito-cannot = Le Moustique ne peut pas y aller
doubt-touches-none = Pour y aller, { PIECE($piece) } devrait copier { LIST($insects, joiner: "or") }. Il ne touche aucune pièce de ce genre.
doubt-an-insect = { NOUN($insect, article: "un") }
doubt-no-insect-gets-there = Aucun insecte de cette partie ne pourrait y aller depuis cette case : peu importe ce que touche { PIECE($piece) }.
doubt-place-beside-opponent = Cette case touche une pièce adverse. Une nouvelle pièce ne peut toucher que sa couleur.
doubt-trace-start = Pars de n'importe quelle pièce et suis les côtés communs.
doubt-legend-leads-here = son déplacement mène ici
doubt-another-piece = { $prep ->
    [de] d'une autre pièce
   *[none] une autre pièce
}
doubt-marked-pieces = { $prep ->
    [de] des
   *[none] les
} deux pièces marquées
doubt-row-of-pieces = { $prep ->
    [de] de la
   *[none] la
} rangée de pièces
doubt-some-pieces = { $count ->
    [one] { $prep ->
        [de] d'une
       *[none] une
    } pièce
   *[other] { $prep ->
        [de] de { SPELLED($count) }
       *[none] { SPELLED($count) }
    } pièces
}
