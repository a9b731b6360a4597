"""The lesson index, which spares the first screen from parsing any YAML."""

from __future__ import annotations

import json
import os.path
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from tutor.course.files.lesson import Heading


class Index:
    """The headings of the files that have not changed since they were read. Its file can be deleted at will.

    The file has a line that checks the rest, and then JSON. For each lesson file's path, that gives a stamp of the
    file and its heading as written, which is the same in every language.
    """

    def __init__(self, path: Path | None = None) -> None:
        """An index with no path starts empty, and is never saved."""
        self._path = path
        self._entries: dict[str, Any] = {}
        self._has_changed = False
        self._release = Path(__file__).with_name("heading.py").stat().st_mtime_ns
        if path:
            with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
                check_line, _, content = path.read_bytes().partition(b"\n")
                if check_line == self._check_line(content):
                    self._entries = json.loads(content)

    def _check_line(self, content: bytes) -> bytes:
        """Return the file's first line. It differs for another release, and for content that is not as we wrote it."""
        return b"%d %d" % (self._release, zlib.crc32(content))

    def heading(self, path: Path) -> Heading | None:
        """Return a lesson file's heading, or None for a file of puzzles. Raises OSError or TutorError."""
        status = path.stat()
        stamp = [status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns]
        key = os.path.abspath(path)
        with suppress(ValueError, LookupError, TypeError):
            stored_stamp, stored_heading = self._entries[key]
            if stored_stamp == stamp:
                return None if stored_heading is None else Heading(*stored_heading)
        from tutor.course.files.heading import read_heading  # This import and its own are what the index spares.

        heading = read_heading(path)
        self._entries[key] = [stamp, heading]
        self._has_changed = True
        return heading

    def save(self) -> None:
        """Write the index if it has changed, without the files that are gone. A failure to write is ignored."""
        if self._path and self._has_changed:
            entries = {key: entry for key, entry in self._entries.items() if os.path.exists(key)}
            content = json.dumps(entries).encode()
            with suppress(OSError):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._path.write_bytes(self._check_line(content) + b"\n" + content)
