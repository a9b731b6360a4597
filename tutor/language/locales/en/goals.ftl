### The goals that a move can be set. Each has an aim, a sentence for each way to miss it, and perhaps one for meeting it.
### An aim is an order with no capital or full stop, since a prompt can list several.

goal-prompt = { CAPITAL(LIST($aims)) }

## How the game stands after the move

goal-legal = take any legal turn
goal-ends-the-game = That is legal, but it ends the game.

goal-win = surround their Queen
goal-win-gaps-left = { $gaps ->
    [one] That is legal, but their Queen still has { $gaps } gap.
   *[other] That is legal, but their Queen still has { $gaps } gaps.
}
# In every "That is legal, but it…" of this file, "it" is the move.
goal-win-missed = That is legal, but it does not win.

goal-draw = draw the game
goal-draw-missed = That is legal, but it is not a draw.
goal-draw-met = That draws.

goal-survive = stop them winning next turn
goal-survive-lost = That is legal, but it loses at once.
goal-survive-missed = That is legal, but they can then win with { PIECE($piece) }.
goal-survive-met = They cannot win next turn.

goal-shut-out = leave them nowhere to place
goal-shut-out-missed = { $count ->
    [1] That is legal, but they can still place on the hex marked o.
   *[other] That is legal, but they can still place on the hexes marked o.
}
goal-shut-out-met = They have nowhere to place.

goal-force-pass = make them pass
goal-force-pass-missed = That is legal, but they need not pass.
goal-force-pass-met = They must pass.

## What is played. The aims that end in "-there" also say where, with a $place from the next group.

goal-place-any = place a piece from your hand
goal-place-any-there = place a piece from your hand so that it ends { $place }
goal-place-any-missed = That is legal, but it places nothing.

# In these three, $is_unique says that a side has only one such insect.
goal-place = { $is_unique ->
    [yes] place { PIECE($piece) }
   *[no] place { NOUN($piece, article: "a") }
}
goal-place-there = { $is_unique ->
    [yes] place { PIECE($piece) } so that it ends { $place }
   *[no] place { NOUN($piece, article: "a") } so that it ends { $place }
}
goal-place-missed = { $is_unique ->
    [yes] That is legal, but it does not place { PIECE($piece) }.
   *[no] That is legal, but it does not place { NOUN($piece, article: "a") }.
}

goal-move-any = move a piece that is on the table
goal-move-any-there = move a piece that is on the table so that it ends { $place }
goal-move-any-missed = That is legal, but it moves no piece on the table.

goal-move = move { PIECE($piece) }
# "It" is $piece, which ends its move there.
goal-move-there = move { PIECE($piece) } so that it ends { $place }
goal-move-missed = That is legal, but it does not move { PIECE($piece) }.

goal-relocate = relocate { PIECE($piece) }
goal-relocate-there = relocate { PIECE($piece) } so that it ends { $place }
goal-relocate-missed = That is legal, but it does not relocate { PIECE($piece) }.
goal-relocate-unaided = That is legal, but { PIECE($piece) } goes there by itself, and is not relocated.

## Where it ends. A $place is one of the first four messages here, or one of the places in moves.ftl.

# $hex is named-hex of moves.ftl: a letter, or "the star".
goal-on-named-hex = on { $hex }
goal-beside = beside { PIECE($piece) }
goal-where-the-text-says = where the text says
# Two descriptions of one hex.
goal-both-places = { $first } and { $second }

goal-reach = put a piece { $place }
goal-reach-missed = That is legal, but it does not end { $place }.
goal-reach-secret-missed = That is legal, but it ends on another hex.

## What holds a piece, or lets it go

goal-no-self-pin = make no new pin on your own pieces
goal-no-self-pin-missed = { COUNT($pieces) ->
    [1] That is legal, but { LIST($pieces) } is left pinned.
   *[other] That is legal, but { LIST($pieces) } are left pinned.
}

goal-pin = pin { PIECE($piece) }
goal-keep-pinned = keep { PIECE($piece) } pinned
goal-pin-covered = That is legal, but { PIECE($piece) } is covered, not pinned.
goal-pin-missed = That is legal, but { PIECE($piece) } is not pinned.
goal-pin-met = { CAPITAL(PIECE($piece)) } is pinned.

goal-free = free { PIECE($piece) }
goal-keep-free = keep { PIECE($piece) } unpinned
goal-free-covered = That is legal, but it leaves { PIECE($piece) } covered.
goal-free-pinned = That is legal, but it leaves { PIECE($piece) } pinned.
goal-free-met = { CAPITAL(PIECE($piece)) } is not pinned.

# In these, $piece alone pins the $prisoners.
goal-relieve = take over the pin on { LIST($prisoners) }, so that { PIECE($piece) } can leave
goal-relieve-left = That is legal, but { PIECE($piece) } should stay until another piece holds the pin.
goal-relieve-stuck = That is legal, but it leaves { PIECE($piece) } stuck.
goal-relieve-missed = That is legal, but without { PIECE($piece) }, { LIST($prisoners) } would not be pinned.
goal-relieve-met = { CAPITAL(PIECE($piece)) } can leave.

goal-cover = cover { PIECE($piece) }
goal-cover-missed = That is legal, but nothing is on top of { PIECE($piece) }.
goal-cover-met = { CAPITAL(PIECE($piece)) } is covered.

goal-stop = leave { PIECE($piece) } with no move
goal-stop-missed = That is legal, but { PIECE($piece) } can still move, as the board shows.
goal-stop-met = { CAPITAL(PIECE($piece)) } has no move this turn.

## Gates. A $destination is one of the first two messages here, or "on top of" a piece.

goal-to-named-hex = to { $hex }
goal-to-hex = to the hex { $place }

goal-gate = close a gate, so that { PIECE($piece) } cannot get { $destination }
goal-gate-open = That is legal, but { PIECE($piece) } can still get { $destination }.
goal-gate-climbed = That is legal, but { PIECE($piece) } can climb onto the piece that you put there.
goal-gate-missed = That is legal, but it is not a gate that stops { PIECE($piece) }.
goal-gate-met = A gate now stops { PIECE($piece) } getting { $destination }.

## After any goal about pins is met

goal-price = { COUNT($pieces) ->
    [1] The price: { LIST($pieces) } is now pinned.
   *[other] The price: { LIST($pieces) } are now pinned.
}
