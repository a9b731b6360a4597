"""This module wraps an SQLite file so that trouble with it never stops a lesson, and it is never overwritten.

Each change is its own transaction, so a killed app loses nothing that it confirmed and two copies can share a file.
The journal mode is SQLite's default, because a write-ahead log cannot be read from a read-only folder.
"""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import quote

from tutor.errors import TutorError, system_reason
from tutor.language.message import Message
from tutor.progress.storage import tables
from tutor.progress.storage.locks import is_lock_error, is_locked, primary_code
from tutor.progress.storage.tables import DamagedError, NewerFileError, checked
from tutor.progress.storage.transfer import file_of

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_TROUBLE = (sqlite3.Error, OSError, UnicodeError, DamagedError)
_LOCK_SECONDS = 3  # A read or a write waits this long for another program, unless it is told otherwise.

Change = Callable[[sqlite3.Connection], object]


class Database:
    """A database reads and writes one progress file, and turns any trouble with it into a warning.

    While the file cannot be written, changes go to a spare copy in memory, and each new one tries the file afresh.
    """

    def __init__(self, path: Path | None) -> None:
        """With no path, nothing is kept. Opening never waits for a lock: that is left to the first read or write."""
        self.path = path
        self.unsaved_answers = 0  # This many answers are only in memory.
        self.changes = 0  # This counts the writes, so that a reader can tell that what it worked out is stale.
        self._warnings: list[Message] = []
        self._is_usable = path is not None
        self._has_warned = False
        self._disk: sqlite3.Connection | None = None
        self._identity: os.stat_result | None = None  # This tells whether the file has been replaced.
        self._spare: sqlite3.Connection | None = None
        self._unsaved: list[Change] = []
        self._is_outdated = False  # If so, the file has an earlier release's tables and could not be upgraded.
        self._has_met_lock = False  # If so, the latest use of the file found it locked.
        self._patience: float = 0
        self._on_disk(_no_change)
        self._has_met_lock = False
        self._patience = _LOCK_SECONDS

    @property
    def has_warnings(self) -> bool:
        """This is true while any warning has not been shown."""
        return bool(self._warnings)

    def take_warnings(self) -> list[Message]:
        """Return the warnings that have not been shown yet, and forget them."""
        warnings = self._warnings
        self._warnings = []
        return warnings

    def wait_at_most(self, seconds: float) -> None:
        """Limit how long a read or a write blocks its thread while another program has the file locked."""
        self._patience = seconds

    def is_locked(self) -> bool:
        """Return whether another program holds the file just now, so that a write would wait. This never waits."""
        return self.path is not None and self._is_usable and is_locked(self.path)

    def catch_up(self) -> None:
        """Go back to a file that was locked, if it is now free, and save what has been waiting."""
        if self._has_met_lock and not self.is_locked():
            self.write(_no_change, is_an_answer=False)

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        """Return a query's rows, from the file if it can be used, and otherwise from the copy in memory."""
        rows: list[Any] = []

        def fetch(disk: sqlite3.Connection) -> None:
            if not self._is_outdated:
                rows.extend(checked(disk.execute(query, values)))

        if self._spare is None and self._on_disk(fetch) and not self._is_outdated:
            return rows
        return self._in_memory().execute(query, values).fetchall()

    def write(self, change: Change, *, is_an_answer: bool = True) -> None:
        """Make a change in one transaction. If the file cannot take it now, it is saved with a later change."""
        self.changes += 1
        if self._spare is not None:
            self._close_disk()  # A connection that was opened read-only stays so.
        if self._on_disk(lambda disk: self._save(disk, change)):
            self._unsaved.clear()
            self.unsaved_answers = 0
            self._has_warned = False
            self._close_spare()
            return
        if self._has_met_lock:
            self._warn(Message("progress-locked", path=str(self.path)))
        _apply(self._in_memory(), [change])
        if is_an_answer and self.path is not None:
            self.unsaved_answers += 1
        if self._is_usable:
            self._unsaved.append(change)

    def as_file(self) -> bytes:
        """Return the whole record at one moment as a progress file, with any changes that are only in memory."""
        files: list[bytes] = []

        def copy(disk: sqlite3.Connection) -> None:
            disk.execute("BEGIN")
            with disk:
                files.append(file_of(disk))

        if self._spare is None and self._on_disk(copy, may_set_aside=False):
            return files[0]
        return file_of(self._in_memory())

    def write_now(self, change: Change) -> None:
        """Make a change in one transaction, after any that are waiting. Raises TutorError if the file cannot take it.

        Unlike `write`, this never leaves the change to be made later.
        """
        if self.path is None:
            self.write(change, is_an_answer=False)
            return
        self.write(_no_change, is_an_answer=False)
        try:
            if self._spare is not None:
                raise TutorError(Message("transfer-not-saving"))
            _apply(self._connection(), [change])
        except (*_TROUBLE, NewerFileError):
            raise TutorError(Message("transfer-not-saving")) from None

    def close(self) -> None:
        """Save whatever is still waiting, if that can be done, and close the file."""
        self._has_met_lock = False  # The last chance to save is worth another wait.
        if self._unsaved or (self._disk and not self._is_same_file()):
            self.write(_no_change, is_an_answer=False)
        self._close_disk()
        self._close_spare()

    def _save(self, disk: sqlite3.Connection, change: Change) -> None:
        upgrades = [tables.upgrade] if self._is_outdated else []
        _apply(disk, [*upgrades, *self._unsaved, change])
        self._is_outdated = False

    @property
    def _timeout(self) -> float:
        """A lock is waited for this many seconds. One that has outlasted a wait already is not waited for again."""
        return 0 if self._has_met_lock else self._patience

    def _on_disk(self, work: Change, *, may_set_aside: bool = True) -> bool:
        """Do some work on the file, and return whether that could be done. A damaged file is replaced, once."""
        if not self._is_usable:
            return False
        try:
            work(self._connection())
        except NewerFileError:
            self._warn(Message("progress-from-newer-release", path=str(self.path)))
            self._is_usable = False
            return False
        except _TROUBLE as error:
            self._has_met_lock = is_lock_error(error)
            if self._has_met_lock:
                return False
            if _is_damage(error) and may_set_aside and self._set_aside():
                return self._on_disk(work, may_set_aside=False)
            if isinstance(error, DamagedError):
                self._warn(Message("progress-damaged", path=str(self.path)))
            else:
                self._warn(Message("progress-unwritable", path=str(self.path), cause=system_reason(error)))
            return False
        self._has_met_lock = False
        return True

    def _connection(self) -> sqlite3.Connection:
        """Return a connection to the file that now has our name. A deleted file is written again from the open one."""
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
        """Give a damaged file another name, and return whether the way is now clear for a new one."""
        path = self.path
        assert path is not None
        self._close_disk()
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        try:
            if self._is_same_file():  # Another copy of the app may have replaced it already.
                aside = path.rename(next(name for name in names if not name.exists()))
                self._warnings.append(Message("progress-set-aside", path=str(aside)))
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
            with closing(opened_unlocked(self.path)) as unlocked:
                tables.copy_rows(unlocked, spare)
        elif self._disk:
            tables.copy_rows(self._disk, spare)

    def _warn(self, warning: Message) -> None:
        """Warn that progress is not being saved, unless that has been said since the last write that worked."""
        if not self._has_warned:
            self._has_warned = True
            self._warnings.append(warning)

    def _close_disk(self) -> None:
        if self._disk:
            self._disk.close()
        self._disk = None

    def _close_spare(self) -> None:
        if self._spare:
            self._spare.close()
        self._spare = None


def _no_change(connection: sqlite3.Connection) -> None:
    """Do nothing. Writing this opens the file, and saves whatever has been waiting."""


def _upgrade(disk: sqlite3.Connection) -> bool:
    """Upgrade the tables, and return whether that worked. The first write warns of a read-only file or a full disk."""
    try:
        _apply(disk, [tables.upgrade])
    except sqlite3.OperationalError as error:
        if is_lock_error(error):
            raise
        return False
    return True


def _is_damage(error: Exception) -> bool:
    if isinstance(error, sqlite3.OperationalError) and not hasattr(error, "sqlite_errorcode"):
        return True  # This is Python's own complaint, of a text that is not UTF-8.
    return isinstance(error, UnicodeError | DamagedError) or primary_code(error) in _DAMAGE


def _apply(connection: sqlite3.Connection, changes: Sequence[Change]) -> None:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        for change in changes:
            change(connection)


def opened_unlocked(path: Path) -> sqlite3.Connection:
    """Return a connection that only reads a file, and takes no lock on it."""
    quoted_path = quote(os.fsencode(path.absolute()))  # `as_uri` needs a module that the static site leaves out.
    return sqlite3.connect(f"file:{quoted_path}?immutable=1", uri=True)
