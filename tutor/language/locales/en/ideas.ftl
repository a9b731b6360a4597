### The idea behind a move: what it does, what it threatens, and hints at it.

## Sentences about what a move does. Each effect in them is a predicate from the next group, and a translation can ask
## for another form of it, as in FORM($second, order: "inverted").

# The subject of these sentences, which is the move.
idea-subject = { $subject ->
    [this-move] This move
    [games-move] The move in the game
   *[that] That
}

# $effects holds one predicate or two.
idea-effects = { idea-subject } { LIST($effects) }.

# Two predicates, of which at least one ends with a reason, so that "and" cannot follow it.
idea-effects-apart = { idea-subject } { $first }. It also { $second }.

# The Queen is relocated to a hex with six neighbours.
idea-drops-queen = { idea-subject } drops { PIECE($queen) } into a hole.

## Predicates. Their subject is always one move, and they are always in the present tense.

idea-effect-on-game = { $effect ->
    [draws] surrounds both Queens, and draws
    [shuts-out] leaves them no hex for a new piece
   *[surrounds] fills the last gap
}

idea-effect-on-queen = { $effect ->
    [surrounds-own] surrounds { PIECE($queen) }, and loses at once
    [crowds] fills a hex beside { PIECE($queen) }
    [opens] opens a hex beside { PIECE($queen) }
    [moves-gap] moves the last gap beside { PIECE($queen) }
    [moves-queen] takes { PIECE($queen) } away
    [drags-queen] relocates { PIECE($queen) }
   *[fills] fills a hex beside { PIECE($queen) }
}

idea-effect-on-piece = { $effect ->
    [cuts-route] { GENDER($piece) ->
        [f] pins { PIECE($piece) }: the way round her is gone
       *[n] pins { PIECE($piece) }: the way round it is gone
    }
    [keeps-stuck] keeps { PIECE($piece) } where it is
    [covers] covers { PIECE($piece) }
    [freezes] freezes { PIECE($piece) } for a turn
    [gates] closes a gate on { PIECE($piece) }
    [blocks] keeps { PIECE($piece) } from the hex that it needs
    [frees] frees { PIECE($piece) }
    [unloads] { GENDER($piece) ->
        [f] frees { PIECE($piece) }: nothing hangs on her now
       *[n] frees { PIECE($piece) }: nothing hangs on it now
    }
    [shares-gap] turns the win with { PIECE($piece) } into a draw
    [takes-over] takes over the pin on { PIECE($piece) }
    [admits] lets { PIECE($piece) } reach a hex that it could not before
    [ignores] does not stop { PIECE($piece) }
   *[pins] pins { PIECE($piece) }
}

# $moved is the piece that was played.
idea-effect-by-moved = { $effect ->
    [links] frees { PIECE($piece) }: { PIECE($moved) } links the groups too
   *[hangs-on] { GENDER($piece) ->
        [f] pins { PIECE($piece) }: { PIECE($moved) } hangs on her alone
       *[n] pins { PIECE($piece) }: { PIECE($moved) } hangs on it alone
    }
}

# $carrier is a Pillbug, or a Mosquito that copies one.
idea-effect-on-relocation = { $effect ->
    [gates] closes a gate, so { PIECE($carrier) } cannot relocate { PIECE($piece) } to the hex that it needs
    [admits] lets { PIECE($carrier) } relocate { PIECE($piece) } to a hex that it could not before
    [ignores] does not stop { PIECE($carrier) } from relocating { PIECE($piece) }
   *[blocks] keeps { PIECE($carrier) } from relocating { PIECE($piece) } to the hex that it needs
}

## Threats to win at once. A past one has been answered.

threat-by-move = { $is_past ->
    [yes] { CAPITAL(PIECE($piece)) } threatened to surround { PIECE($queen) }.
   *[no] { CAPITAL(PIECE($piece)) } threatens to surround { PIECE($queen) }.
}
threat-from-hand = { $is_past ->
    [yes] { CAPITAL(PIECE($piece)) }, from the hand, threatened to surround { PIECE($queen) }.
   *[no] { CAPITAL(PIECE($piece)) }, from the hand, threatens to surround { PIECE($queen) }.
}
threat-by-relocation = { $is_past ->
    [yes] { CAPITAL(PIECE($carrier)) } threatened to win by relocating { PIECE($piece) }.
   *[no] { CAPITAL(PIECE($carrier)) } threatens to win by relocating { PIECE($piece) }.
}

## Why the natural defence fails.

idea-queen-cannot-run = { $rule ->
    [covered] { CAPITAL(PIECE($queen)) } would run, but she is covered.
    [frozen] { CAPITAL(PIECE($queen)) } would run, but she is frozen.
    [gate] { CAPITAL(PIECE($queen)) } would run, but she is gated in.
   *[one-hive] { CAPITAL(PIECE($queen)) } would run, but she is pinned.
}

# $piece stands beside its own Queen.
idea-guard-cannot-leave = { $rule ->
    [covered] { CAPITAL(PIECE($piece)) } would make room, but it is covered.
    [frozen] { CAPITAL(PIECE($piece)) } would make room, but it is frozen.
    [gate] { CAPITAL(PIECE($piece)) } would make room, but it is gated in.
   *[one-hive] { CAPITAL(PIECE($piece)) } would make room, but it is pinned.
}

## Hints at a move that is yet to be found.

idea-hint-draw = Could you draw?
idea-hint-shut-out = Get beside every hex where they could place.

idea-hint-on-queen = { $effect ->
    [opens] Make room beside { PIECE($queen) }.
    [moves-gap] Could the last gap beside { PIECE($queen) } be somewhere else?
    [moves-queen] Can { PIECE($queen) } get away?
    [drags-queen] Could { PIECE($queen) } be put somewhere worse?
   *[fills] Fill a hex beside { PIECE($queen) }, with the piece that you can spare.
}

idea-hint-on-piece = { $effect ->
    [hangs-on] Find a hex that touches { PIECE($piece) } and nothing else.
    [cuts-route] Take away the route that runs round { PIECE($piece) }.
    [keeps-stuck] Do not set { PIECE($piece) } free.
    [covers] A covered piece can do nothing. Look at { PIECE($piece) }.
    [freezes] A piece that is relocated must rest. Look at { PIECE($piece) }.
    [gates] Follow the route of { PIECE($piece) }. Where could you close a gate?
    [blocks] Where would { PIECE($piece) } go, and what could spoil that?
    [frees] Look for a way to free { PIECE($piece) }.
    [links] Link the groups that { PIECE($piece) } holds together.
    [unloads] What hangs on { PIECE($piece) }? Could that move away?
    [shares-gap] Could the win with { PIECE($piece) } be made to surround both Queens?
    [takes-over] Bring another piece to a hex where it needs { PIECE($piece) } as its link.
   *[pins] Look for a way to pin { PIECE($piece) }.
}

idea-hint-on-relocation = { $effect ->
    [gates] Where would { PIECE($carrier) } put { PIECE($piece) }? Could a gate stop that?
   *[blocks] Where would { PIECE($carrier) } put { PIECE($piece) }, and what could spoil that?
}

idea-hint-keep = Keep { PIECE($piece) } for the last gap.
# This follows the hint above, and $insect is the piece that is kept.
idea-hint-clear-way = First clear its way.
idea-hint-threaten-first = Do not fill a hex yet. Set up a threat first.

idea-hint-win-by-relocation = A relocation wins. Look at each piece that could be relocated.
idea-hint-win-by-placement = Their Queen has one gap. Could a new piece go there?
# The winning piece moves as $insect does. The hint must not name it.
idea-hint-win-by-move = { $insect ->
    [grasshopper] Their Queen has one gap. Which piece can jump there, and open no other?
    [beetle] Their Queen has one gap. Which piece can step there, and open no other?
    [ladybug] Their Queen has one gap. Which piece can go over the top there, and open no other?
   *[other] Their Queen has one gap. Which piece can slide there, and open no other?
}
