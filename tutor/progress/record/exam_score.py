"""This module holds the scores of the learner's finished exams, as their record keeps them."""

from __future__ import annotations

import re
from typing import NamedTuple, Protocol

from tutor.language.message import Message
from tutor.progress.record.drafts import HasNotes

EXAM_KEY = "exam"  # This key is marked as done once any exam has been finished.
EXAM_SCORE_NOTE = "exam"
EXAM_TIME_NOTE = "exam-at"  # This note holds the time at which the last exam was finished.
_SITTING_PREFIX = "exam-sat:"  # Each finished exam has a note whose name begins with this.
_LONGEST_TIME = 12  # digits

_STORED_SITTING = re.compile(r"(\d{1,12}) (\d{1,9})/(\d{1,9}) (\d{0,9})")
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


class _ListsNotes(HasNotes, Protocol):
    """This is the part of a learner's record that sittings are read from."""

    def notes_under(self, prefix: str) -> list[str]:
        """Return the texts of the notes whose names begin with this, in the order of their names."""


class Sitting(NamedTuple):
    """A sitting is one finished exam."""

    at: int  # This is when it was finished, in seconds.
    score: ExamScore
    answered: int | None = None  # So many questions were not skipped. Earlier releases did not keep this.

    def to_text(self) -> str:
        """Return the sitting as the text that is stored."""
        return f"{self.at} {self.score.to_text()} {'' if self.answered is None else self.answered}"


def sittings(progress: _ListsNotes) -> list[Sitting]:
    """Return every finished exam, the earliest first. Earlier releases kept only the last."""
    found = []
    for text in progress.notes_under(_SITTING_PREFIX):
        if numbers := _STORED_SITTING.fullmatch(text):
            at, right, total, answered = numbers.groups()
            found.append(Sitting(int(at), ExamScore(int(right), int(total)), int(answered) if answered else None))
    last_score = ExamScore.from_text(progress.note(EXAM_SCORE_NOTE))
    last_time = progress.note(EXAM_TIME_NOTE)[:_LONGEST_TIME]
    last_at = int(last_time) if last_time.isdecimal() else 0
    if last_score and not any((sitting.at, sitting.score) == (last_at, last_score) for sitting in found):
        found.append(Sitting(last_at, last_score))
    return sorted(found, key=lambda sitting: sitting.at)


def notes_after(sitting: Sitting, exam_id: str, progress: _ListsNotes) -> dict[str, str]:
    """Return the notes to store when an exam is finished. They keep the score that an earlier release stored."""
    earlier = sittings(progress)
    notes = {f"{_SITTING_PREFIX}0:{one.at}": one.to_text() for one in earlier if one.answered is None}
    notes[f"{_SITTING_PREFIX}{len(earlier) + 1:06}:{exam_id}"] = sitting.to_text()  # The names sort as they were sat.
    return notes | {EXAM_SCORE_NOTE: sitting.score.to_text(), EXAM_TIME_NOTE: str(sitting.at)}
