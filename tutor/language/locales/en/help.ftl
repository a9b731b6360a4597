### The help: a table whose rows each have a key or a sign, and what it does or means.

help-heading = Help

## The headings of its sections.

help-section-proposing = Propose a move
help-section-walk = Step by step
help-section-board = The board
help-section-exercises = Exercises
help-section-review = Reviewing a game
help-section-editor = The editor
help-section-shape = Laying blank tiles
help-section-anywhere = Anywhere

## What stands in the narrow first column, where that is more than the name of a key.

help-key-click-or-drag = click, or drag
help-key-arrows-enter = arrows, Enter
help-key-digits = 1 to 8
help-key-click-or-digits = click, 1 to 8
help-key-shift-arrows = Shift+arrows
# The Grasshopper's name as it is shortened on a tile.
help-key-short-name = Hopper
help-key-rim = A rim
help-key-bar = A bar
help-key-tap-tap = Tap, tap
help-key-tap-twice = Tap twice
help-key-pinch-drag = Pinch, drag
help-key-tap-or-drag = Tap, or drag
help-key-two-fingers = Two fingers
help-key-keys = Keys

## Proposing a move.

help-click = Choose a piece, on the table or in a hand, and then any hex
help-arrows = The same by keys. ↑ and ↓ zigzag, as rows are staggered. Tab goes to the panel and back
help-hand = Take a piece from the hand; press again for the next insect
help-insect = Take one insect from the hand, in the order Q S B G A M L P; again for the other colour
help-type = Type it, in words or in notation: { typed-example-beside }, { typed-example-on-top }
help-where = Ask where the chosen piece can go
help-pass = Pass
help-undo = Undo, redo

## Laying blank tiles.

help-shape-paint = Lay tiles. Choose a tile again to stack it
help-shape-north = Step up, to the left or right, and lay a tile
help-shape-level = Step left or right, and lay a tile
help-shape-south = Step down, to the left or right, and lay a tile
help-shape-enter = Move without laying; lay a tile or stack one at the cursor
help-shape-remove = Take a tile off
help-shape-done = That is the shape: go on
help-shape-pinch = Zoom and pan
help-shape-height = On a tile: the height of its stack

## The walk, which goes through a verdict step by step.

help-explain = Go through the last move or try, step by step
help-fixes = After a refusal: show what would work
help-walk-step = Step back and forward
help-walk-play = Play or pause
help-walk-end = Jump to the end, then close
help-pin-aside = For a pinned piece: set the pin aside, and make the other checks

## The board.

help-short-names = The Grasshopper. A name that is too long for its tile is shown as one letter
help-rim = The piece in question, one that is in the way, or the one played last
help-bar = A gate, which is a gap too narrow to slide through
# This explains three signs, in order.
help-signs = A pinned piece; it cannot go here; it can go here
help-codes = Show the pieces' codes on the tiles, or their names
help-pins = Mark every pinned piece. Choose one to see the groups that it holds together
help-stack = Look inside a stack. Under its name it says what the top piece is on
help-solve = Ask the solver for a forced win from here
help-more = More: edit, play on from, save, copy or draw the position
help-pan = Pan, as does the wheel or dragging an empty hex

## Exercises.

help-hint = Hint: the idea, the piece, the hex, the answer
help-check = Check the hexes that you have marked
help-natural = Go through why their natural move fails
help-pages = Next page or skip; previous page
help-scroll = Scroll a long text

## Going through a game.

help-ply-step = Go on a move, or back a move. ↑ ↓, Home and End do the same while the list has the keys
help-ply-number = Type a number to go to that move
help-moment = Go to the next mistake, and try to find better. On the chart, ! is a proved one and ? a likely one
help-coach = The coach: what was found, a deeper look, and practising your mistakes
help-return = Return to the game after trying other moves
help-list-notation = List the moves in notation, or in words

## The editor.

help-editor-put = Take a piece from a hand or the table, then choose its hex. An occupied hex stacks
help-editor-remove = Remove the chosen piece
help-editor-panel = Go to the panel, to change whose turn it is
help-editor-name = Name the marked blank tile with a piece from a hand
help-editor-share = Save, copy or draw the position
help-editor-propose = Go on to propose a move

## Anywhere.

help-look-up = Look up the rule in hand, or any rule or term, and open its lesson
help-back = Put the piece back, or go back
help-palette = The command palette: every action and lesson, and the settings
help-quit = Quit

## In a browser.

help-tap-tap = Choose a piece, on the table or in a hand, and then any hex. Or drag it there
help-tap-twice = Put a piece back, ask where it can go, or look inside its stack
help-pinch = Zoom, and pan from an empty hex
help-browser-keys = Tab to the board, then arrows and Enter
help-stack-height = At a tile's top: the height of its stack. A small tile beside it is what lies underneath
