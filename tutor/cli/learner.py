"""`--lessons` and `--profile` choose a learner's course, and the file of their progress."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from tutor.cli.languages import complain
from tutor.course.files.contents import Course
from tutor.course.files.index import Index
from tutor.course.files.lesson import built_in
from tutor.course.files.library import load_course
from tutor.language.formatter import Language
from tutor.language.message import Message
from tutor.progress.storage.location import data_folder, progress_file


def course_of(arguments: Namespace) -> Course:
    """Return the built-in course, with any lessons that the arguments add."""
    return course_with(arguments.lessons)


def course_with(paths: Sequence[Path]) -> Course:
    """Return the built-in course, with the lessons in these files and folders."""
    index = Index(data_folder() / "lesson-index")
    course = load_course([built_in()], index).extended(load_course(paths, index))
    index.save()
    return course


def progress_path(arguments: Namespace) -> Path:
    """Return the file of the profile that the arguments name. It may not exist yet."""
    return progress_file(data_folder(), arguments.profile)


def report_unsaved(count: int, path: Path, pupil: str = "", *, language: Language | None = None) -> None:
    """Say on the way out how many answers never reached their file, if any. A class's files are told by pupil."""
    if count:
        words = Message("printed-unsaved", count=count, path=str(path))
        complain(Message("error-at", place=pupil, cause=words) if pupil else words, language)
