"""Lessons and the course, as the home screen knows them. What is inside a file is read only when it is wanted."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tutor.errors import printable
from tutor.rules.ids import LEARNABLE, Rule

if TYPE_CHECKING:
    from tutor.course.pages import Page
    from tutor.course.puzzles import Puzzle


class FileProblem(NamedTuple):
    file: Path
    line: int | None
    message: str

    def __str__(self) -> str:
        return printable(f"{self.file}:{self.line}: {self.message}" if self.line else f"{self.file}: {self.message}")


class Lesson(NamedTuple):
    path: Path
    id: str
    title: str
    chapter: str
    teaches: tuple[str, ...]
    exercise_keys: tuple[str, ...]  # as progress is kept

    def pages(self, *, search: int = 0) -> list[Page]:
        """Raises TutorError if the file is broken. A page is proved if that takes no more than `search` plies."""
        from tutor.course.lessonfile import read_lesson_pages

        return read_lesson_pages(self.path, search)

    def key_of(self, page: Page) -> str:
        return f"{self.id}/{page.id}"

    def rule_of(self, page: Page) -> Rule | None:
        """The rule that a page exercises: its task's own, or else the first that the lesson teaches."""
        taught = (Rule(topic) for topic in self.teaches if topic in LEARNABLE)
        return (page.exercise.rule if page.exercise else None) or next(taught, None)


@dataclass
class Course:
    lessons: list[Lesson] = field(default_factory=list)
    problems: list[FileProblem] = field(default_factory=list)
    puzzle_files: list[Path] = field(default_factory=list)

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        """Reading them may add to `problems`. A later file's puzzle replaces one with its id."""
        from tutor.course.puzzles import read_puzzles

        return list(
            {puzzle.id: puzzle for path in self.puzzle_files for puzzle in read_puzzles(path, self.problems)}.values()
        )

    def extended(self, own: Course) -> Course:
        """With a user's own lessons: one with a known id takes that lesson's place, and the rest come first."""
        theirs = {lesson.id: lesson for lesson in own.lessons}
        kept = [theirs.pop(lesson.id, lesson) for lesson in self.lessons]
        return Course(
            [*theirs.values(), *kept], [*self.problems, *own.problems], [*self.puzzle_files, *own.puzzle_files]
        )

    def chapters(self) -> dict[str, list[Lesson]]:
        chapters: dict[str, list[Lesson]] = {}
        for lesson in self.lessons:
            chapters.setdefault(lesson.chapter, []).append(lesson)
        return chapters

    def in_order(self) -> list[Lesson]:
        return [lesson for lessons in self.chapters().values() for lesson in lessons]

    def teaching(self, topic: str) -> Lesson | None:
        """The first lesson on a ruling or a term. For a rule, one that lists it first is better than a glimpse."""
        lessons = [lesson for lesson in self.lessons if topic in lesson.teaches]
        return min(lessons, key=lambda lesson: topic in LEARNABLE and lesson.teaches[0] != topic, default=None)
