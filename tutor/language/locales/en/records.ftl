### What is said about a game that was read from a file or a text. A ply is one side's turn.

# A game's title. Each is a player's name, or "?".
record-pairing = { $white } v { $black }

record-no-such-ply = There is no ply { $ply }: choose from 0 to { $last }.

# $cause is a whole sentence.
record-damage-at = Ply { $ply }: { $cause }

## Limits

record-too-many-plies = The game is longer than the limit of { GROUPED($limit) } plies.
record-too-many-games = There are more than { GROUPED($limit) } games here, which is the limit. Split the file.

## Notes on how a game was read

record-text-skipped = { $stretches ->
    [1] Text round the moves was skipped: '{ $text }'.
   *[other] Text round the moves was skipped: '{ $text }', and more.
}
record-no-skipped-move-played = No move in it was taken as played.
record-out-of-order = Pieces are placed out of number order. That breaks no rule; exports renumber them.
record-queen-first = This game opens with a Queen, as some rulebooks allow, so it is read that way.
record-plays-past-draw = The whole record plays on past a draw by repetition at ply { $ply }.
