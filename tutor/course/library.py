"""Finding and reading lesson files. One broken file never stops the others."""

from __future__ import annotations

import os.path
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from tutor.course.pages import TASKS, Page, prose, read_id, read_pages
from tutor.course.puzzles import Puzzle, read_puzzles
from tutor.course.reference import entries
from tutor.errors import TutorError, printable
from tutor.notation.text import files_under, read_file
from tutor.notation.yamltree import Node, Problem, Problems, YamlError, parse_yaml
from tutor.rules.ids import Rule

KEYS = ("format", "id", "title", "chapter", "teaches", "brief", "pages")
OWN_CHAPTER = "Your lessons"
_PUZZLES = re.compile(r"(?:^|[\r\n\ufeff{,])[\"']?puzzles[\"']? *:", re.IGNORECASE)
_SUFFIXES = (".yaml", ".yml")


class FileProblem(NamedTuple):
    file: Path
    line: int | None
    message: str

    def __str__(self) -> str:
        return printable(f"{self.file}:{self.line}: {self.message}" if self.line else f"{self.file}: {self.message}")


def located(path: Path, error: TutorError) -> list[FileProblem]:
    if isinstance(error, YamlError):
        return [FileProblem(path, *problem) for problem in error.problems]
    return [FileProblem(path, None, str(error).removeprefix(f"{path}: "))]


@dataclass(frozen=True, eq=False)
class Lesson:
    """A lesson's heading. Its pages are worked out only when it is opened."""

    id: str
    title: str
    chapter: str
    teaches: tuple[str, ...]
    exercise_keys: tuple[str, ...]  # as progress is kept
    path: Path
    source: Node = field(repr=False)
    brief: bool = False

    def pages(self, *, search: int = 0) -> list[Page]:
        """Raises YamlError if the lesson is broken. A page is proved if that takes no more than `search` plies."""
        return [replace(page, brief=self.brief) for page in read_pages(self.source, search)]

    def key_of(self, page: Page) -> str:
        return f"{self.id}/{page.id}"

    def rule_of(self, page: Page) -> Rule | None:
        """The rule that a page exercises: its task's own, or else the first that the lesson teaches."""
        taught = (Rule(topic) for topic in self.teaches if topic in set(Rule))
        return (page.exercise.rule if page.exercise else None) or next(taught, None)


@dataclass
class Course:
    lessons: list[Lesson] = field(default_factory=list)
    problems: list[FileProblem] = field(default_factory=list)
    puzzle_files: list[Path] = field(default_factory=list)

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        """Read when first wanted, which may add to `problems`. A later file's puzzle replaces one with its id."""
        found: dict[str, Puzzle] = {}
        for path in self.puzzle_files:
            problems, lines = Problems(), dict[str, int]()
            try:
                for puzzle in read_puzzles(path, parse_yaml(read_file(path)), problems):
                    found[puzzle.id] = puzzle
                    if (line := lines.setdefault(puzzle.id, puzzle.source.line)) != puzzle.source.line:
                        problems.append(
                            Problem(puzzle.source.line, f"The id '{puzzle.id}' is also used on line {line}.")
                        )
            except TutorError as error:
                self.problems += located(path, error)
            self.problems += (FileProblem(path, *problem) for problem in problems)
        return list(found.values())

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
        return min(lessons, key=lambda lesson: topic in set(Rule) and lesson.teaches[0] != topic, default=None)


def built_in() -> Path:
    """The shipped lessons: inside the package once installed, and beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / "lessons" if (package / "lessons").is_dir() else package.parent / "lessons"


def lesson_files(paths: Iterable[Path]) -> Iterator[Path]:
    """These files, and the YAML files in these folders, in order of name."""
    for path in paths:
        if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises on a name that is too long
            raise TutorError(f"{path}: there is no such file or folder.")
        if not path.is_dir():
            yield path
            continue
        found = files_under(path, _SUFFIXES)
        if not found:
            raise TutorError(f"{path}: this folder holds no .yaml files.")
        yield from found


def load_course(paths: Iterable[Path]) -> Course:
    course = Course()
    owners: dict[str, Path] = {}
    for path in {file.resolve(): file for file in lesson_files(paths)}.values():
        try:
            text = read_file(path)
            if _PUZZLES.search(text):
                course.puzzle_files.append(path)
            else:
                course.lessons.append(_read_lesson(path, parse_yaml(text), owners))
        except TutorError as error:
            course.problems += located(path, error)
    return course


def _read_lesson(path: Path, root: Node, owners: dict[str, Path]) -> Lesson:
    root.check_format()
    problems = Problems()
    with problems.noted():
        fields = root.fields(KEYS, problems, required=("format", "id", "title", "pages"))
        name, teaches = "", []
        with problems.noted():
            name = read_id(fields["id"])
            if owners.setdefault(name, path) != path:
                raise fields["id"].error(f"The id '{name}' is also used by {owners[name]}.")
        for item in fields["teaches"].items() if "teaches" in fields else []:
            with problems.noted():
                teaches.append(item.choice(entries()))
        title, chapter = (" ".join(prose(fields.get(key)).split()) for key in ("title", "chapter"))
        brief = "brief" in fields and fields["brief"].flag()
        if not problems:
            pages = fields["pages"]
            return Lesson(
                name, title, chapter or OWN_CHAPTER, tuple(teaches), _exercise_keys(name, pages), path, pages, brief
            )
    if isinstance(root.value, dict) and "pages" in root.value:
        with problems.noted():
            read_pages(root.value["pages"])
    raise problems.error()


def _exercise_keys(lesson: str, pages: Node) -> tuple[str, ...]:
    mappings = (item.value for item in pages.items() if isinstance(item.value, dict))
    names = (str(page["id"].value) for page in mappings if "id" in page and page.keys() & TASKS)
    return tuple(f"{lesson}/{name.strip().lower()}" for name in names)
