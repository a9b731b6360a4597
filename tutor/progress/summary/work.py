"""Work that a teacher has set, and whether a pupil has done it."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import NamedTuple

from tutor.course.files.contents import Course
from tutor.course.files.lesson import is_built_in
from tutor.progress.storage.journal import Progress
from tutor.progress.summary.shares import puzzle_themes
from tutor.progress.summary.standing import is_finished

PUZZLES = 5  # that make a theme's work


class Kind(StrEnum):
    LESSON = auto()
    THEME = auto()
    OWN_PUZZLES = auto()
    EXAM = auto()


class Work(NamedTuple):
    kind: Kind
    name: str  # a lesson's id, or a theme
    title: str
    since: float = 0  # when it was set

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.name}"


def possible_work(course: Course) -> dict[str, list[Work]]:
    """Under headings, with a teacher's own lessons first."""
    from tutor.course.files.puzzles import THEMES  # the first screen does without it

    themes, own = {one.theme for one in course.puzzles}, course.own_puzzles().puzzles
    puzzles = [Work(Kind.THEME, theme, f"{THEMES[theme]}: {PUZZLES} puzzles") for theme in THEMES if theme in themes]
    return {
        **{name: [Work(Kind.LESSON, one.id, one.title) for one in some] for name, some in course.chapters().items()},
        "Puzzles": [*([Work(Kind.OWN_PUZZLES, "", "Your teacher's puzzles")] if own else []), *puzzles],
        "Exam": [Work(Kind.EXAM, "", "The rules exam")],
    }


def is_done(work: Work, course: Course, progress: Progress) -> bool:
    """A lesson counts whenever it was finished. Puzzles and the exam count from when they were set."""
    if work.kind is Kind.LESSON:
        return any(one.id == work.name and is_finished(one, progress.done()) for one in course.lessons)
    if work.kind is Kind.EXAM:
        from tutor.course.generate.exam import EXAM_TIME

        at = progress.note(EXAM_TIME)
        return at.isdecimal() and float(at) >= work.since - 1
    solved = progress.solved_since(work.since)
    if work.kind is Kind.OWN_PUZZLES:
        keys = {puzzle.key for puzzle in course.puzzles if not is_built_in(puzzle.path)}
        return bool(keys) and keys <= solved
    themes = puzzle_themes(course)
    count = sum(themes.get(key) == work.name for key in solved)  # a puzzle counts even if it has since been retired
    on_offer = sum(puzzle.theme == work.name for puzzle in course.puzzles)
    return count >= (on_offer if 0 < on_offer < PUZZLES else PUZZLES)
