turning-title = { $idea ->
    [self-pin] Clouer ta propre pièce
    [crowded-queen] Serrer ta propre Reine
    [released-pin] Relâcher une pièce
    [eased-attack] Desserrer la Reine adverse
    [allowed-pin] Concéder un clouage
    [allowed-cover] Se laisser couvrir
    [missed-pin] Rater un clouage
    [missed-cover] Oublier de couvrir
    [missed-escape] Ne pas dégager ta Reine
    [missed-attack] Rater une attaque
    [missed-release] Laisser une pièce bloquée
   *[missed-placement] Laisser une pièce en main
}
turning-estimate = Le coach estime que l'erreur { $side ->
    [you] t'a coûté
   *[other] a coûté { SIDE($side, prep: "to") }
} environ { $wins } victoires sur 100 parties.
turning-unexplained = Le coach ne voit pas de raison simple qui rende un autre coup meilleur.
turning-none = Le coach n'a trouvé aucune erreur probable dans { $side ->
    [you] tes coups
   *[other] les coups { SIDE($side, prep: "de") }
}.
turning-fact-on-piece = { $idea ->
    [self-pin] Ce coup a cloué { PIECE($piece) }.
    [released-pin] Ce coup a libéré { PIECE($piece) }.
    [allowed-pin] Après ce coup, on pouvait clouer { PIECE($piece) }.
    [allowed-cover] Après ce coup, on pouvait couvrir { PIECE($piece) }.
    [missed-pin] Le meilleur coup cloue { PIECE($piece) }.
    [missed-cover] Le meilleur coup couvre { PIECE($piece) }.
    [missed-release] Le meilleur coup libère { PIECE($piece) }.
   *[missed-placement] Le meilleur coup met { PIECE($piece) } en jeu.
}
turning-lasting-self-pin = Ce coup a cloué { PIECE($piece) }, qui n'a plus jamais bougé.
turning-fact-on-queen = { $idea ->
    [crowded-queen] Ce coup a serré { PIECE($queen) } de près, avec
    [eased-attack] Ce coup a dégagé { PIECE($queen) }, avec seulement
    [missed-escape] Le meilleur coup dégage { PIECE($queen) }, avec seulement
   *[missed-attack] Le meilleur coup serre { PIECE($queen) } de près, avec
} { SPELLED($sides) } { $sides ->
    [one] côté occupé
   *[other] côtés occupés
} sur six.
turning-legend-played = { PIECE($piece) } a joué ici
turning-legend-better = { PIECE($piece) } semble mieux ici
turning-legend-both = { PIECE($played) } a joué ici, et { PIECE($better) } semble mieux ici
turning-legend-source = un coup part d'ici
