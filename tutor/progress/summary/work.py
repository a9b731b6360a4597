"""This module describes the work that a teacher can set, and says whether a pupil has done it."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import NamedTuple

from tutor.course.files.contents import Course
from tutor.course.files.lesson import Lesson, is_built_in
from tutor.language.catalogue import english
from tutor.language.message import Message, Words
from tutor.progress.record.exam_score import EXAM_TIME_NOTE
from tutor.progress.storage.journal import Progress
from tutor.progress.summary.shares import puzzle_themes
from tutor.progress.summary.standing import is_finished

PUZZLES = 5  # This many puzzles make up the work on a theme.


class Kind(StrEnum):
    """This lists the kinds of work that can be set."""

    LESSON = auto()
    THEME = auto()
    OWN_PUZZLES = auto()
    EXAM = auto()


class Work(NamedTuple):
    """A piece of work is known by its kind and its name. `work_title` gives the words for it."""

    kind: Kind
    name: str = ""  # This is a lesson's id or a theme. The other kinds need no name.
    stored_title: str = ""  # This is shown only if the course has lost the work, as when a teacher's file is missing.
    since: float = 0  # This is when the work was set.

    @property
    def id(self) -> str:
        """The id tells this work from any other, as in "lesson:the-bridge"."""
        return f"{self.kind}:{self.name}"


class WorkGroup(NamedTuple):
    """A group is one heading in the list of work that can be set, with the work under it."""

    heading: Words
    items: list[Work]


def work_title(work: Work, course: Course) -> Words:
    """Return what a piece of work is called."""
    from tutor.course.files.puzzles import THEMES  # The first screen does without this import.

    if work.kind is Kind.EXAM:
        return Message("exam-title")
    if work.kind is Kind.OWN_PUZZLES:
        return Message("work-own-puzzles")
    if work.kind is Kind.THEME and work.name in THEMES:
        return Message("work-theme", theme=THEMES[work.name], count=PUZZLES)
    for lesson in course.lessons:
        if work.kind is Kind.LESSON and lesson.id == work.name:
            return lesson.title
    return work.stored_title or work.name


def possible_work(course: Course) -> list[WorkGroup]:
    """Return all the work that can be set: the lessons by chapter, then the puzzles, then the exam."""
    from tutor.course.files.puzzles import THEMES  # The first screen does without this import.

    groups = [
        WorkGroup(chapter.title, [_lesson_work(lesson) for lesson in chapter.lessons])
        for chapter in course.chapters().values()
    ]
    offered_themes = {puzzle.theme for puzzle in course.puzzles}
    puzzles = [Work(Kind.THEME, theme) for theme in THEMES if theme in offered_themes]
    if course.own_puzzles().puzzles:
        puzzles.insert(0, Work(Kind.OWN_PUZZLES))
    groups.append(WorkGroup(Message("work-heading-puzzles"), puzzles))
    groups.append(WorkGroup(Message("work-heading-exam"), [Work(Kind.EXAM)]))
    return groups


def _lesson_work(lesson: Lesson) -> Work:
    """Return a lesson as work. Only a teacher's own title is stored, since that is the same in every language."""
    if is_built_in(lesson.path):
        return Work(Kind.LESSON, lesson.id)
    return Work(Kind.LESSON, lesson.id, english(lesson.title))


def is_done(work: Work, course: Course, progress: Progress) -> bool:
    """Return whether a pupil has done a piece of work.

    A lesson counts whenever it was finished. Puzzles and the exam count only from when they were set.
    """
    if work.kind is Kind.LESSON:
        return any(lesson.id == work.name and is_finished(lesson, progress.done()) for lesson in course.lessons)
    if work.kind is Kind.EXAM:
        finished_at = progress.note(EXAM_TIME_NOTE)
        return finished_at.isdecimal() and float(finished_at) >= work.since - 1  # It is stored in whole seconds.
    solved = progress.solved_since(work.since)
    if work.kind is Kind.OWN_PUZZLES:
        own_keys = {puzzle.key for puzzle in course.puzzles if not is_built_in(puzzle.path)}
        return bool(own_keys) and own_keys <= solved
    return _has_enough_of_theme(work.name, solved, course)


def _has_enough_of_theme(theme: str, solved: set[str], course: Course) -> bool:
    """Return whether enough puzzles of a theme are solved. One counts even if it has since been retired."""
    themes = puzzle_themes(course)
    solved_count = sum(themes.get(key) == theme for key in solved)
    on_offer = sum(puzzle.theme == theme for puzzle in course.puzzles)
    needed = on_offer if 0 < on_offer < PUZZLES else PUZZLES
    return solved_count >= needed
