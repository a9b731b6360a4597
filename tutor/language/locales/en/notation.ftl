### Why a move cannot be read. $text is what the user wrote. Notation, such as 'wA1 -bQ', is the same in every language.

## Standard notation, as in a record

notation-not-a-piece = '{ $text }' is not a piece. Write w or b, then one of Q S B G A M L P, then its number: wA1, bQ.
notation-needs-a-number = '{ $text }' needs a number. Did you mean '{ $guess }'?

# $piece is in notation.
notation-not-on-table = { $piece } is not on the table.
notation-not-a-move = '{ $text }' is not a move.
notation-needs-a-place = '{ $text }' needs a place, such as '{ $example }'.
notation-backslash-escaped = A backslash was read as an escape: put the text in single quotes.
notation-how-to-write = Write a piece and a place, such as 'wA1 -bQ' or 'wA1 bQ/', with ';' between moves.

## Typed moves. The tutor reads notation, English, and the words in your language's vocabulary.toml.

# Every example of a move in words is one of these two, so refer to them and write no other. A test types each in your
# language, so use words of vocabulary.toml, or add yours there. Keep them short, and keep their meanings.
# An Ant goes to the hex on the right of Black's Queen. This has room for 40 cells.
typed-example-beside = ant east of black queen
# A Beetle goes on top of White's Queen.
typed-example-on-top = beetle on white queen

typed-too-long = '{ $text }' is too long for a move: the limit is { $limit } characters.
typed-which = Which do you mean by '{ $text }'?

# One answer to the question above, on a line of its own. $move is the same move in words.
typed-choice = { "  " }{ $notation }   ({ $move })

# This opens each of the sentences below.
typed-cannot-read = Cannot read the move '{ $text }'
typed-backslash-escaped = { typed-cannot-read }: a backslash was read as an escape. Put the move in single quotes.
typed-none-in-hand = { typed-cannot-read }: { SIDE($side) } has no { NOUN($insect) } left in hand.
typed-none-on-table = { typed-cannot-read }: { SIDE($side) } has no { NOUN($insect) } on the table.
typed-not-in-line = { typed-cannot-read }: those two pieces are not in a straight line. Name the hex to land on.
typed-no-such-label = { $is_star ->
    [yes] { typed-cannot-read }: there is no star here.
   *[no] { typed-cannot-read }: no hex is marked { $letter } here.
}
typed-too-far = { typed-cannot-read }: that is too far. The limit is { $limit } hexes.
typed-too-vague = { typed-cannot-read }: that could be many hexes. Name one direction.
typed-table-empty = { typed-cannot-read }: the table is empty. Name the first piece alone, such as 'wS1'.
typed-no-such-kind = { $side ->
    [white] { typed-cannot-read }: there is no white { NOUN($insect) } on the table.
    [black] { typed-cannot-read }: there is no black { NOUN($insect) } on the table.
   *[either] { typed-cannot-read }: there is no { NOUN($insect) } on the table.
}
typed-no-such-piece = { $side ->
    [white] { typed-cannot-read }: there is no white { NOUN($insect) } { $number } on the table.
    [black] { typed-cannot-read }: there is no black { NOUN($insect) } { $number } on the table.
   *[either] { typed-cannot-read }: there is no { NOUN($insect) } { $number } on the table.
}

# This follows either of the two above, so "a piece that is" means one that is on the table.
typed-name-another = Name the place by a piece that is, such as { $example }.
typed-ends-early = { $wanted ->
    [direction] { typed-cannot-read }: it ends where a direction should be.
    [anchor] { typed-cannot-read }: it ends where a piece to count from should be.
   *[piece] { typed-cannot-read }: it ends where a piece should be.
}
typed-misplaced-word = { $wanted ->
    [direction] { typed-cannot-read }: '{ $word }' stands where a direction should be.
    [end] { typed-cannot-read }: '{ $word }' stands where the end of the move should be.
   *[piece] { typed-cannot-read }: '{ $word }' stands where a piece should be.
}
typed-unknown-word = { typed-cannot-read }: the tutor does not know '{ $word }'.
typed-unclear = { typed-cannot-read }: it is not clear which piece goes where.
typed-how-to-write = Write a piece and a place, such as 'wA1 -bQ' or '{ typed-example-beside }'.
