### Lessons, practice, the exam and the five-second routine.

## The headings of rounds of practice.

round-plain = Practice
round-today = Today's practice
round-any-rule = Any rule
round-mistakes = Your mistakes
# The puzzles from the user's own files.
round-own = Your own
round-pins = Mark the pins
round-landings = Mark the landings

## Any task.

# The status line beside the board.
task-you-play = You play { SIDE($side) }
task-you-play-black = You are Black this time.
# The headline over a refused move that the lesson said to try. $headline is such as "That Ant is pinned".
task-tried-illegal = Illegal: { UNCAPITAL($headline) }
# The status line while the tutor searches.
task-working = Working it out.
# The status line while a drill, a puzzle or an exam's question is being made.
task-making = Setting one up.
task-choose-piece-first = Choose a piece first, then where it goes.
task-already-solved = You have solved this already, so it is not counted again.
# This stands before a hint.
task-hint-lead = Hint:

## The buttons of any task.

# This hands in the hexes that are marked.
task-check = Check
task-show-steps = Show it step by step
task-try-again = Try again
task-restart = Start this page again
task-next = Next

## A lesson.

# $problem is in English, from the check of a lesson file.
lesson-broken = This lesson is broken. { $problem }
# The terminal adds this to the first page of the course.
lesson-keys = Or use the arrow keys and Enter.
lesson-page-gone = That page is gone from this lesson, so the lesson opens at another.
lesson-changed = This lesson has changed since you began it. Your earlier work still counts.

## A lesson's status line. $number is its place among the $count lessons of its chapter.

lesson-number = Lesson { $number } of { $count }
# $status is such as "You play White".
lesson-number-and-status = Lesson { $number } of { $count } · { $status }

## The buttons at the end of a lesson. $lesson is a title.

# This starts the lesson's game.
lesson-play = Play
lesson-skip-game = Skip the game
lesson-next-lesson = Next: { $lesson }
lesson-finish = Finish

## The screen after a lesson or a chapter. $chapter and $lesson are titles.

lesson-end-finished = Lesson finished: { $lesson }
lesson-end-unaided = { $count ->
    [1] You got its exercise right first time.
   *[other] You got { $right } of { $count } right first time.
}
lesson-end-share = You have finished { $done } of the { $count } lessons in this chapter.
lesson-end-unfinished = { $count ->
    [0] '{ $lesson }' is not finished yet.
    [one] '{ $lesson }' is not finished yet: { $count } exercise is still to do.
   *[other] '{ $lesson }' is not finished yet: { $count } exercises are still to do.
}
chapter-end-heading = The course
chapter-end-finished = Chapter finished: { $chapter }
# $left is how many chapters are unfinished.
chapter-end-share = { $left ->
    [0] That was the last one: you have finished the whole course.
   *[other] You have finished { $done } of the { $count } chapters.
}

## The screen after a round of practice.

round-end-today = Today's practice is done
round-end-finished = Round finished
round-end-tally = You got { $right } of { $answered } right first time.
round-end-tally-with-skips = You got { $right } of { $answered } right first time, and skipped { $skipped }.
round-end-rating = Your puzzle rating went from { $before } to { $after }.
round-end-unfinished = You skipped { $skipped } of { $count }, so this round does not count as finished.
round-end-another = Another round

## The ways on from those screens. $chapter and $lesson are titles.

# These three stand above a lesson's title.
end-next-lesson = Next lesson
end-next-in-chapter = Next, in { $chapter }
end-go-back = Still to finish
end-go-on = Go on to: { $lesson }
end-play = Play a game
end-stop = Stop for now
end-home-with-work = Home, and the work from your teacher

## Practice.

# A puzzle's heading. $theme is a title, and $level is such as "easy".
practice-puzzle-title = { $theme } · { $level }
practice-mistake-title = One of your mistakes
# The button on a round's last task.
practice-finish = Finish

# These three are for the status line. $side is such as "You play White", and $score is one of the first two.

practice-rating = Rating { $before } → { $after }
practice-tally = { $right } of { $answered } right first time
practice-side-and-score = { $side } · { $score }
practice-drill-gone = That drill is gone. Here is another of its kind.
# $theme is a title.
practice-level-used-up = { $level ->
    [easy] There is no new easy puzzle in '{ $theme }', so you get another level.
    [medium] There is no new medium puzzle in '{ $theme }', so you get another level.
   *[hard] There is no new hard puzzle in '{ $theme }', so you get another level.
}
# $problem is a sentence that says what is wrong with it.
practice-puzzle-broken = A puzzle is broken, and is left out. { $problem }
# This is the problem with a puzzle that was made from one of the learner's mistakes.
practice-mistake-damaged = It is damaged.

## The rules exam: its first screen.

exam-introduction = About twenty moves to judge, in fresh positions, with one answer each and no hints. It then says which rules you have wrong, and which lessons you can probably skip.
exam-begin-base = The base game
exam-begin-full = With the Mosquito, Ladybug and Pillbug
exam-last-result = See your last result
exam-resume = Go on with your exam, at question { $number } of { $count }
# The heading over the two ways to begin, when an exam is under way.
exam-or-begin-again = Or begin again

## The rules exam: its questions and its result.

exam-has-gone-on = That question is behind you. This is where your exam stands now.
exam-see-result = See the result
exam-result = { $right } of { $total } right
exam-skipped = { $count ->
    [one] You skipped { $count } question.
   *[other] You skipped { $count } questions.
}
exam-helped = { $count ->
    [one] You answered { $count } question only after trying a move on the board.
   *[other] You answered { $count } questions only after trying a move on the board.
}
exam-wrong-rules = Rules that you got wrong, each with its lesson
exam-skippable-lessons = Lessons that you can probably skip
# The button over the list of those lessons.
exam-mark-finished = { $count ->
    [1] Mark it as finished
   *[other] Mark these { $count } as finished
}
# A row of that list, which is set in from the button.
exam-skippable-lesson = { "  " }{ $lesson }
exam-marked-finished = { $count ->
    [one] { $count } lesson marked as finished.
   *[other] { $count } lessons marked as finished.
}

## The five-second routine.

sprint-title = The five-second routine
# $lives is how many wrong answers end the run.
sprint-rules = Is the marked piece pinned? Lift it in your mind, trace, and count. There are { $questions } questions, with { $seconds } seconds each. The run ends early if you miss { $lives }.
sprint-score = Score { $score } (best { $best })
# $lives is how many wrong answers end the run.
sprint-misses = Misses { $misses } of { $lives }
# The status line while the next question is being made.
sprint-ready = Ready.
sprint-question = Is that { NOUN($insect) } pinned?
sprint-time-up = Time is up.
sprint-wrong = Not so.
# $insect is the piece that was asked about. There are always at least two groups.
sprint-was-pinned = It is pinned: lifting it leaves { $groups } groups.
# $insect is the piece that was asked about.
sprint-was-not-pinned = It is not pinned: one group is left.
sprint-over = The run is over, with a score of { $score }.

## The buttons of the five-second routine.

sprint-start = Start
# This and the next answer sprint-question for any insect, so agree with the word for a piece.
sprint-pinned = Pinned
sprint-not-pinned = Not pinned
sprint-go-on = Go on
sprint-again = Run again
sprint-done = Done

## Finding a better move, in the review of a game.

# $headline says what the move missed or allowed.
better-heading = Move { $number }: { $headline }
better-show-missed = Show the missed win
better-show-allowed = Show the allowed win
better-back-to-game = Back to the game
better-next-mistake = Next mistake

## An author's preview of a lesson or puzzle file.

# $page is the id that the author gave the page.
preview-heading = { $title } · { $page }
preview-back-to-start = Back to the start
# This stands before a problem on that line of the file.
preview-line = Line { $line }:
# This stands before a problem that has no line.
preview-whole-file = The file:

## The status line of a preview.

preview-checking = Checking…
preview-proved = ✓ Proved
preview-problems = { $count ->
    [one] { $count } problem
   *[other] { $count } problems
}
