### The story of a game: its chart, its turning points, and what to study next.

## The chart of who stood better.

chart-estimate = estimate
# This has room for 24 characters. White's bars rise, and Black's hang.
chart-terminal-caption = Estimate: ▲White ▼Black
chart-spoken = A chart that estimates who stood better.
chart-spoken-chance = Here White's chance is about { $percent }%.
chart-spoken-marks = { COUNT($numbers) ->
    [1] Move { LIST($numbers) } is marked.
   *[other] Moves { LIST($numbers) } are marked.
}

## The end of a review, where the coach sums the game up.

story-which-side = Which side were you?
story-i-was = I was { SIDE($side) }
story-searching = Looking for likely mistakes
story-search-failed = The coach could not finish looking for likely mistakes.
story-first-mistake = Find better moves
# A short button: look for a better move than this one.
story-try-this-one = Find better
# Each of these two begins a paragraph. $sign is the one that the chart has.
story-estimate-lead = { $sign } Estimate:
story-proved-lead = { $sign } Proved:
# This and the next follow story-estimate-lead, which says that they are not certain.
story-biggest = Your biggest mistake was move { $number }.
# $idea is a title, such as "Missing a pin".
story-biggest-with-idea = Your biggest mistake was move { $number }: { UNCAPITAL($idea) }.

## One move of a review.

story-turned-here = This move is a likely mistake.
story-is-proved = This is proved.
# This is a row in the list of moves. The question mark says that it is an estimate.
story-row = { review-row-mover } mistake?

## A turning point as a task.

story-heading = Move { $number }: a likely mistake
story-find-better = Find a better move.
# $legend is one of the legends of turning.ftl.
story-legend = { $sign } { CAPITAL($legend) }.
story-show-me = Show me
# The headline over the answer, for a learner who asked to be shown it.
story-shown = The coach's move
story-hint-piece = The coach would play { PIECE($piece) }.
story-same-move = That is the move from the game.
story-not-as-good = You tried to { $move }. The coach estimates that another move is better.
story-found-it = That is the coach's move
story-as-good = Your move looks about as good
story-study = Study this

## What to study. $idea is a title, such as "Missing a pin".

study-from-games = From your games
study-next = Study next: { UNCAPITAL($idea) }
study-lesson = Lesson: { $lesson }
study-puzzles = Puzzles: { $theme }
# "This" is the idea that is to be studied.
study-total = { $count ->
    [1] The coach estimates that this cost you once in your reviewed games.
   *[other] The coach estimates that this cost you { $count } times in your reviewed games.
}
study-others = Also in your games
study-times = { $count ->
    [1] once
   *[other] { $count } times
}
