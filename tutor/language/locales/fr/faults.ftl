fault-of-start = { $flaw ->
    [white-has-not-started] Blanc commence, mais n'a aucune pièce sur la table.
   *[black-has-not-started] Noir n'a aucune pièce sur la table : Blanc doit donc en avoir une seule, et c'est à Noir de jouer.
}
fault-split = Les pièces forment { $groups } groupes, pas une seule ruche : rien ne relie { PIECE($stray) } { PIECE($other, prep: "to") }.
fault-not-in-set = { CAPITAL(PIECE($piece)) } ne fait pas partie d'un jeu { $game_type }.
fault-too-many-turns = { CAPITAL(SIDE($opponent, verb: "has")) } trop de pièces posées : { SIDE($side, verb: "hasnt") } pas encore de Reine, ce qui lui fait { $turns } { $turns ->
    [one] tour
   *[other] tours
}, et comme c'est { SIDE($mover, prep: "to") } de jouer, { SIDE($opponent) } en a eu { $opponents_turns }.
fault-of-piece = { $flaw ->
    [cannot-climb] { CAPITAL(PIECE($piece)) } est sur une pièce. Seul un Scarabée ou un Moustique peut y être.
    [climbed-too-soon] { CAPITAL(PIECE($piece)) } a grimpé, mais aucune pièce ne bouge avant la pose de sa Reine.
    [queen-overdue] { CAPITAL(PIECE($piece)) } est en retard : elle doit être l'une des quatre premières pièces de son camp.
    [last-moved-absent] La dernière pièce déplacée serait { PIECE($piece) }, qui n'est pas sur la table.
    [last-moved-covered] La dernière pièce déplacée serait { PIECE($piece) }, qui est { GENDER($piece) ->
        [m] couvert
       *[f] couverte
    }.
    [last-moved-too-soon] La dernière pièce déplacée serait { PIECE($piece) }, mais { SIDE($opponent, form: "queen") } n'est pas encore posée.
   *[last-moved-by-nothing] La dernière pièce déplacée serait { PIECE($piece) }, mais { SIDE($opponent, verb: "has") } joué le dernier tour, sans Cloporte ni Moustique qui ait pu la mettre là.
}
