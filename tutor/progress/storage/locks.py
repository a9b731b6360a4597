"""This module uses SQLite's file locks, which work on every system and end with the process that holds them."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from tutor.errors import TutorError, system_reason
from tutor.language.message import Message

BLOCKING_SECONDS = 0.02  # A server's only thread may wait this long for a file that is locked during a request.
_SERVER_LOCK = "server.lock"


def primary_code(error: Exception) -> int:
    """Return SQLite's code for an error, without the detail in its upper bits. Any other error gives 0."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_lock_error(error: Exception) -> bool:
    """Return whether an error means only that another program holds the file."""
    return primary_code(error) == sqlite3.SQLITE_BUSY


def is_locked(path: Path) -> bool:
    """Return whether another program holds this file just now, so that a write would wait. This never waits."""
    try:
        if path.exists():
            with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as probe:
                probe.execute("BEGIN EXCLUSIVE")
    except (sqlite3.Error, OSError, UnicodeError) as error:
        return is_lock_error(error)
    return False


@contextmanager
def only_server_of(folder: Path) -> Iterator[None]:
    """Keep any other server out of a class's folder. Raises TutorError if one is there already."""
    path = folder / _SERVER_LOCK
    with ExitStack() as held:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock = held.enter_context(closing(sqlite3.connect(path, timeout=0.5, isolation_level=None)))
            lock.execute("PRAGMA journal_mode = MEMORY")
            lock.execute("BEGIN EXCLUSIVE")
        except (sqlite3.Error, OSError) as error:
            if is_lock_error(error):
                raise TutorError(Message("progress-class-already-served"), folder) from None
            raise TutorError(Message("progress-class-folder-unusable", cause=system_reason(error)), path) from None
        yield
