"""One lesson or puzzle file, read for its author: its pages, and all that `check` has against it."""

from pathlib import Path
from typing import NamedTuple

from tutor.course.files.lesson import FileProblem, in_file_order
from tutor.course.files.lesson_file import file_problems, lesson_pages
from tutor.course.files.library import load_course
from tutor.course.files.pages import Page, Proof
from tutor.errors import TutorError
from tutor.language.message import Words


class Draft(NamedTuple):
    """A file as it now stands, whether or not it is sound."""

    title: Words  # This is the lesson's title, or else the file's name.
    pages: list[Page]  # A lesson has all its pages or none. A file of puzzles has those that are sound.
    problems: list[FileProblem]


def read_draft(path: Path) -> Draft:
    """Read a file and prove every task in it. Whatever is wrong is returned, and not raised."""
    title: Words = path.stem
    pages: list[Page] = []
    problems: list[FileProblem] = []
    try:
        course = load_course([path])
        for puzzle in course.puzzles:
            try:
                pages.append(puzzle.page(Proof.ALL))
            except TutorError as error:
                problems += file_problems(puzzle.path, error)
        problems += course.problems
        for lesson in course.lessons:
            title = lesson.title
            pages += lesson_pages(lesson, Proof.ALL)
    except TutorError as error:
        problems += file_problems(path, error)
    return Draft(title, pages, in_file_order(problems))
