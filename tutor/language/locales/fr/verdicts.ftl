summary-nowhere-to-go = { CAPITAL(PIECE($piece)) } n'est pas { GENDER($piece) ->
    [m] cloué
   *[f] clouée
}, mais n'a nulle part où aller.
summary-nowhere-to-place = On ne peut poser { PIECE($piece) } nulle part.
summary-pin-aside-stopped = Clouage mis à part, autre chose l'arrête aussi ici.
summary-pin-aside-landings = Clouage mis à part, son déplacement mène ici à { $count } { $count ->
    [one] case
   *[other] cases
}.
summary-pin-aside-clear = Clouage mis à part, rien d'autre n'empêche ce coup ici.
summary-placements = On peut poser { PIECE($piece) } sur { $count } { $count ->
    [one] case
   *[other] cases
}.
summary-relocations = On peut transporter { PIECE($piece) } sur { $count } { $count ->
    [one] case
   *[other] cases
}.
summary-landings = { CAPITAL(PIECE($piece)) } n'est pas { GENDER($piece) ->
    [m] cloué
   *[f] clouée
} et peut aller sur { $count } { $count ->
    [one] case
   *[other] cases
}.
summary-landings-with-relocations = { CAPITAL(PIECE($piece)) } n'est pas { GENDER($piece) ->
    [m] cloué
   *[f] clouée
} et peut aller sur { $count } { $count ->
    [one] case
   *[other] cases
}, transports compris.
summary-hive-holds = La ruche tient sans { PIECE($piece) }.
summary-jumps = { CAPITAL($piece) } peut partir sans couper la ruche { $is_borrowed ->
    [yes] et, comme une Sauterelle,
   *[no] et
} saute { $count } { $count ->
    [one] case occupée
   *[other] cases occupées
} jusqu'à la première case vide.
summary-walks-over = { CAPITAL($piece) } peut partir sans couper la ruche { $is_borrowed ->
    [yes] et, comme une Coccinelle,
   *[no] et
} passe sur { LIST($crossed) }, puis descend.
summary-steps-onto = { CAPITAL($piece) } peut partir sans couper la ruche { $is_borrowed ->
    [yes] et, comme un Scarabée,
   *[no] et
} va sur { PIECE($below) }.
summary-steps-down = { CAPITAL($piece) } peut partir sans couper la ruche { $is_borrowed ->
    [yes] et, comme un Scarabée,
   *[no] et
} descend au sol.
summary-slides = { CAPITAL($piece) } peut partir sans couper la ruche { $is_borrowed ->
    [yes] et, comme { NOUN($insect, article: "un") },
   *[no] et
} y arrive en { $count } { $count ->
    [one] glissement
   *[other] glissements
}.
instead-nothing-frees = Pour l'instant, aucun coup ne suffit à libérer { PIECE($piece) }.
instead-freeing-moves = { $count ->
    [1] Un coup libérerait { PIECE($piece) } : { $move }.
   *[other] { $count } coups au choix libéreraient { PIECE($piece) } : par exemple, { $move }.
}
instead-of-passing = Par exemple, { SIDE($side, verb: "can") } { $move }.
instead-place-queen = Pose d'abord { SIDE($side, form: "queen") }.
instead-other-opening = Ouvre avec n'importe quelle autre pièce.
instead-only-places = { CAPITAL(PIECE($piece)) } peut seulement aller { LIST($places, joiner: "or") }.
instead-nearest-places = { CAPITAL(PIECE($piece)) } peut aller sur { $count } cases. Au plus près : { LIST($places, joiner: "or") }.
instead-some-places = { CAPITAL(PIECE($piece)) } peut aller sur { $count } cases. Par exemple : { LIST($places, joiner: "or") }.
instead-place-if-relocated = { $place } (par transport)
instead-all-lose = Mais cela perd la partie, tout de suite ou au prochain tour.
instead-relocate = Sans bouger, il peut { $is_refused ->
    [yes] quand même
   *[no] aussi
} transporter { LIST($movable, joiner: "or") }.
change-pinned = Ce coup cloue { LIST($pieces) }.
change-self-pinned = Auto-clouage : ce coup cloue { LIST($pieces) }.
change-released = Fin du clouage pour { LIST($pieces) }.
change-no-pins = Aucun clouage n'est créé ni levé.
change-second-time = Ce coup fait apparaître une position pour la deuxième fois. À la troisième, la partie est nulle.
change-must-pass = { CAPITAL(SIDE($side)) } n'a ni pose ni déplacement légal, et doit passer.
