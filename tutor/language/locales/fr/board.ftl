board-move-placeholder = { typed-example-beside }
board-which-move = Que veux-tu faire ?
board-relocate = Transporter { PIECE($piece) }
board-climb-onto = Grimper sur { PIECE($piece) }
board-move-carrier = Déplacer plutôt { PIECE($piece) }
board-choose-piece-first = Choisis d'abord une pièce, puis demande où elle peut aller.
board-point-at-stack = Montre d'abord une pile : sa pointe indique sa hauteur.
board-stack-heading = De haut en bas. Choisis une pièce à essayer.
board-stack-level = { $level }{ "  " }{ PIECE($piece) }
board-what-would-work = Ce qui marcherait
board-what-frees-it = Ce qui { GENDER($insect) ->
    [m] le
   *[f] la
} libère
board-go-on = Continuer
board-try-again = Réessayer
board-put-back = { GENDER($piece) ->
    [m] Le
   *[f] La
} reposer
board-ask-where = Demander où { GENDER($piece) ->
    [m] il
   *[f] elle
} peut aller
board-go-nowhere = Essayer un coup sur place
board-look-inside = Regarder dans sa pile
check-groups-counted = Compte : { $count } { $count ->
    [one] groupe
   *[other] groupes
}
check-nothing-lifted = Rien n'est soulevé
check-no-lift = Rien à lever
routine-folded-move = { $is_yours ->
    [yes] Ton coup garde la ruche entière.
   *[no] Ce coup garde la ruche entière.
}
routine-folded-placement = { $is_yours ->
    [yes] Tu as posé une pièce.
   *[no] Une pièce a été posée.
}
routine-folded-pass = { $is_yours ->
    [yes] Tu as dû passer.
   *[no] Il fallait passer.
}
session-too-many-screens = { $most } écrans sont ouverts l'un sur l'autre : c'est la limite. Reviens d'abord en arrière.
session-lessons-left-out = Des leçons sont écartées. { $problem } « hive-tutor check PATH » liste tous les problèmes.
board-second-time-lead = Répétition.
board-second-time = Cette position est apparue deux fois. À la troisième, la partie est nulle.
board-second-time-before-reply = Ton coup a fait apparaître une position pour la deuxième fois. À la troisième, la partie est nulle.
