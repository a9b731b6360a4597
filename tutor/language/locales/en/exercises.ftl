### Exercises: their prompts, their hints, and the feedback on an answer.
### A prompt or a headline stands on a line of its own, and has no full stop at its end.

## Any exercise

# The headline over a right answer.
feedback-right = Right

# The last hint. $option is the label of the right option.
hint-answer-option = The answer: { $option }.

## Marking hexes

# Headlines over a wrong answer.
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
