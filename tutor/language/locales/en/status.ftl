### How a game stands, and what happened last.

# $winner and $side, in this file, are colours.

status-won = { SIDE($loser, form: "possessive") } Queen is surrounded: { $winner } wins.
status-drawn = Both Queens are surrounded: the game is a draw.
# $plies is a list of three numbers.
status-repetition = Draw by repetition: the same position occurred after plies { LIST($plies) }. (A ply is one side's turn.)
status-to-move = { $side } to move.

## The same as labels, for a status line or a heading.

status-label-won = { SIDE($loser, form: "possessive") } Queen is surrounded: { $winner } wins
status-label-drawn = Both Queens are surrounded: the game is a draw
status-label-to-move = { $side } to move

## The last action of a game, as a label.

status-played-last = { PIECE($piece) } was played last
status-side-relocated = { $side } relocated { PIECE($piece) }
status-side-passed = { $side } passed
status-carrier-relocated = { LIST($carriers, joiner: "or") } relocated { PIECE($piece) }
status-was-placed = { PIECE($piece) } was placed
status-moved = { PIECE($piece) } moved
status-moved-or-relocated = { PIECE($piece) } moved or was relocated

## Stacks.

# $below is a piece, or the rest of a taller stack in this same form.
status-piece-on = { PIECE($top) } on { PIECE($below) }
status-stack = Stack: { $stack }.
status-buried-queen = { CAPITAL($queen) } is under { PIECE($top) }.

## Said to the side to move.

status-last-turn-moved = Last turn they moved { PIECE($piece) }.
status-last-turn-relocated = Last turn they relocated { PIECE($piece) }.

## Records of games.

# $ending is a label such as "White resigned", which here stands as a sentence.
status-record-ending = { $ending }.
status-record-claims-win = The record gives a win for { $winner }, with neither Queen surrounded.
status-record-claims-draw = The record gives a draw, with neither Queen surrounded.
# $move is in notation.
status-record-illegal-ply = Ply { $ply }, '{ $move }', is illegal.
# $option is what the user can type, such as "--ply 12".
status-record-how-to-stop = { $option } stops before it.
