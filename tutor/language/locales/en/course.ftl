### The course's files. The prose of lessons, puzzles and the lookup is translated in prose.po instead.

# The title of the chapter that holds a teacher's lessons, if they name no chapter.
course-own-chapter = Your lessons

# $path was given as the place of some lessons.
course-no-such-path = { $path }: there is no such file or folder.
course-empty-folder = { $path }: this folder holds no .yaml files.

## The themes of puzzles. Each is a title, in menus and reports and above a puzzle.

theme-best-move = Best move
theme-win-in-one = Win in one
theme-win-in-two = Win in two
theme-win-in-three = Win in three
theme-stop-their-win = Stop their win
theme-pin-that-piece = Pin that piece
theme-pin-two = Pin two with one
theme-hand-over-a-pin = Hand over a pin
theme-free-your-piece = Free your piece
theme-cover = Cover it
theme-close-a-gate = Close a gate
theme-shut-out = Shut them out
theme-use-the-pillbug = Use the Pillbug
theme-only-one-is-legal = Only one is legal

## How hard a puzzle is. Each stands alone, in a menu or after a puzzle's theme.

puzzle-level-easy = easy
puzzle-level-medium = medium
puzzle-level-hard = hard

## A moment of the learner's own game, set as a puzzle.

# $move is an order such as "move your Ant east of their Queen". Ask for another form with FORM if it is needed.
moment-page-chose = In the game you chose to { $move }.

# These two follow that sentence. "That" is the move, and "them" is the opponent.
moment-page-also-allowed = That also let them win in { SPELLED($turns) }.
moment-page-lost-at-once = That lost at once.

## Why a worksheet cannot be made.

selection-bad-total = A sheet has from 1 to { $most } questions.
selection-nothing-for-paper = There is no question there that can be answered on paper.
selection-unknown-source = '{ $name }' is not a lesson, a rule, a puzzle theme or a file.

# This follows the first problem of a lesson file. The command's name stays as it is.
selection-see-check = 'hive-tutor check' lists every problem.
