### A refusal at a glance. Each mistake has a headline with no full stop, and a sentence whose id ends in "-why".
### A first lesson may show these, so they use no word that has to be taught, but for "pinned".
###
### Many sentences can open in more than one way, and $lead chooses among them:
###   [none]        is the plain sentence.
###   [pin-aside]   is for a pinned piece, when the learner asks what else would stop it.
###   [whose-turn]  is for a refused relocation of an opposing piece, in case the learner has lost track of the turn.
### $mover is the colour that is to move. $side is a colour, "you" or "they". $carrier is a piece that relocates another.

## May it be used now?

mistake-game-over = The game is over
mistake-game-drawn-why = Both Queens are surrounded, so nobody moves again.
mistake-game-won-why = { CAPITAL($queen) } is surrounded, so nobody moves again.

mistake-pass = { CAPITAL($side) } may not pass
mistake-pass-why = { CAPITAL($side) } can still place or move, and so must.

mistake-not-in-game = No such piece in this game
# $game_type is notation, such as "Base+M". $piece is a name with no owner, such as "Spider 3", and it is an $insect.
mistake-not-in-game-why = This game ({ $game_type }) has no { $piece }.

mistake-no-such-reference = That place does not exist
# "It" is the place that was typed for the move.
mistake-no-such-reference-why = It is named by { PIECE($anchor) }, which is not on the table.

# The possessive stands alone here, as in "That Ant is Black's".
mistake-other-sides-piece = That { NOUN($insect) } is { SIDE($owner, form: "possessive") }
mistake-not-your-turn = Not your turn
mistake-not-yours = That { NOUN($insect) } is not yours
mistake-out-of-turn-why = { $lead ->
    [pin-aside] The pin aside, it is { SIDE($mover, form: "possessive") } turn.
   *[none] It is { SIDE($mover, form: "possessive") } turn.
}
mistake-turn-and-far-start-why = { $lead ->
    [pin-aside] The pin aside, it is { SIDE($mover, form: "possessive") } turn, and { PIECE($carrier) } can relocate only a piece that it touches.
   *[none] It is { SIDE($mover, form: "possessive") } turn, and { PIECE($carrier) } can relocate only a piece that it touches.
}
mistake-turn-and-far-landing-why = { $lead ->
    [pin-aside] The pin aside, it is { SIDE($mover, form: "possessive") } turn, and { PIECE($carrier) } can put a piece down only beside itself.
   *[none] It is { SIDE($mover, form: "possessive") } turn, and { PIECE($carrier) } can put a piece down only beside itself.
}

mistake-queen-not-placed = The Queen is not placed yet
mistake-queen-not-placed-why = { $lead ->
    [whose-turn] It is { SIDE($mover, form: "possessive") } turn, but nothing may move until { SIDE($side, form: "possessive") } Queen is placed.
   *[none] Nothing may move until { SIDE($side, form: "possessive") } Queen is placed.
}

mistake-covered = That { NOUN($insect) } is covered
# The last "it" is the covered piece, which is an $insect.
mistake-covered-why = { $lead ->
    [whose-turn] It is { SIDE($mover, form: "possessive") } turn, but { PIECE($top) } is on top of it.
   *[none] { CAPITAL($top) } is on top of it.
}

mistake-frozen = That { NOUN($insect) } is frozen
# "It" is the frozen piece, which is an $insect.
mistake-frozen-why = { CAPITAL($side) } relocated it last turn.

## Relocating.

mistake-stacked = That { NOUN($insect) } is on a stack
mistake-stacked-why = { $lead ->
    [whose-turn] It is { SIDE($mover, form: "possessive") } turn, but only a piece that is alone on its hex can be relocated.
   *[none] Only a piece that is alone on its hex can be relocated.
}

mistake-just-moved = That { NOUN($insect) } has just moved
mistake-just-moved-why = { $lead ->
    [whose-turn] It is { SIDE($mover, form: "possessive") } turn, but the piece that moved last turn cannot be relocated.
   *[none] The piece that moved last turn cannot be relocated.
}

mistake-carrier-unavailable = The { NOUN($insect) } cannot relocate now
mistake-carrier-covered-why = { $lead ->
    [pin-aside] The pin aside, { PIECE($carrier) } is covered.
    [whose-turn] It is { SIDE($mover, form: "possessive") } turn, but { PIECE($carrier) } is covered.
   *[none] { CAPITAL($carrier) } is covered.
}
mistake-carrier-on-top-why = { $lead ->
    [pin-aside] The pin aside, { PIECE($carrier) } is on top of the hive.
    [whose-turn] It is { SIDE($mover, form: "possessive") } turn, but { PIECE($carrier) } is on top of the hive.
   *[none] { CAPITAL($carrier) } is on top of the hive.
}
mistake-carrier-frozen-why = { $lead ->
    [pin-aside] The pin aside, { PIECE($carrier) } is frozen.
    [whose-turn] It is { SIDE($mover, form: "possessive") } turn, but { PIECE($carrier) } is frozen.
   *[none] { CAPITAL($carrier) } is frozen.
}

mistake-far-start = That { NOUN($insect) } is out of reach
mistake-far-start-why = { $lead ->
    [pin-aside] The pin aside, { PIECE($carrier) } can relocate only a piece that it touches.
   *[none] { CAPITAL($carrier) } can relocate only a piece that it touches.
}

mistake-far-landing = Too far from the { NOUN($insect) }
mistake-far-landing-why = { $lead ->
    [pin-aside] The pin aside, { PIECE($carrier) } can put a piece down only beside itself.
    [whose-turn] It is { SIDE($mover, form: "possessive") } turn, but { PIECE($carrier) } can put a piece down only beside itself.
   *[none] { CAPITAL($carrier) } can put a piece down only beside itself.
}

# "It" is a Pillbug or a Mosquito, as $insect says.
mistake-can-relocate-that = It can still relocate { PIECE($neighbour) }: choose that piece first, then where it lands.
# "It" is a Pillbug or a Mosquito, as $insect says.
mistake-can-relocate-another = It can still relocate a different neighbour: choose that piece first, then where it lands.
# "It" is a Pillbug or a Mosquito, as $insect says.
mistake-can-relocate = It can still relocate a neighbour.

## Placing.

mistake-queen-too-soon = Too soon for the Queen
mistake-queen-too-soon-why = She may not be { SIDE($side, form: "possessive") } first piece. { queen-first-is-tournament-rule }

mistake-queen-due = The Queen cannot wait
mistake-queen-due-why = This is { SIDE($side, form: "possessive") } fourth turn, so she must be placed now.

mistake-touches-opponent = That touches { SIDE($opponent, form: "possessive") } piece
mistake-touches-opponent-why = A new piece may touch only its own colour.

mistake-place-apart = That is too far out
mistake-place-apart-why = A new piece must touch the hive.

## A hex that is wrong in itself.

mistake-hex-taken = A piece is already there
mistake-place-on-piece-why = A new piece cannot go on top of { PIECE($occupant) }.
mistake-relocated-on-top-why = { $lead ->
    [pin-aside] The pin aside, a relocated piece must be put down on the table.
    [whose-turn] It is { SIDE($mover, form: "possessive") } turn, but a relocated piece must be put down on the table.
   *[none] A relocated piece must be put down on the table.
}
mistake-no-beetle-to-copy-why = { $lead ->
    [pin-aside] The pin aside, { PIECE($piece) } touches no Beetle to copy, so it cannot end on top.
   *[none] { CAPITAL($piece) } touches no Beetle to copy, so it cannot end on top.
}
mistake-cannot-climb-why = { $lead ->
    [pin-aside] The pin aside, { NOUN($insect, article: "a") } cannot end on top of { PIECE($occupant) }.
   *[none] { CAPITAL(NOUN($insect, article: "a")) } cannot end on top of { PIECE($occupant) }.
}

mistake-goes-nowhere = That goes nowhere
mistake-goes-nowhere-why = { $lead ->
    [pin-aside] The pin aside, a piece may not end where it began.
    [whose-turn] It is { SIDE($mover, form: "possessive") } turn, but a piece may not end where it began.
   *[none] A piece may not end where it began.
}

mistake-off-hive = That leaves the hive
mistake-off-hive-why = { $lead ->
    [pin-aside] The pin aside, there, { PIECE($piece) } would touch no other piece.
    [whose-turn] It is { SIDE($mover, form: "possessive") } turn, but there, { PIECE($piece) } would touch no other piece.
   *[none] There, { PIECE($piece) } would touch no other piece.
}

## How each insect moves. With $is_copying, "it" is a Mosquito.

mistake-step = Too far for { NOUN($insect, article: "a") }
# $distance counts the steps to the hex that was tried, and is at least 2.
mistake-step-why = { $is_copying ->
    [yes] { $lead ->
        [pin-aside] The pin aside, copying { NOUN($insect, article: "a") }, it takes one step, and that is { $distance } away.
       *[none] Copying { NOUN($insect, article: "a") }, it takes one step, and that is { $distance } away.
    }
   *[no] { $lead ->
        [pin-aside] The pin aside, { NOUN($insect, article: "a") } takes one step, and that is { $distance } away.
       *[none] { CAPITAL(NOUN($insect, article: "a")) } takes one step, and that is { $distance } away.
    }
}

mistake-spider = { $is_too_near ->
    [yes] Too near for a Spider
   *[no] Too far for a Spider
}
# $count is how many steps it would take to reach the hex that was tried.
mistake-spider-why = { $is_copying ->
    [yes] { $lead ->
        [pin-aside] The pin aside, copying a Spider, it takes exactly 3 steps, and that takes { $count }.
       *[none] Copying a Spider, it takes exactly 3 steps, and that takes { $count }.
    }
   *[no] { $lead ->
        [pin-aside] The pin aside, a Spider takes exactly 3 steps, and that takes { $count }.
       *[none] A Spider takes exactly 3 steps, and that takes { $count }.
    }
}

mistake-no-way-out = There is no way out
mistake-no-way-out-why = { $lead ->
    [pin-aside] The pin aside, { PIECE($piece) } is walled in, and keeps to the ground.
   *[none] { CAPITAL($piece) } is walled in, and keeps to the ground.
}

mistake-no-way-in = There is no way in
mistake-no-way-in-why = { $lead ->
    [pin-aside] The pin aside, that hole is walled in, and { PIECE($piece) } keeps to the ground.
   *[none] That hole is walled in, and { PIECE($piece) } keeps to the ground.
}

mistake-crooked = That is not a straight line
mistake-crooked-why = { $is_copying ->
    [yes] { $lead ->
        [pin-aside] The pin aside, copying a Grasshopper, it jumps straight, out through one of its sides.
       *[none] Copying a Grasshopper, it jumps straight, out through one of its sides.
    }
   *[no] { $lead ->
        [pin-aside] The pin aside, a Grasshopper jumps straight, out through one of its sides.
       *[none] A Grasshopper jumps straight, out through one of its sides.
    }
}

mistake-long-jump = That jump is too long
# $last is the last piece of the row that is jumped.
mistake-long-jump-why = { $is_copying ->
    [yes] { $lead ->
        [pin-aside] The pin aside, copying a Grasshopper, it must stop as soon as it can, just past { PIECE($last) }.
       *[none] Copying a Grasshopper, it must stop as soon as it can, just past { PIECE($last) }.
    }
   *[no] { $lead ->
        [pin-aside] The pin aside, a Grasshopper must stop as soon as it can, just past { PIECE($last) }.
       *[none] A Grasshopper must stop as soon as it can, just past { PIECE($last) }.
    }
}

mistake-no-jump = There is nothing to jump
mistake-no-jump-why = { $is_copying ->
    [yes] { $lead ->
        [pin-aside] The pin aside, copying a Grasshopper, it must jump over a piece that it touches.
       *[none] Copying a Grasshopper, it must jump over a piece that it touches.
    }
   *[no] { $lead ->
        [pin-aside] The pin aside, a Grasshopper must jump over a piece that it touches.
       *[none] A Grasshopper must jump over a piece that it touches.
    }
}

mistake-ladybug = A Ladybug cannot get there
mistake-ladybug-why = { $is_copying ->
    [yes] { $lead ->
        [pin-aside] The pin aside, copying a Ladybug, it takes exactly two steps on top, then one down.
       *[none] Copying a Ladybug, it takes exactly two steps on top, then one down.
    }
   *[no] { $lead ->
        [pin-aside] The pin aside, a Ladybug takes exactly two steps on top, then one down.
       *[none] A Ladybug takes exactly two steps on top, then one down.
    }
}

mistake-nothing-to-copy = There is nothing to copy
mistake-nothing-to-copy-why = { $lead ->
    [pin-aside] The pin aside, { PIECE($piece) } touches only the other Mosquito.
   *[none] { CAPITAL($piece) } touches only the other Mosquito.
}

mistake-mosquito-on-top = Too far from up there
# $distance counts the steps to the hex that was tried, and is at least 2.
mistake-mosquito-on-top-why = { $lead ->
    [pin-aside] The pin aside, on top of the hive a Mosquito takes one step, and that is { $distance } away.
   *[none] On top of the hive a Mosquito takes one step, and that is { $distance } away.
}

## Gates and contact. $posts are the two pieces that make a gate.

mistake-loses-touch = That step loses touch
mistake-loses-touch-why = { $lead ->
    [pin-aside] The pin aside, on the way, { PIECE($piece) } would have no piece to hold on to.
    [whose-turn] It is { SIDE($mover, form: "possessive") } turn, but on the way, { PIECE($piece) } would have no piece to hold on to.
   *[none] On the way, { PIECE($piece) } would have no piece to hold on to.
}

mistake-gate = That gap is too narrow
mistake-gate-why = { $lead ->
    [pin-aside] The pin aside, { PIECE($piece) } cannot squeeze between { LIST($posts) }.
    [whose-turn] It is { SIDE($mover, form: "possessive") } turn, but { PIECE($piece) } cannot squeeze between { LIST($posts) }.
   *[none] { CAPITAL($piece) } cannot squeeze between { LIST($posts) }.
}

mistake-high-gate = Those stacks are too tall
mistake-high-gate-why = { $lead ->
    [pin-aside] The pin aside, { PIECE($piece) } cannot pass between the stacks topped by { LIST($posts) }.
    [whose-turn] It is { SIDE($mover, form: "possessive") } turn, but { PIECE($piece) } cannot pass between the stacks topped by { LIST($posts) }.
   *[none] { CAPITAL($piece) } cannot pass between the stacks topped by { LIST($posts) }.
}

# Two posts that are alike stand in the list of posts as this one item, such as "your Ants".
mistake-like-posts = { SIDE($piece, form: "possessive") } { NOUN($piece, form: "plural") }
