### Why a position that was set up by hand cannot arise in play.

fault-of-start = { $flaw ->
    [white-has-not-started] White starts, but has no piece on the table.
   *[black-has-not-started] Black has no piece on the table, so White must have just one, with Black to move.
}
fault-split = The pieces form { $groups } groups, not one hive: { PIECE($stray) } is not linked to { PIECE($other) }.

# $game_type is a name such as Base+MLP.
fault-not-in-set = { PIECE($piece) } is not part of a { $game_type } game.
fault-too-many-turns = { $turns ->
    [one] { SIDE($opponent) } has too many pieces down: { SIDE($side) } has no Queen yet, and so has had { $turns } turn, and with { SIDE($mover) } to move { SIDE($opponent) } has had { $opponents_turns }.
   *[other] { SIDE($opponent) } has too many pieces down: { SIDE($side) } has no Queen yet, and so has had { $turns } turns, and with { SIDE($mover) } to move { SIDE($opponent) } has had { $opponents_turns }.
}

# $opponent is the side that does not own the piece.
fault-of-piece = { $flaw ->
    [cannot-climb] { PIECE($piece) } is on top of a piece. Only a Beetle or a Mosquito can be.
    [climbed-too-soon] { PIECE($piece) } has climbed, but no piece may move before its Queen is placed.
    [queen-overdue] { PIECE($piece) } is overdue: she must be one of { SIDE($piece, form: "possessive") } first four pieces.
    [last-moved-absent] { PIECE($piece) } is marked as last moved, but is not on the table.
    [last-moved-covered] { PIECE($piece) } is marked as last moved, but is covered.
    [last-moved-too-soon] { PIECE($piece) } is marked as last moved, but { SIDE($opponent, form: "possessive") } Queen is not placed yet.
   *[last-moved-by-nothing] { PIECE($piece) } is marked as last moved, but { SIDE($opponent) } had the last turn and has no Pillbug or Mosquito that can have put it there.
}
