"""The roster is a class's register: its code, its pupils and their devices, and the work that is set.

It is one SQLite file, beside a progress file for each pupil. A device is known by the hash of its token.
"""

from __future__ import annotations

import secrets
import sqlite3
import time
import unicodedata
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import NamedTuple

from tutor.classroom.pupil_files import PupilFiles
from tutor.errors import TutorError, quoted
from tutor.language.message import Message, sentences
from tutor.progress.storage.location import LONGEST_NAME, NAME_ADVICE, ROSTER, tidy_name
from tutor.progress.storage.locks import BLOCKING_SECONDS, is_locked
from tutor.progress.summary.work import Kind, Work

MOST_PUPILS = 500
_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"  # None looks like another, and they spell no words.
_CLASS_CODE_LENGTH = 6
_PERSONAL_CODE_LENGTH = 5
_FORMAT_1 = """
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE pupils (id TEXT PRIMARY KEY, name TEXT NOT NULL, folded TEXT NOT NULL UNIQUE, code TEXT NOT NULL UNIQUE);
CREATE TABLE devices (token TEXT PRIMARY KEY, pupil TEXT NOT NULL);
CREATE TABLE work (kind TEXT NOT NULL, name TEXT NOT NULL, title TEXT NOT NULL, since REAL NOT NULL,
    UNIQUE (kind, name));
"""
_FORMAT_2 = """
CREATE TABLE removed (id TEXT PRIMARY KEY, name TEXT NOT NULL, code TEXT NOT NULL, at REAL NOT NULL);
CREATE TABLE withdrawn (kind TEXT NOT NULL, name TEXT NOT NULL, title TEXT NOT NULL, since REAL NOT NULL,
    at REAL NOT NULL, UNIQUE (kind, name));
"""
_UPGRADES = (_FORMAT_1, _FORMAT_2)  # Each of these makes its format from the one before.
VERSION = len(_UPGRADES)
_HAS_WORK_ID = "kind || ':' || name = ?"


class NameTakenError(TutorError):
    """Another pupil has this name, or one that reads the same."""


class Pupil(NamedTuple):
    """A member of the class. Their personal code lets them in on another device."""

    id: str
    name: str
    code: str


def _new_code(length: int) -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(length))


def _as_code(typed: str) -> str:
    """Return a typed code as it is stored. Case, spaces and hyphens do not matter."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


def _folded(name: str) -> str:
    """Return a text that is the same for names that differ only by case, punctuation, spaces or width."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    letters_marks_and_numbers = ("L", "M", "N")
    return "".join(char for char in plain if unicodedata.category(char).startswith(letters_marks_and_numbers))


def _hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


class Roster:
    """The register of one class. It is read from a copy in memory, so that a locked file stops only changes.

    Opening it, and every change, raises TutorError if the file cannot be used.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._path = folder / ROSTER
        self._files = PupilFiles(folder)
        with self._trouble_named(), ExitStack() as on_failure:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._file = sqlite3.connect(self._path, isolation_level=None)
            on_failure.callback(self._file.close)
            self._prepare_file()
            self._copy = sqlite3.connect(":memory:", isolation_level=None)
            on_failure.callback(self._copy.close)
            self._file.backup(self._copy)
            self._file.execute(f"PRAGMA busy_timeout = {BLOCKING_SECONDS * 1000:.0f}")
            self._file.execute("PRAGMA secure_delete = ON")  # An erased name must not linger in the file.
            self._list_files_set_aside()
            on_failure.pop_all()

    def _prepare_file(self) -> None:
        """Bring the file's tables up to date, and give a new file its class code and its teacher's key."""
        (version,) = self._file.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise TutorError(Message("class-register-too-new"), self._path)
        if version < VERSION:
            upgrades = "".join(_UPGRADES[version:])
            self._file.executescript(f"BEGIN; {upgrades} PRAGMA user_version = {VERSION}; COMMIT;")
        first_settings = {"code": _new_code(_CLASS_CODE_LENGTH), "teacher": secrets.token_urlsafe(24), "language": ""}
        self._file.executemany("INSERT OR IGNORE INTO settings VALUES (?, ?)", first_settings.items())

    def _list_files_set_aside(self) -> None:
        """List the pupils of whom format 1 left only a file, and undo any removal that was cut short."""
        for pupil_id in self._files.ids_set_aside():
            if self.pupil(pupil_id):
                self._files.bring_back(pupil_id)
            elif not self.removed_pupil(pupil_id):
                name = self._files.name_set_aside(pupil_id)
                self._change("INSERT INTO removed VALUES (?, ?, ?, 0)", pupil_id, name, self._free_code())

    def is_locked(self) -> bool:
        """Return whether another program holds the file just now, so that a change would fail."""
        return is_locked(self._path)

    @contextmanager
    def _trouble_named(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            raise TutorError(Message("class-register-unusable", cause=cause), self._path) from None

    def _read(self, query: str, *values: object) -> list[tuple[str, ...]]:
        with self._trouble_named():
            return self._copy.execute(query, values).fetchall()

    def _change(self, statement: str, *values: object) -> None:
        with self._trouble_named():
            self._file.execute(statement, values)
            self._copy.execute(statement, values)

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        with self._trouble_named(), self._copy, self._file:
            self._file.execute("BEGIN EXCLUSIVE")
            self._copy.execute("BEGIN")
            yield

    def _setting(self, name: str) -> str:
        [(value,)] = self._read("SELECT value FROM settings WHERE name = ?", name)
        return value

    def _pupils(self, clauses: str, *values: object) -> list[Pupil]:
        return [Pupil(*row) for row in self._read(f"SELECT id, name, code FROM pupils {clauses}", *values)]

    def _first_pupil(self, clauses: str, *values: object) -> Pupil | None:
        return next(iter(self._pupils(clauses, *values)), None)

    @property
    def code(self) -> str:
        """The class code is what a pupil needs to join."""
        return self._setting("code")

    @property
    def teacher_key(self) -> str:
        """The teacher's key is the secret that opens the teacher's pages."""
        return self._setting("teacher")

    @property
    def teachers_language(self) -> str:
        """The code of the language that the teacher has chosen for their own pages. It is empty until they choose."""
        return self._setting("language")

    def set_teachers_language(self, code: str) -> None:
        """Keep the teacher's choice of language."""
        self._change("UPDATE settings SET value = ? WHERE name = 'language'", code)

    def is_code(self, typed: str) -> bool:
        """Return whether this is the class code."""
        return secrets.compare_digest(_as_code(typed).encode(), self.code.encode())

    def is_teacher_key(self, key: str) -> bool:
        """Return whether this is the teacher's key."""
        return secrets.compare_digest(key.encode(errors="replace"), self.teacher_key.encode())

    def change_code(self) -> None:
        """Give the class a new code. Pupils who have joined stay in."""
        self._change("UPDATE settings SET value = ? WHERE name = 'code'", _new_code(_CLASS_CODE_LENGTH))

    def pupils(self) -> list[Pupil]:
        """Return the pupils in the order of their names."""
        return self._pupils("ORDER BY folded")

    def pupil(self, pupil_id: str) -> Pupil | None:
        """Return the pupil who has this id, if there is one."""
        return self._first_pupil("WHERE id = ?", pupil_id)

    def with_name(self, typed: str) -> Pupil | None:
        """Return the pupil whose name reads the same as this, if there is one."""
        return self._first_pupil("WHERE folded = ?", _folded(typed))

    def with_code(self, typed: str) -> Pupil | None:
        """Return the pupil whose personal code this is, if there is one."""
        return self._first_pupil("WHERE code = ?", _as_code(typed))

    def with_device(self, token: str) -> Pupil | None:
        """Return the pupil who is signed in on the device that has this token, if there is one."""
        return self._first_pupil("JOIN devices ON pupil = id WHERE token = ?", _hashed(token))

    def file_of(self, pupil: Pupil) -> Path:
        """Return the path of a pupil's progress file."""
        return self._files.path_of(pupil.id)

    def _free_name(self, typed: str, owner_id: str = "") -> str:
        """Return a typed name, tidied. Raises TutorError if it is unfit, or is anyone's but this owner's."""
        if not typed:
            raise TutorError(Message("class-name-missing"))
        name = tidy_name(typed)
        if name is None or not _folded(name):
            raise TutorError(sentences(Message("class-name-unfit", name=quoted(typed)), NAME_ADVICE))
        if self._pupils("WHERE folded = ? AND id != ?", _folded(name), owner_id):
            raise NameTakenError(Message("class-name-taken", name=name))
        return name

    def _free_code(self) -> str:
        """Return a personal code that no pupil has, whether in the class or removed from it."""
        while True:
            code = _new_code(_PERSONAL_CODE_LENGTH)
            if not self.with_code(code) and not self._read("SELECT id FROM removed WHERE code = ?", code):
                return code

    def _numbered_if_taken(self, name: str) -> str:
        """Return a name, with the lowest number after it that makes it free, such as "Ann 2"."""
        suffixes = (f" {number}" if number > 1 else "" for number in count(1))
        names = (name[: LONGEST_NAME - len(suffix)] + suffix for suffix in suffixes)
        return next(name for name in names if not self.with_name(name))

    def _enrol(self, pupil: Pupil) -> None:
        if len(self.pupils()) >= MOST_PUPILS:
            raise TutorError(Message("class-full", limit=MOST_PUPILS))
        self._change("INSERT INTO pupils VALUES (?, ?, ?, ?)", pupil.id, pupil.name, _folded(pupil.name), pupil.code)

    def add(self, typed_name: str) -> Pupil:
        """Add a pupil and return them. Raises TutorError if the name is unfit or taken, or the class is full."""
        pupil = Pupil(secrets.token_hex(6), self._free_name(typed_name), self._free_code())
        self._enrol(pupil)
        return pupil

    def rename(self, pupil: Pupil, typed_name: str) -> Pupil:
        """Return the pupil under their new name. Raises TutorError if it is unfit or taken."""
        name = self._free_name(typed_name, pupil.id)
        self._change("UPDATE pupils SET name = ?, folded = ? WHERE id = ?", name, _folded(name), pupil.id)
        return pupil._replace(name=name)

    def change_personal_code(self, pupil: Pupil) -> None:
        """Give a pupil a new personal code. Their devices stay signed in."""
        self._change("UPDATE pupils SET code = ? WHERE id = ?", self._free_code(), pupil.id)

    def remove(self, pupil: Pupil) -> None:
        """Take a pupil off the register, and set their file aside. The file must be closed."""
        with self._all_or_nothing():
            self._change("DELETE FROM pupils WHERE id = ?", pupil.id)
            self._change("INSERT OR REPLACE INTO removed VALUES (?, ?, ?, ?)", *pupil, time.time())
            self._files.set_aside(pupil.id)

    def removed_pupils(self, since: float = 0) -> list[Pupil]:
        """Return the pupils who were removed at this time or later, the latest first."""
        rows = self._read("SELECT id, name, code FROM removed WHERE at >= ? ORDER BY at DESC, name", since)
        return [Pupil(*row) for row in rows]

    def removed_pupil(self, pupil_id: str) -> Pupil | None:
        """Return the removed pupil who has this id, if there is one."""
        return next((pupil for pupil in self.removed_pupils() if pupil.id == pupil_id), None)

    def restore(self, removed: Pupil) -> Pupil:
        """Put a removed pupil back, with their file and devices, and return them. A name taken since gets a number."""
        pupil = removed._replace(name=self._numbered_if_taken(removed.name))
        with self._all_or_nothing():
            self._enrol(pupil)
            self._change("DELETE FROM removed WHERE id = ?", pupil.id)
            self._files.bring_back(pupil.id)
        return pupil

    def erase(self, removed: Pupil) -> None:
        """Delete all that is stored about a removed pupil."""
        with self._all_or_nothing():
            self._change("DELETE FROM removed WHERE id = ?", removed.id)
            self._change("DELETE FROM devices WHERE pupil = ?", removed.id)
            self._files.erase(removed.id)

    def add_device(self, pupil: Pupil, token: str) -> None:
        """Sign a pupil in on the device that has this token."""
        self._change("INSERT OR REPLACE INTO devices VALUES (?, ?)", _hashed(token), pupil.id)

    def forget_device(self, token: str) -> None:
        """Sign out whoever is on the device that has this token."""
        self._change("DELETE FROM devices WHERE token = ?", _hashed(token))

    def _work(self, clauses: str, *values: object) -> list[Work]:
        rows = self._read(f"SELECT kind, name, title, since FROM {clauses}", *values)
        return [Work(Kind(kind), name, title, float(since)) for kind, name, title, since in rows]

    def work(self) -> list[Work]:
        """Return the work that is set, the oldest first."""
        return self._work("work ORDER BY since")

    def withdrawn_work(self, since: float = 0) -> list[Work]:
        """Return the work that was withdrawn at this time or later and has not been set again, the latest first."""
        return self._work("withdrawn WHERE at >= ? ORDER BY at DESC", since)

    def set_work(self, work: Work) -> None:
        """Set a piece of work from now, unless it is set already."""
        statement = "INSERT OR IGNORE INTO work VALUES (?, ?, ?, ?)"
        with self._all_or_nothing():
            self._change(statement, work.kind, work.name, work.stored_title, time.time())
            self._change(f"DELETE FROM withdrawn WHERE {_HAS_WORK_ID}", work.id)

    def withdraw(self, work_id: str) -> None:
        """Take back a piece of work, if it is set."""
        statement = f"INSERT OR REPLACE INTO withdrawn SELECT *, ? FROM work WHERE {_HAS_WORK_ID}"
        with self._all_or_nothing():
            self._change(statement, time.time(), work_id)
            self._change(f"DELETE FROM work WHERE {_HAS_WORK_ID}", work_id)

    def restore_work(self, work_id: str) -> None:
        """Put withdrawn work back with the time at which it was set, so that what pupils did for it still counts."""
        statement = f"INSERT OR IGNORE INTO work SELECT kind, name, title, since FROM withdrawn WHERE {_HAS_WORK_ID}"
        with self._all_or_nothing():
            self._change(statement, work_id)
            self._change(f"DELETE FROM withdrawn WHERE {_HAS_WORK_ID}", work_id)

    def close(self) -> None:
        """Close the file."""
        self._file.close()
        self._copy.close()
