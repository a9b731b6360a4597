"""This module says what can be read from a learner's record by code that may not write to it."""

from collections.abc import Callable
from typing import Protocol

from tutor.progress.record.attempt import Attempt
from tutor.progress.record.kept import KeptGame, KeptMistake
from tutor.progress.record.schedule import Card
from tutor.progress.storage.replaced import ReplacedCopy


class Progress(Protocol):
    """Progress is the part of a journal that only reads. Activities get this, and ask for writes by their effects."""

    @property
    def clock(self) -> Callable[[], float]:
        """The clock gives the time in seconds. Tests replace it."""

    def attempts(self) -> list[Attempt]:
        """Return every attempt, the oldest first."""

    def attempts_since(self, at: float) -> list[Attempt]:
        """Return the attempts that were made at this time or later, the oldest first."""

    def attempts_at(self, prefix: str) -> list[Attempt]:
        """Return the attempts at the exercises whose keys begin with this, the oldest first."""

    def done(self) -> set[str]:
        """Return the keys of all that is done: exercises, puzzles, lessons and the exam."""

    def cards(self) -> list[Card]:
        """Return the review card of every topic that has been met."""

    def note(self, name: str) -> str:
        """Return the text that is remembered under a name, which is empty if there is none."""

    def notes_under(self, prefix: str) -> list[str]:
        """Return the texts of the notes whose names begin with this, in the order of their names."""

    def int_note(self, name: str, otherwise: int) -> int:
        """Return the number that is remembered under a name, or `otherwise` if there is none."""

    def rating(self) -> int:
        """Return the learner's puzzle rating."""

    def recent_exercises(self, seconds: float) -> list[str]:
        """Return the exercises of the last few answers that are no older than this, the latest first."""

    def has_tried(self, key: str) -> bool:
        """Return whether an exercise has had any answer, right or wrong."""

    def has_solved_drills(self, count: int) -> bool:
        """Return whether at least this many drills have been answered rightly."""

    def has_games(self) -> bool:
        """Return whether "Your games" has more to offer than the game that the home screen goes on with."""

    def games(self) -> list[KeptGame]:
        """Return the kept games, the latest first."""

    def game(self, key: str) -> KeptGame | None:
        """Return the kept game with this key, if there is one."""

    def side_in(self, key: str) -> str:
        """Return the learner's side in a kept game, or an empty text if that is not known."""

    def matches(self) -> dict[str, str]:
        """Return the text of every game against the tutor, finished or not, by its id."""

    def mistakes(self) -> list[KeptMistake]:
        """Return the mistakes that are kept for practice, the oldest first."""

    def answer_count(self) -> int:
        """Return the number of attempts."""

    def kept_game_count(self) -> int:
        """Return the number of kept games."""

    def last_stored_at(self) -> float:
        """Return the time of the latest attempt or kept game, or 0 if there is neither."""

    def as_file(self) -> bytes:
        """Return the whole record as a progress file."""

    def replaced_copies(self) -> list[ReplacedCopy]:
        """Return the records that imports have replaced, the latest first."""

    def replaced_copy(self, at: int) -> tuple[str, bytes]:
        """Return the name and the content of a replaced record's file. Raises TutorError if it cannot be read."""
