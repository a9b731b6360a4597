"""The learner's files are in a folder in memory. The page keeps a copy of it in the browser's storage."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

PROGRESS_FILE = "progress.sqlite3"

Files = Mapping[str, bytes]


class MirroredFolder:
    """A folder that knows how it differs from the page's copy."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._copy: dict[str, bytes] = {}

    def load(self, files: Files) -> None:
        """Make the folder hold these files alone. One that differs is replaced, which an open journal notices."""
        present = self._read()
        self._copy = {name: bytes(content) for name, content in files.items()}
        for name in present.keys() - files.keys():
            (self._path / name).unlink()
        for name, content in self._copy.items():
            if content != present.get(name):
                incoming = self._path / f"{name}.incoming"
                incoming.write_bytes(content)
                incoming.replace(self._path / name)

    def take_changes(self) -> tuple[Files, list[str]]:
        """Return the files that were written and the names of those that went, since the page last had them."""
        earlier = self._copy
        self._copy = self._read()
        written = {name: content for name, content in self._copy.items() if content != earlier.get(name)}
        return written, sorted(earlier.keys() - self._copy.keys())

    def _read(self) -> dict[str, bytes]:
        return {path.name: path.read_bytes() for path in self._path.iterdir() if path.is_file()}
