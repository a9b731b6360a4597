"""This module keeps the learner's place on a question's ladder of hints."""

from tutor.course.exercises.question import Hint


class HintLadder:
    """A ladder gives a question's hints one at a time, from the idea up to the answer, and then begins again."""

    def __init__(self, hints: list[Hint]) -> None:
        """The ladder starts on its first hint."""
        self._hints = hints
        self._rung = 0

    @property
    def hint(self) -> Hint:
        """This is the hint that is on show."""
        return self._hints[self._rung]

    def climb(self) -> None:
        """Go on to the next hint."""
        self._rung = (self._rung + 1) % len(self._hints)
