coach-gauge = { $side ->
    [you] Ta{ "\u00A0" }Reine
    [they] Sa{ "\u00A0" }Reine
    [white] Reine{ "\u00A0" }blanche
   *[black] Reine{ "\u00A0" }noire
}{ "\u00A0" }{ $dots }
coach-both-gauges = { $theirs }{ "   " }{ $yours }
coach-place-a-piece = Pose une pièce de ta main.
coach-place-the-queen = Tu dois poser ta Reine maintenant.
coach-can-win-now = Tu peux gagner tout de suite.
coach-careful = Attention !
coach-must-pass = Tu dois passer.
coach-winning-piece = Tu peux gagner en { SPELLED($turns) } { $turns ->
    [one] tour
   *[other] tours
} : { $how ->
    [placement] pose { PIECE($piece) }.
    [relocation] transporte { PIECE($piece) } (marque h).
   *[move] déplace { PIECE($piece) } (marque h).
}
coach-chosen-piece = Le coach suggère de { $how ->
    [placement] poser { PIECE($piece) }.
    [relocation] transporter { PIECE($piece) } (marque h).
   *[move] déplacer { PIECE($piece) } (marque h).
}
coach-winning-move = Tu peux gagner en { SPELLED($turns) } { $turns ->
    [one] tour
   *[other] tours
} : { $how ->
    [placement] pose { PIECE($piece) } sur la marque.
    [relocation] transporte { PIECE($piece) } (marque h) sur l'autre marque.
   *[move] déplace { PIECE($piece) } (marque h) sur l'autre marque.
}
coach-chosen-move = Le coach suggère de { $how ->
    [placement] poser { PIECE($piece) } sur la marque.
    [relocation] transporter { PIECE($piece) } (marque h) sur l'autre marque.
   *[move] déplacer { PIECE($piece) } (marque h) sur l'autre marque.
}
coach-ask-again = Redemande pour voir où.
coach-merit = { $gain ->
    [queen-down] Une fois { PIECE($piece) } en jeu, tes pièces peuvent bouger.
    [makes-room] Ce coup fait de la place autour { PIECE($piece, prep: "de") }.
    [frees] Ce coup libère { PIECE($piece) }.
    [climbs] Ce coup mène { PIECE($piece) } sur la ruche, vers la Reine adverse.
    [guards] Ce coup met { PIECE($piece) } de garde à côté de ta Reine.
    [new-attacker] Ce coup amène un nouvel attaquant, qui pourrait ensuite aller à côté de la Reine adverse.
    [aims] Après ce coup, { PIECE($piece) } pourrait aller à côté de la Reine adverse.
    [denies] Ce coup laisse à l'adversaire moins de cases où poser.
    [dodges] Ce coup évite le clouage { PIECE($piece, prep: "de") } au prochain tour.
    [approaches] Ce coup rapproche { PIECE($piece) } de la Reine adverse.
    [saves-ants] La première pièce reste souvent bloquée, et ce coup garde tes Fourmis pour plus tard.
   *[develops] Ce coup met une pièce de plus en jeu.
}
coach-would-threaten = Tu menacerais alors de gagner { $is_relocation ->
    [yes] en transportant
   *[no] avec
} { PIECE($piece) }.
coach-outlook = { $outlook ->
    [wins] Le gain est prouvé contre toute réponse.
    [saves] L'adversaire menace de gagner en { SPELLED($turns) } { $turns ->
        [one] tour
       *[other] tours
    }, et ce coup l'en empêche.
    [loses] Quoi que tu joues, l'adversaire peut forcer le gain en { SPELLED($turns) } { $turns ->
        [one] tour
       *[other] tours
    } au plus.
   *[safe] Après ce coup, l'adversaire ne peut pas forcer le gain en { SPELLED($turns) } { $turns ->
        [one] tour
       *[other] tours
    } ou moins.
}
caution-surrounds-own = Cela encercle ta propre Reine : tu perds aussitôt.
caution-can-now-win = L'adversaire peut maintenant gagner { $is_relocation ->
    [yes] en transportant
   *[no] avec
} { PIECE($piece) }.
caution-can-still-win = L'adversaire peut encore gagner { $is_relocation ->
    [yes] en transportant
   *[no] avec
} { PIECE($piece) }.
caution-crowds = Ta Reine n'a plus qu'une case libre, marquée o. Si l'adversaire la remplit, tu perds.
caution-crowded = Ton coup ne laisse à ta Reine que { $gaps ->
    [one] { $gaps } case libre
   *[other] { SPELLED($gaps) } cases libres
}.
caution-self-pin = Cela cloue { LIST($pieces) }. Ça en vaut peut-être la peine.
moment-missed = { CAPITAL(SIDE($side, verb: "has")) } raté un gain en { SPELLED($turns) }
moment-allowed = { CAPITAL(SIDE($side, verb: "has")) } concédé un gain en { SPELLED($turns) }
moment-surrounded-own = { $side ->
    [you] Tu as encerclé ta propre Reine
   *[other] { CAPITAL(SIDE($side)) } a encerclé sa propre Reine
}
moment-missed-and-allowed = { CAPITAL(SIDE($side, verb: "has")) } raté un gain en { SPELLED($missed) } et concédé un gain en { SPELLED($allowed) }
moment-missed-and-lost = { CAPITAL(SIDE($side, verb: "has")) } raté un gain en { SPELLED($missed) } et perdu aussitôt
moments-none = { $is_yours ->
    [yes] Tu n'as raté ni concédé aucun gain en { SPELLED($turns) }.
   *[no] Aucun gain en { SPELLED($turns) } n'a été raté ni concédé.
}
moments-summary = En regardant { SPELLED($turns) } { $turns ->
    [one] tour
   *[other] tours
} plus loin, { LIST($tallies, joiner: "semicolon") }.
moments-tally-missed = { SIDE($side, verb: "has") } raté { $missed }
moments-tally-allowed = { SIDE($side, verb: "has") } concédé { $allowed }
moments-tally-both = { SIDE($side, verb: "has") } raté { $missed } et concédé { $allowed }
moments-wins = { $count } { $count ->
    [one] gain
   *[other] gains
}
moments-forced = Quel que soit { $loser ->
    [you] ton choix
   *[other] le choix { SIDE($loser, prep: "de") }
} au demi-coup { $ply }, { SIDE($winner, verb: "has") } un gain en { SPELLED($turns) } { $turns ->
    [one] tour
   *[other] tours
} au plus.
moments-cleared = { CAPITAL(LIST($moves)) } { COUNT($moves) ->
    [1] n'a
   *[other] n'ont
} pas changé le résultat à cette profondeur.
moments-numbered-move = { $side ->
    [you] ton coup { $number }
   *[other] le coup { $number } { SIDE($side, prep: "de") }
}
