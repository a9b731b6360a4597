"""This module holds the score of the learner's last finished exam, as their record keeps it."""

from __future__ import annotations

import re
from typing import NamedTuple

from tutor.language.message import Message

EXAM_KEY = "exam"  # This key is marked as done once any exam has been finished.
EXAM_SCORE_NOTE = "exam"
EXAM_TIME_NOTE = "exam-at"  # This note holds the time at which the last exam was finished.

_STORED_SCORE = re.compile(r"(\d{1,9})(?:/| of )(\d{1,9})")  # It matches "17/20", and earlier releases' "17 of 20".


class ExamScore(NamedTuple):
    """A score says how many questions were answered rightly without help, and how many there were."""

    right: int
    total: int

    @property
    def words(self) -> Message:
        """The score reads as "17 of 20"."""
        return Message("exam-score", right=self.right, total=self.total)

    def to_text(self) -> str:
        """Return the score as the text that is stored."""
        return f"{self.right}/{self.total}"

    @classmethod
    def from_text(cls, text: str) -> ExamScore | None:
        """Return the score that a stored text holds, or None if it holds none."""
        numbers = _STORED_SCORE.fullmatch(text)
        return cls(int(numbers[1]), int(numbers[2])) if numbers else None
