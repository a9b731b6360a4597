"""Reading one lesson file."""

import re
from dataclasses import replace
from pathlib import Path

from tutor.course.lesson import FileProblem, Lesson
from tutor.course.pages import TASKS, Page, Proof, prose, read_id, read_pages
from tutor.course.reference import articles
from tutor.errors import TutorError
from tutor.notation.text import read_file
from tutor.notation.yamltree import Node, Problems, YamlError, parse_yaml

KEYS = ("format", "id", "title", "chapter", "teaches", "brief", "pages")
OWN_CHAPTER = "Your lessons"
_PUZZLES = re.compile(r"(?:^|[\r\n\ufeff{,])[\"']?puzzles[\"']? *:", re.IGNORECASE)


def file_problems(path: Path, error: TutorError) -> list[FileProblem]:
    if isinstance(error, YamlError):
        return [FileProblem(path, *problem) for problem in error.problems]
    return [FileProblem(path, None, error.cause)]


def read_heading(path: Path) -> Lesson | None:
    """None for a file of puzzles. If the heading is broken, the error has the pages' problems too."""
    text = read_file(path)
    return None if _PUZZLES.search(text) else _read(path, parse_yaml(text))[0]


def lesson_pages(lesson: Lesson, proof: Proof = Proof.QUICK) -> list[Page]:
    """Raises TutorError if the file is broken."""
    _, pages, brief = _read(lesson.path, parse_yaml(read_file(lesson.path)))
    return [replace(page, brief=brief) for page in read_pages(pages, proof)]


def _read(path: Path, root: Node) -> tuple[Lesson, Node, bool]:
    root.check_format()
    if isinstance(root.value, dict) and "pages" not in root.value and root.value.keys() & {"board", "moves"}:
        raise root.error("This is a saved position, not a lesson. To use it, indent it under a page's 'position:'.")
    problems = Problems()
    with problems.noted():
        fields = root.fields(KEYS, problems, required=("format", "id", "title", "pages"))
        name, teaches = "", []
        with problems.noted():
            name = read_id(fields["id"])
        for item in fields["teaches"].items() if "teaches" in fields else []:
            with problems.noted():
                teaches.append(item.choice(articles()))
        title, chapter = (" ".join(prose(fields.get(key)).split()) for key in ("title", "chapter"))
        brief = "brief" in fields and fields["brief"].flag()
        if not problems:
            pages = fields["pages"]
            return (
                Lesson(path, name, title, chapter or OWN_CHAPTER, tuple(teaches), _exercise_keys(name, pages)),
                pages,
                brief,
            )
    if isinstance(root.value, dict) and "pages" in root.value:
        with problems.noted():
            read_pages(root.value["pages"])
    raise problems.error()


def _exercise_keys(lesson: str, pages: Node) -> tuple[str, ...]:
    mappings = (item.value for item in pages.items() if isinstance(item.value, dict))
    names = (str(page["id"].value) for page in mappings if "id" in page and page.keys() & TASKS)
    return tuple(f"{lesson}/{name.strip().lower()}" for name in names)
