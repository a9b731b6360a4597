idea-subject = { $subject ->
    [this-move] Ce coup
    [games-move] Le coup de la partie
   *[that] Cela
}
idea-effects = { idea-subject } { LIST($effects) }.
idea-effects-apart = { idea-subject } { $first }. De plus, ce coup { $second }.
idea-drops-queen = { idea-subject } dépose { PIECE($queen) } dans un trou.
idea-effect-on-game = { $effect ->
    [draws] encercle les deux Reines et fait partie nulle
    [shuts-out] ne laisse à l'adversaire aucune case où poser
   *[surrounds] remplit la dernière case libre
}
idea-effect-on-queen = { $effect ->
    [surrounds-own] encercle { PIECE($queen) } et perd aussitôt
    [crowds] remplit une case à côté { PIECE($queen, prep: "de") }
    [opens] ouvre une case à côté { PIECE($queen, prep: "de") }
    [moves-gap] déplace la dernière case libre { PIECE($queen, prep: "de") }
    [moves-queen] éloigne { PIECE($queen) }
    [drags-queen] transporte { PIECE($queen) }
   *[fills] remplit une case à côté { PIECE($queen, prep: "de") }
}
idea-effect-on-piece = { $effect ->
    [cuts-route] cloue { PIECE($piece) } : le chemin qui { GENDER($piece) ->
        [m] le
       *[f] la
    } contournait a disparu
    [keeps-stuck] maintient { PIECE($piece) } sur place
    [covers] couvre { PIECE($piece) }
    [freezes] gèle { PIECE($piece) } pour un tour
    [gates] ferme une porte devant { PIECE($piece) }
    [blocks] prive { PIECE($piece) } de la case qu'il lui faut
    [frees] libère { PIECE($piece) }
    [unloads] libère { PIECE($piece) } : plus rien ne dépend { GENDER($piece) ->
        [m] de lui
       *[f] d'elle
    }
    [shares-gap] change en nulle le gain avec { PIECE($piece) }
    [takes-over] reprend le clouage { PIECE($piece, prep: "de") }
    [admits] laisse { PIECE($piece) } atteindre une case jusque-là inaccessible
    [ignores] n'arrête pas { PIECE($piece) }
   *[pins] cloue { PIECE($piece) }
}
idea-effect-by-moved = { $effect ->
    [links] libère { PIECE($piece) } : { PIECE($moved) } relie aussi les groupes
   *[hangs-on] cloue { PIECE($piece) } : { PIECE($moved) } ne tient qu'à { GENDER($piece) ->
        [m] lui
       *[f] elle
    }
}
idea-effect-on-relocation = { $effect ->
    [gates] ferme une porte, si bien que { PIECE($carrier) } ne peut pas transporter { PIECE($piece) } sur la case voulue
    [admits] laisse { PIECE($carrier) } transporter { PIECE($piece) } sur une case jusque-là inaccessible
    [ignores] n'empêche pas { PIECE($carrier) } de transporter { PIECE($piece) }
   *[blocks] empêche { PIECE($carrier) } de transporter { PIECE($piece) } sur la case voulue
}
threat-by-move = { CAPITAL(PIECE($piece)) } { $is_past ->
    [yes] menaçait
   *[no] menace
} d'encercler { PIECE($queen) }.
threat-from-hand = { CAPITAL(PIECE($piece)) }, depuis la main, { $is_past ->
    [yes] menaçait
   *[no] menace
} d'encercler { PIECE($queen) }.
threat-by-relocation = { CAPITAL(PIECE($carrier)) } { $is_past ->
    [yes] menaçait
   *[no] menace
} de gagner en transportant { PIECE($piece) }.
idea-queen-cannot-run = { CAPITAL(PIECE($queen)) } fuirait bien, mais { $rule ->
    [covered] elle est couverte.
    [frozen] elle est gelée.
    [gate] une porte l'enferme.
   *[one-hive] elle est clouée.
}
idea-guard-cannot-leave = { CAPITAL(PIECE($piece)) } ferait bien de la place, mais { $rule ->
    [covered] { GENDER($piece) ->
        [m] il est couvert.
       *[f] elle est couverte.
    }
    [frozen] { GENDER($piece) ->
        [m] il est gelé.
       *[f] elle est gelée.
    }
    [gate] une porte l'enferme.
   *[one-hive] { GENDER($piece) ->
        [m] il est cloué.
       *[f] elle est clouée.
    }
}
idea-hint-draw = Peux-tu faire partie nulle ?
idea-hint-shut-out = Touche chaque case où l'adversaire pourrait poser.
idea-hint-on-queen = { $effect ->
    [opens] Fais de la place à côté { PIECE($queen, prep: "de") }.
    [moves-gap] La dernière case libre { PIECE($queen, prep: "de") } pourrait-elle être ailleurs ?
    [moves-queen] { CAPITAL(PIECE($queen)) } peut-elle s'enfuir ?
    [drags-queen] Peut-on mettre { PIECE($queen) } à un pire endroit ?
   *[fills] Remplis une case à côté { PIECE($queen, prep: "de") }, avec la pièce dont tu peux te passer.
}
idea-hint-on-piece = { $effect ->
    [hangs-on] Trouve une case qui touche { PIECE($piece) } et rien d'autre.
    [cuts-route] Supprime le chemin qui contourne { PIECE($piece) }.
    [keeps-stuck] Ne libère pas { PIECE($piece) }.
    [covers] Une pièce couverte ne peut rien faire. Regarde { PIECE($piece) }.
    [freezes] Une pièce transportée doit se reposer. Regarde { PIECE($piece) }.
    [gates] Suis le chemin { PIECE($piece, prep: "de") }. Où peux-tu fermer une porte ?
    [blocks] Où irait { PIECE($piece) }, et comment l'en empêcher ?
    [frees] Cherche comment libérer { PIECE($piece) }.
    [links] Relie les groupes que { PIECE($piece) } tient ensemble.
    [unloads] Quelle pièce dépend { PIECE($piece, prep: "de") } ? Peut-elle partir ?
    [shares-gap] Le gain avec { PIECE($piece) } pourrait-il encercler les deux Reines ?
    [takes-over] Amène une autre pièce là où elle aura besoin { PIECE($piece, prep: "de") } comme lien.
   *[pins] Cherche comment clouer { PIECE($piece) }.
}
idea-hint-on-relocation = { $effect ->
    [gates] Où { PIECE($carrier) } mettrait-il { PIECE($piece) } ? Une porte peut-elle l'en empêcher ?
   *[blocks] Où { PIECE($carrier) } mettrait-il { PIECE($piece) }, et comment l'en empêcher ?
}
idea-hint-keep = Garde { PIECE($piece) } pour la dernière case libre.
idea-hint-clear-way = Dégage d'abord son chemin.
idea-hint-threaten-first = Ne remplis pas encore de case. Prépare d'abord une menace.
idea-hint-win-by-relocation = Un transport gagne. Regarde chaque pièce qui peut être transportée.
idea-hint-win-by-placement = La Reine adverse n'a qu'une case libre. Peux-tu y poser une pièce ?
idea-hint-win-by-move = La Reine adverse n'a qu'une case libre. Quelle pièce peut y { $insect ->
    [grasshopper] sauter
    [beetle] aller d'un pas
    [ladybug] aller par le dessus
   *[other] glisser
} sans en ouvrir une autre ?
