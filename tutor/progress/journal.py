"""A learner's attempts, and the few things that the app remembers for them."""

from __future__ import annotations

import sqlite3
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tutor.progress.database import Database
from tutor.progress.schedule import STARTING_RATING, Card, feed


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
    def is_graded(self) -> bool:
        """A move that the learner was told to try shows nothing about what they know."""
        return self.kind != "try"


class Journal:
    def __init__(self, path: Path | None = None, clock: Callable[[], float] = time.time) -> None:
        self.database, self.clock = Database(path), clock

    def record(self, attempt: Attempt) -> None:
        at = self.clock()

        def change(connection: sqlite3.Connection) -> None:
            columns, blanks = ", ".join(Attempt._fields), ", ?" * len(attempt)
            connection.execute(f"INSERT INTO attempts (at, {columns}) VALUES (?{blanks})", (at, *attempt))
            if attempt.correct:
                connection.execute("INSERT OR IGNORE INTO done VALUES (?)", (attempt.exercise,))
            feed(connection, attempt, at)

        self.database.write(change)

    def attempts(self) -> list[Attempt]:
        """Oldest first."""
        return list(
            map(Attempt._make, self.database.read(f"SELECT {', '.join(Attempt._fields)} FROM attempts ORDER BY id"))
        )

    def done(self) -> set[str]:
        return {exercise for (exercise,) in self.database.read("SELECT exercise FROM done")}

    def cards(self) -> list[Card]:
        return list(map(Card._make, self.database.read("SELECT topic, due, stability FROM cards ORDER BY topic")))

    def number(self, name: str, otherwise: int) -> int:
        try:
            return int(self.recall(name))
        except ValueError:
            return otherwise

    def rating(self) -> int:
        return self.number("rating", STARTING_RATING)

    def recall(self, name: str) -> str:
        rows = self.database.read("SELECT value FROM notes WHERE name = ?", (name,))
        return str(rows[0][0]) if rows else ""

    def remember(self, name: str, value: str) -> None:
        self.database.write(lambda disk: disk.execute("INSERT OR REPLACE INTO notes VALUES (?, ?)", (name, value)))

    def take_warnings(self) -> list[str]:
        warnings, self.database.warnings = self.database.warnings, []
        return warnings

    def close(self) -> None:
        self.database.close()
