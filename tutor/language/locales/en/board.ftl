### What every board says, whichever activity it is in.

# The typed line shows this while it is empty. Both examples must be moves that the tutor can read.
board-move-placeholder = ant east of black queen, or wA1 bQ-
board-which-move = Which do you mean?
board-choose-piece-first = Choose a piece first, then ask where it can go.
board-point-at-stack = Point at a stack first: its top point shows its height.
board-stack-heading = From the top down. Choose a piece to try it.
# $level counts up from the table.
board-stack-level = { $level }{ "  " }{ PIECE($piece) }

## After an answer.

board-what-would-work = What would work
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

check-groups-counted = Count: { $count } { $count ->
    [one] group
   *[other] groups
}

## The session.

session-too-many-screens = { $most } screens are open, one over another, which is the limit. Go back first.
# $problem is a whole sentence, and is in English.
session-lessons-left-out = Some lessons are left out. { $problem } 'hive-tutor check PATH' lists every problem.
