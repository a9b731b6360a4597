"""One sitting of the rules exam as it is stored: its questions, and how each has gone so far."""

from __future__ import annotations

import json
from enum import StrEnum, auto
from typing import NamedTuple

from tutor.course.generate.exam import Item
from tutor.errors import TutorError
from tutor.rules.ids import LEARNABLE, Rule


class Mark(StrEnum):
    """How one question went."""

    RIGHT = auto()
    WRONG = auto()
    HELPED = auto()  # The answer was right, but a move was tried on the board first.
    SKIPPED = auto()


class ExamPaper(NamedTuple):
    """An exam, finished or not. Question number N is made from the seed plus N, so it can always be made again."""

    items: tuple[Item, ...]
    seed: int
    marks: tuple[Mark, ...] = ()

    @property
    def is_finished(self) -> bool:
        """Whether every question has been answered or skipped."""
        return len(self.marks) >= len(self.items)

    def rules_marked(self, *marks: Mark) -> set[Rule]:
        """Return the rules of the questions that got one of these marks."""
        return {item.rule for item, mark in zip(self.items, self.marks, strict=False) if mark in marks}

    @property
    def known_rules(self) -> set[Rule]:
        """The rules whose every question was answered rightly, without help."""
        return self.rules_marked(Mark.RIGHT) - self.rules_marked(Mark.WRONG, Mark.HELPED, Mark.SKIPPED)

    def to_text(self) -> str:
        """Return the paper as the text that is stored."""
        return json.dumps(self._asdict())

    @classmethod
    def from_text(cls, text: str) -> ExamPaper:
        """Return the paper that a stored text holds. Raises TutorError if it is missing or damaged."""
        if not text:
            raise TutorError("That exam is not in your progress. It may be someone else's.")
        try:
            stored = json.loads(text)
            items = tuple(Item(LEARNABLE[LEARNABLE.index(rule)], bool(legal)) for rule, legal in stored["items"])
            return cls(items, int(stored["seed"]), tuple(map(Mark, stored["marks"])))
        except (ValueError, LookupError, TypeError, OverflowError, RecursionError):
            raise TutorError("That exam is damaged, and cannot be opened.") from None
