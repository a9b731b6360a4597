"""A lesson, as the home screen knows it. What is inside a file is read only when it is wanted."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tutor.course.files.chapters import chapter_emblem_of, chapter_id_of, chapter_title_of
from tutor.errors import printable
from tutor.language.message import Prose, Words
from tutor.rules.ids import LEARNABLE, Rule
from tutor.rules.pieces import Insect

_LESSON_PREFIX = "lesson:"  # No page's key has a colon, so the two kinds of key cannot be confused.


class FileProblem(NamedTuple):
    """Something that is wrong with a lesson or puzzle file, in English, for the file's author."""

    file: Path
    line: int | None
    message: str

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else str(self.file)
        return printable(f"{place}: {self.message}")


def in_file_order(problems: Iterable[FileProblem]) -> list[FileProblem]:
    """Return problems by file and line, each once."""
    return sorted(set(problems), key=lambda problem: (problem.file, problem.line or 0, problem.message))


class Heading(NamedTuple):
    """What a lesson file says of itself, as it is written there. It holds only what JSON can, for the index."""

    id: str
    title: str
    chapter: str  # It is empty if the file names no chapter.
    teaches: Sequence[str]
    exercise_keys: Sequence[str]


class Lesson(NamedTuple):
    """A lesson of the course, without its pages."""

    path: Path
    id: str
    title: Words
    chapter_id: str
    teaches: tuple[str, ...]  # These are the ids of rules, rulings and terms, with the main one first.
    exercise_keys: tuple[str, ...]  # Progress is stored under these keys.

    @property
    def chapter_title(self) -> Words:
        """The title of the lesson's chapter."""
        return chapter_title_of(self.chapter_id)

    @property
    def emblem(self) -> Insect:
        """The insect that the lesson teaches, or else its chapter's."""
        taught = (insect for insect in Insect if insect.name.lower() in self.teaches)
        return next(taught, chapter_emblem_of(self.chapter_id))

    @property
    def key(self) -> str:
        """The key that is stored once the lesson is finished."""
        return lesson_key(self.id)

    def key_of(self, page_id: str) -> str:
        """Return the key that is stored once a page's exercise is done."""
        return f"{self.id}/{page_id}"

    @property
    def rule(self) -> Rule | None:
        """The first rule that the lesson teaches, which an exercise counts towards if its task settles none."""
        return next((Rule(topic) for topic in self.teaches if topic in LEARNABLE), None)


def lesson_of(path: Path, heading: Heading) -> Lesson:
    """Return the lesson that a file's heading describes. Only a built-in lesson's title can be translated."""
    title = Prose(f"{heading.id}/title", heading.title) if is_built_in(path) else heading.title
    chapter_id = chapter_id_of(heading.chapter)
    return Lesson(path, heading.id, title, chapter_id, tuple(heading.teaches), tuple(heading.exercise_keys))


def lesson_key(lesson_id: str) -> str:
    """Return the key that is stored once a lesson is finished."""
    return _LESSON_PREFIX + lesson_id


def finished_ids(done: Iterable[str]) -> set[str]:
    """Return the ids of the lessons that these stored keys say are finished."""
    return {key.removeprefix(_LESSON_PREFIX) for key in done if key.startswith(_LESSON_PREFIX)}


def rules_taught(lessons: Iterable[Lesson]) -> set[Rule]:
    """Return every rule that any of these lessons teaches."""
    return {Rule(topic) for lesson in lessons for topic in lesson.teaches if topic in LEARNABLE}


@cache
def built_in() -> Path:
    """Return the folder of the built-in lessons. It is inside an installed package, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[2]
    installed = package / "lessons"
    return installed if installed.is_dir() else package.parent / "lessons"


def is_built_in(path: Path) -> bool:
    """Return whether a lesson or puzzle file is one of the tutor's own."""
    folder = built_in().parts
    return path.parts[: len(folder)] == folder
