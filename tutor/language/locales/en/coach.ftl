### What the coach says during a game, and of its moments afterwards.

## The line beside the board that shows how nearly each Queen is surrounded.

# $dots is six signs, one for each hex round her. The spaces do not break, so that a gauge stays on one line.
coach-gauge = { CAPITAL(SIDE($side, form: "possessive")) }{ "\u00A0" }Queen{ "\u00A0" }{ $dots }
# Each is the message above.
coach-both-gauges = { $theirs }{ "   " }{ $yours }

## At the start of the learner's turn

coach-place-a-piece = Place a piece from your hand.
coach-place-the-queen = Your Queen must be placed now.
coach-can-win-now = You can win now.
# A sentence about the opponent's threat follows this.
coach-careful = Careful!

## Hints. The first names the piece, and the second its hex too. "h" is the sign that the board puts on both.

coach-must-pass = You must pass.

# $turns counts the learner's own turns, as in "a win in two".
coach-winning-piece = { $how ->
    [placement] You can win in { SPELLED($turns) }: place { PIECE($piece) }.
    [relocation] You can win in { SPELLED($turns) }: relocate { PIECE($piece) }, marked h.
   *[move] You can win in { SPELLED($turns) }: move { PIECE($piece) }, marked h.
}
coach-chosen-piece = { $how ->
    [placement] The coach's best guess is to place { PIECE($piece) }.
    [relocation] The coach's best guess is to relocate { PIECE($piece) }, marked h.
   *[move] The coach's best guess is to move { PIECE($piece) }, marked h.
}
coach-winning-move = { $how ->
    [placement] You can win in { SPELLED($turns) }: place { PIECE($piece) } on the mark.
    [relocation] You can win in { SPELLED($turns) }: relocate { PIECE($piece) }, marked h, to the other mark.
   *[move] You can win in { SPELLED($turns) }: move { PIECE($piece) }, marked h, to the other mark.
}
coach-chosen-move = { $how ->
    [placement] The coach's best guess is to place { PIECE($piece) } on the mark.
    [relocation] The coach's best guess is to relocate { PIECE($piece) }, marked h, to the other mark.
   *[move] The coach's best guess is to move { PIECE($piece) }, marked h, to the other mark.
}

coach-ask-again = Ask again to see where.

## The reason for a hint, whose move has not been made yet.

coach-merit = { $gain ->
    [queen-down] Once { PIECE($piece) } is down, your pieces may move.
    [makes-room] This move gives { PIECE($piece) } more room.
    [frees] This move frees { PIECE($piece) }.
    [climbs] This move takes { PIECE($piece) } over the hive, towards their Queen.
    [guards] This move puts { PIECE($piece) } on guard beside your Queen.
    [new-attacker] This move brings in a new attacker, which could next go beside their Queen.
    [aims] After this move, { PIECE($piece) } could go beside their Queen.
    [denies] This move leaves them fewer hexes to place on.
    [dodges] This move saves { PIECE($piece) } from being pinned next turn.
    [approaches] This move brings { PIECE($piece) } nearer to their Queen.
    [saves-ants] The first piece often gets stuck, and this move saves your Ants for later.
   *[develops] This move brings one more piece into play.
}
coach-would-threaten = { $is_relocation ->
    [yes] You would then threaten to win by relocating { PIECE($piece) }.
   *[no] You would then threaten to win with { PIECE($piece) }.
}
# Each of these is proved.
coach-outlook = { $outlook ->
    [wins] The win is proved against every reply.
    [saves] They threaten a win in { SPELLED($turns) }, and this move stops it.
    [loses] Whatever you play, they can force a win within { SPELLED($turns) } turns.
   *[safe] After this move they cannot force a win within { SPELLED($turns) } turns.
}

## Warnings against a move that the learner has not yet confirmed

caution-surrounds-own = That surrounds your own Queen, and loses at once.
caution-can-now-win = { $is_relocation ->
    [yes] They can now win by relocating { PIECE($piece) }.
   *[no] They can now win with { PIECE($piece) }.
}
caution-can-still-win = { $is_relocation ->
    [yes] They can still win by relocating { PIECE($piece) }.
   *[no] They can still win with { PIECE($piece) }.
}
caution-crowds = That leaves your own Queen with only one gap, marked o. If they fill it, you lose.
# This is said once the move has been played.
caution-crowded = Your move left your own Queen with only { SPELLED($gaps) } gaps.
# $pieces are the learner's own. "It" is the move.
caution-self-pin = That pins { LIST($pieces) }. It may be worth the price.

## Headlines for a move that missed or allowed a forced win. Each number counts the turns of a win.

moment-missed = { CAPITAL(SIDE($side)) } missed a win in { SPELLED($turns) }
# To allow a win is to let the opponent force one.
moment-allowed = { CAPITAL(SIDE($side)) } allowed a win in { SPELLED($turns) }
moment-surrounded-own = { $side ->
    [you] You surrounded your own Queen
   *[other] { CAPITAL(SIDE($side)) } surrounded their own Queen
}
moment-missed-and-allowed = { CAPITAL(SIDE($side)) } missed a win in { SPELLED($missed) }, and allowed a win in { SPELLED($allowed) }
moment-missed-and-lost = { CAPITAL(SIDE($side)) } missed a win in { SPELLED($missed) }, and lost at once

## What the search of a whole game found

moments-none = { $is_yours ->
    [yes] No win in { SPELLED($turns) } was missed or allowed by you.
   *[no] No win in { SPELLED($turns) } was missed or allowed.
}

# $tallies holds one of the clauses below for each side that has a moment.
moments-summary = { $turns ->
    [one] Looking { SPELLED($turns) } turn ahead, { LIST($tallies, joiner: "semicolon") }.
   *[other] Looking { SPELLED($turns) } turns ahead, { LIST($tallies, joiner: "semicolon") }.
}

# In the next three, $missed and $allowed are moments-wins. Ask for another case with FORM($missed, ...).

moments-tally-missed = { SIDE($side) } missed { $missed }
moments-tally-allowed = { SIDE($side) } allowed { $allowed }
moments-tally-both = { SIDE($side) } missed { $missed } and allowed { $allowed }

# The object of "missed" or "allowed" in those clauses.
moments-wins = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}

# $turns counts the winner's turns.
moments-forced = Whatever { SIDE($loser) } played at ply { $ply }, { SIDE($winner) } could win within { SPELLED($turns) }.

# A deeper search has found that these moves were no mistakes after all. Each is worded by the next message.
moments-cleared = { CAPITAL(LIST($moves)) } did not change the result at this depth.
moments-numbered-move = { SIDE($side, form: "possessive") } move { $number }
