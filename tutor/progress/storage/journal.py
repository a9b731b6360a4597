"""This module is the way in to a learner's record: their attempts, notes, review cards, games and mistakes."""

from __future__ import annotations

import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from tutor.errors import TutorError
from tutor.language.message import Message
from tutor.progress.record.attempt import DRILL, UNGRADED_KINDS, AnsweredPosition, Attempt
from tutor.progress.record.drafts import RELEASED_MATCH_ID, REMOVED, DraftKind, draft_note, unfinished_match_id
from tutor.progress.record.kept import KeptGame, KeptMistake
from tutor.progress.record.rating import RATING_NOTE, STARTING_RATING
from tutor.progress.record.releases import store_earlier_ticks, with_earlier_ticks
from tutor.progress.record.schedule import Card, card_for
from tutor.progress.storage.database import Change, Database
from tutor.progress.storage.replaced import ReplacedCopies, ReplacedCopy
from tutor.progress.storage.tables import checked, has_rows, replace_rows
from tutor.progress.storage.transfer import opened

_COLUMNS = ", ".join(Attempt._fields)
_ATTEMPTS_PER_CARD = 1000  # A topic's card is made from no more than this many of its latest attempts.
_MADE_AT = "made-at "  # A card's `state` begins with this, unless it is from a schedule that counted every answer.
_RECENT_ANSWERS = 100
_CLOCK_DRIFT_SECONDS = 86_400  # A card may seem to come from this far in the future, and still stand.
_LONGEST_NUMBER = 9  # No more characters than this are read as a number.
_HIGHEST_RATING = 9999


class _Pending(NamedTuple):
    """A pending write waits for the others of its transaction."""

    change: Change
    is_an_answer: bool


class Journal:
    """A journal reads and writes one learner's record. With no path, it keeps the record in memory alone."""

    def __init__(self, path: Path | None = None, clock: Callable[[], float] = time.time) -> None:
        self.database = Database(path)
        self.clock = clock
        self._copies = ReplacedCopies(path) if path else None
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

    def record(self, attempt: Attempt, position: AnsweredPosition | None = None) -> None:
        """Store an answer, mark its exercise as done if it is right, and bring its topics' cards up to date."""
        at = self.clock()

        def change(connection: sqlite3.Connection) -> None:
            store_earlier_ticks(connection)
            blanks = ", ?" * len(attempt)
            connection.execute(f"INSERT INTO attempts (at, {_COLUMNS}) VALUES (?{blanks})", (at, *attempt))
            if position:
                query = "INSERT OR REPLACE INTO positions VALUES (last_insert_rowid(), ?, ?)"
                connection.execute(query, position.to_columns())
            if attempt.correct:
                connection.execute("INSERT OR IGNORE INTO done VALUES (?)", (attempt.exercise,))
            _make_cards(connection, attempt.topics, at)

        self._write(change, is_an_answer=True)

    def mark_done(self, key: str) -> None:
        """Store that something is done, such as a lesson that has no exercise."""

        def change(connection: sqlite3.Connection) -> None:
            store_earlier_ticks(connection)
            connection.execute("INSERT OR IGNORE INTO done VALUES (?)", (key,))

        self._write(change)

    def attempts(self) -> list[Attempt]:
        """Return every attempt, the oldest first."""
        return [_attempt(row) for row in self.database.read(f"SELECT {_COLUMNS} FROM attempts ORDER BY id")]

    def attempts_since(self, at: float) -> list[Attempt]:
        """Return the attempts that were made at this time or later, the oldest first."""
        rows = self.database.read(f"SELECT {_COLUMNS} FROM attempts WHERE at >= ? ORDER BY id", (at,))
        return [_attempt(row) for row in rows]

    def attempts_at(self, prefix: str) -> list[Attempt]:
        """Return the attempts at the exercises whose keys begin with this, the oldest first."""
        query = f"SELECT {_COLUMNS} FROM attempts WHERE instr(exercise, ?) = 1 ORDER BY id"
        return [_attempt(row) for row in self.database.read(query, (prefix,))]

    def done(self) -> set[str]:
        """Return the keys of all that is done, with what was finished on an earlier edition of the course."""
        return with_earlier_ticks({key for (key,) in self.database.read("SELECT exercise FROM done")})

    def cards(self) -> list[Card]:
        """Return every card. One from an earlier schedule, or from a clock that was ahead, is first made again."""
        now = self.clock()
        query = "SELECT topic, due, stability, state FROM cards ORDER BY topic"
        stale = [topic for topic, _, _, state in self.database.read(query) if not _is_current(state, now)]
        if stale:
            self.database.write(lambda connection: _make_cards(connection, stale, now), is_an_answer=False)
        return [Card(topic, due, stability) for topic, due, stability, _ in self.database.read(query)]

    def note(self, name: str) -> str:
        """Return the text that is remembered under a name, which is empty if there is none."""
        rows = self.database.read("SELECT value FROM notes WHERE name = ?", (name,))
        return str(rows[0][0]) if rows else ""

    def notes_under(self, prefix: str) -> list[str]:
        """Return the texts of the notes whose names begin with this, in the order of their names."""
        rows = self.database.read("SELECT value FROM notes WHERE instr(name, ?) = 1 ORDER BY name", (prefix,))
        return [text for (text,) in rows]

    def int_note(self, name: str, otherwise: int) -> int:
        """Return the number that is remembered under a name, or `otherwise` if there is none."""
        try:
            return int(self.note(name)[:_LONGEST_NUMBER])
        except ValueError:
            return otherwise

    def rating(self) -> int:
        """Return the learner's puzzle rating."""
        stored = self.int_note(RATING_NOTE, STARTING_RATING)
        return min(max(stored, -_HIGHEST_RATING), _HIGHEST_RATING)

    def remember(self, name: str, value: str) -> None:
        """Store a note, in place of any that had its name."""
        query = "INSERT OR REPLACE INTO notes VALUES (?, ?)"
        self._write(lambda connection: connection.execute(query, (name, value)))

    def recent_exercises(self, seconds: float) -> list[str]:
        """Return the exercises of the last few answers that are no older than this, the latest first."""
        rows = self.database.read("SELECT exercise, at FROM attempts ORDER BY id DESC LIMIT ?", (_RECENT_ANSWERS,))
        return [exercise for exercise, at in rows if at >= self.clock() - seconds]

    def wrong_answers(self, rule: str | None = None) -> list[tuple[float, Attempt, AnsweredPosition]]:
        """Return the wrong answers that were kept with their positions, each with its time, the latest first.

        With a rule, they are only those that are about it.
        """
        ungraded = ", ".join("?" * len(UNGRADED_KINDS))
        query = f"""SELECT at, position, move, {_COLUMNS} FROM attempts JOIN positions USING (id)
            WHERE NOT correct AND (? IS NULL OR coalesce(broke, rule) = ?) AND kind NOT IN ({ungraded})
            ORDER BY id DESC"""
        rows = self.database.read(query, (rule, rule, *UNGRADED_KINDS))
        return [
            (at, _attempt(columns), AnsweredPosition.from_columns(position, move))
            for at, position, move, *columns in rows
        ]

    def latest_wrong_run(self) -> list[float]:
        """Return the times of the wrong answers since the last right one that `wrong_answers` has, the latest first."""
        ungraded = ", ".join("?" * len(UNGRADED_KINDS))
        query = f"""SELECT at FROM attempts JOIN positions USING (id) WHERE kind NOT IN ({ungraded})
            AND id > coalesce((SELECT id FROM attempts WHERE correct ORDER BY id DESC LIMIT 1), 0) ORDER BY id DESC"""
        return [at for (at,) in self.database.read(query, UNGRADED_KINDS)]

    def has_tried(self, key: str) -> bool:
        """Return whether an exercise has had any answer, right or wrong."""
        return bool(self.database.read("SELECT 1 FROM attempts WHERE exercise = ? LIMIT 1", (key,)))

    def has_solved_drills(self, count: int) -> bool:
        """Return whether at least this many drills have been answered rightly."""
        query = "SELECT 1 FROM attempts WHERE correct AND exercise GLOB ? LIMIT ?"
        return len(self.database.read(query, (f"{DRILL}*", count))) == count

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
        """Return the kept games, the latest first."""
        return list(map(KeptGame._make, self.database.read("SELECT * FROM games ORDER BY at DESC")))

    def mistakes(self) -> list[KeptMistake]:
        """Return the mistakes that are kept for practice, the oldest first."""
        return list(map(KeptMistake._make, self.database.read("SELECT * FROM mistakes ORDER BY rowid")))

    def keep(self, item: KeptGame | KeptMistake) -> None:
        """Store a game or a mistake. One that is kept already stays as it was, but a game takes any side given."""
        if isinstance(item, KeptGame):
            query = """INSERT INTO games VALUES (?, ?, ?, ?, ?)
                ON CONFLICT DO UPDATE SET side = excluded.side WHERE excluded.side != ''"""
        else:
            query = "INSERT OR IGNORE INTO mistakes VALUES (?, ?, ?, ?, ?)"
        self._write(lambda connection: connection.execute(query, item))

    def forget_game(self, key: str) -> None:
        """Remove a kept game."""
        query = "DELETE FROM games WHERE key = ?"
        self._write(lambda connection: connection.execute(query, (key,)))

    def forget_mistake(self, key: str) -> None:
        """Take a mistake out of practice. The answers that were given to it stay."""
        query = "DELETE FROM mistakes WHERE key = ?"
        self._write(lambda connection: connection.execute(query, (key,)))

    def answer_count(self) -> int:
        """Return the number of attempts."""
        return int(self.database.read("SELECT count(*) FROM attempts")[0][0])

    def kept_game_count(self) -> int:
        """Return the number of kept games."""
        return int(self.database.read("SELECT count(*) FROM games")[0][0])

    def last_stored_at(self) -> float:
        """Return the time of the latest attempt or kept game, or 0 if there is neither."""
        rows = self.database.read("SELECT at FROM attempts UNION ALL SELECT at FROM games ORDER BY at DESC LIMIT 1")
        return float(rows[0][0]) if rows else 0

    def as_file(self) -> bytes:
        """Return the whole record as a progress file, with any answers that could not be saved yet."""
        return self.database.as_file()

    def replaced_copies(self) -> list[ReplacedCopy]:
        """Return the records that imports have replaced, the latest first."""
        return self._copies.listed() if self._copies else []

    def replaced_copy(self, at: int) -> tuple[str, bytes]:
        """Return the name and the content of a replaced record's file. Raises TutorError if it cannot be read."""
        assert self._copies
        return self._copies.path_of(at).name, self._copies.read(at)

    def replace(self, sound_file: bytes, copy_at: int | None = None) -> None:
        """Put a checked file's rows in place of the record's. Raises TutorError if that fails, and changes nothing.

        The record is first copied to a file beside its own, in the same transaction, so that no other program can add
        an answer between the two. `copy_at` names the replaced copy that is being brought back, which is then removed.
        """
        copies = self._copies
        made: list[int] = []

        def change(connection: sqlite3.Connection) -> None:
            if copies and has_rows(connection):
                made.append(copies.add(connection.serialize(), self.clock()))
            with closing(opened(sound_file)) as source:
                replace_rows(source, connection)

        try:
            self.database.write_now(change)
        except TutorError:
            if copies and made:
                copies.remove(made[0])
            raise
        if copies and copy_at is not None and copy_at not in made:
            copies.remove(copy_at)

    def take_warnings(self) -> list[Message]:
        """Return the warnings about the file that have not been shown yet, and forget them."""
        return self.database.take_warnings()

    def close(self) -> None:
        """Save whatever is still waiting, and close the file."""
        self.database.close()


def _attempt(row: Iterable[Any]) -> Attempt:
    attempt = Attempt._make(row)
    return attempt._replace(correct=bool(attempt.correct), helped=bool(attempt.helped))


def _is_current(state: str, now: float) -> bool:
    """Return whether a card was made by this schedule, and not by a clock that was ahead."""
    made_at = state.removeprefix(_MADE_AT)
    return state.startswith(_MADE_AT) and made_at.isdecimal() and float(made_at) <= now + _CLOCK_DRIFT_SECONDS


def _make_cards(connection: sqlite3.Connection, topics: Iterable[str], now: float) -> None:
    """Make the cards of these topics afresh from their attempts, and store them."""
    query = f"SELECT at, {_COLUMNS} FROM attempts WHERE ? IN (coalesce(broke, rule), theme) ORDER BY id DESC LIMIT ?"
    for topic in topics:
        rows = checked(connection.execute(query, (topic, _ATTEMPTS_PER_CARD)))
        card = card_for(topic, [(at, _attempt(columns)) for at, *columns in reversed(rows)], now)
        connection.execute("INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?)", (*card, f"{_MADE_AT}{now:.0f}"))
