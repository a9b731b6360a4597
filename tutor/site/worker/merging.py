"""This module joins a tab's unsaved progress to what another tab has stored meanwhile.

`base` is what both started from, `ours` is the tab's own, and `theirs` is what is stored now.
"""

from __future__ import annotations

import sqlite3
from collections import Counter
from contextlib import ExitStack, closing
from itertools import count
from typing import Any

from tutor.progress.storage import tables
from tutor.site.worker.folder import PROGRESS_FILE, Files

_NUMBERED_TABLES = ("attempts", "positions")  # Two tabs give the same ids to different rows of these.


def merged_files(base: Files, ours: Files, theirs: Files) -> Files:
    """Return their files with our changes. A file of ours that cannot be joined to theirs is kept beside it."""
    merged = dict(theirs)
    for name, content in ours.items():
        if name not in theirs or theirs[name] == base.get(name):
            merged[name] = content
        elif content not in (base.get(name), theirs[name]):
            joined = _merged_progress(base.get(name), content, theirs[name]) if name == PROGRESS_FILE else None
            if joined:
                merged[name] = joined
            else:
                names = (f"{name}.unmerged-{number}" for number in count(1))
                merged[next(free for free in names if free not in merged and free not in ours)] = content
    return merged


def _merged_progress(base: bytes | None, ours: bytes, theirs: bytes) -> bytes | None:
    """Return their progress with our changes, or None if a file is damaged or from a newer release."""
    try:
        with ExitStack() as stack:
            before, own, target = (_opened(content, stack) for content in (base, ours, theirs))
            _add_attempts(before, own, target)
            for table in tables.TABLES:
                if table not in _NUMBERED_TABLES:
                    _change_rows(table, before, own, target)
            return target.serialize()
    except (sqlite3.Error, UnicodeError, tables.DamagedError, tables.NewerFileError):
        return None


def _opened(content: bytes | None, stack: ExitStack) -> sqlite3.Connection:
    connection = stack.enter_context(closing(sqlite3.connect(":memory:", isolation_level=None)))
    if content:
        connection.deserialize(content)
    else:
        tables.create(connection)
    tables.verify(connection)
    if tables.version(connection) < tables.VERSION:
        tables.upgrade(connection)
    return connection


def _add_attempts(base: sqlite3.Connection, ours: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Add our new answers after theirs, each with its position. One that they have already is not doubled."""
    query = "SELECT * FROM attempts ORDER BY id"
    known = Counter(row[1:] for row in base.execute(query)) | Counter(row[1:] for row in target.execute(query))
    for row in ours.execute(query):
        if known[row[1:]]:
            known[row[1:]] -= 1
            continue
        new_id = _put("attempts", (None, *row[1:]), target)
        for position in ours.execute("SELECT * FROM positions WHERE id = ?", row[:1]):
            _put("positions", (new_id, *position[1:]), target)


def _change_rows(table: str, base: sqlite3.Connection, ours: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Make our changes to a table whose first column is its key. Where both changed a row, theirs stands."""
    query = f"SELECT * FROM {table}"
    before, own, theirs = ({row[0]: row for row in side.execute(query)} for side in (base, ours, target))
    key_column = target.execute(query).description[0][0]
    for key in before | own:
        if own.get(key) == before.get(key):
            continue
        if theirs.get(key) != before.get(key):
            if table == "cards":  # The journal makes a card with no state again, from the answers of both.
                target.execute("UPDATE cards SET state = '' WHERE topic = ?", (key,))
        elif key in own:
            _put(table, own[key], target)
        else:
            target.execute(f"DELETE FROM {table} WHERE {key_column} = ?", (key,))


def _put(table: str, row: tuple[Any, ...], target: sqlite3.Connection) -> int | None:
    blanks = ", ".join("?" * len(row))
    return target.execute(f"INSERT OR REPLACE INTO {table} VALUES ({blanks})", row).lastrowid
