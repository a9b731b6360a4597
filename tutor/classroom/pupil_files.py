"""This module names the progress files of a class's pupils, sets them aside, brings them back and erases them."""

from __future__ import annotations

import sqlite3
from contextlib import closing, suppress
from glob import escape
from pathlib import Path

from tutor.progress.storage.database import opened_unlocked
from tutor.progress.storage.location import REMOVED_FOLDER, SUFFIX, tidy_name
from tutor.progress.summary.report import NAME

_PREFIX = "pupil-"


class PupilFiles:
    """The progress files in a class's folder, each known by its pupil's id. Any change may raise OSError."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._aside = folder / REMOVED_FOLDER

    def path_of(self, pupil_id: str) -> Path:
        """Return the path that a pupil's file has while they are in the class."""
        return self._folder / f"{_PREFIX}{pupil_id}{SUFFIX}"

    def _path_aside(self, pupil_id: str) -> Path:
        return self._aside / self.path_of(pupil_id).name

    def ids_set_aside(self) -> list[str]:
        """Return the ids of the pupils whose files have been set aside."""
        ids = (path.stem.removeprefix(_PREFIX) for path in self._aside.glob(f"{_PREFIX}*{SUFFIX}"))
        return sorted(filter(str.isalnum, ids))

    def name_set_aside(self, pupil_id: str) -> str:
        """Return the name in a file that has been set aside, or the pupil's id if none can be read."""
        with suppress(sqlite3.Error), closing(opened_unlocked(self._path_aside(pupil_id))) as file:
            for (name,) in file.execute("SELECT value FROM notes WHERE name = ?", [NAME]):
                return tidy_name(str(name)) or pupil_id
        return pupil_id

    def set_aside(self, pupil_id: str) -> None:
        """Move a pupil's file out of the class, if they have one."""
        if self.path_of(pupil_id).exists():
            self._aside.mkdir(exist_ok=True)
            self.path_of(pupil_id).rename(self._path_aside(pupil_id))

    def bring_back(self, pupil_id: str) -> None:
        """Move a pupil's file back into the class, unless they have one there."""
        if self._path_aside(pupil_id).exists() and not self.path_of(pupil_id).exists():
            self._path_aside(pupil_id).rename(self.path_of(pupil_id))

    def erase(self, pupil_id: str) -> None:
        """Delete a pupil's file, with any journal or damaged copy of it."""
        pattern = f"{escape(self.path_of(pupil_id).name)}*"
        for path in [*self._folder.glob(pattern), *self._aside.glob(pattern)]:
            path.unlink()
