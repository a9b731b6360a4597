### The browser's own words, around whatever view it is showing.

## The header

# The label of the arrow that leaves a screen.
page-back = Back
# The label of the button that sends a friend the link to an explained move or a puzzle.
page-share-link = Share a link
# The label of the button that lists every command, and the heading of that list.
page-menu = Menu
# What a screen reader calls the bar that shows how much of a lesson or a round is done.
page-how-far = How far through
# A teacher's button, which leads back to the list of the class's mistakes.
page-back-to-mistakes = Mistakes
# A link at the foot of a pupil's menus.
page-not-you = You are { $name }. Not you?

## The board and its panel

# What a screen reader calls the board.
page-board = The board
# What a screen reader says just before the board, except on a touch screen.
page-board-keys = On the board, use the arrow keys and Enter.
# A small button, which brings the whole hive back into sight after it has been dragged or zoomed.
page-fit = Fit
page-hand = { SIDE($side, form: "possessive") } hand
page-piece-in-hand = { SIDE($side, form: "possessive") } { NOUN($insect) }, { $count } in hand
# The tooltip of a piece in hand.
page-insect = { NOUN($insect) }
# What a screen reader calls the routine's checklist, and each row of it.
page-checklist = The routine
page-check = { $status ->
    [passed] { $title }: passed
    [failed] { $title }: failed
    [skipped] { $title }: skipped
    [not-reached] { $title }: not reached
   *[waiting] { $title }: to come
}
# What a screen reader calls the list of a game's moves, and the list of rules that can be looked up.
page-list-of-moves = Moves
page-list-of-entries = Entries

## Dialogs

# The heading of a dialog that has none of its own.
page-choose = Choose
# A button.
page-help = Help
# The label of the cross that closes a dialog.
page-close = Close
# What a screen reader calls the box that a game is pasted into.
page-paste-box = A game or a position
# The two buttons under that box.
page-choose-file = Choose a file
page-open-pasted = Open

## Notices

page-offline = The tutor has stopped. This page will carry on when it is started again.
page-needs-script = Moving a piece needs JavaScript.
page-opened-afresh = This page had to be opened afresh, so your last tap may not have counted.
page-copied = Copied to the clipboard.
page-not-copied = The browser would not copy this. Copy the text yourself, or save it as a file.
page-link-copied = The link is copied. Send it to a friend.
# Above a box that holds the link, where the browser would not copy it.
page-copy-link = Copy this link, and send it to a friend.
page-too-large = That is larger than the browser's limit of { $megabytes } MB. Open it in the terminal app.
page-not-a-message = That is not a message of the tutor's.
page-not-an-event = That is not an event of the tutor's.
page-field-not-text = The message's '{ $field }' must be a text.
page-field-not-hexes = The message's '{ $field }' must be a list of 1 to { $most } hexes.
page-field-not-hex = The message's '{ $field }' must be a hex.

## What a screen reader says of a hex

# $parts are what is on the hex, how it is marked, and the label of its group.
spoken-hex = { LIST($parts, joiner: "comma") }
# $below is a piece, or another of these.
spoken-stack = { PIECE($top) } on { FORM($below) }
spoken-empty = Empty
spoken-empty-beside = Empty, { $direction } of { PIECE($piece) }
# $tile is "a tile" or "an Ant".
spoken-empty-beside-blank = Empty, { $direction } of { FORM($tile) }
spoken-empty-far = Empty, away from the hive

## The marks. Each follows what is on the hex, as in "White's Ant, in the way".

spoken-star = the star
spoken-hint = the hint
spoken-marked = marked
spoken-marked-with = marked { $sign }
spoken-chosen = chosen
spoken-destination = the destination
spoken-in-the-way = in the way
spoken-on-the-way = on the way

## An address that leads nowhere. What is taken from the address comes with its quotation marks.

address-too-long = That address is longer than the limit of { GROUPED($limit) } characters. Paste the game instead.
address-leads-nowhere = There is nothing at { $path }.
address-not-a-number = { $text }, in the address, is not a number of up to { $digits } digits.
address-illegal-move = { $move }, in the address, is not a legal move.
address-no-such-lesson = There is no lesson called { $name }.
address-no-such-puzzle = There is no puzzle called { $name }.
address-no-such-topic = There is nothing to practise called { $name }.
address-lesson-gone = That lesson is gone from the course. What you did in it still counts.
address-puzzle-gone = That puzzle is gone from the tutor. If you solved it, it still counts.
address-own-puzzles-gone = Those puzzles are gone: their file is missing or broken.
address-mistakes-gone = Those mistakes are no longer in your practice.
address-mistake-gone = That mistake is not in your practice. Its game was removed, or it is someone else's.
# "Your games" is the name of a screen.
address-game-gone = That game is not in Your games. It was removed, or it is someone else's.
