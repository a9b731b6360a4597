"""One answer, as it is kept."""

from __future__ import annotations

from typing import NamedTuple

DRILL = "drill:"  # how a drill's key begins


class AnsweredPosition(NamedTuple):
    """What an attempt was about."""

    position: str  # YAML
    move: str  # in notation; a piece alone, if its lift was in question; a quiz's option; or nothing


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
        """A move that the learner was told to try shows nothing of what they know, nor does a race to three misses."""
        return self.kind not in ("try", "sprint")

    @property
    def is_fresh(self) -> bool:
        """Whether its position was made for this one time, as a drill's is."""
        return self.exercise.startswith(DRILL)

    def follows_up(self, earlier: Attempt | None) -> bool:
        """Return whether this is a further try after a mistake, which is not held against the learner a second time.

        `earlier` is the last attempt with this key that was not itself a further try. All the drills of a topic share
        a key, so there a wrong answer is known to be a further try only if it is helped and the mistake was not.
        """
        if earlier is None or earlier.correct or not self.helped:
            return False
        return self.correct or (self.is_fresh and not earlier.helped and self.topics == earlier.topics)
