### Exercises: their prompts, their hints, and the feedback on an answer.
### A prompt or a headline stands on a line of its own, and has no full stop at its end.
### A $move is one of the orders in moves.ftl, such as "move your Ant to X".

## Headlines that several kinds of exercise share

# This says that the answer is correct.
feedback-right = Right
# The move is legal, but it does not do the task.
feedback-not-yet = Not yet
# The wrong option was picked.
feedback-wrong-option = Not that one

## Choosing an option

# The last hint. $option is the label of the right option.
hint-answer-option = The answer: { $option }.
hint-checks-in-order = Ask in order: may the piece be used now, may it be lifted, does it move that way, and does it fit?

quiz-prompt = Choose one
quiz-hint = Try each one against the board.

choose-prompt = Only one of these is legal. Which?
choose-hint-piece = Look hardest at { PIECE($piece) }.
# $insect is the piece that the hint before this one named.
choose-hint-hex = Can it get to the hex shown?

## Is this move legal? If not, by which rule?

judge-prompt = { CAPITAL($move) }. Is that legal?
# The two options, which are said of a move.
judge-option-legal = Legal
judge-option-illegal = Illegal
# The headline over a wrong answer.
judge-wrong = Not so
# "It" is the move, here and in the next two.
judge-is-legal = It is legal.
judge-is-illegal = It is illegal.
judge-rule-prompt = Which rule does it break?
judge-rule-is = The rule is: { $title }.
judge-hint-piece = Start with { PIECE($piece) }, and what it touches.
judge-hint-hexes = Look closely at what is shown on the board.

## Marking hexes

# Headlines over a wrong answer.
# $missed and $wrong count hexes.

marks-missed = You missed { $missed }
marks-wrong = { $wrong ->
    [one] { $wrong } mark is wrong
   *[other] { $wrong } marks are wrong
}
marks-wrong-and-missed = { $wrong ->
    [one] { $wrong } mark is wrong, and you missed { $missed }
   *[other] { $wrong } marks are wrong, and you missed { $missed }
}

hint-nothing-to-mark = The answer: there are none. Check with nothing marked.
# $count is a number of hexes, and at least 2.
hint-count-to-mark = There are { $count } to mark.
hint-one-to-mark = Here is one of them.
hint-answer-marked = The answer is shown on the board.

mark-pins-prompt = Mark every pinned piece, of both colours
mark-pins-hint = Lift each piece in your mind. Does the rest stay in one group?
mark-pins-none = No piece is pinned.
mark-pins-empty-hex = You marked an empty hex. Only a piece can be pinned.
mark-pins-missed = { CAPITAL(PIECE($piece)) } is pinned.
mark-pins-on-stack = { CAPITAL(PIECE($piece)) } is not pinned. It is on a stack, so its hex stays occupied.
mark-pins-free = { CAPITAL(PIECE($piece)) } is not pinned. Lift it, and the rest is still one group.

mark-landings-prompt = Mark every hex where { PIECE($piece) } can go
# $insect is the piece that is asked about.
mark-landings-hint = May it be lifted? Then try each way it can go.
mark-placements-prompt = Mark every hex where { PIECE($piece) } can be placed
mark-placements-hint = Which empty hexes touch only your colour?
# In these two, "o" is the sign on the board.
mark-landings-missed-one = The o shows the hex that you missed.
mark-landings-missed-several = The o shows one of the hexes that you missed.
# These two say which of several wrong marks is explained next.
mark-landings-look-on = Look at the one on { PIECE($piece) }.
# $place is a place of moves.ftl, such as "east of your Ant".
mark-landings-look-at = Look at the one { $place }.

# This stands before the prompt below.
mark-group-lifted = { CAPITAL(PIECE($piece)) } is lifted.
mark-group-prompt = Mark every piece still joined to { PIECE($piece) }, if any
# $insect is the piece that the trace starts from.
mark-group-hint = Mark its neighbours, then their neighbours. Never cross an empty hex.
mark-group-empty-hex = You marked an empty hex. The trace passes only through pieces.
mark-group-not-joined = No chain of shared sides links { PIECE($piece) } to { PIECE($start) } now.
mark-group-missed = Shared sides lead on to { PIECE($piece) }.
# $insect is the piece that is lifted.
mark-group-count = { $groups ->
    [one] Without it the hive is { $groups } group.
   *[other] Without it the hive is { $groups } groups.
}

# "It" is the move.
mark-gate-prompt = { CAPITAL($move) }? A gate stops it. Mark the gate's two posts
mark-gate-hint = For each step, look at the two hexes that touch both its start and its landing.

## Doing the five-step routine yourself. Each wrong answer has a headline, and then a reason.

# "It" is the piece of $move, so agree with the word for a piece.
practise-lift-prompt = { CAPITAL($move) }? Steps 1 to 3: ignore the destination, select the piece, lift it. What is its hex then?
# The two options, which are said of a hex.
practise-lift-option-empty = Empty
practise-lift-option-occupied = Still occupied
practise-lift-hint = Is the piece alone on its hex, or on top of a stack?
practise-lift-wrong = Look again
practise-lift-occupied = With { PIECE($piece) } lifted, the piece under it still fills that hex.
practise-lift-empty = With { PIECE($piece) } lifted, its hex is empty, and links nothing.

# This stands before mark-group-prompt.
practise-trace-step = Step 4: trace the hive.
practise-trace-right = That is all that the trace reaches.

practise-count-prompt = Step 5. How many groups are there?
# The three options. $insect is the piece that is lifted.
practise-count-option = { $groups ->
    [1] One: it may be lifted
    [2] Two: it is pinned
   *[3] Three: it is pinned
}
practise-count-hint = Did the trace reach every piece? If not, trace again from one that it missed.
# The headline over the right answer.
practise-count-right = { $groups ->
    [one] Right: { $groups } group
   *[other] Right: { $groups } groups
}
practise-count-wrong = Count again
practise-count-wrong-reason = { $groups ->
    [one] The lift leaves { $groups } group.
   *[other] The lift leaves { $groups } groups.
}
# $insect is the piece that is lifted.
practise-pinned = It is pinned.
# $insect is the piece that is lifted.
practise-free = { $is_legal ->
    [yes] It may be lifted.
   *[no] It may be lifted, but the move fails later.
}

## Hints at any move

hint-any-move = Look at each piece that can move, and at the hand. Any move may be tried.
hint-use-piece = Use { PIECE($piece) }.
hint-relocate-piece = Relocate { PIECE($piece) }.
hint-piece-in-hand = Take { PIECE($piece) } from your hand.
hint-put-on-star = Put { PIECE($piece) } on the star.
hint-put-on-mark = Put { PIECE($piece) } where the mark is.
hint-answer-move = The answer: { $move }.
# The task is to ask where a piece can go. "It" is that piece.
hint-answer-where = The answer: choose { PIECE($piece) }, and ask where it can go.

## Trying a given move

try-prompt = Try it: { $move }
# Here $move is a question, such as "where can your Ant go?".
try-ask-prompt = Ask: { $move }
try-hint = Nothing can go wrong here: any move may be tried, legal or not.
# The headline over a legal move that was not asked for.
try-other-move = Another move
try-other-legal = That is legal, but it is not the move asked for.
try-other-also = Also, what you tried is not the move asked for.

## Reaching the star

star-prompt = { $moves ->
    [1] Reach the star
   *[other] Reach the star in { SPELLED($moves) } moves
}
star-last-prompt = One more move
star-hint = Choose one of your pieces, then where it goes.
# Headlines over a right move.
star-on-the-way = Good
star-reached = You reached the star
star-too-far = That is legal, but the star is now too far.
star-missed = That is legal, but it misses the star.
star-not-a-move = That is legal, but only a move counts here.

## Forcing a win

win-prompt = { $turns ->
    [1] Win in one move
   *[other] Win in { SPELLED($turns) } turns, whatever they do
}
# Headlines. The first is over a right move, and the other three are over wrong ones.
win-won = You won
win-too-slow = They get there first
win-no-threat = That threatens no win yet
win-stopped = They can stop that
win-threatened = { $is_relocation ->
    [yes] Your move threatened to win by relocating { PIECE($piece) }.
   *[no] Your move threatened to win with { PIECE($piece) }.
}
win-every-reply-loses = Your move made no threat, but every reply lets you win.
win-by-their-own-move = Whatever they do surrounds their own Queen.
win-out-of-reach = { $turns ->
    [1] Now you cannot win next turn.
   *[other] Now you cannot win in { SPELLED($turns) } more turns.
}

## Finding the best move. The prompt and the hint must not tell whether it is an attack or a defence.

best-move-prompt = Find the best move
best-move-hint = Count the empty hexes beside each Queen. Which pieces can reach them?
# Headlines. The first is over the right move, and names its theme.
best-move-found = { $merit ->
    [win-in-two] { $device ->
        [pin] A win in two, with a pin
        [gate] A win in two, with a gate
       *[none] A win in two
    }
    [win-in-three] { $device ->
        [pin] A win in three, with a pin
        [gate] A win in three, with a gate
       *[none] A win in three
    }
   *[only-defence] { $device ->
        [pin] The only defence, with a pin
        [gate] The only defence, with a gate
       *[none] The only defence
    }
}
best-move-slower = That wins too, but there is a quicker win
best-move-missed = There is a better move
best-move-others-lose = Every other move loses within { SPELLED($turns) } turns.

## Avoiding a forced loss. Each number counts the turns of the opponent's win.

defend-prompt = { $turns ->
    [one] Find a move that leaves them no win on their next turn
   *[other] Find a move that leaves them no win within { SPELLED($turns) } turns
}
# The headline over a wrong move.
defend-they-win = They win in { SPELLED($turns) }
defend-safe = { $turns ->
    [one] After this move, they have no win on their next turn.
   *[other] After this move, they cannot force a win within { SPELLED($turns) } turns.
}
defend-hint = { $is_relocation ->
    [yes] After the move in the game, they begin their win by relocating { PIECE($piece) }. Be ready for it.
   *[no] After the move in the game, they begin their win with { PIECE($piece) }. Be ready for it.
}
defend-answer-ready = { $is_attack_a_relocation ->
    [yes] { $is_answer_a_relocation ->
        [yes] If they go on by relocating { PIECE($attacker) }, you can answer by relocating { PIECE($defender) }.
       *[no] If they go on by relocating { PIECE($attacker) }, you can answer with { PIECE($defender) }.
    }
   *[no] { $is_answer_a_relocation ->
        [yes] If they go on with { PIECE($attacker) }, you can answer by relocating { PIECE($defender) }.
       *[no] If they go on with { PIECE($attacker) }, you can answer with { PIECE($defender) }.
    }
}
