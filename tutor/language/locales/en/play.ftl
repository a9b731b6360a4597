### Whole games and positions: playing, reviewing and setting up.

## Choosing which pieces a game is played with.

game-type-base = The base game
game-type-with = With the { LIST($insects) }

## The editor.

editor-heading = Editor
editor-empty = The table is empty
# It means that the position could arise in a game.
editor-sound = The position is sound
editor-unsound = Not ready yet
editor-advice = Take a piece from a hand, and put it anywhere.
editor-propose = Propose a move
editor-settings = Settings
editor-settings-help = Set the piece last moved or the game, or clear the table
# A button, which gives the turn to the other side.
editor-to-move = { SIDE($side) }'s turn (change)
editor-left-to-name = { $count ->
    [one] { $count } tile left to name
   *[other] { $count } tiles left to name
}
editor-name-tile = Which piece is the marked tile? Choose it from a hand.
editor-name-level = Name this stack from the bottom up. Which piece is number { $level } of { $height }?
editor-remove-tile = Remove this tile
editor-name-first = Name or remove every blank tile first.
editor-last-moved = Last moved: { PIECE($piece) }
editor-none-last-moved = Last moved: none
# $pieces is one of the labels for a type of game.
editor-game-type = Pieces: { UNCAPITAL($pieces) }
editor-clear = Clear the table
editor-ask-last-moved = Which piece changed hex last turn? It matters only with a Pillbug.
# An answer to that question.
editor-no-piece = None
editor-ask-game-type = Which pieces is the game played with?
# The heading over the ways to save and copy it.
editor-share = This position
editor-changed = This position has been changed since then. Undo goes back.
editor-too-far = That hex is too far from the other pieces.
editor-no-such-piece = No set has { PIECE($piece) }.
# $fault is a sentence that says what is wrong with the position.
editor-mend-first = Mend this first. { $fault }

## Free play.

free-play-heading = Free play
free-play-welcome = You play both sides. Choose any piece, then any hex.

## Setting up a game against the tutor.

new-match-heading = Play against the tutor
new-match-how = Choose a setting to change it.
new-match-resume = Go on with your game (move { $turn })
new-match-start = Start
new-match-start-another = Start a new game
# Use the same words for the levels here, in player-opponent and in play-menu-opponent.
new-match-opponent = Opponent: { $opponent ->
    [gentle] gentle
    [steady] steady
    [firm] firm
    [strong] strong
   *[engine] engine
}
new-match-side = You play: { SIDE($side) }
new-match-warnings = { $warnings ->
    [losses] Warn me of: danger to my Queen
    [all] Warn me of: danger to my Queen, or a self-pin
   *[none] Warn me of: nothing
}
# $pieces is one of the labels for a type of game.
new-match-pieces = Pieces: { UNCAPITAL($pieces) }
new-match-friend = Play a friend from here instead
new-match-which-pieces = Which pieces?
new-match-nothing-to-resume = You have no game to go on with.
new-match-damaged = Your unfinished game is damaged, and cannot be opened. It is set aside in your progress file.

## A game against the tutor. "They" are the opponent.

sparring-heading = You play { SIDE($side) }
sparring-your-move = Your move
sparring-first-advice = Bring your pieces next to their Queen.
sparring-first-piece = Only a side's first piece may be placed beside the other colour.
sparring-they-passed = They had no legal move, so they passed.
sparring-they-think = They are thinking…
sparring-seeking-hint = Thinking…
# This stands before a hint.
sparring-hint-lead = Hint:
sparring-their-turn = It is their turn. Choose from the panel.
sparring-already-drawn = That move is legal, but this game has been drawn by repetition.
sparring-gone-on = This game has gone on since then. This is where it stands now.
sparring-remove = Remove this unfinished game
sparring-are-you-sure = Are you sure?
# "It" is the learner's last move, in this label and the next.
sparring-take-back = Take it back
sparring-play-anyway = Play it anyway
sparring-stop-self-pin-warnings = Stop warning of self-pins
sparring-no-engine = This game is against an engine. Start the tutor with --engine COMMAND to go on with it.
sparring-engine-failed = The engine did not move
sparring-game-is-kept = Your game is kept.
sparring-ask-again = Ask again
sparring-firm-instead = Go on against the firm level
sparring-paused = Paused.
sparring-let-them-move = Let them move
sparring-draw = A draw
sparring-repetition = The same position has occurred three times.
sparring-onward = Go on with the course
sparring-review = Review the game
sparring-again = Play again
# The way to the first screen.
sparring-home = Home

## A game between two people at one screen.

friend-heading = Two players
friend-turn = { SIDE($side) } to move
friend-must-pass = { SIDE($side) } has no legal move, and must pass.

## Resigning, against the tutor or a friend.

match-resign-or-remove = Resign or remove this game…
match-resign-heading = Resign?
match-resign-warning = Whoever resigns loses the game. It is kept in Your games.
match-keep-playing = No, keep playing
match-resign = Yes, resign
match-side-resigns = { SIDE($side) } resigns
match-you-resigned = You resigned
match-is-kept = The game is kept in Your games.
match-side-resigned = { SIDE($side) } resigned.
match-already-resigned = That move is legal, but this game has been resigned.

## The players of a game against the tutor, as in "You v the gentle level". White's name comes first.
## Kept games hold these ids.

player-learner = { $is_first ->
    [yes] You
   *[no] you
}
# Two friends go by their colours.
player-friend = { SIDE($side) }
player-opponent = { $is_first ->
    [yes] { $opponent ->
        [gentle] The gentle level
        [steady] The steady level
        [firm] The firm level
        [strong] The strong level
       *[engine] The engine
    }
   *[no] { $opponent ->
        [gentle] the gentle level
        [steady] the steady level
        [firm] the firm level
        [strong] the strong level
       *[engine] the engine
    }
}

## Kept games and mistakes. $pairing names the players, as in "Ana v Ben".

kept-game-missing = That game is not in Your games. It was removed, or it is someone else's.
kept-game-damaged = That game is damaged, and cannot be opened. It stays in your progress file.
kept-game-reading = Reading…
# This names a game whose players have no names.
kept-game-unnamed = A game
kept-game-moves = { $moves } { $moves ->
    [one] move
   *[other] moves
}
kept-game-with-a-friend = With a friend
# The line that goes with a game's name in Your games. $date and $result are labels from below.
kept-game-facts = { $date } · { $result } · { kept-game-moves }
# $title is what an earlier release wrote, in English.
kept-game-earlier-facts = { $date } · { $title }
kept-game-you-won = You won
kept-game-you-lost = { $is_resigned ->
    [yes] You resigned
   *[no] You lost
}
kept-game-won = { $is_resigned ->
    [yes] { SIDE($loser) } resigned
   *[no] { SIDE($winner) } won
}
kept-game-no-winner = { $outcome ->
    [illegal-move] Ends illegally
    [cut-off] Cut off
    [draw] A draw
   *[no-winner] No result
}
kept-game-undated = No date
kept-game-today = Today
kept-game-date = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
kept-game-date-and-year = { kept-game-date } { $year }
kept-mistake-from-pairing = From { $pairing }, move { $number }.
kept-mistake-from-unnamed = From a game of { kept-game-moves }, move { $number }.

## Reviewing a game.

review-heading = Review
review-own-line = Trying other moves
review-illegal-move = { SIDE($side, form: "possessive") } move { $number } is illegal
review-welcome = Step through the game, and try another move at any point.
review-how-to-ask = To ask about a move, choose any piece, then any hex.
review-return = Return to the game
review-remove = Remove this game from Your games

## The list of moves, which has room for about 21 characters. $number is a move's, padded so that the rows line up.

review-row-start = Start
# A long game has thousands of this row, so for speed it refers to no other message.
review-row-piece = { $number } { $side ->
    [white] White
   *[black] Black
}{ $is_new ->
    [yes] { " " }new
   *[no] { "" }
} { $insect ->
    [queen] Queen
    [spider] Spider
    [beetle] Beetle
    [grasshopper] Hopper
    [ant] Ant
    [mosquito] Mosquito
    [ladybug] Ladybug
   *[pillbug] Pillbug
}
review-row-relocation = { review-row-mover } relocates
review-row-pass = { review-row-mover } passes
# The position stands for the third time.
review-row-repetition = { review-row-mover } repeats
review-row-illegal = { review-row-mover } illegal move
review-row-missed = { review-row-mover } misses a win
# The move lets the opponent force a win.
review-row-allowed = { review-row-mover } allows a win
# The move surrounds the mover's own Queen, and so loses at once.
review-row-lost = { review-row-mover } loses
review-row-notation = { review-row-mover } { $notation }
# This opens the rows above, as in "13 White".
review-row-mover = { $number } { SIDE($side) }

## The coach of a review.

review-coach-heading = The coach
review-coach-searching = Looking for wins in { SPELLED($turns) }: move { $number } of { $moves }
review-coach-still-looking = Still looking.
review-coach-no-moment = The coach finds no mistake at that move.
review-coach-practice-note = Mistakes that you practise come back in daily practice.
review-coach-next-mistake = Go to the next mistake
review-coach-practise = Practise my mistakes
review-coach-practise-as = Practise my mistakes: I was { SIDE($side) }
review-coach-other-side = I was { SIDE($side) }, not { SIDE($other) }
review-coach-forced-win = Show the forced win
review-coach-deeper = Look { SPELLED($turns) } turns deep
review-coach-stop = Stop looking
review-coach-back = Back to the game

## The solver's line, shown a move at a time.

line-heading-solver = The solver
line-heading-from-move = From { SIDE($side, form: "possessive") } move { $number }
line-heading-after-move = After { SIDE($side, form: "possessive") } move { $number }
line-searching = Searching…
line-wins-in = { SIDE($side) } wins in { SPELLED($turns) }
# "It" is the win.
line-longest-defence = Here it is, against the defence that lasts longest.
line-game-move = The move in the game
line-attack-goes-on = The attack goes on
line-no-defence = No defence holds
line-better-move = { $turns ->
    [one] Instead, this allows no win on the next turn
   *[other] Instead, this allows no win within { SPELLED($turns) } turns
}
line-same-attack = The same attack
# "It" is the attack.
line-answer = Now it has an answer
line-no-win = { SIDE($side) } has no forced win in { SPELLED($turns) }
line-not-settled = Not settled
line-out-of-time = The search ran out of time, so a longer win is not ruled out.
line-next = Next
line-done = Done
line-stop = Stop
# The line is the series of moves that the solver found.
line-return = Return to the line
