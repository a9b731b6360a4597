### The commands. Each `command-` is a label for the key bar or a button, so keep it very short. Each `-help` is the
### command's line in the palette and in the help.

# Go to the step before.
command-walk-back = Previous
command-walk-on = Next step
# Let the steps follow each other by themselves, and stop them.
command-walk-play = Play
command-walk-pause = Pause
# Jump to the last step.
command-walk-verdict = To the end
command-walk-done = Done
command-explain = Step by step
command-explain-help = Go through the last move or try, step by step
command-explain-reply-help = Go through their last move, step by step
# "It" is any pinned piece, so agree with the word for a piece.
command-frees = What frees it?
command-fixes = What would work?
command-pin-aside = Ignore the pin
command-pin-aside-help = Set the pin aside, and make the other checks
# Check the answer that has been marked.
command-check = Check
command-check-help = Check the marked hexes
# Why can the opponent not make the move that looks natural?
command-natural = Why stuck?
command-natural-help = Go through why their natural move fails
command-moment = Next mistake
command-moment-help = Go to the next mistake, and try to find better
command-coach = Coach
command-coach-help = What the coach found, a deeper look, and practising your mistakes
command-hint = Hint
command-hint-help = Give the next hint
command-skip = Skip
command-skip-help = Skip this
command-next = Next
command-next-help = Go on
command-previous-help = Go back a page
# Go to the move before.
command-ply-back = Previous
command-ply-back-help = Go back a move
command-ply-on = Next move
command-ply-on-help = Go on a move
# Return to the game.
command-return = Game
command-return-help = Return to the game
command-remove = Remove
command-remove-help = Take the chosen piece off the table
# Leave the editor, to try a move in its position.
command-propose = Propose
command-propose-help = Go on to propose a move
# Take a piece from the hand.
command-hand = New piece
command-hand-help = New piece: take the next from the hand
# "It" is any piece, so agree with the word for a piece.
command-where = Where can it go?
command-where-help = Ask where a piece can go
command-undo = Undo
command-undo-help = Take back the last move or change
command-redo = Redo
command-redo-help = Redo what was undone
command-rename-help = Rename this game
command-resign = Resign
command-resign-help = Resign the game…
# Open a menu of further things.
command-share = More
command-share-help = More: save or copy the answer or the position, edit it, or play on
command-solve = Solver
command-solve-help = Ask the solver for a forced win from here
command-type = Type a move
command-type-help = Type a move
# Show the pinned pieces.
command-pins = Pins
command-pins-help = Mark every pinned piece, or stop
# Show codes such as wA1.
command-codes = Codes
command-codes-help = Show the pieces' codes on the tiles, or their names
command-rules-help = All the rules on one screen
# Open the lookup.
command-look-up = Rules
command-look-up-help = Look up a rule or a term
# Look inside a stack.
command-stack = Stack
command-stack-help = Look inside the stack that is pointed at
# Pass the turn.
command-pass = Pass
command-pass-help = Propose a pass
command-profile = Profile
command-profile-help = Choose whose progress to use
command-quit = Quit
command-back = Back
command-help = Help
# Open the palette, which lists the commands.
command-palette = Commands
