"""This module defines the tables of a progress file, and tells a sound file from a damaged one."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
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
    # A position has the id of its attempt.
    "CREATE TABLE positions (id INTEGER PRIMARY KEY, position TEXT NOT NULL, move TEXT NOT NULL)",
)
_UPGRADES = (_VERSION_1, _VERSION_2)  # Each only adds tables, so a file that cannot be upgraded still reads.
VERSION = len(_UPGRADES)
_LARGEST_AMOUNT = 1e11  # As a time in seconds, this is some three thousand years on.


class DamagedError(Exception):
    """The file holds what no release of ours wrote."""


class NewerFileError(Exception):
    """The file was written by a later release, and must be left alone."""


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _is_text_or_null(value: object) -> bool:
    return value is None or isinstance(value, str)


def _is_amount(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value < _LARGEST_AMOUNT


# SQLite keeps any value in any column, so a flipped bit can turn a number into a text.
_CHECKS: dict[str, Callable[[object], bool]] = {
    **dict.fromkeys(("exercise", "kind", "topic", "state", "name", "value"), _is_text),
    **dict.fromkeys(("key", "title", "side", "record", "position", "move"), _is_text),
    **dict.fromkeys(("rule", "theme", "broke"), _is_text_or_null),
    **dict.fromkeys(("id", "at", "due", "stability", "correct", "helped", "turns"), _is_amount),
}


def checked(cursor: sqlite3.Cursor) -> list[Any]:
    """Return a query's rows. Raises DamagedError if a value is not of its column's kind."""
    rows = cursor.fetchall()
    for index, (name, *_) in enumerate(cursor.description):
        is_sound = _CHECKS.get(name.lower())
        if is_sound and not all(map(is_sound, {row[index] for row in rows})):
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
    """Return the version of a file's tables, which is 0 if it has none of ours."""
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def verify(connection: sqlite3.Connection) -> None:
    """Raise NewerFileError or DamagedError unless the file has our tables.

    Only this check makes a file foreign. A query of ours that fails never does.
    """
    if version(connection) > VERSION:
        raise NewerFileError
    try:
        names = _tables_of(connection)
        is_ours = version(connection) > 0 and _columns(connection)[: len(names)] == _our_columns()[: len(names)]
    except sqlite3.OperationalError as error:  # SQLite may be unable to make out the file's header.
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) != sqlite3.SQLITE_ERROR:
            raise
        is_ours = False
    if not is_ours:
        raise DamagedError
    for table in names:
        checked(connection.execute(f"SELECT * FROM {table} LIMIT 1"))


def copy_rows(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Add the rows of our tables to this release's empty ones. Raises DamagedError if a value is of the wrong kind."""
    for table in _tables_of(source):
        if rows := checked(source.execute(f"SELECT * FROM {table}")):
            blanks = ", ".join("?" * len(rows[0]))
            target.executemany(f"INSERT INTO {table} VALUES ({blanks})", rows)


def replace_rows(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Put the rows of our tables in place of all that the target has."""
    for table in TABLES:
        target.execute(f"DELETE FROM {table}")
    copy_rows(source, target)


def has_rows(connection: sqlite3.Connection) -> bool:
    """Return whether any of our tables holds anything."""
    return any(connection.execute(f"SELECT 1 FROM {table} LIMIT 1").fetchall() for table in _tables_of(connection))


def _tables_of(connection: sqlite3.Connection) -> tuple[str, ...]:
    return TABLES if version(connection) > 1 else _FIRST_TABLES


def _columns(connection: sqlite3.Connection) -> list[list[Any]]:
    return [connection.execute(f"PRAGMA table_info({table})").fetchall() for table in TABLES]


@cache
def _our_columns() -> list[list[Any]]:
    with closing(sqlite3.connect(":memory:")) as blank:
        create(blank)
        return _columns(blank)
