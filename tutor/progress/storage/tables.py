"""The tables of a progress file, and telling a sound file from a damaged one."""

import sqlite3
from collections.abc import Callable
from functools import cache
from typing import Any

_FIRST_TABLES = ("done", "notes", "cards", "attempts")
TABLES = (*_FIRST_TABLES, "games", "mistakes", "positions")
_VERSION_1 = (
    """CREATE TABLE attempts (
        id INTEGER PRIMARY KEY, at REAL NOT NULL, exercise TEXT NOT NULL, kind TEXT NOT NULL, rule TEXT, theme TEXT,
        correct INTEGER NOT NULL, helped INTEGER NOT NULL, broke TEXT)""",
    "CREATE TABLE done (exercise TEXT PRIMARY KEY) WITHOUT ROWID",
    """CREATE TABLE cards (
        topic TEXT PRIMARY KEY, due REAL NOT NULL, stability REAL NOT NULL, state TEXT NOT NULL) WITHOUT ROWID""",
    "CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
)
_VERSION_2 = (
    """CREATE TABLE games (
        key TEXT PRIMARY KEY, at REAL NOT NULL, title TEXT NOT NULL, side TEXT NOT NULL, record TEXT NOT NULL)""",
    """CREATE TABLE mistakes (
        key TEXT PRIMARY KEY, title TEXT NOT NULL, record TEXT NOT NULL, kind TEXT NOT NULL, turns INTEGER NOT NULL)""",
    "CREATE TABLE positions (id INTEGER PRIMARY KEY, position TEXT NOT NULL, move TEXT NOT NULL)",  # by attempt
)
_UPGRADES = (_VERSION_1, _VERSION_2)  # each only adds tables, so a file that cannot be upgraded still reads
VERSION = len(_UPGRADES)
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
    **dict.fromkeys(("key", "title", "side", "record", "position", "move"), _is_text),
    **dict.fromkeys(("rule", "theme", "broke"), lambda value: value is None or _is_text(value)),
    **dict.fromkeys(("id", "at", "due", "stability", "correct", "helped", "turns"), _is_amount),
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
        upgrade(connection)


def upgrade(connection: sqlite3.Connection) -> None:
    """Bring sound tables up to this release's. Another copy may have done so already."""
    for statements in _UPGRADES[version(connection) :]:
        for statement in statements:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {VERSION}")


def version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def verify(connection: sqlite3.Connection) -> None:
    """Raise unless the file has our tables. This, and no failing query of ours, is what makes a file foreign."""
    if version(connection) > VERSION:
        raise NewerFileError
    try:
        names = TABLES if version(connection) > 1 else _FIRST_TABLES
        is_ours = version(connection) > 0 and _columns(connection)[: len(names)] == _our_columns()[: len(names)]
    except sqlite3.OperationalError as error:  # a header that SQLite cannot make out
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) != sqlite3.SQLITE_ERROR:
            raise
        is_ours = False
    if not is_ours:
        raise DamagedError
    for table in names:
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
