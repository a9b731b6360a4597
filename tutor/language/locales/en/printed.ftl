### What the commands print. Flags such as --force, and commands such as 'hive-tutor why', are never translated.

## Any command.

printed-note = Note: { $note }
printed-system-error = { $reason }.
# $format is such as "HTML", and $ending is such as ".html".
printed-misleading-ending = { $path } holds { $format }, whatever its name says. Rename it to end in { $ending }.
printed-file-exists = { $path } already exists. Add --force to replace it.
printed-no-input = There is no standard input to read.
printed-no-terminal = The app needs a terminal. In a script or a pipe, use 'hive-tutor why' or 'hive-tutor show'.
printed-no-game-files = this folder holds no game files ({ LIST($endings, joiner: "comma") }).
printed-process-killed = One of the processes that shared the work was killed, perhaps for want of memory. The work is not finished. Try again.
printed-unsaved = { $count ->
    [one] { $count } answer could not be saved to { $path }.
   *[other] { $count } answers could not be saved to { $path }.
}
# This stands in place of a board.
printed-empty-table = (the table is empty)
printed-plies = { $plies ->
    [one] { $plies } ply
   *[other] { $plies } plies
}
printed-games = { $games ->
    [one] { $games } game
   *[other] { $games } games
}

## Each of these stands beside a progress bar.

printed-bar-reading = Reading
printed-bar-reviewing = Reviewing
printed-bar-searching = Searching

## hive-tutor why

# $rule is the id of the rule that is broken, such as "one-hive".
printed-why-headline = { $headline } [{ $rule }]
printed-why-not-reached = { $step } (not reached)
printed-why-notation = In notation: { LIST($moves, joiner: "semicolon") }
printed-why-if-free = Add --if-free to set the pin aside and make the remaining checks.

## hive-tutor show

# $game_type is such as "Base+MLP", and $standing is a sentence that says who is to move or has won.
printed-show-standing = { $game_type }. { $standing }
printed-show-last-turn = Last turn: { $action }.
printed-show-pinned = Pinned: { LIST($pieces) }.
printed-show-none-pinned = No piece is pinned.
# $codes is the pieces in notation.
printed-show-hand = { SIDE($side, form: "possessive") } hand: { $codes }
printed-show-hand-empty = { SIDE($side, form: "possessive") } hand: empty

## hive-tutor review

# $place is the game's file, and $pairing names its players. This, or the file alone, is the game of the next two.
printed-review-game = { $place } ({ $pairing })
printed-review-legal = { $game }: { printed-plies }, all legal.
printed-review-illegal = { $game }: { printed-plies }, all legal, then ply { $ply } is illegal.
printed-review-total = { $unread ->
    [0] { printed-games }: { $illegal } with an illegal move.
   *[other] { printed-games }: { $illegal } with an illegal move, and { $unread } could not be read in full.
}
printed-review-out-of-time = The search ran out of time at ply { $ply }, and the rest is not settled. Raise --seconds.

## hive-tutor review --coach. Each $notation is one move in notation, and $line is several.

printed-coach-proved = Proved by search:
# $headline is such as "White missed a win in two".
printed-coach-moment = Ply { $ply } ({ $notation }): { $headline }.
# "It" is the win that the move allowed.
printed-coach-win-begins = It begins with { $notation }.
printed-coach-instead = Instead, { $move } ({ $notation }).
printed-coach-line = After the move played: { LIST($line, joiner: "semicolon") }
printed-coach-deeper = --turns { $turns } looks deeper.

printed-story-heading = Estimated, not proved: who stood better. Each ? is a likely mistake.

# $bars and $axis are rows of a chart, and must stay at the start of the line.

printed-story-white-ahead = { $bars } White ahead
printed-story-axis = { $axis } ply { $plies }
printed-story-black-ahead = { $bars } Black ahead
printed-story-point = Likely mistake at ply { $ply } ({ $notation }): { $better } looks better.
printed-story-out-of-time = The time ran out before the likely mistakes were found.

## hive-tutor solve

# A list of moves follows.
printed-solve-win = { SIDE($side) } forces a win in { printed-plies }, by:
printed-solve-line = Against the most stubborn defence: { LIST($line, joiner: "semicolon") }
printed-solve-no-line = There was no time left to work out a whole line. Raise --seconds.
printed-solve-over = The game is already over.
printed-solve-no-win = { SIDE($side) } has no forced win within { printed-plies }.
# $plies is how far the search had come.
# $seconds is a text, such as "2.5", so write the unit in a form that suits any number.
printed-solve-out-of-time = { $plies ->
    [0] The search for a win ran out of time after { $seconds } seconds. Raise --seconds.
   *[other] The search for a win ran out of time after { $seconds } seconds. { SIDE($side) } has none within { printed-plies }; beyond that nothing is settled. Raise --seconds.
}

## hive-tutor mine

printed-mine-total = { $puzzles ->
    [one] { $puzzles } puzzle from { printed-games }.
   *[other] { $puzzles } puzzles from { printed-games }.
}
printed-mine-practise = Practise them with: hive-tutor --lessons { $path }

## hive-tutor worksheet

printed-worksheet-made = { $count ->
    [one] { $count } question, with seed { $seed }.
   *[other] { $count } questions, with seed { $seed }.
}
printed-worksheet-open = Open { $path } in a browser, and print it.
printed-worksheet-pdf = For a PDF, print it from a browser and choose to save as PDF.

## hive-tutor progress

printed-progress-no-profile = There is no profile '{ $profile }' in { $folder }, so nothing is done yet.
printed-progress-lesson-left-out = A lesson is left out.
printed-progress-lessons = { $done } of { $total } lessons done.
printed-progress-next = Next: { $lesson }.
printed-progress-untested = { $count } of { $total } rules are not yet tested.
# This is a cell of a table.
printed-progress-share = { $done } of { $total }
# This heads the last row of the puzzles' table.
printed-progress-in-all = In all

## Each of these heads a column of one of `progress`'s tables.

printed-column-chapter = Chapter
printed-column-exercises = Exercises
printed-column-rule = Rule
printed-column-mastery = Mastery
# It counts the right answers.
printed-column-right = Right
printed-column-mistakes = Mistakes
printed-column-puzzles = Puzzles
printed-column-solved = Solved
