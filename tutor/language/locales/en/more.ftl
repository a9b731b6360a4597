### The dialog of what else can be done with a board.

more-heading = More
more-last-answer = Last answer: { $headline }
more-edit = Change the position in the editor
more-play-on = Play on from here: the tutor or a friend
more-solve = Ask the solver for a forced win
more-copy-answer = Copy the answer as text
more-save-answer-picture = Save a picture of the answer
more-save-picture = Save a picture of the position
more-formats = Other ways to save or copy…
# A browser does not say whether it saved a file, or where.
more-handed-over = Your browser has been asked to save { $name }. Look in its downloads.

## The formats, which are shown only when they are asked for.

more-formats-heading = Save or copy
more-save-answer-steps = Save the answer step by step (HTML)
more-copy-hop = Copy the position as one line (HOP)
more-copy-page = Copy the position as a lesson page
more-save-yaml = Save the position (YAML)
more-copy-game = Copy the game so far (UHP)
more-save-game = Save the game so far (PGN)

## After a text has been copied.

copy-heading = Copy
copy-done = Done
copy-save = Save it as a file
copy-terminal-asked = Your terminal has been asked to copy the text. Some, such as macOS Terminal, ignore that.
copy-or-save = If nothing pastes, save it as a file.
copy-or-select = If nothing pastes, select it here with Shift held, or save it as a file.

# $sign makes a line a comment, where it must be one for the position to open.
copied-answer =
    { $sign }{ $question }
    { $sign }{ $ruling }
    { $position }
text-file = { $text }{ "\u000A" }
