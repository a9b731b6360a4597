### A move or a hex in words, so that the user can see what was understood.

## Places. Each can follow "Place your Ant".

place-empty-table = on the empty table
place-own-hex = on its own hex
place-on-top = on top of { PIECE($under) }
# $direction is the message `direction` of grammar.ftl. Ask for another form of it with FORM($direction, ...).
place-beside = { $direction } of { PIECE($anchor) }
# $legs holds one or two of the next message, as in "two steps east and one step north-east of your Ant".
place-further = { LIST($legs) } of { PIECE($anchor) }
place-leg = { SPELLED($count) } { $count ->
    [one] step
   *[other] steps
} { $direction }

# A hex that a diagram names by a letter, or marks with a star.
named-hex = { $is_star ->
    [yes] the star
   *[no] { $letter }
}

## Moves. Each is an order with no capital or full stop, to stand inside a sentence. Where the sentence needs another
## form, it can ask for one: FORM($move, mood: "infinitive").

move-pass = pass
# $anchor is the piece by which the place was named, and is not on the table.
move-by-missing-piece = put { PIECE($piece) } by { PIECE($anchor) }
move-where = where can { PIECE($piece) } go?
move-place = place { PIECE($piece) } { $place }
move-nowhere = { $is_relocation ->
    [yes] relocate { PIECE($piece) } to its own hex
   *[no] move { PIECE($piece) } to its own hex
}
# $place is place-on-top.
move-onto = { $is_relocation ->
    [yes] relocate { PIECE($piece) } { $place }
   *[no] move { PIECE($piece) } { $place }
}
move-to-hex = { $is_relocation ->
    [yes] relocate { PIECE($piece) } to the hex { $place }
   *[no] move { PIECE($piece) } to the hex { $place }
}
move-to-named-hex = { $is_relocation ->
    [yes] relocate { PIECE($piece) } to { $hex }
   *[no] move { PIECE($piece) } to { $hex }
}
move-place-on-named-hex = place { PIECE($piece) } on { $hex }

# One of the moves above, standing by itself as a label.
move-as-label = { CAPITAL($move) }

# The same, put as a question. "Where can it go?" is one already.
move-as-question = { $is_a_question ->
    [yes] { CAPITAL($move) }
   *[no] { CAPITAL($move) }?
}
