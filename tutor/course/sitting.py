"""One go at one page."""

from tutor.course.exercises.question import Answer, Feedback, Hint, Question
from tutor.course.pages import Page


class Sitting:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.question: Question | None = page.exercise.question if page.exercise else None  # None once it is done
        self.hint: Hint | None = None
        self.was_helped = False  # by a hint, a look at the pins or a walk, or the feedback on a wrong answer
        self._rung = 0

    @property
    def is_at_start(self) -> bool:
        return self._page.exercise is None or self.question is self._page.exercise.question

    def answer(self, answer: Answer) -> Feedback:
        assert self.question is not None
        feedback = self.question.grade(answer)
        if feedback.correct:
            self.question, self.hint, self._rung = feedback.then, None, 0
        else:
            self.was_helped = True
        return feedback

    def next_hint(self) -> None:
        """Go up a rung of the ladder, and from the answer back to the idea."""
        if self.question is not None:
            ladder = self.question.hints(self._page.hint if self.is_at_start else "")
            self.hint, self.was_helped = ladder[self._rung % len(ladder)], True
            self._rung += 1
