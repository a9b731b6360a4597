### What is written on a board, and under it.

## Each of these follows a sign in the legend under a board, and says what the sign means. Most stand for several
## pieces or hexes at once.

# An adjective in this group agrees with the word for a piece or a hex, never with one insect.
legend-pinned = pinned
legend-freed = no longer pinned
legend-frozen = frozen
# The sign is on a Queen.
legend-surrounded = surrounded
legend-played-last = { PIECE($piece) } was played last
# The piece that was played last, which is an $insect, came from the hex with this sign.
legend-came-from = it came from here
# The piece with this sign relocated the piece that was played last, which is an $insect.
legend-carried-it = relocated it
legend-underneath = { PIECE($piece) }, underneath
legend-lifted = { PIECE($piece) }, lifted
legend-landing = can go here
legend-refused = cannot go here
legend-destination = the destination
legend-by-relocation = only by relocation
# The sign is on the Pillbug or Mosquito that does the relocating.
legend-carrier = relocates
# The sign is on the piece that a Mosquito copies.
legend-copied = copied
legend-queen-could-go = the Queen could go here
# The sign is on the one empty hex that is left beside a Queen.
legend-last-hex = the last gap
# The sign is on a hex that a move has opened.
legend-opened = opened
legend-now-in-reach = now in reach
legend-traced = reached by the trace
legend-marked-rightly = marked rightly
legend-marked-wrongly = marked wrongly
# The learner should have marked this hex. The word is also written on the board beside it.
legend-missed = missed

## Each of these is written on the board, on an empty hex beside what it is about. It is broken into lines at spaces,
## and a hex is about seven letters wide.

# It stands on the hex from which a piece has been lifted.
label-empty-hex = empty
label-group = Group { $number }
label-one-group = 1 group
# It stands by the pieces that a trace did not reach.
label-cut-off = cut off
label-game-over = game over
# It stands by a step on which a piece would lose touch with the hive.
label-nothing-to-hold = nothing to hold
# It stands by the first empty hex in a Grasshopper's line.
label-stop-here = stop here
label-nothing-to-jump = nothing to jump

## These stand by a hex that was refused.

label-not-yet = not yet
label-not-now = not now
# The hex touches no piece.
label-alone = alone
label-same-place = same place
label-too-far = too far
# A Spider needs another number of steps than three to get there.
label-not-three = not 3
label-not-in-line = not in line
label-no-route = no route

## These stand by the pieces that are the reason for a refusal.

# An adjective in this group agrees with the word for a piece, never with one insect.
label-out-of-turn = out of turn
label-frozen = frozen
label-on-a-stack = on a stack
label-just-moved = just moved
# It stands by the opposing pieces that a new piece would touch.
label-touches = touches
# It stands by a hex that is occupied.
label-taken = taken
label-taken-for-new-piece = taken: no new { NOUN($insect) }
label-wall = wall
label-nothing-to-copy = nothing to copy
label-covered = { NOUN($insect) } covered
label-cannot-relocate = cannot relocate
