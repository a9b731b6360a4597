### What the screens say where the commands count plies or name a format. A $number is a move's, as players count:
### move 13 is White's 13th and Black's 13th.

# $cause is one of the sentences of records.ftl that say why a game stops early.
screen-at-move = Move { $number }: { $cause }
screen-illegal-move = Move { $number } of the game is illegal.
screen-plays-past-draw = The game plays on past a draw by repetition at move { $number }.
screen-forced = Whatever { SIDE($loser) } played at move { $number }, { SIDE($winner) } could win within { SPELLED($turns) }.
screen-repetition = Draw by repetition.
# $moves is a list of numbers.
screen-repeats = { $is_the_start ->
    [yes] The same position occurred at the start, and after { COUNT($moves) ->
        [1] move
       *[other] moves
    } { LIST($moves) }.
   *[no] The same position occurred after moves { LIST($moves) }.
}

## Notes on how a game was read.

screen-fewer-moves = The header counts more turns than there are moves. The text may be cut short.
# $pieces is a label such as "The base game".
screen-no-game-type = The text does not say which pieces are in use. It is read as: { UNCAPITAL($pieces) }.

## Why a game or a position cannot be opened. $text is what the user gave.

screen-too-long = The game is too long to read. The limit is { GROUPED($moves) } moves for each side.
screen-nothing-to-read = There is nothing here to read.
screen-link-has-no-moves = This link holds no moves, and the tutor works offline. Download the game from its site, and open that file.
screen-unknown-format = '{ $text }' is not a game, a link or a position that the tutor can read.
screen-position-too-long = This is too long for a position: the limit is { GROUPED($limit) } characters.
screen-position-never-closed = In this position, a '(' is never closed.
screen-position-misplaced = In this position, '{ $text }' at character { $index } cannot stand there.
screen-position-too-many = This position has one { NOUN($insect) } too many for { SIDE($side) }.

## A piece that the game is played without.

# $piece is a name with no owner, such as "Spider 3", and it is an $insect.
screen-not-in-game = This game has no { $piece }.
screen-expansion-not-in-game = The { NOUN($insect) } is an expansion piece, and this game is played without it.
screen-not-in-set = { PIECE($piece) } is not one of the pieces that this game is played with.

## A picture that is saved.

# $pairing names the two players, and $number is the move that is to be played.
screen-picture-source = { $pairing }, at move { $number }.
