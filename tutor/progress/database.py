"""An SQLite file that never stops a lesson, and is never overwritten.

Each change is its own transaction, so a killed app loses nothing that it confirmed and two copies can share a file.
The journal is SQLite's default, because a write-ahead log cannot be read from a read-only folder.
"""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import Any

from tutor.progress import tables
from tutor.progress.tables import DamagedError, NewerFileError, checked

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_TROUBLE = (sqlite3.Error, OSError, UnicodeError, DamagedError)
_LOCK_SECONDS = 3

Change = Callable[[sqlite3.Connection], object]


class Database:
    """While the file cannot be written, changes go to a copy in memory, and each new one tries the file afresh."""

    def __init__(self, path: Path | None) -> None:
        """With no path, nothing is kept."""
        self.path = path
        self.warnings: list[str] = []  # for the caller to show and clear
        self.unsaved_answers = self.changes = 0
        self._is_usable = path is not None
        self._has_warned = False
        self._disk: sqlite3.Connection | None = None
        self._identity: os.stat_result | None = None
        self._spare: sqlite3.Connection | None = None
        self._unsaved: list[Change] = []
        self._on_disk(lambda disk: None)

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        rows: list[Any] = []
        if self._spare is None and self._on_disk(lambda disk: rows.extend(checked(disk.execute(query, values)))):
            return rows
        return self._in_memory().execute(query, values).fetchall()

    def write(self, change: Change, *, is_an_answer: bool = True) -> None:
        self.changes += 1
        if self._spare is not None:
            self._close_disk()  # A connection that was opened read-only stays so.
        if self._on_disk(lambda disk: _apply(disk, [*self._unsaved, change])):
            self._unsaved.clear()
            self.unsaved_answers, self._has_warned = 0, False
            self._close_spare()
            return
        _apply(self._in_memory(), [change])
        self.unsaved_answers += is_an_answer and self.path is not None
        if self._is_usable:
            self._unsaved.append(change)

    def close(self) -> None:
        if self._unsaved or (self._disk and not self._is_same_file()):
            self.write(lambda disk: None, is_an_answer=False)
        self._close_disk()
        self._close_spare()

    def _on_disk(self, work: Change) -> bool:
        """Whether the work could be done on the file. A damaged one is set aside, and a new one tried."""
        for may_set_aside in (True, False) if self._is_usable else ():
            try:
                work(self._connection())
                return True
            except NewerFileError:
                self._warn("was written by a newer hive-tutor, so it is left alone. Upgrade to use it")
                self._is_usable = False
            except _TROUBLE as error:
                if _is_damage(error) and may_set_aside and self._set_aside():
                    continue
                self._warn(f"cannot be written ({getattr(error, 'strerror', None) or str(error) or 'it is damaged'})")
            break
        return False

    def _connection(self) -> sqlite3.Connection:
        """To the file that now has our name. If ours was deleted, it is written again from the open copy."""
        if self._disk and not self._is_same_file():
            assert self.path is not None
            if not self.path.exists():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                with closing(sqlite3.connect(self.path, timeout=_LOCK_SECONDS)) as fresh:
                    self._disk.backup(fresh)
            self._close_disk()
        return self._disk or self._connect()

    def _is_same_file(self) -> bool:
        try:
            return bool(self.path and self._identity and os.path.samestat(self._identity, self.path.stat()))
        except OSError:
            return False

    def _connect(self) -> sqlite3.Connection:
        assert self.path is not None
        self.path.parent.mkdir(parents=True, exist_ok=True)
        disk = sqlite3.connect(self.path, timeout=_LOCK_SECONDS, isolation_level=None)
        try:
            self._identity = self.path.stat()
            if tables.version(disk) == 0:
                _apply(disk, [tables.create])
            tables.verify(disk)
            if tables.version(disk) < tables.VERSION:
                with suppress(sqlite3.OperationalError):  # read-only or busy: the first write will say so
                    _apply(disk, [tables.upgrade])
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
            if self._is_same_file():  # Another copy of the app may have replaced it already.
                aside = path.rename(next(name for name in names if not name.exists()))
                self.warnings.append(f"The progress file was damaged. It is kept as {aside}, and a new one is begun.")
        except OSError:
            return False
        return True

    def _in_memory(self) -> sqlite3.Connection:
        if self._spare is None:
            spare = self._spare = sqlite3.connect(":memory:", isolation_level=None)
            tables.create(spare)
            with suppress(*_TROUBLE):
                for table in tables.TABLES:
                    for row in checked(self._disk.execute(f"SELECT * FROM {table}")) if self._disk else ():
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


def _is_damage(error: Exception) -> bool:
    if isinstance(error, sqlite3.OperationalError) and not hasattr(error, "sqlite_errorcode"):
        return True  # Python's own complaint, of a text that is not UTF-8
    return isinstance(error, UnicodeError | DamagedError) or getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE


def _apply(connection: sqlite3.Connection, changes: Sequence[Change]) -> None:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        for change in changes:
            change(connection)
