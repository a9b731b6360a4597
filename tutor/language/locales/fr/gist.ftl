gist-legal-result = Légal. Résultat : { $headline }
gist-ruling = { $is_legal ->
    [yes] Légal
   *[no] Illégal
} : { $headline }
gist-headline-as-sentence = { $headline }.
gist-draw = Partie nulle
gist-repetition = Nulle par répétition
gist-lost = Tu as perdu
gist-won = { CAPITAL(SIDE($side, verb: "has")) } gagné
gist-both-surrounded = Les deux Reines sont encerclées.
gist-surrounded = { CAPITAL($queen) } est encerclée.
gist-stood-three-times = La même position est apparue trois fois.
gist-pinned = { CAPITAL(NOUN($insect, article: "ce")) } est { GENDER($insect) ->
    [m] cloué
   *[f] clouée
}
gist-not-pinned = { CAPITAL(NOUN($insect, article: "ce")) } n'est pas { GENDER($insect) ->
    [m] cloué
   *[f] clouée
}
gist-would-split = Cela couperait la ruche
gist-lift-splits = { GENDER($insect) ->
    [m] Soulève-le
   *[f] Soulève-la
} : la ruche forme { SPELLED($count) } groupes.
gist-lift-holds = { GENDER($insect) ->
    [m] Soulève-le
   *[f] Soulève-la
} : la ruche reste un seul groupe.
gist-pin-aside-clear = Clouage mis à part, rien d'autre ne l'arrête ici.
gist-nowhere-to-go = { CAPITAL(NOUN($insect, article: "ce")) } n'a nulle part où aller
gist-places-to-go = { CAPITAL($piece) } a { $count } { $count ->
    [one] case
   *[other] cases
} où aller
gist-places-marked = { $count ->
    [1] Elle est marquée.
   *[other] Elles sont marquées.
}
gist-can-be-relocated = { CAPITAL($carrier) } peut { GENDER($insect) ->
    [m] le
   *[f] la
} transporter.
gist-gaps-left = { CAPITAL($queen) } a { $count ->
    [1] une seule case libre
   *[other] { $count } cases libres
}
gist-must-pass = { CAPITAL(SIDE($side, verb: "must")) } passer
gist-covered = { CAPITAL($piece) } est { GENDER($piece) ->
    [m] couvert
   *[f] couverte
}
gist-now-pinned = { CAPITAL($piece) } est { GENDER($piece) ->
    [m] cloué
   *[f] clouée
}
gist-no-longer-pinned = { CAPITAL($piece) } n'est plus { GENDER($piece) ->
    [m] cloué
   *[f] clouée
}
gist-relocated = { CAPITAL($piece) } est { GENDER($piece) ->
    [m] transporté
   *[f] transportée
}
gist-moved = { CAPITAL($piece) } a bougé
gist-placed = { CAPITAL($piece) } est { GENDER($piece) ->
    [m] posé
   *[f] posée
}
gist-passed = { CAPITAL(SIDE($side, verb: "has")) } passé
gist-nothing-else-to-do = Il n'y avait rien d'autre à faire.
deed-passed = { $is_reply ->
    [yes] En réponse, { SIDE($side, verb: "has") } passé.
   *[no] { CAPITAL(SIDE($side, verb: "has")) } passé.
}
deed-placed-queen = { $is_reply ->
    [yes] En réponse, { SIDE($side, verb: "has") } posé la Reine.
   *[no] { CAPITAL(SIDE($side, verb: "has")) } posé la Reine.
}
deed-placed = { $is_reply ->
    [yes] En réponse, { SIDE($side, verb: "has") } posé { NOUN($insect, article: "un") }.
   *[no] { CAPITAL(SIDE($side, verb: "has")) } posé { NOUN($insect, article: "un") }.
}
deed-relocated = { $is_reply ->
    [yes] En réponse, { PIECE($carrier) } a transporté { PIECE($piece) }.
   *[no] { CAPITAL(PIECE($carrier)) } a transporté { PIECE($piece) }.
}
deed-jumped = { $is_reply ->
    [yes] En réponse, { PIECE($piece) }
   *[no] { CAPITAL(PIECE($piece)) }
}{ $is_copying ->
    [yes] , copiant une Sauterelle,
   *[no] { "" }
} a sauté { $count } { $count ->
    [one] pièce
   *[other] pièces
}.
deed-went-over = { $is_reply ->
    [yes] En réponse, { PIECE($piece) }
   *[no] { CAPITAL(PIECE($piece)) }
}{ $is_copying ->
    [yes] , copiant une Coccinelle,
   *[no] { "" }
} a marché sur la ruche.
deed-climbed = { $is_reply ->
    [yes] En réponse, { PIECE($piece) }
   *[no] { CAPITAL(PIECE($piece)) }
}{ $is_copying ->
    [yes] , copiant un Scarabée,
   *[no] { "" }
} a grimpé sur { PIECE($below) }.
deed-stepped-onto = { $is_reply ->
    [yes] En réponse, { PIECE($piece) } a fait un pas sur { PIECE($below) }.
   *[no] { CAPITAL(PIECE($piece)) } a fait un pas sur { PIECE($below) }.
}
deed-came-down = { $is_reply ->
    [yes] En réponse, { PIECE($piece) }
   *[no] { CAPITAL(PIECE($piece)) }
} est { GENDER($piece) ->
    [m] descendu
   *[f] descendue
}.
deed-slid = { $is_reply ->
    [yes] En réponse, { PIECE($piece) }
   *[no] { CAPITAL(PIECE($piece)) }
}{ $is_copying ->
    [yes] , copiant { NOUN($insect, article: "un") },
   *[no] { "" }
} a glissé à côté { PIECE($neighbour, prep: "de") }.
gist-play-instead = { $is_placement ->
    [yes] Pose
   *[no] Déplace
} { PIECE($other) } sur la marque.
gist-play-to-free = { $is_placement ->
    [yes] Pose
   *[no] Déplace
} { PIECE($other) } sur la marque, et { PIECE($piece) } est libre.
gist-can-go-where-marked = { CAPITAL($piece) } peut aller là où c'est marqué.
gist-loses-at-once = Mais cela perd aussitôt.
