### Why a move is refused, at full length, as the routine and `why` give it. mistakes.ftl has the same at a glance.
### $piece is the piece that was to be played, $side is the side to move, and $carrier is a piece that relocates another.

## May it be used now?

refusal-game-drawn = Both Queens are surrounded, so the game has ended in a draw. Nobody moves again.
refusal-game-won = { $winner ->
    [you] { CAPITAL($queen) } is surrounded on all six sides, so { $winner } have won. Nobody moves again.
    [they] { CAPITAL($queen) } is surrounded on all six sides, so { $winner } have won. Nobody moves again.
   *[colour] { CAPITAL($queen) } is surrounded on all six sides, so { $winner } has won. Nobody moves again.
}
# $game_type is notation, such as "Base+M".
refusal-expansion-not-in-game = The { NOUN($insect) } is an expansion piece, and this game ({ $game_type }) is played without it.
refusal-no-such-piece = { $count ->
    [one] { CAPITAL($piece) } does not exist: each side has { $count } { NOUN($piece) }.
   *[other] { CAPITAL($piece) } does not exist: each side has { $count } { NOUN($piece, form: "plural") }.
}
refusal-no-such-reference = The place for { PIECE($piece) } is named by { PIECE($anchor) }, which is not on the table.
refusal-whose-turn = It is { SIDE($side, form: "possessive") } turn, and that is { PIECE($piece) }.
refusal-own-hand-only = You place only from your own hand.
refusal-own-pieces-only = You move only your own pieces.
refusal-no-relocation-there = You move only your own pieces, and no relocation can end on that hex.
# "It" is first the opposing piece, which is an $insect, and then the Mosquito.
refusal-mosquito-cannot-relocate = { CAPITAL($mosquito) } is beside it, but touches no uncovered Pillbug, so it cannot relocate anything.
# "It" is the opposing piece, which is an $insect.
refusal-no-pillbug-beside = { $side ->
    [you] Only a Pillbug's power can shift an opposing piece, and { $side } have none beside it.
    [they] Only a Pillbug's power can shift an opposing piece, and { $side } have none beside it.
   *[colour] Only a Pillbug's power can shift an opposing piece, and { $side } has none beside it.
}
refusal-pass = { $side ->
    [you] { CAPITAL($side) } still have something legal to do, and so must do it. You pass only when you have no turn at all.
    [they] { CAPITAL($side) } still have something legal to do, and so must do it. You pass only when you have no turn at all.
   *[colour] { CAPITAL($side) } still has something legal to do, and so must do it. You pass only when you have no turn at all.
}
refusal-queen-not-placed = { $is_relocation ->
    [yes] { CAPITAL(SIDE($side, form: "possessive")) } Queen is still in hand, so { PIECE($piece) } cannot be relocated. Until she is down, { $side } may only place.
   *[no] { CAPITAL(SIDE($side, form: "possessive")) } Queen is still in hand, so { PIECE($piece) } cannot move. Until she is down, { $side } may only place.
}
refusal-covered = { COUNT($above) ->
    [1] { CAPITAL(LIST($above)) } is on top of { PIECE($piece) }. A covered piece stays where it is.
   *[other] { CAPITAL(LIST($above)) } are on top of { PIECE($piece) }. A covered piece stays where it is.
}
refusal-frozen = { CAPITAL($opponent) } relocated { PIECE($piece) } last turn, so it is frozen: this turn it cannot move or be relocated.
refusal-carrier-covered = { CAPITAL($carrier) } is covered by { PIECE($top) }. It cannot relocate { PIECE($piece) }.
refusal-carrier-on-top = { CAPITAL($carrier) } is on top of the hive, where it is only a Beetle. It cannot relocate { PIECE($piece) }.
refusal-carrier-frozen = { CAPITAL($carrier) } is frozen, because { $opponent } relocated it last turn. It cannot relocate { PIECE($piece) }.
refusal-relocate-stacked = { CAPITAL($piece) } is on top of { PIECE($below) }. { CAPITAL($carrier) } can pick up only a piece that is alone on its hex.
refusal-relocate-just-moved = { CAPITAL($piece) } changed hex last turn, so { PIECE($carrier) } may not relocate it this turn.

## May it go there?

refusal-queen-first-turn = { CAPITAL($piece) } may not be { SIDE($side, form: "possessive") } first piece. She comes in on turn two, three or four. { queen-first-is-tournament-rule }
queen-first-is-tournament-rule = This is the tournament rule: some rulebooks allow a Queen opening.
refusal-queen-by-fourth-turn = This is { SIDE($side, form: "possessive") } fourth turn and the Queen is still in hand. She must be placed now, so { PIECE($piece) } has to wait.
refusal-hex-taken = { CAPITAL($occupant) } is on that hex.
# This and the next follow the sentence above, so "an empty one" is a hex.
refusal-place-on-piece = A new piece must go on an empty one.
# $insect is a Beetle or a Mosquito, which can climb once it is in play.
refusal-place-climber-on-piece = A new piece, even { NOUN($insect, article: "a") }, must go on an empty one.
refusal-place-beside-opponent = That hex touches { LIST($touched) }. A new piece may touch only its own colour.
refusal-colour-of-stack = A stack has the colour of its top piece.
refusal-place-apart = That hex shares a side with no piece, so { PIECE($piece) } would be cut off. A new piece must touch the hive.

## One Hive.

# $count is at least 2.
refusal-one-hive = { CAPITAL($piece) } is pinned: lifting it splits the hive into { $count } groups.
# This follows the sentence above, so "them" is the groups.
refusal-rejoining = Landing there would join them again, but the hive may not split even for a moment.

## Does it move that way?

refusal-must-move = { CAPITAL($piece) } would end on the hex where it began. A move has to change the piece's hex.
refusal-relocated-on-top = A relocated piece must be put down on an empty hex.
refusal-mosquito-climbs-as-beetle = { $touches_beetle ->
    [yes] A Mosquito ends on top only by copying a Beetle.
   *[no] A Mosquito ends on top only by copying a Beetle, and this one touches no uncovered Beetle.
}
refusal-ladybug-comes-down = A Ladybug crosses the top of the hive, but must come down on an empty hex.
refusal-cannot-climb = { CAPITAL(NOUN($insect, article: "a")) } cannot end on top of another piece.
refusal-off-hive = { $is_beside_old_hex ->
    [yes] On that hex { PIECE($piece) } would touch no other piece. Its own old hex will be empty. Every piece must end joined to the hive.
   *[no] On that hex { PIECE($piece) } would touch no other piece. Every piece must end joined to the hive.
}
# $distance is at least 2.
refusal-one-step = That hex is { $distance } hexes from { PIECE($piece) }. { CAPITAL(NOUN($insect, article: "a")) } moves just one.
refusal-spider-miscounted = { $count ->
    [one] { CAPITAL($piece) } gets there in { $count } slide, not 3. A Spider makes exactly three slides and never visits a hex twice.
   *[other] { CAPITAL($piece) } gets there in { $count } slides, not 3. A Spider makes exactly three slides and never visits a hex twice.
}
# "Three" is three slides.
refusal-spider-stops-short = Here every route stops short of three.
refusal-spider-loses-touch = No number of slides takes { PIECE($piece) } to that hex without losing touch with the hive.
# $posts are the two pieces that make the gate.
refusal-spider-gated = No number of slides takes { PIECE($piece) } to that hex: { LIST($posts) } form a gate on the way.
# $count is at least 6.
refusal-walled-in = { CAPITAL($piece) } is walled in by { $count } pieces. It only slides along the ground, and there is no way out.
# $count is at least 6.
refusal-walled-out = That hex is walled in by { $count } pieces. { CAPITAL($piece) } only slides along the ground, and there is no way in.
refusal-grasshopper-line = That hex is not on a straight line from { PIECE($piece) }. A Grasshopper jumps straight out through one of its six sides.
refusal-nothing-to-jump = The hex { $direction } of { PIECE($piece) } is empty, so there is nothing to jump. A Grasshopper must jump a piece beside it.
refusal-jump-too-long = Jumping { $direction }, { PIECE($piece) } must land on the first empty hex, just past { PIECE($last) }. It cannot jump an empty hex.
refusal-ladybug-route = A Ladybug takes exactly two steps on top of the hive, then one down. No such route takes { PIECE($piece) } to that hex.
refusal-nothing-to-copy = { CAPITAL($piece) } touches only { LIST($touched) }. A Mosquito has no move of its own, so there is none to copy.
# $distance is at least 2.
refusal-mosquito-on-top = On top of the hive, { PIECE($piece) } moves only as a Beetle, whatever it touches. That hex is { $distance } steps away, not 1.
refusal-relocate-reach = That hex is not beside { PIECE($carrier) }, which can put { PIECE($piece) } down only on an empty hex next to itself.

## Does it fit? $posts are the two pieces that make a gate.

refusal-gated-in = { CAPITAL($piece) } is gated in, and cannot make even one slide: { LIST($posts) } leave too narrow a gap.
refusal-gate = { CAPITAL(LIST($posts)) } form a gate: the gap between them is too narrow for { PIECE($piece) } to slide through.
refusal-equal-stacks = Two stacks form a gate: those topped by { LIST($posts) }, both { $height } high.
# $first and $second are the heights of the two stacks.
refusal-unequal-stacks = Two stacks form a gate: those topped by { LIST($posts) }, { $first } and { $second } high.
refusal-step-heights = With { PIECE($piece) } lifted, its step starts at height { $start } and ends at height { $end }. Both posts are taller.
# A relocation is one step up onto the carrier, and one step down from it.
refusal-relocation-heights = { $is_up ->
    [yes] With { PIECE($piece) } lifted, its step up starts at height { $start } and ends at height { $end }. Both posts are taller.
   *[no] With { PIECE($piece) } lifted, its step down starts at height { $start } and ends at height { $end }. Both posts are taller.
}
refusal-lost-contact = On that slide, { PIECE($piece) } would lose touch with the hive: no piece touches both the hex it leaves and the hex it enters.
refusal-lost-contact-on-route = On slide { $number }, { PIECE($piece) } would lose touch with the hive: no piece touches both the hex it leaves and the hex it enters.
refusal-no-other-way = { $insect ->
    [spider] No other three slides would get there.
    [ladybug] No other three steps would get there.
   *[ant] No other route would get there.
}
