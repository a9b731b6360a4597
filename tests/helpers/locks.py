"""Holding an SQLite file as another program might."""

import sqlite3
from contextlib import closing, contextmanager

LOCKS = {"exclusive": "BEGIN EXCLUSIVE", "writing": "BEGIN IMMEDIATE", "reading": "BEGIN; SELECT * FROM sqlite_master"}


@contextmanager
def locked(path, how="exclusive"):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.executescript(LOCKS[how])
        yield
