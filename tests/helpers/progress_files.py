"""Progress files as bytes, and their rows as read with none of the product's code."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from tests.helpers.boards import ROOT
from tutor.progress.record.attempt import Attempt
from tutor.progress.storage.journal import Journal

RELEASED = [
    ROOT / "tests/released/format-1/progress-default.sqlite3",
    ROOT / "tests/released/format-2/class/pupil-111c43650cac.sqlite3",
    ROOT / "tests/released/format-2/progress-default.sqlite3",
]


def answer(journal, exercise):
    journal.record(Attempt(exercise, "try", None, correct=True))


def file_with(*exercises):
    """Return a progress file with a right answer to each of these exercises."""
    with closing(Journal()) as journal:
        for exercise in exercises:
            answer(journal, exercise)
        return journal.as_file()


def changed(data, script):
    """Return an SQLite file as it is after another program has run a script on it."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "file")
        path.write_bytes(data)
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(f"PRAGMA synchronous = OFF; {script}")
        return path.read_bytes()


def rows_in(data):
    """Return the rows of each table of an SQLite file, by the table's name."""
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.deserialize(data)
        names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name: connection.execute(f"SELECT * FROM {name}").fetchall() for (name,) in names}
