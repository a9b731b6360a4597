### Words that only the terminal shows.

# This says what a stack holds, from the top down: "White Beetle on Black Queen".
terminal-stack = { $top } on { $beneath }
terminal-stack-piece = { SIDE($piece) } { NOUN($piece) }

# This says that part of the board is out of sight.
terminal-more-board = More: Shift+arrows, or drag
terminal-more-board-by-keys = More: Shift+arrows

# Each of these keys moves the cursor one hex and lays a blank tile.
terminal-laying-keys = Step and lay:  t ↖  y ↗  f ←  h →  v ↙  b ↘
