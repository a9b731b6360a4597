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

## How a game ended, by its record's own account. Each has no full stop, since the sentence that shows it adds one.

record-resigned = { SIDE($side) } resigned
record-won-on-time = { SIDE($side) } won on time
record-draw-agreed = The players agreed a draw

## Game strings. Base, White[3] and the like are the same in every language.

game-string-bad-type = '{ $text }' is not a game type: write Base, or Base+ and any of M, L and P.
game-string-bad-state = In the game string's header, '{ $text }' is not a state.
game-string-bad-turn = In the game string's header, '{ $text }' is not a turn such as 'White[3]'.
game-string-has-no-moves = This position was set up, not played, so it has no moves to write. Use HOP or YAML.

## Positions

# $cause is a whole sentence.
record-damage-on-line = line { $line }: { $cause }
tiles-unreadable = '{ $text }' is not a position from the editor.

hop-too-long = This is too long for a HOP position: the limit is { GROUPED($limit) } characters.
hop-unreadable = '{ $text }' is not a HOP position, which is [type,]walk,side with the side w or b.
hop-dragonfly = This position has a Dragonfly, which the tutor does not know. Take it out and try again.
hop-not-turned = The position is shown as written, not turned or mirrored.
hop-never-closed = In the HOP walk, a '(' is never closed.
hop-no-such-piece = In the HOP walk, '{ $text }' at character { $index } refers to piece { $number }, but this scope has { $count }.
hop-misplaced = In the HOP walk, '{ $text }' at character { $index } cannot stand there.
hop-occupied = In the HOP walk, '{ $text }' at character { $index } walks onto an occupied hex.
hop-too-many = In the HOP walk, '{ $text }' at character { $index } is one { NOUN($insect) } too many for { SIDE($side) }.

## Boardspace's SGF

sgf-another-game = This SGF record is of another game: GM is '{ $text }', and Hive's is 27.
sgf-no-setup = This SGF record has no SU[hive...] to say which pieces are in use.
sgf-ultimate = This is Hive-Ultimate, where players choose their own pieces, and the tutor knows only the standard sets. Set the position up in the editor instead.
sgf-unknown-variant = The variant '{ $text }' is not supported. The tutor reads hive, and hive- with any of p, l and m.
sgf-black-first = In this record Black moves first, which the tutor does not support. Set the position up in the editor instead.
sgf-too-deep = The record is nested more than { $limit } deep, which is the limit.
sgf-too-many-properties = The game has over { GROUPED($properties) } properties. The limit is { GROUPED($plies) } plies.
sgf-too-far = '{ $text }' is put more than { $limit } hexes from the hive.
sgf-cut-off = The record is cut off: its closing ')' is missing.
sgf-branches = The record branches into variations. The tutor cannot follow that, so the game stops here.
sgf-unreadable-action = Ply { $ply }: { stop-unreadable-action }
sgf-unsupported-action = Ply { $ply }: { stop-unsupported-action }

## Pasted text in which no game is found

pasted-nothing = There is nothing here to read. 'Base' is the empty table.
pasted-link-has-no-moves = This link holds no moves, and the tutor works offline. Download the game as PGN and open that, or use a link with '?uhp=' or '?hop=' in it.
pasted-only-pieces = '{ $text }' names pieces, but holds no game that the tutor can read. A game starts with White's first piece alone, in this notation: 'wS1;bG1 wS1-;wQ -wS1'.
pasted-unknown-format = '{ $text }' is not a game string, a link, PGN, SGF, HOP or a YAML position.
pasted-black-first = Black moves first here, and a record starts with White. Set the position up instead.
pasted-link-too-long = This link is longer than the limit of { GROUPED($limit) } characters.
pasted-too-much-talk = Over { GROUPED($limit) } characters in a row hold no game, which is the limit. Cut them out.
pasted-too-many-tags = A game has more than { $limit } tags, which is the limit.

## Why a pasted game stops early

pasted-broken-tag = '{ $text }' begins neither a whole tag nor a move.
pasted-unclear-comment = The braces of the next { "{" }comment{ "}" } do not pair up, so its moves cannot be told from the game's. Take it out.
pasted-cut-off-in-comment = The record is cut off inside a { "{" }comment{ "}" }.
pasted-unclear-sign = Ply { $ply }: { stop-unclear-sign }
pasted-unclear-number = '{ $move }' could be '{ $first }' or '{ $second }'. Give the pieces' numbers.
pasted-misfit-cut-off = Ply { $ply }: { stop-cut-off }
pasted-misfit-before-junk = Ply { $ply }: { stop-before-junk }
pasted-misfit-two-lines = Ply { $ply }: { stop-two-lines }
pasted-misfit-numbers-jump = Ply { $ply }: { stop-numbers-jump }
pasted-misfit-hidden-move = Ply { $ply }: { stop-hidden-move }

## Why a game stops early. Each follows the number of a ply or of a move, and a colon.

stop-unreadable-action = the action '{ $text }' cannot be read.
stop-unsupported-action = { $action ->
    [undo] the record has an undo.
    [swap] the record has a swap of colours.
    [edit] the record has an edit.
   *[unknown] the record has the unknown action '{ $action }'.
} The tutor cannot follow that, so the game stops here.
stop-unclear-sign = the sign under '{ $move }' may be its own.
stop-cut-off = '{ $move }' does not fit: the text seems to be cut off there.
stop-before-junk = '{ $move }' does not fit: '{ $next }', which follows it, is not a move.
stop-two-lines = '{ $move }' does not fit: it is made of two lines.
stop-numbers-jump = '{ $move }' does not fit: the numbers jump from { $before } to { $after }, so a move may be missing.
stop-hidden-move = '{ $move }' does not fit: a move may be hidden in '{ $text }'.

## Notes on a pasted game

pasted-no-game-type = No game type is given, so it is read as { $game_type }.
pasted-fewer-moves = The header counts more turns than there are moves: it stands after ply { $promised }, and the moves end at ply { $plies }. The text may be cut short.
pasted-no-numbers = Some pieces have no number. Each is read as the only one that can be meant.
pasted-no-backslash = The text holds no backslash. If a chat or a shell has dropped them, paste it again.
