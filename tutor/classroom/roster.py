"""A class's register: its code, its pupils and their devices, and the work that is set.

It is one SQLite file, beside a progress file for each pupil. A device is known by the hash of its token.
"""

from __future__ import annotations

import secrets
import sqlite3
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from tutor.errors import TutorError, quoted
from tutor.progress.storage.location import NAME_ADVICE, REMOVED_FOLDER, ROSTER, SUFFIX, tidy_name
from tutor.progress.storage.locks import BLOCKING_SECONDS, is_locked
from tutor.progress.summary.work import Kind, Work

VERSION, MOST_PUPILS = 1, 500
_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"  # none looks like another, and they spell no words
_CLASS_CODE, _PERSONAL_CODE = 6, 5  # letters
_SCHEMA = f"""BEGIN;
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE pupils (id TEXT PRIMARY KEY, name TEXT NOT NULL, folded TEXT NOT NULL UNIQUE, code TEXT NOT NULL UNIQUE);
CREATE TABLE devices (token TEXT PRIMARY KEY, pupil TEXT NOT NULL);
CREATE TABLE work (kind TEXT NOT NULL, name TEXT NOT NULL, title TEXT NOT NULL, since REAL NOT NULL,
    UNIQUE (kind, name));
PRAGMA user_version = {VERSION};
COMMIT;"""


class NameTakenError(TutorError):
    pass


class Pupil(NamedTuple):
    id: str
    name: str
    code: str


def _new_code(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def _as_code(typed: str) -> bytes:
    """Case, spaces and hyphens do not matter."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper().encode()


def _folded(name: str) -> str:
    """The same for names that differ only by case, punctuation, spaces or width."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(char for char in plain if unicodedata.category(char)[0] in "LMN")


def _hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


class Roster:
    """The register of one class. It is read from a copy in memory, so that a locked file stops only changes.

    Opening it, and every change, raises TutorError if the file cannot be used.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        with self._trouble_named():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._file = sqlite3.connect(folder / ROSTER, isolation_level=None)
            (version,) = self._file.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise TutorError("It was written by a newer hive-tutor. Upgrade to use it.", folder / ROSTER)
            if not version:
                self._file.executescript(_SCHEMA)
            for setting in (("code", _new_code(_CLASS_CODE)), ("teacher", secrets.token_urlsafe(24))):
                self._file.execute("INSERT OR IGNORE INTO settings VALUES (?, ?)", setting)
            self._copy = sqlite3.connect(":memory:", isolation_level=None)
            self._file.backup(self._copy)
            self._file.execute(f"PRAGMA busy_timeout = {BLOCKING_SECONDS * 1000:.0f}")

    def is_locked(self) -> bool:
        """Whether another program holds the file just now, so that a change would fail."""
        return is_locked(self.folder / ROSTER)

    @contextmanager
    def _trouble_named(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            cause = getattr(error, "strerror", None) or error
            raise TutorError(f"The class's register cannot be used ({cause}).", self.folder / ROSTER) from None

    def _ask(self, query: str, *values: object) -> list[tuple[str, ...]]:
        with self._trouble_named():
            return self._copy.execute(query, values).fetchall()

    def _change(self, statement: str, *values: object) -> None:
        with self._trouble_named():
            self._file.execute(statement, values)
            self._copy.execute(statement, values)

    def _pupils(self, rest: str, *values: object) -> list[Pupil]:
        return list(map(Pupil._make, self._ask(f"SELECT id, name, code FROM pupils {rest}", *values)))

    @property
    def code(self) -> str:
        return self._ask("SELECT value FROM settings WHERE name = 'code'")[0][0]

    @property
    def teacher_key(self) -> str:
        return self._ask("SELECT value FROM settings WHERE name = 'teacher'")[0][0]

    def is_code(self, typed: str) -> bool:
        return secrets.compare_digest(_as_code(typed), self.code.encode())

    def change_code(self) -> None:
        self._change("UPDATE settings SET value = ? WHERE name = 'code'", _new_code(_CLASS_CODE))

    def pupils(self) -> list[Pupil]:
        return self._pupils("ORDER BY folded")

    def pupil(self, pupil_id: str) -> Pupil | None:
        return next(iter(self._pupils("WHERE id = ?", pupil_id)), None)

    def with_name(self, typed: str) -> Pupil | None:
        return next(iter(self._pupils("WHERE folded = ?", _folded(typed))), None)

    def with_code(self, typed: str) -> Pupil | None:
        return next(iter(self._pupils("WHERE code = ?", _as_code(typed).decode())), None)

    def with_device(self, token: str) -> Pupil | None:
        return next(iter(self._pupils("JOIN devices ON pupil = id WHERE token = ?", _hashed(token))), None)

    def file_of(self, pupil: Pupil) -> Path:
        return self.folder / f"pupil-{pupil.id}{SUFFIX}"

    def _free_name(self, typed: str, owner: str = "") -> str:
        name = tidy_name(typed)
        if name is None or not _folded(name):
            raise TutorError(f"{quoted(typed)} cannot be a name here. {NAME_ADVICE}" if typed else "Give a name.")
        if self._pupils("WHERE folded = ? AND id != ?", _folded(name), owner):
            raise NameTakenError(f"There is already a pupil called {name}.")
        return name

    def add(self, typed: str) -> Pupil:
        name, pupils = self._free_name(typed), self.pupils()
        if len(pupils) >= MOST_PUPILS:
            raise TutorError(f"The class is full: {MOST_PUPILS} pupils is the limit.")
        while (code := _new_code(_PERSONAL_CODE)) in {one.code for one in pupils}:
            pass
        pupil = Pupil(secrets.token_hex(6), name, code)
        self._change("INSERT INTO pupils VALUES (?, ?, ?, ?)", pupil.id, name, _folded(name), code)
        return pupil

    def rename(self, pupil: Pupil, typed: str) -> Pupil:
        name = self._free_name(typed, pupil.id)
        self._change("UPDATE pupils SET name = ?, folded = ? WHERE id = ?", name, _folded(name), pupil.id)
        return pupil._replace(name=name)

    def remove(self, pupil: Pupil) -> None:
        """Their file, which must be closed, is set aside."""
        with self._trouble_named(), self._copy, self._file:
            self._file.execute("BEGIN EXCLUSIVE")
            self._copy.execute("BEGIN")
            self._change("DELETE FROM pupils WHERE id = ?", pupil.id)
            self._change("DELETE FROM devices WHERE pupil = ?", pupil.id)
            if (path := self.file_of(pupil)).exists():
                (self.folder / REMOVED_FOLDER).mkdir(exist_ok=True)
                path.rename(self.folder / REMOVED_FOLDER / path.name)

    def add_device(self, pupil: Pupil, token: str) -> None:
        self._change("INSERT OR REPLACE INTO devices VALUES (?, ?)", _hashed(token), pupil.id)

    def forget_device(self, token: str) -> None:
        self._change("DELETE FROM devices WHERE token = ?", _hashed(token))

    def work(self) -> list[Work]:
        rows = self._ask("SELECT * FROM work ORDER BY since")
        return [Work(Kind(kind), name, title, float(since)) for kind, name, title, since in rows]

    def set_work(self, work: Work) -> None:
        self._change("INSERT OR IGNORE INTO work VALUES (?, ?, ?, ?)", *work._replace(since=time.time()))

    def withdraw(self, work_id: str) -> None:
        self._change("DELETE FROM work WHERE kind || ':' || name = ?", work_id)

    def close(self) -> None:
        self._file.close()
        self._copy.close()
