"""The course: its lessons by chapter, and its puzzles."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.course.files.lesson import FileProblem, Lesson, is_built_in
from tutor.rules.ids import LEARNABLE

if TYPE_CHECKING:
    from tutor.course.files.puzzles import Puzzle


@dataclass
class Course:
    lessons: list[Lesson] = field(default_factory=list)
    problems: list[FileProblem] = field(default_factory=list)
    puzzle_files: list[Path] = field(default_factory=list)

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        """Reading them may add to `problems`. A later file's puzzle replaces one with its id."""
        from tutor.course.files.puzzles import read_puzzles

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

    def own_puzzles(self) -> Course:
        """The user's own puzzle files alone."""
        return Course(puzzle_files=[path for path in self.puzzle_files if not is_built_in(path)])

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
