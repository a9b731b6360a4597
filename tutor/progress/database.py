"""An SQLite file that never stops a lesson, and is never overwritten.

Each change is its own transaction, so a killed app loses nothing that it confirmed and two copies can share a file.
The journal is SQLite's default, because a write-ahead log cannot be read from a read-only folder.
"""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

VERSION = 1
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
_TABLES = ("done", "notes", "cards", "attempts")
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)  # the last is a missing table or column
_LOCK_SECONDS = 3

Change = Callable[[sqlite3.Connection], object]


class _NewerFileError(Exception):
    pass


class Database:
    """While the file cannot be written, changes go to a copy in memory, and wait to be tried again."""

    def __init__(self, path: Path | None) -> None:
        """With no path, nothing is kept."""
        self.path = path
        self.warnings: list[str] = []  # for the caller to show and clear
        self._has_warned = False
        self._disk: sqlite3.Connection | None = None
        self._identity: os.stat_result | None = None
        self._spare: sqlite3.Connection | None = None
        self._unsaved: list[Change] = []
        self._on_disk(lambda disk: None)

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        rows: list[Any] = []
        if self._spare is None and self._on_disk(lambda disk: rows.extend(disk.execute(query, values).fetchall())):
            return rows
        return self._in_memory().execute(query, values).fetchall()

    def write(self, change: Change) -> None:
        self._unsaved.append(change)
        if self._on_disk(lambda disk: _apply(disk, self._unsaved)):
            self._unsaved.clear()
            self._close_spare()
            return
        _apply(self._in_memory(), [change])
        if self.path is None:
            self._unsaved.clear()

    def close(self) -> None:
        if self._unsaved:
            self.write(lambda disk: None)
        self._close_disk()
        self._close_spare()

    def _on_disk(self, work: Change) -> bool:
        """Whether the work could be done on the file. A damaged one is set aside, and a new one tried."""
        for may_set_aside in (True, False) if self.path else ():
            try:
                work(self._disk or self._connect())
                return True
            except _NewerFileError:
                self._warn("was written by a newer hive-tutor, so it is left alone. Upgrade to use it")
                self._close_disk()
                self.path = None
            except (sqlite3.Error, OSError, UnicodeError) as error:
                is_damaged = isinstance(error, UnicodeError) or getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE
                if is_damaged and may_set_aside and self._set_aside():
                    continue
                self._warn(f"cannot be written ({getattr(error, 'strerror', None) or error})")
            break
        return False

    def _connect(self) -> sqlite3.Connection:
        assert self.path is not None
        self.path.parent.mkdir(parents=True, exist_ok=True)
        disk = sqlite3.connect(self.path, timeout=_LOCK_SECONDS, isolation_level=None)
        try:
            self._identity = self.path.stat()
            if _version(disk) == 0:
                _apply(disk, [_create])
            if _version(disk) > VERSION:
                raise _NewerFileError
            for table in _TABLES:
                disk.execute(f"SELECT * FROM {table} LIMIT 1").fetchall()
        except BaseException:
            disk.close()
            raise
        self._disk = disk
        return disk

    def _set_aside(self) -> bool:
        path = self.path
        assert path is not None
        self._close_disk()
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        try:
            # Another copy of the app may have replaced it already.
            if self._identity and path.exists() and os.path.samestat(self._identity, path.stat()):
                aside = path.rename(next(name for name in names if not name.exists()))
                self.warnings.append(f"The progress file was damaged. It is kept as {aside}, and a new one is begun.")
        except OSError:
            return False
        return True

    def _in_memory(self) -> sqlite3.Connection:
        if self._spare is None:
            spare = self._spare = sqlite3.connect(":memory:", isolation_level=None)
            _create(spare)
            with suppress(sqlite3.Error, UnicodeError):
                for table in _TABLES if self._disk else ():
                    assert self._disk is not None
                    for row in self._disk.execute(f"SELECT * FROM {table}"):
                        spare.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
        return self._spare

    def _warn(self, trouble: str) -> None:
        if not self._has_warned:
            self._has_warned = True
            self.warnings.append(f"Progress is not being saved: {self.path} {trouble}. You can carry on.")

    def _close_disk(self) -> None:
        if self._disk:
            self._disk.close()
        self._disk = None

    def _close_spare(self) -> None:
        if self._spare:
            self._spare.close()
        self._spare = None


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _create(connection: sqlite3.Connection) -> None:
    """Make the tables in an empty file. One that holds anything already is another copy's work, or is not ours."""
    if not connection.execute("SELECT 1 FROM sqlite_master").fetchall():
        for statement in _SCHEMA:
            connection.execute(statement)


def _apply(connection: sqlite3.Connection, changes: Sequence[Change]) -> None:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        for change in changes:
            change(connection)
