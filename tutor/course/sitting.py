"""One go at one page."""

from tutor.course.exercises.question import Feedback, Hint, Question
from tutor.course.pages import Page


class Sitting:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.question: Question | None = page.exercise.question if page.exercise else None  # None once it is done
        self.hint: Hint | None = None
        self.was_helped = False  # by a hint, a look at the pins or a walk, or the feedback on a wrong answer
        self.ladder: list[Hint] = []  # once it has been worked out

    @property
    def is_at_start(self) -> bool:
        return self._page.exercise is None or self.question is self._page.exercise.question

    @property
    def idea(self) -> str:
        """The author's hint, which is for the first question."""
        return self._page.hint if self.is_at_start else ""

    def accept(self, feedback: Feedback) -> None:
        """Take in the grading of an answer to the present question."""
        if feedback.correct:
            self.question, self.hint, self.ladder = feedback.then, None, []
        else:
            self.was_helped = True

    def climb(self, ladder: list[Hint]) -> None:
        """Go up a rung of the present question's hints, and from the answer back to the idea."""
        rung = ladder.index(self.hint) + 1 if self.hint and self.hint in ladder else 0
        self.ladder, self.hint, self.was_helped = ladder, ladder[rung % len(ladder)], True
