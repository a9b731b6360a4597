"""Finding lesson and puzzle files. One broken file never stops the others."""

from __future__ import annotations

import os.path
from collections.abc import Iterable, Iterator
from pathlib import Path

from tutor.course.files.contents import Course
from tutor.course.files.index import Index
from tutor.course.files.lesson import FileProblem, lesson_of
from tutor.errors import TutorError
from tutor.language.catalogue import english
from tutor.language.message import Message, Words
from tutor.notation.text import files_under

SUFFIXES = (".yaml", ".yml")


def load_course(paths: Iterable[Path], index: Index | None = None) -> Course:
    """Return the course in these files and folders. Raises TutorError if one is missing, or a folder has no files."""
    course = Course()
    index = index or Index()
    paths_by_id: dict[str, Path] = {}
    distinct_files = {os.path.abspath(path): path for path in _yaml_files(paths, course.problems)}
    for path in distinct_files.values():
        try:
            heading = index.heading(path)
        except OSError as error:
            course.problems.append(FileProblem(path, None, f"{error.strerror}."))
            continue
        except TutorError as error:
            from tutor.course.files.lesson_file import broken_heading  # The first screen does without it.

            course.problems += broken_heading(path, error)
            continue
        if heading is None:
            course.puzzle_files.append(path)
        elif first_path := paths_by_id.get(heading.id):
            course.problems.append(FileProblem(path, 1, f"The id '{heading.id}' is also used by {first_path}."))
        else:
            paths_by_id[heading.id] = path
            course.lessons.append(lesson_of(path, heading))
    return course


def _yaml_files(paths: Iterable[Path], problems: list[FileProblem]) -> Iterator[Path]:
    """Yield these files, and the YAML files in these folders in order of name."""
    for path in paths:
        if not os.path.exists(path):
            raise TutorError(Message("course-no-such-path", path=str(path)))
        yield from _files_in_folder(path, problems) if path.is_dir() else [path]


def _files_in_folder(folder: Path, problems: list[FileProblem]) -> list[Path]:
    unreadable = []

    def note_unreadable(inner_folder: Path, reason: Words) -> None:
        unreadable.append(FileProblem(inner_folder, None, english(reason)))

    files = files_under(folder, SUFFIXES, note_unreadable)
    if not files and not unreadable:
        raise TutorError(Message("course-empty-folder", path=str(folder)))
    problems += unreadable
    return files
