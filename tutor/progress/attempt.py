"""One answer, as it is kept."""

from typing import NamedTuple


class Attempt(NamedTuple):
    """A wrong answer, or the right one that finishes an exercise."""

    exercise: str  # "lesson/page", which survives reordering and rewording
    kind: str
    rule: str | None  # the rule that the exercise is about
    correct: bool
    helped: bool = False  # by a hint, the pins toggle, a walk, or an earlier wrong answer
    broke: str | None = None  # the rule that an illegal answer broke
    theme: str | None = None

    @property
    def topics(self) -> list[str]:
        """The rule and the theme that it bears on."""
        return [topic for topic in (self.broke or self.rule, self.theme) if topic]

    @property
    def is_graded(self) -> bool:
        """A move that the learner was told to try shows nothing about what they know."""
        return self.kind != "try"
