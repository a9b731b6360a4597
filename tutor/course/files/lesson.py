"""A lesson, as the home screen knows it. What is inside a file is read only when it is wanted."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from tutor.errors import printable
from tutor.rules.ids import LEARNABLE, Rule


class FileProblem(NamedTuple):
    file: Path
    line: int | None
    message: str

    def __str__(self) -> str:
        return printable(f"{self.file}:{self.line}: {self.message}" if self.line else f"{self.file}: {self.message}")


def lesson_key(lesson_id: str) -> str:
    """What is kept once a lesson is finished. No page's key has a colon."""
    return f"lesson:{lesson_id}"


def finished_ids(done: Iterable[str]) -> set[str]:
    return {key.removeprefix(lesson_key("")) for key in done if key.startswith(lesson_key(""))}


class Lesson(NamedTuple):
    path: Path
    id: str
    title: str
    chapter: str
    teaches: tuple[str, ...]
    exercise_keys: tuple[str, ...]  # as progress is kept

    @property
    def key(self) -> str:
        return lesson_key(self.id)

    def key_of(self, page_id: str) -> str:
        return f"{self.id}/{page_id}"

    @property
    def rule(self) -> Rule | None:
        """The first rule that it teaches, which an exercise counts towards if its task settles none."""
        return next((Rule(topic) for topic in self.teaches if topic in LEARNABLE), None)


def built_in() -> Path:
    """The shipped lessons: inside the package once installed, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[2]
    return package / "lessons" if (package / "lessons").is_dir() else package.parent / "lessons"


def is_built_in(path: Path) -> bool:
    return built_in() in path.parents


def rules_taught(lessons: Iterable[Lesson]) -> set[Rule]:
    return {Rule(topic) for lesson in lessons for topic in lesson.teaches if topic in LEARNABLE}
