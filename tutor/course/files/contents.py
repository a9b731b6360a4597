"""The course: its lessons by chapter, and its puzzles."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tutor.course.files.lesson import FileProblem, Lesson, is_built_in
from tutor.language.message import Words
from tutor.rules.ids import LEARNABLE

if TYPE_CHECKING:
    from tutor.course.files.puzzles import Puzzle


class Chapter(NamedTuple):
    """Lessons that are listed together, in order."""

    id: str
    title: Words
    lessons: list[Lesson]


@dataclass
class Course:
    """The lessons and puzzles of some files, and what is wrong with the files that could not be read."""

    lessons: list[Lesson] = field(default_factory=list)
    problems: list[FileProblem] = field(default_factory=list)
    puzzle_files: list[Path] = field(default_factory=list)
    broken_puzzle_ids: frozenset[str] = frozenset()  # These are known to be broken, and are left out.

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        """The puzzles, whose reading may add to `problems`. A later file's puzzle replaces one with the same id."""
        from tutor.course.files.puzzles import read_puzzles  # The first screen does without it.

        by_id = {puzzle.id: puzzle for path in self.puzzle_files for puzzle in read_puzzles(path, self.problems)}
        return [puzzle for puzzle in by_id.values() if puzzle.id not in self.broken_puzzle_ids]

    def extended(self, own: Course) -> Course:
        """Return this course with a user's lessons. One with a known id replaces that lesson. The rest come first."""
        added = {lesson.id: lesson for lesson in own.lessons}
        kept_or_replaced = [added.pop(lesson.id, lesson) for lesson in self.lessons]
        return Course(
            lessons=[*added.values(), *kept_or_replaced],
            problems=[*self.problems, *own.problems],
            puzzle_files=[*self.puzzle_files, *own.puzzle_files],
        )

    def own_puzzles(self) -> Course:
        """Return a course of the user's own puzzle files alone."""
        own_files = [path for path in self.puzzle_files if not is_built_in(path)]
        return Course(puzzle_files=own_files, broken_puzzle_ids=self.broken_puzzle_ids)

    def chapters(self) -> dict[str, Chapter]:
        """Return the chapters by id, in the order of their first lessons."""
        chapters: dict[str, Chapter] = {}
        for lesson in self.lessons:
            if lesson.chapter_id not in chapters:
                chapters[lesson.chapter_id] = Chapter(lesson.chapter_id, lesson.chapter_title, [])
            chapters[lesson.chapter_id].lessons.append(lesson)
        return chapters

    def in_order(self) -> list[Lesson]:
        """Return the lessons as a learner meets them, chapter by chapter."""
        return [lesson for chapter in self.chapters().values() for lesson in chapter.lessons]

    def after(self, lesson: Lesson) -> Lesson | None:
        """Return the lesson that a learner meets next after this one, if there is any."""
        return next((later for earlier, later in pairwise(self.in_order()) if earlier.id == lesson.id), None)

    def before(self, lesson_id: str) -> Lesson | None:
        """Return the lesson that a learner meets just before the one with this id, if there is any."""
        return next((earlier for earlier, later in pairwise(self.in_order()) if later.id == lesson_id), None)

    def teaching(self, topic: str) -> Lesson | None:
        """Return the first lesson on a topic. For a rule, a lesson that is mainly about it is preferred."""
        lessons = [lesson for lesson in self.lessons if topic in lesson.teaches]
        return min(lessons, key=lambda lesson: topic in LEARNABLE and lesson.teaches[0] != topic, default=None)
