"""SQLite's file locks. They work on every system, and end with the process that holds them."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from tutor.errors import TutorError

BLOCKING_SECONDS = 0.02  # that a server's only thread may wait, if a file is locked in the middle of a request
_SERVER_LOCK = "server.lock"


def is_lock_error(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY


def is_locked(path: Path) -> bool:
    """Whether another program holds this file just now, so that a write would have to wait. This never waits."""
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
                message = "Another hive-tutor is serving this class already. Use that one, or stop it first."
                raise TutorError(message, folder) from None
            cause = getattr(error, "strerror", None) or error
            raise TutorError(f"The class's folder cannot be used ({cause}).", path) from None
        yield
