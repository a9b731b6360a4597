mistake-game-over = La partie est finie
mistake-game-drawn-why = Les deux Reines sont encerclées : plus personne ne joue.
mistake-game-won-why = { CAPITAL($queen) } est encerclée : plus personne ne joue.
mistake-pass = { CAPITAL(SIDE($side, verb: "cannot")) } pas passer
mistake-pass-why = { CAPITAL(SIDE($side, verb: "can")) } encore poser ou déplacer : il faut donc jouer.
mistake-not-in-game = Pièce absente de ce jeu
mistake-not-in-game-why = Ce jeu ({ $game_type }) n'a { GENDER($insect) ->
    [m] aucun
   *[f] aucune
} { $piece }.
mistake-no-such-reference = Cet endroit n'existe pas
mistake-no-such-reference-why = Son repère est { PIECE($anchor) }, qui n'est pas sur la table.
mistake-other-sides-piece = { CAPITAL(NOUN($insect, article: "ce")) } est { SIDE($owner, prep: "to") }
mistake-not-your-turn = Ce n'est pas ton tour
mistake-not-yours = { CAPITAL(NOUN($insect, article: "ce")) } n'est pas à toi
mistake-out-of-turn-why = { $lead ->
    [pin-aside] Clouage mis à part, c'est { SIDE($mover, prep: "to") } de jouer.
   *[none] C'est { SIDE($mover, prep: "to") } de jouer.
}
mistake-turn-and-far-start-why = { $lead ->
    [pin-aside] Clouage mis à part, c'est { SIDE($mover, prep: "to") } de jouer, et { PIECE($carrier) } ne transporte qu'une pièce qu'il touche.
   *[none] C'est { SIDE($mover, prep: "to") } de jouer, et { PIECE($carrier) } ne transporte qu'une pièce qu'il touche.
}
mistake-turn-and-far-landing-why = { $lead ->
    [pin-aside] Clouage mis à part, c'est { SIDE($mover, prep: "to") } de jouer, et { PIECE($carrier) } ne dépose une pièce qu'à côté de lui.
   *[none] C'est { SIDE($mover, prep: "to") } de jouer, et { PIECE($carrier) } ne dépose une pièce qu'à côté de lui.
}
mistake-queen-not-placed = La Reine n'est pas posée
mistake-queen-not-placed-why = { $lead ->
    [whose-turn] C'est { SIDE($mover, prep: "to") } de jouer, mais rien ne bouge tant que { SIDE($side, form: "queen") } n'est pas posée.
   *[none] Rien ne bouge tant que { SIDE($side, form: "queen") } n'est pas posée.
}
mistake-covered = { CAPITAL(NOUN($insect, article: "ce")) } est { GENDER($insect) ->
    [m] couvert
   *[f] couverte
}
mistake-covered-why = { $lead ->
    [whose-turn] C'est { SIDE($mover, prep: "to") } de jouer, mais { PIECE($top) } est sur { GENDER($insect) ->
        [m] lui
       *[f] elle
    }.
   *[none] { CAPITAL(PIECE($top)) } est sur { GENDER($insect) ->
        [m] lui
       *[f] elle
    }.
}
mistake-frozen = { CAPITAL(NOUN($insect, article: "ce")) } est { GENDER($insect) ->
    [m] gelé
   *[f] gelée
}
mistake-frozen-why = { $side ->
    [you] Tu l'as
   *[other] { CAPITAL(SIDE($side)) } l'a
} { GENDER($insect) ->
    [m] transporté
   *[f] transportée
} au dernier tour.
mistake-stacked = { CAPITAL(NOUN($insect, article: "ce")) } est sur une pile
mistake-stacked-why = { $lead ->
    [whose-turn] C'est { SIDE($mover, prep: "to") } de jouer, mais on ne transporte qu'une pièce seule sur sa case.
   *[none] On ne transporte qu'une pièce seule sur sa case.
}
mistake-just-moved = { CAPITAL(NOUN($insect, article: "ce")) } vient de bouger
mistake-just-moved-why = { $lead ->
    [whose-turn] C'est { SIDE($mover, prep: "to") } de jouer, mais la pièce qui a bougé au dernier tour ne peut pas être transportée.
   *[none] La pièce qui a bougé au dernier tour ne peut pas être transportée.
}
mistake-carrier-unavailable = { CAPITAL(NOUN($insect, article: "le")) } ne peut pas transporter
mistake-carrier-covered-why = { $lead ->
    [pin-aside] Clouage mis à part, { PIECE($carrier) } est couvert.
    [whose-turn] C'est { SIDE($mover, prep: "to") } de jouer, mais { PIECE($carrier) } est couvert.
   *[none] { CAPITAL(PIECE($carrier)) } est couvert.
}
mistake-carrier-on-top-why = { $lead ->
    [pin-aside] Clouage mis à part, { PIECE($carrier) } est sur la ruche.
    [whose-turn] C'est { SIDE($mover, prep: "to") } de jouer, mais { PIECE($carrier) } est sur la ruche.
   *[none] { CAPITAL(PIECE($carrier)) } est sur la ruche.
}
mistake-carrier-frozen-why = { $lead ->
    [pin-aside] Clouage mis à part, { PIECE($carrier) } est gelé.
    [whose-turn] C'est { SIDE($mover, prep: "to") } de jouer, mais { PIECE($carrier) } est gelé.
   *[none] { CAPITAL(PIECE($carrier)) } est gelé.
}
mistake-far-start = { CAPITAL(NOUN($insect, article: "ce")) } est hors de portée
mistake-far-start-why = { $lead ->
    [pin-aside] Clouage mis à part, { PIECE($carrier) } ne transporte qu'une pièce qu'il touche.
   *[none] { CAPITAL(PIECE($carrier)) } ne transporte qu'une pièce qu'il touche.
}
mistake-far-landing = Trop loin { NOUN($insect, article: "du") }
mistake-far-landing-why = { $lead ->
    [pin-aside] Clouage mis à part, { PIECE($carrier) } ne dépose une pièce qu'à côté de lui.
    [whose-turn] C'est { SIDE($mover, prep: "to") } de jouer, mais { PIECE($carrier) } ne dépose une pièce qu'à côté de lui.
   *[none] { CAPITAL(PIECE($carrier)) } ne dépose une pièce qu'à côté de lui.
}
mistake-can-relocate-that = Il peut quand même transporter { PIECE($neighbour) } : choisis d'abord cette pièce, puis son arrivée.
mistake-can-relocate-another = Il peut quand même transporter une autre voisine : choisis d'abord cette pièce, puis son arrivée.
mistake-can-relocate = Il peut quand même transporter une pièce voisine.
mistake-queen-too-soon = Trop tôt pour la Reine
mistake-queen-too-soon-why = Elle ne peut pas être { SIDE($side, form: "first") }. { queen-first-is-tournament-rule }
mistake-queen-due = La Reine ne peut pas attendre
mistake-queen-due-why = C'est { SIDE($side, form: "fourth") } : il faut la poser maintenant.
mistake-touches-opponent = Ça touche { $opponent ->
    [you] une de tes pièces
    [they] une pièce adverse
    [white] une pièce blanche
   *[black] une pièce noire
}
mistake-touches-opponent-why = Une nouvelle pièce ne peut toucher que sa couleur.
mistake-place-apart = C'est trop à l'écart
mistake-place-apart-why = Une nouvelle pièce doit toucher la ruche.
mistake-hex-taken = Il y a déjà une pièce
mistake-place-on-piece-why = Une nouvelle pièce ne peut pas aller sur { PIECE($occupant) }.
mistake-relocated-on-top-why = { $lead ->
    [pin-aside] Clouage mis à part, une pièce transportée doit être déposée sur la table.
    [whose-turn] C'est { SIDE($mover, prep: "to") } de jouer, mais une pièce transportée doit être déposée sur la table.
   *[none] Une pièce transportée doit être déposée sur la table.
}
mistake-no-beetle-to-copy-why = { $lead ->
    [pin-aside] Clouage mis à part, { PIECE($piece) } ne touche aucun Scarabée à copier : il ne peut donc pas finir sur une pièce.
   *[none] { CAPITAL(PIECE($piece)) } ne touche aucun Scarabée à copier : il ne peut donc pas finir sur une pièce.
}
mistake-cannot-climb-why = { $lead ->
    [pin-aside] Clouage mis à part, { NOUN($insect, article: "un") } ne peut pas finir sur { PIECE($occupant) }.
   *[none] { CAPITAL(NOUN($insect, article: "un")) } ne peut pas finir sur { PIECE($occupant) }.
}
mistake-goes-nowhere = Ça ne va nulle part
mistake-goes-nowhere-why = { $lead ->
    [pin-aside] Clouage mis à part, une pièce ne peut pas finir là où elle a commencé.
    [whose-turn] C'est { SIDE($mover, prep: "to") } de jouer, mais une pièce ne peut pas finir là où elle a commencé.
   *[none] Une pièce ne peut pas finir là où elle a commencé.
}
mistake-off-hive = Ça quitte la ruche
mistake-off-hive-why = { $lead ->
    [pin-aside] Clouage mis à part, là, { PIECE($piece) } ne toucherait aucune autre pièce.
    [whose-turn] C'est { SIDE($mover, prep: "to") } de jouer, mais là, { PIECE($piece) } ne toucherait aucune autre pièce.
   *[none] Là, { PIECE($piece) } ne toucherait aucune autre pièce.
}
mistake-step = Trop loin pour { NOUN($insect, article: "un") }
mistake-step-why = { $is_copying ->
    [yes] { $lead ->
        [pin-aside] Clouage mis à part, en copiant { NOUN($insect, article: "un") }, il
       *[none] En copiant { NOUN($insect, article: "un") }, il
    }
   *[no] { $lead ->
        [pin-aside] Clouage mis à part, { NOUN($insect, article: "un") }
       *[none] { CAPITAL(NOUN($insect, article: "un")) }
    }
} fait un seul pas, et c'est à { $distance } pas.
mistake-spider = Trop { $is_too_near ->
    [yes] près
   *[no] loin
} pour une Araignée
mistake-spider-why = { $is_copying ->
    [yes] { $lead ->
        [pin-aside] Clouage mis à part, en copiant une Araignée, il
       *[none] En copiant une Araignée, il
    }
   *[no] { $lead ->
        [pin-aside] Clouage mis à part, une Araignée
       *[none] Une Araignée
    }
} fait exactement 3 pas, et là il en faut { $count }.
mistake-no-way-out = Il n'y a pas de sortie
mistake-no-way-out-why = { $lead ->
    [pin-aside] Clouage mis à part, { PIECE($piece) }
   *[none] { CAPITAL(PIECE($piece)) }
} est { GENDER($piece) ->
    [m] emmuré
   *[f] emmurée
} et reste au sol.
mistake-no-way-in = Il n'y a pas d'entrée
mistake-no-way-in-why = { $lead ->
    [pin-aside] Clouage mis à part, ce trou est fermé de tous côtés, et { PIECE($piece) } reste au sol.
   *[none] Ce trou est fermé de tous côtés, et { PIECE($piece) } reste au sol.
}
mistake-crooked = Ce n'est pas en ligne droite
mistake-crooked-why = { $is_copying ->
    [yes] { $lead ->
        [pin-aside] Clouage mis à part, en copiant une Sauterelle, il
       *[none] En copiant une Sauterelle, il
    }
   *[no] { $lead ->
        [pin-aside] Clouage mis à part, une Sauterelle
       *[none] Une Sauterelle
    }
} saute tout droit, par un de ses côtés.
mistake-long-jump = Ce saut est trop long
mistake-long-jump-why = { $is_copying ->
    [yes] { $lead ->
        [pin-aside] Clouage mis à part, en copiant une Sauterelle, il
       *[none] En copiant une Sauterelle, il
    }
   *[no] { $lead ->
        [pin-aside] Clouage mis à part, une Sauterelle
       *[none] Une Sauterelle
    }
} doit s'arrêter dès que possible, juste après { PIECE($last) }.
mistake-no-jump = Il n'y a rien à sauter
mistake-no-jump-why = { $is_copying ->
    [yes] { $lead ->
        [pin-aside] Clouage mis à part, en copiant une Sauterelle, il doit sauter une pièce qu'il touche.
       *[none] En copiant une Sauterelle, il doit sauter une pièce qu'il touche.
    }
   *[no] { $lead ->
        [pin-aside] Clouage mis à part, une Sauterelle doit sauter une pièce qu'elle touche.
       *[none] Une Sauterelle doit sauter une pièce qu'elle touche.
    }
}
mistake-ladybug = Impossible pour une Coccinelle
mistake-ladybug-why = { $is_copying ->
    [yes] { $lead ->
        [pin-aside] Clouage mis à part, en copiant une Coccinelle, il
       *[none] En copiant une Coccinelle, il
    }
   *[no] { $lead ->
        [pin-aside] Clouage mis à part, une Coccinelle
       *[none] Une Coccinelle
    }
} fait exactement deux pas sur la ruche, puis un pour descendre.
mistake-nothing-to-copy = Il n'y a rien à copier
mistake-nothing-to-copy-why = { $lead ->
    [pin-aside] Clouage mis à part, { PIECE($piece) } ne touche que l'autre Moustique.
   *[none] { CAPITAL(PIECE($piece)) } ne touche que l'autre Moustique.
}
mistake-mosquito-on-top = Trop loin de là-haut
mistake-mosquito-on-top-why = { $lead ->
    [pin-aside] Clouage mis à part, sur la ruche, un Moustique fait un seul pas, et c'est à { $distance } pas.
   *[none] Sur la ruche, un Moustique fait un seul pas, et c'est à { $distance } pas.
}
mistake-loses-touch = Ce pas perd le contact
mistake-loses-touch-why = { $lead ->
    [pin-aside] Clouage mis à part, en chemin, { PIECE($piece) } n'aurait aucune pièce à laquelle se tenir.
    [whose-turn] C'est { SIDE($mover, prep: "to") } de jouer, mais en chemin, { PIECE($piece) } n'aurait aucune pièce à laquelle se tenir.
   *[none] En chemin, { PIECE($piece) } n'aurait aucune pièce à laquelle se tenir.
}
mistake-gate = Ce passage est trop étroit
mistake-gate-why = { $lead ->
    [pin-aside] Clouage mis à part, { PIECE($piece) } ne peut pas se faufiler entre { LIST($posts) }.
    [whose-turn] C'est { SIDE($mover, prep: "to") } de jouer, mais { PIECE($piece) } ne peut pas se faufiler entre { LIST($posts) }.
   *[none] { CAPITAL(PIECE($piece)) } ne peut pas se faufiler entre { LIST($posts) }.
}
mistake-high-gate = Ces piles sont trop hautes
mistake-high-gate-why = { $lead ->
    [pin-aside] Clouage mis à part, { PIECE($piece) } ne peut pas passer entre les piles coiffées par { LIST($posts) }.
    [whose-turn] C'est { SIDE($mover, prep: "to") } de jouer, mais { PIECE($piece) } ne peut pas passer entre les piles coiffées par { LIST($posts) }.
   *[none] { CAPITAL(PIECE($piece)) } ne peut pas passer entre les piles coiffées par { LIST($posts) }.
}
mistake-like-posts = { OWNER($piece) ->
    [you] tes { NOUN($piece, form: "plural") }
    [white] les { NOUN($piece, form: "plural") } { GENDER($piece) ->
        [m] blancs
       *[f] blanches
    }
    [black] les { NOUN($piece, form: "plural") } { GENDER($piece) ->
        [m] noirs
       *[f] noires
    }
   *[they] les { NOUN($piece, form: "plural") } adverses
}
