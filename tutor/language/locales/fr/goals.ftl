goal-prompt = { CAPITAL(LIST($aims)) }
goal-legal = joue un coup légal
goal-ends-the-game = C'est légal, mais cela termine la partie.
goal-win = encercle la Reine adverse
goal-win-gaps-left = C'est légal, mais la Reine adverse a encore { $gaps } { $gaps ->
    [one] case libre
   *[other] cases libres
}.
goal-win-missed = C'est légal, mais cela ne gagne pas.
goal-draw = fais partie nulle
goal-draw-missed = C'est légal, mais la partie n'est pas nulle.
goal-draw-met = La partie est nulle.
goal-survive = empêche l'adversaire de gagner au prochain tour
goal-survive-lost = C'est légal, mais cela perd aussitôt.
goal-survive-missed = C'est légal, mais l'adversaire peut alors gagner avec { PIECE($piece) }.
goal-survive-met = L'adversaire ne peut pas gagner au prochain tour.
goal-shut-out = ne laisse à l'adversaire aucune case où poser
goal-shut-out-missed = C'est légal, mais l'adversaire peut encore poser sur { $count ->
    [1] la case marquée
   *[other] les cases marquées
} o.
goal-shut-out-met = L'adversaire ne peut poser nulle part.
goal-force-pass = force l'adversaire à passer
goal-force-pass-missed = C'est légal, mais l'adversaire n'a pas à passer.
goal-force-pass-met = L'adversaire doit passer.
goal-place-any = pose une pièce de ta main
goal-place-any-there = pose une pièce de ta main { $place }
goal-place-any-missed = C'est légal, mais cela ne pose rien.
goal-place = pose { $is_unique ->
    [yes] { PIECE($piece) }
   *[no] { NOUN($piece, article: "un") }
}
goal-place-there = pose { $is_unique ->
    [yes] { PIECE($piece) }
   *[no] { NOUN($piece, article: "un") }
} { $place }
goal-place-missed = C'est légal, mais cela ne pose pas { $is_unique ->
    [yes] { PIECE($piece) }
   *[no] { NOUN($piece, article: "de") }
}.
goal-move-any = déplace une pièce déjà sur la table
goal-move-any-there = amène une pièce déjà en jeu { $place }
goal-move-any-missed = C'est légal, mais cela ne déplace aucune pièce de la table.
goal-move = déplace { PIECE($piece) }
goal-move-there = amène { PIECE($piece) } { $place }
goal-move-missed = C'est légal, mais cela ne déplace pas { PIECE($piece) }.
goal-relocate = transporte { PIECE($piece) }
goal-relocate-there = transporte { PIECE($piece) } { $place }
goal-relocate-missed = C'est légal, mais cela ne transporte pas { PIECE($piece) }.
goal-relocate-unaided = C'est légal, mais { PIECE($piece) } y va par ses propres moyens, sans transport.
goal-on-named-hex = sur { $hex }
goal-beside = à côté { PIECE($piece, prep: "de") }
goal-where-the-text-says = là où le texte l'indique
goal-both-places = { $first } et { $second }
goal-reach = mets une pièce { $place }
goal-reach-missed = C'est légal, mais la pièce n'arrive pas { $place }.
goal-reach-secret-missed = C'est légal, mais la pièce arrive sur une autre case.
goal-no-self-pin = ne cloue aucune de tes pièces libres
goal-no-self-pin-missed = C'est légal, mais cela cloue { LIST($pieces) }.
goal-pin = cloue { PIECE($piece) }
goal-keep-pinned = garde { PIECE($piece) } { GENDER($piece) ->
    [m] cloué
   *[f] clouée
}
goal-pin-covered = C'est légal, mais { PIECE($piece) } est { GENDER($piece) ->
    [m] couvert, pas cloué
   *[f] couverte, pas clouée
}.
goal-pin-missed = C'est légal, mais { PIECE($piece) } n'est pas { GENDER($piece) ->
    [m] cloué
   *[f] clouée
}.
goal-pin-met = { CAPITAL(PIECE($piece)) } est { GENDER($piece) ->
    [m] cloué
   *[f] clouée
}.
goal-free = libère { PIECE($piece) }
goal-keep-free = garde { PIECE($piece) } libre
goal-free-covered = C'est légal, mais cela laisse { PIECE($piece) } { GENDER($piece) ->
    [m] couvert
   *[f] couverte
}.
goal-free-pinned = C'est légal, mais cela laisse { PIECE($piece) } { GENDER($piece) ->
    [m] cloué
   *[f] clouée
}.
goal-free-met = { CAPITAL(PIECE($piece)) } n'est pas { GENDER($piece) ->
    [m] cloué
   *[f] clouée
}.
goal-relieve = reprends le clouage { LIST($prisoners, prep: "de") }, pour que { PIECE($piece) } puisse partir
goal-relieve-left = C'est légal, mais { PIECE($piece) } doit rester jusqu'à ce qu'une autre pièce tienne le clouage.
goal-relieve-stuck = C'est légal, mais cela laisse { PIECE($piece) } { GENDER($piece) ->
    [m] bloqué
   *[f] bloquée
}.
goal-relieve-missed = C'est légal, mais sans { PIECE($piece) }, le clouage { LIST($prisoners, prep: "de") } ne tiendrait pas.
goal-relieve-met = { CAPITAL(PIECE($piece)) } peut partir.
goal-cover = couvre { PIECE($piece) }
goal-cover-missed = C'est légal, mais il n'y a rien sur { PIECE($piece) }.
goal-cover-met = { CAPITAL(PIECE($piece)) } est { GENDER($piece) ->
    [m] couvert
   *[f] couverte
}.
goal-stop = prive { PIECE($piece) } de tout déplacement
goal-stop-missed = C'est légal, mais { PIECE($piece) } peut encore bouger, comme le montre le plateau.
goal-stop-met = { CAPITAL(PIECE($piece)) } ne peut pas bouger ce tour-ci.
goal-to-named-hex = sur { $hex }
goal-to-hex = sur la case { $place }
goal-gate = ferme une porte pour empêcher { PIECE($piece) } d'aller { $destination }
goal-gate-open = C'est légal, mais { PIECE($piece) } peut encore aller { $destination }.
goal-gate-climbed = C'est légal, mais { PIECE($piece) } peut grimper sur la pièce que tu as mise là.
goal-gate-missed = C'est légal, mais ce n'est pas une porte qui arrête { PIECE($piece) }.
goal-gate-met = Une porte empêche maintenant { PIECE($piece) } d'aller { $destination }.
goal-price = Le prix : ce coup cloue { LIST($pieces) }.
