"""This module defines one rules exam as it is stored: its questions, and how each has gone so far."""

from __future__ import annotations

import json
from enum import StrEnum, auto
from typing import NamedTuple

from tutor.course.generate.exam import Item
from tutor.errors import TutorError
from tutor.language.message import Message
from tutor.progress.record.exam_score import ExamScore
from tutor.rules.ids import LEARNABLE, Rule

_RULES_BY_ID = {rule.value: rule for rule in LEARNABLE}


class Mark(StrEnum):
    """A mark says how one question went."""

    RIGHT = auto()
    WRONG = auto()
    HELPED = auto()  # The answer was right, but a move was tried on the board first.
    SKIPPED = auto()


class ExamPaper(NamedTuple):
    """A paper is one exam, finished or not. Question N is made from the seed plus N, so it can be made again."""

    items: tuple[Item, ...]
    seed: int
    marks: tuple[Mark, ...] = ()

    @property
    def is_finished(self) -> bool:
        """The exam is finished once every question has been answered or skipped."""
        return len(self.marks) >= len(self.items)

    @property
    def score(self) -> ExamScore:
        """The score counts the questions that were answered rightly without help."""
        return ExamScore(self.marks.count(Mark.RIGHT), len(self.items))

    @property
    def answered(self) -> int:
        """So many questions have been answered, and not skipped."""
        return len(self.marks) - self.marks.count(Mark.SKIPPED)

    def rules_marked(self, *marks: Mark) -> set[Rule]:
        """Return the rules of the questions that got one of these marks."""
        return {item.rule for item, mark in zip(self.items, self.marks, strict=False) if mark in marks}

    @property
    def known_rules(self) -> set[Rule]:
        """A rule is known if its every question was answered rightly, without help."""
        return self.rules_marked(Mark.RIGHT) - self.rules_marked(Mark.WRONG, Mark.HELPED, Mark.SKIPPED)

    def to_text(self) -> str:
        """Return the paper as the text that is stored."""
        return json.dumps(self._asdict())

    @classmethod
    def from_text(cls, text: str) -> ExamPaper:
        """Return the paper that a stored text holds. Raises TutorError if it is missing or damaged."""
        if not text:
            raise TutorError(Message("exam-not-stored"))
        try:
            stored = json.loads(text)
            items = tuple(Item(_RULES_BY_ID[rule_id], bool(is_legal)) for rule_id, is_legal in stored["items"])
            return cls(items, int(stored["seed"]), tuple(map(Mark, stored["marks"])))
        except (ValueError, LookupError, TypeError, OverflowError, RecursionError):
            raise TutorError(Message("exam-damaged")) from None
