"""One lesson or puzzle file, read for its author: its pages, and all that `check` has against it."""

from pathlib import Path
from typing import NamedTuple

from tutor.course.files.lesson import FileProblem
from tutor.course.files.lesson_file import file_problems, lesson_pages
from tutor.course.files.library import load_course
from tutor.course.files.pages import Page, Proof
from tutor.errors import TutorError
from tutor.language.message import Words


class Draft(NamedTuple):
    title: Words
    pages: list[Page]  # of a lesson, all or none; of a puzzle file, those that are sound
    problems: list[FileProblem]


def read_draft(path: Path) -> Draft:
    title, pages, problems = path.stem, list[Page](), list[FileProblem]()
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
    return Draft(title, pages, sorted(set(problems), key=lambda one: (one.line or 0, one.message)))
