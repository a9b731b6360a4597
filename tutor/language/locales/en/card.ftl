### The card of all the rules, on a screen and on paper. Keep it brief: a longer card must be scrolled in a terminal.

card-title = Hive at a glance
# This leads to the lookup.
card-search = Search the rules

card-box-title = The box
card-box = Each side: 1 Queen, 2 Spiders, 2 Beetles, 3 Grasshoppers and 3 Ants.
card-start-title = Start
card-start = There is no board. White places a piece, then Black one touching it.
card-turn-title = A turn
card-turn = Place a piece, or move one of yours. Pass only if nothing is legal.
card-placing-title = Placing
# "Theirs" is the opponent's colour.
card-placing = From turn 2, on an empty hex that touches your colour and not theirs.
card-deadline-title = Deadline
card-deadline = Place your Queen on turn 2, 3 or 4. Until then, you move nothing.
card-one-hive-title = One Hive
card-one-hive = A piece is pinned, and cannot move, if lifting it splits the hive.
card-gates-title = Gates
card-gates = Freedom to Move: a slide hugs the hive, and cannot squeeze between two pieces. Nor can a climber, if they are stacks as high as it goes.
card-stacks-title = Stacks
card-stacks = Only the top piece can move, and it gives the stack its colour.
card-win-title = Win
card-win = Surround their Queen on all six sides, with pieces of either colour.
card-draw-title = Draw
card-draw = Both Queens are surrounded at once, or a position occurs three times.

# A heading. The star marks the expansion insects, of which each side has one.
card-insects = Moves (* expansion, one a side)
card-insect = { $is_expansion ->
    [yes] { NOUN($insect) }*
   *[no] { NOUN($insect) }
}
card-move = { $insect ->
    [spider] Slides exactly three hexes, visiting none twice.
    [beetle] Takes one step: on the ground, or onto, across or off the hive.
    [grasshopper] Jumps straight over one or more pieces, to the first empty hex.
    [ant] Slides any number of hexes.
    [mosquito] Copies a neighbour, but not a Mosquito. On top, it is a Beetle.
    [ladybug] Takes two steps on top of the hive, then one down.
    [pillbug] Slides one hex, or relocates a lone, unpinned neighbour of either colour to an empty hex beside itself. The piece that changed hex last turn cannot move, relocate or be relocated this turn.
   *[queen] Slides one hex.
}

## Paper has room for the routine too.

card-routine = May I move it? The routine
card-outcome = Two groups or more: it is pinned. One group: does it move that way, and does it fit?
