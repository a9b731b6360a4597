"""A class remembers the teacher's own lessons, so that next week's start and the reports need no `--lessons`."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tutor.cli.languages import complain
from tutor.course.files.library import load_course
from tutor.errors import TutorError
from tutor.language.formatter import Language
from tutor.language.message import Message
from tutor.notation.text import read_file
from tutor.progress.storage.location import CLASS_FOLDER, data_folder


def _list_file() -> Path:
    """Return the file that lists the lessons, with a path on each line."""
    return data_folder() / CLASS_FOLDER / "lessons.txt"


def remember_lessons(paths: Sequence[Path]) -> None:
    """Store the paths of the class's lessons. If that fails, the teacher's page tells of any work that is missing."""
    with suppress(OSError, UnicodeError):
        _list_file().write_text("".join(f"{path.absolute()}\n" for path in paths), encoding="utf-8")


def listed_lessons() -> list[Path]:
    """Return the paths of the class's lessons, whether or not they can be read just now."""
    if not _list_file().is_file():
        return []
    lines = read_file(_list_file()).lstrip("\ufeff").splitlines()
    return [Path(line.strip()) for line in lines if line.strip()]


def remembered_lessons(language: Language | None = None) -> list[Path]:
    """Return the paths of the class's lessons that can still be read, and warn of each of the others."""
    readable = []
    for path in listed_lessons():
        try:
            load_course([path])
        except TutorError as error:
            complain(Message("class-lessons-left-out", problem=error.words), language)
        else:
            readable.append(path)
    return readable
