### What follows the steps of the routine: the summary, what would work instead, and what a move changes.
### $piece is the piece that is to be played, and $side is the side to move.

## The summary of a refusal.

summary-nowhere-to-go = { PIECE($piece) } is not pinned, but has nowhere to go.
summary-nowhere-to-place = { PIECE($piece) } cannot be placed anywhere.
# "It" is the pinned piece, which is an $insect.
summary-pin-aside-stopped = The pin aside, something else stops it here too.
# "Its" refers to the pinned piece, which is an $insect.
summary-pin-aside-landings = { $count ->
    [one] The pin aside, its move leads to { $count } hex here.
   *[other] The pin aside, its move leads to { $count } hexes here.
}
summary-pin-aside-clear = The pin aside, nothing else stops the move here.

## The summary for a piece that was asked about, and can go somewhere.

summary-placements = { $count ->
    [one] { PIECE($piece) } can be placed on { $count } hex.
   *[other] { PIECE($piece) } can be placed on { $count } hexes.
}
summary-relocations = { $count ->
    [one] { PIECE($piece) } can be relocated to { $count } hex.
   *[other] { PIECE($piece) } can be relocated to { $count } hexes.
}
summary-landings = { $count ->
    [one] { PIECE($piece) } is not pinned, and can go to { $count } hex.
   *[other] { PIECE($piece) } is not pinned, and can go to { $count } hexes.
}
summary-landings-with-relocations = { $count ->
    [one] { PIECE($piece) } is not pinned, and can go to { $count } hex, counting relocations.
   *[other] { PIECE($piece) } is not pinned, and can go to { $count } hexes, counting relocations.
}

## The summary of a legal move. With $is_borrowed, a Mosquito moves as another insect.

summary-hive-holds = The hive holds without { PIECE($piece) }.
summary-jumps = { $is_borrowed ->
    [yes] { $count ->
        [one] { CAPITAL($piece) } can leave without splitting the hive, and, as a Grasshopper, jumps over { $count } occupied hex to the first empty one.
       *[other] { CAPITAL($piece) } can leave without splitting the hive, and, as a Grasshopper, jumps over { $count } occupied hexes to the first empty one.
    }
   *[no] { $count ->
        [one] { CAPITAL($piece) } can leave without splitting the hive, and jumps over { $count } occupied hex to the first empty one.
       *[other] { CAPITAL($piece) } can leave without splitting the hive, and jumps over { $count } occupied hexes to the first empty one.
    }
}
summary-walks-over = { $is_borrowed ->
    [yes] { CAPITAL($piece) } can leave without splitting the hive, and, as a Ladybug, walks over { LIST($crossed) }, then steps down.
   *[no] { CAPITAL($piece) } can leave without splitting the hive, and walks over { LIST($crossed) }, then steps down.
}
summary-steps-onto = { $is_borrowed ->
    [yes] { CAPITAL($piece) } can leave without splitting the hive, and, as a Beetle, steps onto { PIECE($below) }.
   *[no] { CAPITAL($piece) } can leave without splitting the hive, and steps onto { PIECE($below) }.
}
summary-steps-down = { $is_borrowed ->
    [yes] { CAPITAL($piece) } can leave without splitting the hive, and, as a Beetle, steps down to the ground.
   *[no] { CAPITAL($piece) } can leave without splitting the hive, and steps down to the ground.
}
summary-slides = { $is_borrowed ->
    [yes] { $count ->
        [one] { CAPITAL($piece) } can leave without splitting the hive, and, as { NOUN($insect, article: "a") }, gets there in { $count } slide.
       *[other] { CAPITAL($piece) } can leave without splitting the hive, and, as { NOUN($insect, article: "a") }, gets there in { $count } slides.
    }
   *[no] { $count ->
        [one] { CAPITAL($piece) } can leave without splitting the hive, and gets there in { $count } slide.
       *[other] { CAPITAL($piece) } can leave without splitting the hive, and gets there in { $count } slides.
    }
}

## What would work instead. $move is one of the moves of moves.ftl, and $places are its places.

instead-nothing-frees = No single move frees { PIECE($piece) } now.
instead-freeing-moves = { $count ->
    [1] One move would free { PIECE($piece) }: { $move }.
   *[other] Any one of { $count } moves would free { PIECE($piece) }: for example, { $move }.
}
instead-of-passing = For example, { $side } can { FORM($move, mood: "infinitive") }.
instead-place-queen = Place { SIDE($side, form: "possessive") } Queen first.
instead-other-opening = Open with any other piece.
# Each of $places is a place of moves.ftl, such as "east of your Ant".
instead-only-places = { PIECE($piece) } can go only { LIST($places, joiner: "or") }.
# $count is at least 2.
instead-nearest-places = { PIECE($piece) } can go to { $count } hexes. The nearest: { LIST($places, joiner: "or") }.
# $count is at least 2.
instead-some-places = { PIECE($piece) } can go to { $count } hexes. For example: { LIST($places, joiner: "or") }.
# One of the places above, which the piece, an $insect, reaches only by being relocated.
instead-place-if-relocated = { $place } (if relocated)
# "That" is the move which has just been suggested.
instead-all-lose = But that loses the game, now or next turn.
# "It" is a Pillbug or a Mosquito, as $insect says.
instead-relocate = { $is_refused ->
    [yes] Without moving, it can still relocate { LIST($movable, joiner: "or") }.
   *[no] Without moving, it can also relocate { LIST($movable, joiner: "or") }.
}

## What a legal move changes.

change-pinned = { COUNT($pieces) ->
    [1] { LIST($pieces) } is now pinned.
   *[other] { LIST($pieces) } are now pinned.
}
change-self-pinned = { COUNT($pieces) ->
    [1] Self-pin: { LIST($pieces) } is now pinned.
   *[other] Self-pin: { LIST($pieces) } are now pinned.
}
change-released = { COUNT($pieces) ->
    [1] { LIST($pieces) } is no longer pinned.
   *[other] { LIST($pieces) } are no longer pinned.
}
change-no-pins = No pin was made or released.
change-second-time = This move brings a position round for the second time. A third time is a draw.
change-must-pass = { $side } has no legal placement or move, and must pass.
