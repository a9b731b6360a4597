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

from tutor.progress.storage import tables
from tutor.progress.storage.locks import is_lock_error, is_locked
from tutor.progress.storage.tables import DamagedError, NewerFileError, checked

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_TROUBLE = (sqlite3.Error, OSError, UnicodeError, DamagedError)
_LOCK_SECONDS = 3  # that a read or a write waits for another program, unless it is told otherwise

Change = Callable[[sqlite3.Connection], object]


class Database:
    """While the file cannot be written, changes go to a copy in memory, and each new one tries the file afresh."""

    def __init__(self, path: Path | None) -> None:
        """With no path, nothing is kept. Opening never waits for a lock: that is left to the first read or write."""
        self.path = path
        self.warnings: list[str] = []  # for the caller to show and clear
        self.unsaved_answers = self.changes = 0
        self._is_usable = path is not None
        self._has_warned = False
        self._disk: sqlite3.Connection | None = None
        self._identity: os.stat_result | None = None
        self._spare: sqlite3.Connection | None = None
        self._unsaved: list[Change] = []
        self._is_outdated = False  # whether the file has an earlier release's tables, and could not be upgraded
        self._has_met_lock = False  # in the latest use of the file
        self._patience: float = 0
        self._on_disk(lambda disk: None)
        self._has_met_lock = False
        self._patience = _LOCK_SECONDS

    def wait_at_most(self, seconds: float) -> None:
        """Limit how long a read or a write blocks its thread while another program has the file locked."""
        self._patience = seconds

    def is_locked(self) -> bool:
        """Whether another program holds the file just now, so that a write would have to wait. This never waits."""
        return self.path is not None and self._is_usable and is_locked(self.path)

    def catch_up(self) -> None:
        """Go back to a file that was locked, if it is now free, and save what has been waiting."""
        if self._has_met_lock and not self.is_locked():
            self.write(lambda disk: None, is_an_answer=False)

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        rows: list[Any] = []

        def fetch(disk: sqlite3.Connection) -> None:
            if not self._is_outdated:
                rows.extend(checked(disk.execute(query, values)))

        if self._spare is None and self._on_disk(fetch) and not self._is_outdated:
            return rows
        return self._in_memory().execute(query, values).fetchall()

    def write(self, change: Change, *, is_an_answer: bool = True) -> None:
        self.changes += 1
        if self._spare is not None:
            self._close_disk()  # A connection that was opened read-only stays so.
        if self._on_disk(lambda disk: self._save(disk, change)):
            self._unsaved.clear()
            self.unsaved_answers, self._has_warned = 0, False
            self._close_spare()
            return
        if self._has_met_lock:
            self._warn("is locked by another program")
        _apply(self._in_memory(), [change])
        self.unsaved_answers += is_an_answer and self.path is not None
        if self._is_usable:
            self._unsaved.append(change)

    def close(self) -> None:
        self._has_met_lock = False  # The last chance to save is worth another wait.
        if self._unsaved or (self._disk and not self._is_same_file()):
            self.write(lambda disk: None, is_an_answer=False)
        self._close_disk()
        self._close_spare()

    def _save(self, disk: sqlite3.Connection, change: Change) -> None:
        upgrades = [tables.upgrade] if self._is_outdated else []
        _apply(disk, [*upgrades, *self._unsaved, change])
        self._is_outdated = False

    @property
    def _timeout(self) -> float:
        """The seconds to wait for a lock. One that has outlasted a wait already is not waited for again."""
        return 0 if self._has_met_lock else self._patience

    def _on_disk(self, work: Change) -> bool:
        """Whether the work could be done on the file. A damaged one is set aside, and a new one tried."""
        for may_set_aside in (True, False) if self._is_usable else ():
            try:
                work(self._connection())
                self._has_met_lock = False
                return True
            except NewerFileError:
                self._warn("was written by a newer hive-tutor, so it is left alone. Upgrade to use it")
                self._is_usable = False
            except _TROUBLE as error:
                self._has_met_lock = is_lock_error(error)
                if self._has_met_lock:
                    break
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
                with closing(sqlite3.connect(self.path, timeout=self._timeout)) as fresh:
                    self._disk.backup(fresh)
            self._close_disk()
        disk = self._disk or self._connect()
        disk.execute(f"PRAGMA busy_timeout = {self._timeout * 1000:.0f}")
        return disk

    def _is_same_file(self) -> bool:
        try:
            return bool(self.path and self._identity and os.path.samestat(self._identity, self.path.stat()))
        except OSError:
            return False

    def _connect(self) -> sqlite3.Connection:
        assert self.path is not None
        self.path.parent.mkdir(parents=True, exist_ok=True)
        disk = sqlite3.connect(self.path, timeout=self._timeout, isolation_level=None)
        try:
            self._identity = self.path.stat()
            if tables.version(disk) == 0:
                _apply(disk, [tables.create])
            tables.verify(disk)
            self._is_outdated = tables.version(disk) < tables.VERSION and not _upgrade(disk)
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
            self._spare = sqlite3.connect(":memory:", isolation_level=None)
            tables.create(self._spare)
            with suppress(*_TROUBLE):
                self._copy_file(self._spare)
        return self._spare

    def _copy_file(self, spare: sqlite3.Connection) -> None:
        """Copy as much as can be read. A locked file is read in spite of its lock, since the copy is only shown."""
        if self._has_met_lock and self.path:
            with closing(sqlite3.connect(f"{self.path.absolute().as_uri()}?immutable=1", uri=True)) as unlocked:
                _copy_rows(unlocked, spare)
        elif self._disk:
            _copy_rows(self._disk, spare)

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


def _upgrade(disk: sqlite3.Connection) -> bool:
    """Whether the tables could be upgraded. If the file is read-only or the disk full, the first write says so."""
    try:
        _apply(disk, [tables.upgrade])
    except sqlite3.OperationalError as error:
        if is_lock_error(error):
            raise
        return False
    return True


def _copy_rows(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    for table in tables.TABLES:
        if rows := checked(source.execute(f"SELECT * FROM {table}")):
            target.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)


def _is_damage(error: Exception) -> bool:
    if isinstance(error, sqlite3.OperationalError) and not hasattr(error, "sqlite_errorcode"):
        return True  # Python's own complaint, of a text that is not UTF-8
    return isinstance(error, UnicodeError | DamagedError) or getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE


def _apply(connection: sqlite3.Connection, changes: Sequence[Change]) -> None:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        for change in changes:
            change(connection)
