### A game's turning points. What they cost is an estimate, and must be worded as one. Their facts are certain.

# To cover a piece is to climb on top of it.
turning-title = { $idea ->
    [self-pin] Pinning your own piece
    [crowded-queen] Crowding your own Queen
    [released-pin] Letting a piece go free
    [eased-attack] Giving their Queen room
    [allowed-pin] Allowing a pin
    [allowed-cover] Allowing a cover
    [missed-pin] Missing a pin
    [missed-cover] Missing a cover
    [missed-escape] Not making room for your Queen
    [missed-attack] Missing an attack
    [missed-release] Leaving a piece stuck
   *[missed-placement] Leaving a piece in hand
}

# $wins is from 15 to 100.
turning-estimate = The coach estimates that the mistake cost { $side ->
    [they] them
   *[other] { SIDE($side) }
} about { $wins } wins in 100 games.
turning-unexplained = The coach finds no simple reason why another move is better.
turning-none = The coach found no likely mistake among { SIDE($side, form: "possessive") } moves.

## "This move" is the one that was played in the game. The better move was not played.

turning-fact-on-piece = { $idea ->
    [self-pin] This move pinned { PIECE($piece) }.
    [released-pin] This move freed { PIECE($piece) }.
    [allowed-pin] After this move, { PIECE($piece) } could be pinned.
    [allowed-cover] After this move, { PIECE($piece) } could be covered.
    [missed-pin] The better move pins { PIECE($piece) }.
    [missed-cover] The better move covers { PIECE($piece) }.
    [missed-release] The better move frees { PIECE($piece) }.
   *[missed-placement] The better move brings { PIECE($piece) } into play.
}
turning-lasting-self-pin = This move pinned { PIECE($piece) }, and { GENDER($piece) ->
    [f] she
   *[n] it
} never moved again.

# $sides is from 1 to 5.
turning-fact-on-queen = { $idea ->
    [crowded-queen] This move crowded { PIECE($queen) }, with { SPELLED($sides) } of her six sides filled.
    [eased-attack] This move gave { PIECE($queen) } more room, with only { SPELLED($sides) } of her six sides filled.
    [missed-escape] The better move gives { PIECE($queen) } more room, with only { SPELLED($sides) } of her six sides filled.
   *[missed-attack] The better move closes in on { PIECE($queen) }, with { SPELLED($sides) } of her six sides filled.
}

## The legend of a turning point's picture

turning-legend-played = { PIECE($piece) } went here
turning-legend-better = { PIECE($piece) } looks better here
turning-legend-both = { PIECE($played) } went here, and { PIECE($better) } looks better here
turning-legend-source = a move begins here
