"""The tables of a progress file, and telling a sound file from a damaged one."""

import sqlite3
from collections.abc import Callable
from functools import cache
from typing import Any

VERSION = 1
TABLES = ("done", "notes", "cards", "attempts")
_SCHEMA = (
    """CREATE TABLE attempts (
        id INTEGER PRIMARY KEY, at REAL NOT NULL, exercise TEXT NOT NULL, kind TEXT NOT NULL, rule TEXT, theme TEXT,
        correct INTEGER NOT NULL, helped INTEGER NOT NULL, broke TEXT)""",
    "CREATE TABLE done (exercise TEXT PRIMARY KEY) WITHOUT ROWID",
    """CREATE TABLE cards (
        topic TEXT PRIMARY KEY, due REAL NOT NULL, stability REAL NOT NULL, state TEXT NOT NULL) WITHOUT ROWID""",
    "CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    f"PRAGMA user_version = {VERSION}",
)
_LATEST = 1e11  # seconds, some three thousand years on


class DamagedError(Exception):
    """The file holds what no release of ours wrote."""


class NewerFileError(Exception):
    pass


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _is_amount(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value < _LATEST


# SQLite keeps any value in any column, so a flipped bit can turn a number into a text.
_CHECKS: dict[str, Callable[[object], bool]] = {
    **dict.fromkeys(("exercise", "kind", "topic", "state", "name", "value"), _is_text),
    **dict.fromkeys(("rule", "theme", "broke"), lambda value: value is None or _is_text(value)),
    **dict.fromkeys(("id", "at", "due", "stability", "correct", "helped"), _is_amount),
}


def checked(cursor: sqlite3.Cursor) -> list[Any]:
    """A query's rows. Raises DamagedError if a value is not of its column's kind."""
    rows = cursor.fetchall()
    for index, (name, *_) in enumerate(cursor.description):
        if (check := _CHECKS.get(name.lower())) and not all(map(check, {row[index] for row in rows})):
            raise DamagedError
    return rows


def create(connection: sqlite3.Connection) -> None:
    """Make the tables in an empty file. One that holds anything already is another copy's work, or is not ours."""
    if not connection.execute("SELECT 1 FROM sqlite_master").fetchall():
        for statement in _SCHEMA:
            connection.execute(statement)


def version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def verify(connection: sqlite3.Connection) -> None:
    """Raise unless the file has our tables. This, and no failing query of ours, is what makes a file foreign."""
    if version(connection) > VERSION:
        raise NewerFileError
    try:
        is_ours = _columns(connection) == _our_columns()
    except sqlite3.OperationalError as error:  # a header that SQLite cannot make out
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) != sqlite3.SQLITE_ERROR:
            raise
        is_ours = False
    if not is_ours:
        raise DamagedError
    for table in TABLES:
        checked(connection.execute(f"SELECT * FROM {table} LIMIT 1"))


def _columns(connection: sqlite3.Connection) -> list[list[Any]]:
    return [connection.execute(f"PRAGMA table_info({table})").fetchall() for table in TABLES]


@cache
def _our_columns() -> list[list[Any]]:
    blank = sqlite3.connect(":memory:")
    try:
        create(blank)
        return _columns(blank)
    finally:
        blank.close()
