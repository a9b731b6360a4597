"""Record the ids of the built-in course as an edition, in `tutor/progress/record/editions/`.

    python scripts/record_edition.py NUMBER [LESSONS]

An edition that has been released is never recorded again: give the next number, and raise `CURRENT_EDITION`.
"""

import sys
from pathlib import Path

from tutor.course.files.contents import Course
from tutor.course.files.lesson import built_in
from tutor.course.files.lesson_file import lesson_pages
from tutor.course.files.library import load_course
from tutor.course.files.pages import Proof
from tutor.progress.record.releases import EDITIONS_FOLDER


def lesson_lines(course: Course) -> list[str]:
    """Return a line for each chapter, followed by a line for each of its lessons."""
    lines = []
    for chapter in course.chapters().values():
        lines.append(f"# {chapter.id}")
        for lesson in chapter.lessons:
            pages = [page.id if page.exercise else f"({page.id})" for page in lesson_pages(lesson, Proof.NONE)]
            lines.append(" ".join([lesson.id, *pages]))
    return lines


def puzzle_lines(course: Course) -> list[str]:
    """Return a line for each theme, with the ids of its puzzles."""
    themes: dict[str, list[str]] = {}
    for puzzle in course.puzzles:
        themes.setdefault(puzzle.theme, []).append(puzzle.id)
    return [" ".join([theme, *ids]) for theme, ids in themes.items()]


def main(arguments: list[str]) -> None:
    """Write the two files of the edition that the command line names."""
    if len(arguments) not in (1, 2) or not arguments[0].isdecimal():
        sys.exit(__doc__)
    course = load_course([Path(arguments[1]) if len(arguments) == 2 else built_in()])
    files = {"lessons": lesson_lines(course), "puzzles": puzzle_lines(course)}
    if course.problems:
        sys.exit(str(course.problems[0]))
    for name, lines in files.items():
        (EDITIONS_FOLDER / f"{arguments[0]}-{name}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
