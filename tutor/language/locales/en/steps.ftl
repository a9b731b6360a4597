### What each step of the routine says. Where a step fails, refusals.ftl has the reason.
### $piece is the piece that is to be played, $side is the side to move, and $carrier is a piece that relocates another.
### Beside a board, a side may be "you" or "they", and a piece "your Ant". The same holds in refusals.ftl.

step-not-reached = Not reached: the move has already failed.
step-skipped-for-pass = Skipped: a pass moves no piece.
step-skipped-for-placement = Skipped: a placement lifts nothing, so it cannot split the hive.
# This comes before a step that is taken although the piece is pinned.
# It means "If we ignore the pin".
step-pin-aside = The pin aside.
# "It" is the piece, which is an $insect. $place is such as "east of Black's Queen".
step-suppose = Suppose it went { $place }.

## Where a piece could get there in several ways, each has a heading. $text is one or more whole sentences.

step-way-relocated = Relocated by { PIECE($carrier) }: { $text }
step-way-copying = Copying { NOUN($insect, article: "a") }: { $text }
# "Itself" is the piece, which is an $insect.
step-way-own = By itself: { $text }

## May it be used now?

step-turn-in-hand = It is { SIDE($side, form: "possessive") } turn, and { PIECE($piece) } is in hand.
step-turn-carrier = It is { SIDE($side, form: "possessive") } turn, and { PIECE($carrier) } is beside { PIECE($piece) } and able to relocate.
step-turn-free = It is { SIDE($side, form: "possessive") } turn, { SIDE($side, form: "possessive") } Queen is placed, and nothing is on top of { PIECE($piece) }.

## Why a pass is forced.

step-must-pass = { CAPITAL($side) } must pass.
step-nowhere-to-place = { $side ->
    [you] Every empty hex beside your pieces touches one of theirs.
    [they] Every empty hex beside their pieces touches one of yours.
   *[colour] Every empty hex beside { $side } touches { $opponent }.
}
step-hand-empty = The hand is empty.
# $pieces are named without their owner, as in "White's Ant 1 and Queen".
step-stuck-pieces = { $rule ->
    [queen-not-placed] Waiting for the Queen: { SIDE($side, form: "possessive") } { LIST($pieces) }.
    [covered] Covered: { SIDE($side, form: "possessive") } { LIST($pieces) }.
    [frozen] Frozen: { SIDE($side, form: "possessive") } { LIST($pieces) }.
   *[one-hive] Pinned: { SIDE($side, form: "possessive") } { LIST($pieces) }.
}
step-pieces-without-landing = With nowhere to go: { SIDE($side, form: "possessive") } { LIST($pieces) }.
step-nothing-to-relocate = Nothing can be relocated.
# A piece's name with no owner, such as "Ant 1". $number is 0 where the piece needs none.
step-bare-piece = { $number ->
    [0] { NOUN($piece) }
   *[other] { NOUN($piece) } { $number }
}

## The five steps that test for a pin.

step-ignore-landings = Do not look for a landing yet. First ask whether { PIECE($piece) } may leave its hex at all.
step-ignore-destination = Put the destination out of mind. No landing can excuse a bad lift.
step-select-on-stack = Look at one hex. { CAPITAL($piece) } is the top of a stack, with { LIST($below) } under it.
step-select-alone = Look at one hex. { CAPITAL($piece) } is alone there, with nothing under it.
step-lift-from-stack = Take { PIECE($piece) } off. Its hex stays occupied, because { PIECE($below) } is still there.
step-lift-from-table = Take { PIECE($piece) } off the table. Its hex is now empty, and an empty hex links nothing.
step-trace-start = Start at { PIECE($start) } and follow shared sides.
# $occupied is at least 2.
step-trace-stops = The trace stops after { $reached } of the { $occupied } occupied hexes.
step-trace-whole = The trace reaches every occupied hex.
step-one-group = One group: the hive holds without { PIECE($piece) }, so it may be lifted.
# $count is at least 2.
step-several-groups = { $count } groups, so stop: { PIECE($piece) } is alone on a bridge. It is pinned.
step-small-group = Group { $number }: { LIST($pieces) }.
# $others counts the other pieces of the group.
step-large-group = Group { $number }: { PIECE($first) } and { $others } more.

## May it go there?

step-place-first = The table is empty, so the first piece goes anywhere.
# SIDE gives "theirs" or "White's" here, meaning the other side's first piece.
step-place-second = { CAPITAL(SIDE($side, form: "possessive")) } first piece goes on any hex beside { SIDE($opponent, form: "standalone") }. Only now may a new piece touch the other colour.
# "It" is the piece, which is an $insect.
step-place-anywhere = { $count ->
    [one] It needs an empty hex that touches { SIDE($side, form: "possessive") } colour and not { SIDE($opponent, form: "standalone") }. There is { $count }.
   *[other] It needs an empty hex that touches { SIDE($side, form: "possessive") } colour and not { SIDE($opponent, form: "standalone") }. There are { $count }.
}
# SIDE gives "theirs" or "White's" here, meaning the other side's colour.
step-place-there = The hex is empty, and it touches { SIDE($side, form: "possessive") } colour and not { SIDE($opponent, form: "standalone") }.

## Does it move that way?

step-how-it-moves = { $insect ->
    [queen] A Queen slides one hex.
    [spider] A Spider makes exactly three slides.
    [beetle] A Beetle takes one step, and may climb.
    [grasshopper] A Grasshopper jumps straight over pieces to the first empty hex.
    [ant] An Ant makes any number of slides.
    [mosquito] A Mosquito moves like a piece that it touches.
    [ladybug] A Ladybug takes two steps on top of the hive, then one down.
   *[pillbug] A Pillbug slides one hex.
}
# "It" is a Mosquito.
step-how-it-copies = { INSECT($model) ->
    [queen] It touches { PIECE($model) }, so it can copy a Queen, which slides one hex.
    [spider] It touches { PIECE($model) }, so it can copy a Spider, which makes exactly three slides.
    [beetle] It touches { PIECE($model) }, so it can copy a Beetle, which takes one step, and may climb.
    [grasshopper] It touches { PIECE($model) }, so it can copy a Grasshopper, which jumps straight over pieces to the first empty hex.
    [ant] It touches { PIECE($model) }, so it can copy an Ant, which makes any number of slides.
    [ladybug] It touches { PIECE($model) }, so it can copy a Ladybug, which takes two steps on top of the hive, then one down.
   *[pillbug] It touches { PIECE($model) }, so it can copy a Pillbug, which slides one hex.
}
step-how-it-moves-on-top = On top of the hive a Mosquito is a Beetle, which takes one step, and may climb.
step-how-it-is-relocated = { INSECT($carrier) ->
    [mosquito] { CAPITAL($carrier) }, copying a Pillbug, lifts { PIECE($piece) } over itself and puts it down on an empty neighbouring hex.
   *[pillbug] { CAPITAL($carrier) } lifts { PIECE($piece) } over itself and puts it down on an empty neighbouring hex.
}
step-hexes-to-check = { $count ->
    [one] That gives { $count } hex to check.
   *[other] That gives { $count } hexes to check.
}
step-leads-somewhere = Gates and contact aside, that leads somewhere.
step-gets-there = That gets there.
step-gets-there-but-for-gates = Gates and contact aside, that gets there.

## Does it fit?

step-gates-jumped = A Grasshopper jumps, so gates and contact do not matter to it.
step-gates-rule-out-none = { $left ->
    [one] Nothing is in the way, which leaves { $left } landing.
   *[other] Nothing is in the way, which leaves { $left } landings.
}
# $lost counts the hexes that are ruled out, and $left counts those that remain.
step-gates-rule-out = { $lost ->
    [one] { $left ->
        [one] Gates and contact rule out { $lost } hex, which leaves { $left } landing.
       *[other] Gates and contact rule out { $lost } hex, which leaves { $left } landings.
    }
   *[other] { $left ->
        [one] Gates and contact rule out { $lost } hexes, which leaves { $left } landing.
       *[other] Gates and contact rule out { $lost } hexes, which leaves { $left } landings.
    }
}
step-gates-clear-on-top = { $steps ->
    [1] The step is clear: it never passes between two stacks taller than both its start and its landing.
   *[other] Every step is clear: it never passes between two stacks taller than both its start and its landing.
}
step-gates-clear = { $steps ->
    [1] The step fits through its gap and stays in touch with the hive.
   *[other] Every step fits through its gap and stays in touch with the hive.
}
