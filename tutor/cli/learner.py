"""The course and the progress that `--lessons` and `--profile` choose."""

import sys
from argparse import Namespace
from pathlib import Path

from tutor.course.files.contents import Course
from tutor.course.files.index import Index
from tutor.course.files.lesson import built_in
from tutor.course.files.library import load_course
from tutor.errors import printable
from tutor.progress.storage.location import data_folder, progress_file


def course_of(arguments: Namespace) -> Course:
    index = Index(data_folder() / "lesson-index")
    course = load_course([built_in()], index).extended(load_course(arguments.lessons, index))
    index.save()
    return course


def progress_path(arguments: Namespace) -> Path:
    return progress_file(data_folder(), arguments.profile)


def report_unsaved(count: int, path: Path, pupil: str = "") -> None:
    """Say on the way out how many answers never reached their file, if any. A class's files are told by pupil."""
    if count:
        answers = "1 answer" if count == 1 else f"{count} answers"
        place = f"{pupil}: " if pupil else ""
        print(printable(f"hive-tutor: {place}{answers} could not be saved to {path}."), file=sys.stderr)
