step-not-reached = Étape non atteinte : le coup a déjà échoué.
step-skipped-for-pass = Étape sautée : passer ne déplace aucune pièce.
step-skipped-for-placement = Étape sautée : une pose ne soulève rien et ne peut donc pas couper la ruche.
step-pin-aside = Ignorons le clouage.
step-suppose = Supposons { GENDER($insect) ->
    [m] qu'il
   *[f] qu'elle
} aille { $place }.
step-way-relocated = Transport par { PIECE($carrier) } : { $text }
step-way-copying = En copiant { NOUN($insect, article: "un") } : { $text }
step-way-own = Par { GENDER($insect) ->
    [m] lui-même
   *[f] elle-même
} : { $text }
step-turn-in-hand = C'est { SIDE($side, prep: "to") } de jouer, et { PIECE($piece) } est en main.
step-turn-carrier = C'est { SIDE($side, prep: "to") } de jouer, et { PIECE($carrier) } est à côté { PIECE($piece, prep: "de") } et en état de transporter.
step-turn-free = C'est { SIDE($side, prep: "to") } de jouer, { SIDE($side, form: "queen") } est posée, et il n'y a rien sur { PIECE($piece) }.
step-must-pass = { CAPITAL(SIDE($side, verb: "must")) } passer.
step-nowhere-to-place = Chaque case vide qui touche { SIDE($side, form: "pieces") } touche aussi { SIDE($opponent, form: "colour") }.
step-hand-empty = La main est vide.
step-stuck-pieces = { CAPITAL(SIDE($side, form: "pieces")) } { $rule ->
    [queen-not-placed] qui attendent la Reine
    [covered] couvertes
    [frozen] gelées
   *[one-hive] clouées
} : { LIST($pieces) }.
step-pieces-without-landing = { CAPITAL(SIDE($side, form: "pieces")) } sans case où aller : { LIST($pieces) }.
step-nothing-to-relocate = Rien ne peut être transporté.
step-bare-piece = { $number ->
    [0] { NOUN($piece) }
   *[other] { NOUN($piece) } { $number }
}
step-ignore-landings = Ne cherche pas encore d'arrivée. Demande-toi d'abord si { PIECE($piece) } peut quitter sa case.
step-ignore-destination = Oublie la destination. Aucune arrivée n'excuse un départ interdit.
step-select-on-stack = Regarde une seule case. { CAPITAL($piece) } est en haut d'une pile, avec { LIST($below) } dessous.
step-select-alone = Regarde une seule case. { CAPITAL($piece) } y est { GENDER($piece) ->
    [m] seul
   *[f] seule
}, sans rien dessous.
step-lift-from-stack = Soulève { PIECE($piece) }. Sa case reste occupée, car { PIECE($below) } y est encore.
step-lift-from-table = Soulève { PIECE($piece) }. Sa case est maintenant vide, et une case vide ne relie rien.
step-trace-start = Pars { PIECE($start, prep: "de") } et suis les côtés communs.
step-trace-stops = Le parcours s'arrête après { $reached } des { $occupied } cases occupées.
step-trace-whole = Le parcours atteint toutes les cases occupées.
step-one-group = Un seul groupe : la ruche tient sans { PIECE($piece) }, on peut donc { GENDER($piece) ->
    [m] le
   *[f] la
} soulever.
step-several-groups = { $count } groupes, donc stop : { PIECE($piece) } est { GENDER($piece) ->
    [m] seul sur un pont. Il est cloué.
   *[f] seule sur un pont. Elle est clouée.
}
step-small-group = Groupe { $number } : { LIST($pieces) }.
step-large-group = Groupe { $number } : { PIECE($first) } et { $others } { $others ->
    [one] autre
   *[other] autres
}.
step-place-first = La table est vide : la première pièce va n'importe où.
step-place-second = { CAPITAL(SIDE($side, form: "first")) } va sur n'importe quelle case touchant { SIDE($opponent, form: "first") }. C'est la seule fois qu'une nouvelle pièce peut toucher l'autre couleur.
step-place-anywhere = Il lui faut une case vide qui touche { SIDE($side, form: "colour") } et pas { SIDE($opponent, form: "colour") }. Il y en a { $count }.
step-place-there = La case est vide, et elle touche { SIDE($side, form: "colour") } et pas { SIDE($opponent, form: "colour") }.
step-how-it-moves = { $insect ->
    [queen] Une Reine glisse d'une case.
    [spider] Une Araignée glisse exactement trois fois.
    [beetle] Un Scarabée fait un pas, et peut grimper.
    [grasshopper] Une Sauterelle saute tout droit par-dessus des pièces, jusqu'à la première case vide.
    [ant] Une Fourmi glisse autant de fois qu'elle veut.
    [mosquito] Un Moustique se déplace comme une pièce qu'il touche.
    [ladybug] Une Coccinelle fait deux pas sur la ruche, puis un pour descendre.
   *[pillbug] Un Cloporte glisse d'une case.
}
step-how-it-copies = Il touche { PIECE($model) } et peut donc copier { INSECT($model) ->
    [queen] une Reine, qui glisse d'une case.
    [spider] une Araignée, qui glisse exactement trois fois.
    [beetle] un Scarabée, qui fait un pas et peut grimper.
    [grasshopper] une Sauterelle, qui saute tout droit par-dessus des pièces, jusqu'à la première case vide.
    [ant] une Fourmi, qui glisse autant de fois qu'elle veut.
    [ladybug] une Coccinelle, qui fait deux pas sur la ruche, puis un pour descendre.
   *[pillbug] un Cloporte, qui glisse d'une case.
}
step-how-it-moves-on-top = Sur la ruche, un Moustique est un Scarabée, qui fait un pas et peut grimper.
step-how-it-is-relocated = { INSECT($carrier) ->
    [mosquito] { CAPITAL($carrier) }, copiant un Cloporte,
   *[pillbug] { CAPITAL($carrier) }
} fait passer { PIECE($piece) } par-dessus lui et { GENDER($piece) ->
    [m] le
   *[f] la
} dépose sur une case vide voisine.
step-hexes-to-check = Cela fait { $count } { $count ->
    [one] case
   *[other] cases
} à vérifier.
step-leads-somewhere = Portes et contact mis à part, cela mène quelque part.
step-gets-there = Cela y mène.
step-gets-there-but-for-gates = Portes et contact mis à part, cela y mène.
step-gates-jumped = Une Sauterelle saute : les portes et le contact ne comptent pas pour elle.
step-gates-rule-out-none = Rien ne gêne : il reste { $left } { $left ->
    [one] arrivée
   *[other] arrivées
}.
step-gates-rule-out = Les portes et le contact éliminent { $lost } { $lost ->
    [one] case
   *[other] cases
} : il reste { $left } { $left ->
    [one] arrivée
   *[other] arrivées
}.
step-gates-clear-on-top = { $steps ->
    [1] La voie est libre : ce pas
   *[other] La voie est libre : aucun pas
} ne passe { $steps ->
    [1] pas entre
   *[other] entre
} deux piles plus hautes à la fois que son départ et son arrivée.
step-gates-clear = { $steps ->
    [1] Ce pas
   *[other] Chaque pas
} a la place de passer et garde le contact avec la ruche.
