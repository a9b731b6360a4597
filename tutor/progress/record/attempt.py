"""This module defines one answer, as the learner's record keeps it."""

from __future__ import annotations

from typing import NamedTuple

DRILL = "drill:"  # A drill's key begins with this.

# A move that the learner was told to try shows nothing of what they know, and nor does a race against the clock.
UNGRADED_KINDS = ("try", "sprint")

_SEPARATOR = "\x1f"


class AnsweredPosition(NamedTuple):
    """An answered position is what an attempt was about, and is kept so that a teacher can see the mistake.

    `move` is a move in notation, or a piece alone if its lift was in question, or empty. For a quiz it is the id of
    the option that was picked, where earlier releases stored the option's words.
    """

    position: str  # This is in YAML.
    move: str
    given: str = ""  # A wrong answer that was not a move has its `GivenAnswer` here. Earlier releases kept none.

    def to_columns(self) -> tuple[str, str]:
        """Return the two texts that are stored. The given answer shares the move's, so the tables stay as released."""
        return self.position, f"{self.move}{_SEPARATOR}{self.given}" if self.given else self.move

    @classmethod
    def from_columns(cls, position: str, answer: str) -> AnsweredPosition:
        """Return what two stored texts hold."""
        move, _, given = answer.partition(_SEPARATOR)
        return cls(position, move, given)


class Attempt(NamedTuple):
    """An attempt is a wrong answer, or the right one that finishes an exercise."""

    exercise: str  # This is a key such as "lesson/page", which survives reordering and rewording.
    kind: str
    rule: str | None  # The exercise is about this rule.
    correct: bool
    helped: bool = False  # Help is a hint, the pins toggle, a walk, or an earlier wrong answer.
    broke: str | None = None  # An illegal answer broke this rule.
    theme: str | None = None

    @property
    def topics(self) -> list[str]:
        """The topics are the rule and the theme that the attempt bears on."""
        return [topic for topic in (self.broke or self.rule, self.theme) if topic]

    @property
    def is_graded(self) -> bool:
        """An attempt is graded if it shows what the learner knows."""
        return self.kind not in UNGRADED_KINDS

    @property
    def is_fresh(self) -> bool:
        """An attempt is fresh if its position was made for this one time, as a drill's is."""
        return self.exercise.startswith(DRILL)

    def follows_up(self, earlier: Attempt | None) -> bool:
        """Return whether this is a further try after a mistake, which is not held against the learner a second time.

        `earlier` is the last attempt with this key that was not itself a further try. All the drills of a topic share
        a key, so there a wrong answer is known to be a further try only if it is helped and the mistake was not.
        """
        if earlier is None or earlier.correct or not self.helped:
            return False
        return self.correct or (self.is_fresh and not earlier.helped and self.topics == earlier.topics)
