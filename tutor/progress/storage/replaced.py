"""This module keeps the records that imports have replaced, each as a file beside the progress file."""

import os
import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from tutor.errors import TutorError, system_reason
from tutor.language.message import Message
from tutor.progress.storage.database import opened_unlocked

_INFIX = ".replaced-"  # A copy's name is the progress file's, then this, and then the time.
_LONGEST_TIME = 11  # digits


class ReplacedCopy(NamedTuple):
    """A record as it stood when an import replaced it."""

    at: int  # This is when it was replaced, in seconds. No two copies have the same time.
    answers: int | None  # This is None if the copy cannot be read.


class ReplacedCopies:
    """The replaced records of one progress file. No copy is ever written over."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def path_of(self, at: int) -> Path:
        """Return the file of the copy that was made at this time."""
        return self._path.with_name(f"{self._path.name}{_INFIX}{at}")

    def listed(self) -> list[ReplacedCopy]:
        """Return the copies, the latest first."""
        return [ReplacedCopy(at, self._answers_in(at)) for at in sorted(self._times(), reverse=True)]

    def read(self, at: int) -> bytes:
        """Return a copy. Raises TutorError if it has gone, or cannot be read."""
        path = self.path_of(at)
        try:
            return path.read_bytes()
        except OSError as error:
            raise TutorError(Message("progress-cannot-copy", cause=system_reason(error)), path.name) from None

    def add(self, data: bytes, now: float) -> int:
        """Write a copy through to the disk, and return its time. Raises OSError if that cannot be done."""
        at = next(at for at in count(int(now)) if not self.path_of(at).exists())
        file = self.path_of(at).open("xb")
        try:
            with file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        except OSError:
            self.remove(at)
            raise
        return at

    def remove(self, at: int) -> None:
        """Remove a copy, if that can be done."""
        with suppress(OSError):
            self.path_of(at).unlink()

    def _times(self) -> list[int]:
        prefix = f"{self._path.name}{_INFIX}"
        try:
            endings = [name.removeprefix(prefix) for name in os.listdir(self._path.parent) if name.startswith(prefix)]
        except OSError:
            return []
        return [int(ending) for ending in endings if ending.isdecimal() and len(ending) <= _LONGEST_TIME]

    def _answers_in(self, at: int) -> int | None:
        try:
            with closing(opened_unlocked(self.path_of(at))) as copy:
                return int(copy.execute("SELECT count(*) FROM attempts").fetchone()[0])
        except (sqlite3.Error, UnicodeError):
            return None
