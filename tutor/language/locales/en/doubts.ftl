### A doubt at a real table. The player lays blank tiles, points out a move, answers a few questions and gets a ruling.
### "You" is the player whose turn it is, and "they" is their opponent. $piece is such as "your Ant".

## Laying the tiles.

doubt-lay = Copy the shape of your hive.
doubt-lay-note = Choose a hex for each piece, or drag across them. Choose it again for a piece on top.
doubt-erase = Choose a tile to take it off.
doubt-switch = { $is_erasing ->
    [yes] Lay tiles
   *[no] Take tiles off
}
# A button, which ends the laying of tiles.
doubt-done = That is the shape
doubt-tile-count = { $count ->
    [one] { $count } tile
   *[other] { $count } tiles
}
# This follows a sign in the legend, and is said of one tile or several.
doubt-legend-apart = not joined to the rest
doubt-too-many-tiles = The game has only { $most } pieces.
doubt-too-tall = No stack can be more than { $most } high.
doubt-too-few-tiles = Lay the whole hive first. It needs tiles on at least two hexes.
doubt-not-one-hive = A hive is always one group. Join the marked tiles to the rest, or take them off.
doubt-not-a-hex = { $text } is not a hex.
doubt-address-damaged = That address is damaged: its piece does not fit its hive.

## Pointing out the move.

doubt-which-piece = Which piece is to move?
doubt-pins = { $count ->
    [0] No piece is pinned.
    [1] The marked piece is pinned: lifting it would split the hive.
   *[other] The marked pieces are pinned: lifting one would split the hive.
}
doubt-new-piece = A new piece, from the hand
doubt-change-shape = Change the shape
doubt-which-insect = { $is_theirs ->
    [yes] Which of their insects is it?
   *[no] It is your turn. Which of your insects is it?
}
doubt-insect = { NOUN($insect) }
# This and the next answer the question above. "It" is a piece whose insect is not known yet.
doubt-buried = It is underneath
doubt-theirs = It is not mine
doubt-where = Where should { PIECE($piece) } go?

## The questions.

doubt-ask-expansions = Which pieces do you play with?
doubt-ask-expansions-note = The tutor will remember.
doubt-ask-colours = What does that hex touch?
doubt-answer-colours = { $touches_theirs ->
    [yes] At least one of their pieces
   *[no] Only my own pieces
}
doubt-only-the-top = Of a stack, only the top piece counts.
doubt-ask-touched = Does your Mosquito touch any of these?
doubt-either-colour = Either colour will do.
doubt-ask-carrier = What is the piece marked "?"
# "It" is the piece that is marked "?", and "this one" is the piece that is to move.
doubt-ask-carrier-note = It may be able to relocate this one. A covered Pillbug does not count.
doubt-answer-carrier = { $insect ->
    [mosquito] My Mosquito, touching a Pillbug
   *[pillbug] My Pillbug
}
doubt-ask-last-moved = Which piece did they move last turn?
# "It" is any piece.
doubt-ask-last-moved-note = Relocating it with a Pillbug counts. Placing a new piece does not.
doubt-answer-moved = { CAPITAL($piece) }
doubt-answer-none = { $topic ->
    [touched] None of these
    [carrier] Something else
   *[last-moved] Another piece, or none
}

## The ruling.

# A headline, which is said of a move.
doubt-legal = Legal
doubt-assumptions = This assumes that the game is not over, that it is your turn, and that your Queen is down.
doubt-premise-no-pillbug = You play without the Pillbug.
# "It" is the piece that is to move, which is an $insect.
doubt-premise-no-carrier = You said that no piece of yours can relocate it there.
doubt-premise-unmoved = You said that they did not move { PIECE($piece) } last turn.
# This and the next two are buttons.
doubt-another-move = Another move
doubt-name-every-piece = Name every piece
doubt-change-expansions = Which pieces we play with
doubt-frees-needs-all = That depends on what every piece is, and whose. The editor keeps this shape for you to fill in.
doubt-point-to-the-carried = To ask about a relocation, point to the piece that would be relocated.
# "It" is the opposing piece, which is an $insect.
doubt-theirs-pinned = You move only your own pieces. It is pinned too, so even a Pillbug could not relocate it.
# "It" is the opposing piece, which is an $insect.
doubt-theirs-stacked = You move only your own pieces. It is on a stack, so even a Pillbug could not relocate it.

## These stand in for sentences of the routine that would name a blank tile.

# "It" is a Mosquito.
doubt-copies = It touches { NOUN($insect, article: "a") }, so it can move like one.
doubt-mosquito-cannot = The Mosquito cannot get there
# $piece is a Mosquito. Each of $insects is the message below.
doubt-touches-none = To get there, { PIECE($piece) } would have to copy { LIST($insects, joiner: "or") }. It touches no such piece.
doubt-an-insect = { NOUN($insect, article: "a") }
# $piece is a Mosquito.
doubt-no-insect-gets-there = No insect in this game could get there from that hex, so it does not matter what { PIECE($piece) } touches.
doubt-place-beside-opponent = That hex touches one of their pieces. A new piece may touch only its own colour.
doubt-trace-start = Start at any piece and follow shared sides.
# This follows a sign in the legend. "Its" is of the piece that is to move.
doubt-legend-leads-here = its move leads here

## These name blank tiles inside the routine's sentences, wherever those have PIECE or LIST. They get the same options.

doubt-another-piece = another piece
doubt-marked-pieces = the two marked pieces
doubt-row-of-pieces = the row of pieces
doubt-some-pieces = { $count ->
    [one] { SPELLED($count) } piece
   *[other] { SPELLED($count) } pieces
}
