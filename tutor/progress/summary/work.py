"""This module describes the work that a teacher can set."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import NamedTuple

from tutor.course.files.contents import Course
from tutor.course.files.lesson import Lesson, is_built_in
from tutor.language.catalogue import english
from tutor.language.message import Message, Words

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
