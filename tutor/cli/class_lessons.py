"""A class remembers the teacher's own lessons, so that next week's start and the reports need no `--lessons`."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from tutor.course.files.library import load_course
from tutor.errors import TutorError
from tutor.notation.text import read_file
from tutor.progress.storage.location import CLASS_FOLDER, data_folder


def _list_file() -> Path:
    """It holds a path on each line."""
    return data_folder() / CLASS_FOLDER / "lessons.txt"


def remember_lessons(paths: Sequence[Path]) -> None:
    with suppress(OSError, UnicodeError):  # the teacher's page tells of any set work that is then missing
        _list_file().write_text("".join(f"{path.absolute()}\n" for path in paths), encoding="utf-8")


def remembered_lessons() -> Iterator[Path]:
    """Those that are still there. It says which are not."""
    lines = read_file(_list_file()).lstrip("\ufeff").splitlines() if _list_file().is_file() else []
    for path in map(Path, filter(None, map(str.strip, lines))):
        try:
            load_course([path])
        except TutorError as error:
            print(f"hive-tutor: Some of the class's lessons are left out. {error}", file=sys.stderr)
        else:
            yield path
