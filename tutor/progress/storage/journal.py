"""A learner's attempts, and the few things that the app remembers for them."""

from __future__ import annotations

import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from tutor.progress.record.attempt import AnsweredPosition, Attempt
from tutor.progress.record.drafts import RELEASED_MATCH_ID, REMOVED, DraftKind, draft_note, unfinished_match_id
from tutor.progress.record.kept import KeptGame, KeptMistake
from tutor.progress.record.rating import STARTING_RATING
from tutor.progress.record.releases import store_earlier_ticks, with_earlier_ticks
from tutor.progress.record.schedule import Card, card_for
from tutor.progress.storage.database import Change, Database
from tutor.progress.storage.tables import checked

_COLUMNS = ", ".join(Attempt._fields)
_REMEMBERED = 1000  # a topic's latest attempts, which are all that its card is made from
_MADE_AT = "made-at "  # how a card's `state` begins. Any other state is from a schedule that counted every answer
_LATELY = 100  # answers
_DRIFT = 86_400  # seconds that a card may seem to come from the future


class Progress(Protocol):
    """What may be asked of a journal by code that must not write to it."""

    @property
    def clock(self) -> Callable[[], float]: ...
    def attempts(self) -> list[Attempt]: ...
    def done(self) -> set[str]: ...
    def cards(self) -> list[Card]: ...
    def note(self, name: str) -> str: ...
    def int_note(self, name: str, otherwise: int) -> int: ...
    def rating(self) -> int: ...
    def recent_exercises(self, seconds: float) -> list[str]: ...
    def solved_since(self, at: float) -> set[str]: ...
    def has_tried(self, key: str) -> bool: ...
    def has_games(self) -> bool: ...
    def games(self) -> list[KeptGame]: ...

    def game(self, key: str) -> KeptGame | None: ...

    def side_in(self, key: str) -> str: ...

    def matches(self) -> dict[str, str]: ...
    def mistakes(self) -> list[KeptMistake]: ...


class _Pending(NamedTuple):
    """A write that waits for the others of its transaction."""

    change: Change
    is_an_answer: bool


class Journal:
    def __init__(self, path: Path | None = None, clock: Callable[[], float] = time.time) -> None:
        self.database, self.clock = Database(path), clock
        self._batch: list[_Pending] | None = None

    def _write(self, change: Change, *, is_an_answer: bool = False) -> None:
        if self._batch is None:
            self.database.write(change, is_an_answer=is_an_answer)
        else:
            self._batch.append(_Pending(change, is_an_answer))

    @contextmanager
    def together(self, builds_on: Mapping[str, str]) -> Iterator[None]:
        """Make the writes of a `with` block in one transaction, or none if a note is no longer as `builds_on` has it.

        A note that has vanished, as when the file was replaced, holds nothing that could be overwritten.
        """
        batch: list[_Pending] = []
        self._batch = batch
        try:
            yield
        finally:
            self._batch = None

        def change_all(connection: sqlite3.Connection) -> None:
            for name, expected in builds_on.items():
                query = "SELECT 1 FROM notes WHERE name = ? AND value NOT IN ('', ?)"
                if connection.execute(query, (name, expected)).fetchall():
                    return
            for pending in batch:
                pending.change(connection)

        if batch:
            self.database.write(change_all, is_an_answer=any(pending.is_an_answer for pending in batch))

    def record(self, attempt: Attempt, setting: AnsweredPosition | None = None) -> None:
        at = self.clock()

        def change(connection: sqlite3.Connection) -> None:
            store_earlier_ticks(connection)
            blanks = ", ?" * len(attempt)
            connection.execute(f"INSERT INTO attempts (at, {_COLUMNS}) VALUES (?{blanks})", (at, *attempt))
            if setting:
                connection.execute("INSERT OR REPLACE INTO positions VALUES (last_insert_rowid(), ?, ?)", setting)
            if attempt.correct:
                connection.execute("INSERT OR IGNORE INTO done VALUES (?)", (attempt.exercise,))
            _make_cards(connection, attempt.topics, at)

        self._write(change, is_an_answer=True)

    def mark_done(self, key: str) -> None:
        def change(connection: sqlite3.Connection) -> None:
            store_earlier_ticks(connection)
            connection.execute("INSERT OR IGNORE INTO done VALUES (?)", (key,))

        self._write(change)

    def attempts(self) -> list[Attempt]:
        """Oldest first."""
        return [_attempt(row) for row in self.database.read(f"SELECT {_COLUMNS} FROM attempts ORDER BY id")]

    def done(self) -> set[str]:
        return with_earlier_ticks({key for (key,) in self.database.read("SELECT exercise FROM done")})

    def cards(self) -> list[Card]:
        """A card from an earlier schedule, or from a clock that was ahead, is first made again."""
        now, query = self.clock(), "SELECT topic, due, stability, state FROM cards ORDER BY topic"
        if stale := [row[0] for row in self.database.read(query) if not _is_current(row[3], now)]:
            self.database.write(lambda connection: _make_cards(connection, stale, now), is_an_answer=False)
        return [Card(*row[:3]) for row in self.database.read(query)]

    def note(self, name: str) -> str:
        rows = self.database.read("SELECT value FROM notes WHERE name = ?", (name,))
        return str(rows[0][0]) if rows else ""

    def int_note(self, name: str, otherwise: int) -> int:
        try:
            return int(self.note(name)[:9])
        except ValueError:
            return otherwise

    def rating(self) -> int:
        return min(max(self.int_note("rating", STARTING_RATING), -9999), 9999)

    def remember(self, name: str, value: str) -> None:
        query = "INSERT OR REPLACE INTO notes VALUES (?, ?)"
        self._write(lambda connection: connection.execute(query, (name, value)))

    def recent_exercises(self, seconds: float) -> list[str]:
        """The exercises of the last few answers that are no older than this, the latest first."""
        rows = self.database.read("SELECT exercise, at FROM attempts ORDER BY id DESC LIMIT ?", (_LATELY,))
        return [exercise for exercise, at in rows if at >= self.clock() - seconds]

    def solved_since(self, at: float) -> set[str]:
        return {key for (key,) in self.database.read("SELECT exercise FROM attempts WHERE correct AND at >= ?", (at,))}

    def wrong_answers(self, most: int, rule: str | None = None) -> list[tuple[float, Attempt, AnsweredPosition]]:
        """The latest wrong answers that were kept with their positions, the latest first."""
        query = f"SELECT at, position, move, {_COLUMNS} FROM attempts JOIN positions USING (id) WHERE NOT correct"
        query += (
            " AND (? IS NULL OR coalesce(broke, rule) = ?) AND kind NOT IN ('try', 'sprint') ORDER BY id DESC LIMIT ?"
        )
        return [
            (row[0], _attempt(row[3:]), AnsweredPosition(*row[1:3]))
            for row in self.database.read(query, (rule, rule, most))
        ]

    def has_tried(self, key: str) -> bool:
        return bool(self.database.read("SELECT 1 FROM attempts WHERE exercise = ? LIMIT 1", (key,)))

    def has_games(self) -> bool:
        """Return whether "Your games" has more to offer than the game that the home screen goes on with."""
        if self.database.read("SELECT 1 FROM games UNION ALL SELECT 1 FROM mistakes LIMIT 1"):
            return True
        return bool(self.matches().keys() - {unfinished_match_id(self)})

    def matches(self) -> dict[str, str]:
        """Return the text of every game against the tutor, finished or not, by its id."""
        prefix = draft_note(DraftKind.MATCH, "")
        rows = self.database.read("SELECT name, value FROM notes WHERE name GLOB ?", (f"{prefix}*",))
        texts = {name.removeprefix(prefix): text for name, text in rows}
        texts[RELEASED_MATCH_ID] = self.note(draft_note(DraftKind.MATCH, RELEASED_MATCH_ID))
        return {match_id: text for match_id, text in texts.items() if text not in ("", REMOVED)}

    def side_in(self, key: str) -> str:
        """Return the learner's side in a kept game, or an empty text if that is not known."""
        rows = self.database.read("SELECT side FROM games WHERE key = ?", (key,))
        return str(rows[0][0]) if rows else ""

    def game(self, key: str) -> KeptGame | None:
        """Return the kept game with this key, if there is one."""
        rows = self.database.read("SELECT * FROM games WHERE key = ?", (key,))
        return KeptGame._make(rows[0]) if rows else None

    def games(self) -> list[KeptGame]:
        """The latest first."""
        return list(map(KeptGame._make, self.database.read("SELECT * FROM games ORDER BY at DESC")))

    def mistakes(self) -> list[KeptMistake]:
        return list(map(KeptMistake._make, self.database.read("SELECT * FROM mistakes ORDER BY rowid")))

    def keep(self, item: KeptGame | KeptMistake) -> None:
        """A game that is kept already stays as it was, except that a side that is given replaces its own."""
        query = "INSERT OR IGNORE INTO mistakes VALUES (?, ?, ?, ?, ?)"
        if isinstance(item, KeptGame):
            query = "INSERT INTO games VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET side = excluded.side"
            query += " WHERE excluded.side != ''"
        self._write(lambda connection: connection.execute(query, item))

    def forget_game(self, key: str) -> None:
        query = "DELETE FROM games WHERE key = ?"
        self._write(lambda connection: connection.execute(query, (key,)))

    def forget_mistake(self, key: str) -> None:
        """Take a mistake out of practice. The answers that were given to it stay."""
        query = "DELETE FROM mistakes WHERE key = ?"
        self._write(lambda connection: connection.execute(query, (key,)))

    def take_warnings(self) -> list[str]:
        warnings, self.database.warnings = self.database.warnings, []
        return warnings

    def close(self) -> None:
        self.database.close()


def _attempt(row: Iterable[Any]) -> Attempt:
    attempt = Attempt._make(row)
    return attempt._replace(correct=bool(attempt.correct), helped=bool(attempt.helped))


def _is_current(state: str, now: float) -> bool:
    made = state.removeprefix(_MADE_AT)
    return state.startswith(_MADE_AT) and made.isdecimal() and float(made) <= now + _DRIFT


def _make_cards(connection: sqlite3.Connection, topics: Iterable[str], now: float) -> None:
    query = f"SELECT at, {_COLUMNS} FROM attempts WHERE ? IN (coalesce(broke, rule), theme) ORDER BY id DESC LIMIT ?"
    for topic in topics:
        rows = checked(connection.execute(query, (topic, _REMEMBERED)))
        card = card_for(topic, [(row[0], _attempt(row[1:])) for row in reversed(rows)], now)
        connection.execute("INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?)", (*card, f"{_MADE_AT}{now:.0f}"))
