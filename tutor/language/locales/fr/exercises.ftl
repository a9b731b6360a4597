feedback-right = Bravo
feedback-not-yet = Pas encore
feedback-wrong-option = Ce n'est pas ça
hint-answer-option = La réponse : { $option }.
hint-checks-in-order = Dans l'ordre : peut-on jouer la pièce, peut-on la soulever, se déplace-t-elle ainsi, et passe-t-elle ?
quiz-prompt = Choisis une réponse
quiz-hint = Teste chaque réponse sur le plateau.
choose-prompt = Un seul de ces coups est légal. Lequel ?
choose-hint-piece = Regarde surtout { PIECE($piece) }.
choose-hint-hex = { GENDER($insect) ->
    [m] Peut-il
   *[f] Peut-elle
} atteindre la case indiquée ?
judge-prompt = { CAPITAL($move) }. Est-ce légal ?
judge-option-legal = Légal
judge-option-illegal = Illégal
judge-wrong = Eh non
judge-is-legal = C'est légal.
judge-is-illegal = C'est illégal.
judge-rule-prompt = Quelle règle l'interdit ?
judge-rule-is = La règle : { $title }.
judge-hint-piece = Regarde d'abord { PIECE($piece) } et ses voisines.
judge-hint-hexes = Regarde bien ce que montre le plateau.
marks-missed = Tu en as oublié { $missed }
marks-wrong = { $wrong } { $wrong ->
    [one] marque est fausse
   *[other] marques sont fausses
}
marks-wrong-and-missed = { $wrong } { $wrong ->
    [one] marque fausse
   *[other] marques fausses
} et { $missed } { $missed ->
    [one] oubli
   *[other] oublis
}
hint-nothing-to-mark = La réponse : il n'y en a pas. Vérifie sans rien marquer.
hint-count-to-mark = Il y en a { $count } à marquer.
hint-one-to-mark = En voici une.
hint-answer-marked = La réponse est sur le plateau.
mark-pins-prompt = Marque toutes les pièces clouées, des deux couleurs
mark-pins-hint = Soulève chaque pièce dans ta tête. Le reste forme-t-il un seul groupe ?
mark-pins-none = Aucune pièce n'est clouée.
mark-pins-empty-hex = Tu as marqué une case vide. Seule une pièce peut être clouée.
mark-pins-missed = { CAPITAL(PIECE($piece)) } est { GENDER($piece) ->
    [m] cloué
   *[f] clouée
}.
mark-pins-on-stack = { CAPITAL(PIECE($piece)) } n'est pas { GENDER($piece) ->
    [m] cloué. Il
   *[f] clouée. Elle
} est sur une pile, donc sa case reste occupée.
mark-pins-free = { CAPITAL(PIECE($piece)) } n'est pas { GENDER($piece) ->
    [m] cloué. Soulève-le
   *[f] clouée. Soulève-la
} : le reste forme encore un seul groupe.
mark-landings-prompt = Marque toutes les cases où { PIECE($piece) } peut aller
mark-landings-hint = Peut-on { GENDER($insect) ->
    [m] le
   *[f] la
} soulever ? Si oui, essaie chaque chemin.
mark-placements-prompt = Marque toutes les cases où poser { PIECE($piece) }
mark-placements-hint = Quelles cases vides ne touchent que ta couleur ?
mark-landings-missed-one = Le o montre la case oubliée.
mark-landings-missed-several = Le o montre une des cases oubliées.
mark-landings-look-on = Regarde la marque sur { PIECE($piece) }.
mark-landings-look-at = Regarde la marque { $place }.
mark-group-lifted = On soulève { PIECE($piece) }.
mark-group-prompt = Marque les pièces encore reliées { PIECE($piece, prep: "to") }, s'il y en a
mark-group-hint = Marque ses voisines, puis les leurs. Ne traverse jamais une case vide.
mark-group-empty-hex = Tu as marqué une case vide. Le parcours ne passe que par des pièces.
mark-group-not-joined = Aucune chaîne de côtés communs ne relie plus { PIECE($piece) } { PIECE($start, prep: "to") }.
mark-group-missed = Des côtés communs mènent aussi vers { PIECE($piece) }.
mark-group-count = Sans { GENDER($insect) ->
    [m] lui
   *[f] elle
}, la ruche forme { $groups } { $groups ->
    [one] groupe
   *[other] groupes
}.
mark-gate-prompt = { CAPITAL($move) } ? Une porte l'empêche. Marque ses deux montants
mark-gate-hint = À chaque pas, regarde les deux cases qui touchent à la fois le départ et l'arrivée.
practise-lift-prompt = { CAPITAL($move) } ? Étapes 1 à 3 : oublie la destination, choisis la pièce, soulève-la. Comment est sa case ?
practise-lift-option-empty = Vide
practise-lift-option-occupied = Encore occupée
practise-lift-hint = La pièce est-elle seule sur sa case, ou en haut d'une pile ?
practise-lift-wrong = Regarde encore
practise-lift-occupied = Quand on soulève { PIECE($piece) }, la pièce du dessous occupe encore la case.
practise-lift-empty = Quand on soulève { PIECE($piece) }, sa case est vide et ne relie rien.
practise-trace-step = Étape 4 : parcours la ruche.
practise-trace-right = C'est tout ce que le parcours atteint.
practise-count-prompt = Étape 5. Combien y a-t-il de groupes ?
practise-count-option = { $groups ->
    [1] Un : on peut { GENDER($insect) ->
        [m] le
       *[f] la
    } soulever
    [2] Deux : { GENDER($insect) ->
        [m] il est cloué
       *[f] elle est clouée
    }
   *[3] Trois : { GENDER($insect) ->
        [m] il est cloué
       *[f] elle est clouée
    }
}
practise-count-hint = Le parcours a-t-il atteint toutes les pièces ? Sinon, repars d'une pièce restée à l'écart.
practise-count-right = Bravo : { $groups } { $groups ->
    [one] groupe
   *[other] groupes
}
practise-count-wrong = Recompte
practise-count-wrong-reason = Soulever la pièce laisse { $groups } { $groups ->
    [one] groupe
   *[other] groupes
}.
practise-pinned = { GENDER($insect) ->
    [m] Il est cloué.
   *[f] Elle est clouée.
}
practise-free = On peut { GENDER($insect) ->
    [m] le
   *[f] la
} { $is_legal ->
    [yes] soulever.
   *[no] soulever, mais le coup échoue plus loin.
}
hint-any-move = Regarde chaque pièce qui peut bouger, et ta main. Tu peux tout essayer.
hint-use-piece = Joue { PIECE($piece) }.
hint-relocate-piece = Transporte { PIECE($piece) }.
hint-piece-in-hand = Prends { PIECE($piece) } dans ta main.
hint-put-on-star = Mets { PIECE($piece) } sur l'étoile.
hint-put-on-mark = Mets { PIECE($piece) } sur la marque.
hint-answer-move = La réponse : { $move }.
hint-answer-where = La réponse : choisis { PIECE($piece) } et demande où { GENDER($piece) ->
    [m] il
   *[f] elle
} peut aller.
try-prompt = Essaie de { $move }
try-ask-prompt = Demande : { $move }
try-hint = Tu ne risques rien : ici, on peut essayer tout coup, légal ou non.
try-other-move = Un autre coup
try-other-legal = C'est légal, mais ce n'est pas le coup demandé.
try-other-also = De plus, ce n'est pas le coup demandé.
star-prompt = { $moves ->
    [1] Atteins l'étoile
   *[other] Atteins l'étoile en { SPELLED($moves) } coups
}
star-last-prompt = Encore un coup
star-hint = Choisis une de tes pièces, puis sa destination.
star-on-the-way = Bien
star-reached = Tu as atteint l'étoile
star-too-far = C'est légal, mais l'étoile est maintenant trop loin.
star-missed = C'est légal, mais tu manques l'étoile.
star-not-a-move = C'est légal, mais ici seul un déplacement compte.
win-prompt = { $turns ->
    [1] Gagne en un coup
   *[other] Gagne en { SPELLED($turns) } tours, quoi qu'on te réponde
}
win-won = Tu as gagné
win-too-slow = L'adversaire arrive avant
win-no-threat = Pas encore de menace de gain
win-stopped = L'adversaire peut parer
win-threatened = Ton coup menaçait de gagner { $is_relocation ->
    [yes] en transportant
   *[no] avec
} { PIECE($piece) }.
win-every-reply-loses = Ton coup ne menaçait rien, mais toute réponse te laisse gagner.
win-by-their-own-move = Quoi qu'il joue, l'adversaire encercle sa propre Reine.
win-out-of-reach = { $turns ->
    [1] Tu ne peux plus gagner au prochain tour.
   *[other] Tu ne peux plus gagner dans les { SPELLED($turns) } prochains tours.
}
best-move-prompt = Trouve le meilleur coup
best-move-hint = Compte les cases libres de chaque Reine. Quelles pièces peuvent y aller ?
best-move-found = { $merit ->
    [win-in-two] Un gain en deux
    [win-in-three] Un gain en trois
   *[only-defence] La seule défense
}{ $device ->
    [pin] , par un clouage
    [gate] , par une porte
   *[none] { "" }
}
best-move-slower = Ça gagne aussi, mais il y a plus rapide
best-move-missed = Il y a un meilleur coup
best-move-others-lose = Tout autre coup perd en { SPELLED($turns) } { $turns ->
    [one] tour
   *[other] tours
} au plus.
defend-prompt = Trouve un coup qui empêche tout gain adverse { $turns ->
    [one] au prochain tour
   *[other] en { SPELLED($turns) } tours
}
defend-they-win = L'adversaire gagne en { SPELLED($turns) }
defend-safe = Après ce coup, l'adversaire ne peut pas { $turns ->
    [one] gagner au prochain tour.
   *[other] forcer le gain en { SPELLED($turns) } tours ou moins.
}
defend-hint = Après le coup de la partie, l'adversaire lance son gain { $is_relocation ->
    [yes] en transportant
   *[no] avec
} { PIECE($piece) }. Prépare-toi.
defend-answer-ready = Si l'adversaire continue { $is_attack_a_relocation ->
    [yes] en transportant
   *[no] avec
} { PIECE($attacker) }, tu peux répondre { $is_answer_a_relocation ->
    [yes] en transportant
   *[no] avec
} { PIECE($defender) }.
