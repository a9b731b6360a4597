"""This module turns a learner's record into the bytes of a progress file, and reads such bytes from outside."""

import sqlite3
from contextlib import closing

from tutor.errors import TutorError
from tutor.language.message import Message
from tutor.progress.storage import tables
from tutor.progress.storage.tables import DamagedError, NewerFileError

MOST_FILE_BYTES = 20_000_000  # A megabyte holds some 15,000 answers.
FILE_TOO_LARGE = Message("transfer-file-too-large", megabytes=MOST_FILE_BYTES // 1_000_000)

# These are parts of the header that every SQLite file begins with.
_SIGNATURE = b"SQLite format 3\0"
_HEADER_BYTES = 100
_PAGE_SIZE = slice(16, 18)
_JOURNAL_MODE = slice(18, 20)
_PAGE_COUNT = slice(28, 32)
_LARGEST_PAGE = 65_536  # The header gives this size as 1.
_WRITE_AHEAD_MODE = b"\2\2"
_ROLLBACK_MODE = b"\1\1"


def file_of(source: sqlite3.Connection) -> bytes:
    """Return a new progress file of this release, which has the rows of our tables and nothing else of the source."""
    with closing(sqlite3.connect(":memory:")) as fresh:
        tables.create(fresh)
        with fresh:
            tables.copy_rows(source, fresh)
        return fresh.serialize()


def opened(data: bytes) -> sqlite3.Connection:
    """Return a connection to a copy of an SQLite file, in memory."""
    if data[_JOURNAL_MODE] == _WRITE_AHEAD_MODE:  # Another program may set this mode, which memory cannot have.
        data = data[: _JOURNAL_MODE.start] + _ROLLBACK_MODE + data[_JOURNAL_MODE.stop :]
    connection = sqlite3.connect(":memory:", isolation_level=None)
    connection.deserialize(data)
    return connection


def sound_file(data: bytes) -> bytes:
    """Return a file from outside as this release would write it. Raises TutorError unless all of it can be read."""
    _check_header(data)
    try:
        with closing(opened(data)) as source:
            source.execute("PRAGMA trusted_schema = OFF")
            source.execute("PRAGMA ignore_check_constraints = ON")
            if not source.execute("SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = 'attempts'").fetchall():
                raise TutorError(Message("progress-not-a-progress-file"))
            tables.verify(source)
            if source.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
                raise DamagedError
            return file_of(source)
    except NewerFileError:
        raise TutorError(Message("transfer-file-newer")) from None
    except (sqlite3.Error, UnicodeError, DamagedError):
        raise TutorError(Message("transfer-file-damaged")) from None


def _check_header(data: bytes) -> None:
    if not data:
        raise TutorError(Message("transfer-file-empty"))
    if not _SIGNATURE.startswith(data[: len(_SIGNATURE)]):
        raise TutorError(Message("progress-not-a-progress-file"))
    page_size = int.from_bytes(data[_PAGE_SIZE])
    whole_length = (_LARGEST_PAGE if page_size == 1 else page_size) * int.from_bytes(data[_PAGE_COUNT])
    if len(data) < max(whole_length, _HEADER_BYTES):
        raise TutorError(Message("transfer-file-cut-off"))
