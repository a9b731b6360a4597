legend-pinned = clouée
legend-freed = libérée
legend-frozen = gelée
legend-surrounded = encerclée
legend-played-last = dernier coup : { PIECE($piece) }
legend-came-from = { GENDER($insect) ->
    [m] il
   *[f] elle
} vient d'ici
legend-carried-it = l'a { GENDER($insect) ->
    [m] transporté
   *[f] transportée
}
legend-underneath = { PIECE($piece) }, dessous
legend-lifted = { PIECE($piece) }, en l'air
legend-landing = peut aller ici
legend-refused = ne peut pas y aller
legend-destination = la destination
legend-by-relocation = par transport seulement
legend-carrier = transporte
legend-copied = pièce copiée
legend-queen-could-go = la Reine pourrait aller ici
legend-last-hex = dernière case libre
legend-opened = ouverte
legend-now-in-reach = devenue accessible
legend-traced = atteinte par le parcours
legend-marked-rightly = bien marquée
legend-marked-wrongly = marquée à tort
legend-missed = oubliée
label-empty-hex = vide
label-group = Groupe { $number }
label-one-group = 1 groupe
label-cut-off = à part
label-game-over = partie finie
label-nothing-to-hold = sans appui
label-stop-here = arrêt ici
label-nothing-to-jump = rien à sauter
label-not-yet = trop tôt
label-not-now = pas ce tour
label-alone = isolée
label-same-place = même case
label-too-far = trop loin
label-not-three = pas 3
label-not-in-line = pas en ligne
label-no-route = aucun chemin
label-out-of-turn = pas son tour
label-frozen = gelée
label-on-a-stack = sur une pile
label-just-moved = vient de bouger
label-touches = touche
label-taken = occupée
label-taken-for-new-piece = occupée, pas { NOUN($insect, article: "de") }
label-wall = mur
label-nothing-to-copy = rien à copier
label-covered = { NOUN($insect) } { GENDER($insect) ->
    [m] couvert
   *[f] couverte
}
label-cannot-relocate = ne peut porter
