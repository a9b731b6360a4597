### What every board says, whichever activity it is in.

# The typed line shows this while it is empty.
board-move-placeholder = { typed-example-beside }
board-which-move = Which do you mean?
# Three answers to that question, after a tap that may be part of a relocation.
board-relocate = Relocate { PIECE($piece) }
board-climb-onto = Climb onto { PIECE($piece) }
board-move-carrier = Move { PIECE($piece) } instead
board-choose-piece-first = Choose a piece first, then ask where it can go.
board-point-at-stack = Point at a stack first: its top point shows its height.
board-stack-heading = From the top down. Choose a piece to try it.
# $level counts up from the table.
board-stack-level = { $level }{ "  " }{ PIECE($piece) }

## After an answer.

board-what-would-work = What would work
# "It" is the pinned piece, which is an $insect.
board-what-frees-it = What frees it
board-go-on = Go on
board-try-again = Try again

## The choices for a piece that has been chosen twice.

# "It" is $piece.
board-put-back = Put it back
# "It" is $piece.
board-ask-where = Ask where it can go
board-go-nowhere = Try a move that goes nowhere
# "Its" is of $piece.
board-look-inside = Look inside its stack

## The routine's checklist.

# "Count" is the name of the routine's fifth step, as in step-word.
check-groups-counted = Count: { $count } { $count ->
    [one] group
   *[other] groups
}

# One row stands for the five steps when a piece is placed. The second is for where there is little room.
check-nothing-lifted = Nothing is lifted
check-no-lift = No lift

## One line that stands for the whole checklist, after a legal move in a game or a puzzle.

routine-folded-move = { $is_yours ->
    [yes] Your move kept the hive whole.
   *[no] That move kept the hive whole.
}
routine-folded-placement = { $is_yours ->
    [yes] You placed a piece.
   *[no] A piece was placed.
}
routine-folded-pass = { $is_yours ->
    [yes] You had to pass.
   *[no] The pass was forced.
}

## The session.

session-too-many-screens = { $most } screens are open, one over another, which is the limit. Go back first.
# $problem is a whole sentence, and is in English.
session-lessons-left-out = Some lessons are left out. { $problem } 'hive-tutor check PATH' lists every problem.

## Repetition.

# This is in bold before either of the next two.
board-second-time-lead = Repetition.
board-second-time = This position has now occurred twice. A third time is a draw.
board-second-time-before-reply = Your move brought a position round for the second time. A third time is a draw.
