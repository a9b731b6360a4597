"""Reading one lesson file."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tutor.course.files.heading import parse_heading
from tutor.course.files.lesson import FileProblem, Lesson
from tutor.course.files.pages import Page, Proof, read_pages
from tutor.errors import TutorError, printable
from tutor.language.catalogue import english
from tutor.notation.text import read_file
from tutor.notation.yaml.tree import Problems, YamlError, parse_yaml


def file_problems(path: Path, error: TutorError) -> list[FileProblem]:
    if isinstance(error, YamlError):
        return [FileProblem(path, *problem) for problem in error.problems]
    return [FileProblem(path, None, printable(english(error.cause)))]


def lesson_pages(lesson: Lesson, proof: Proof = Proof.QUICK) -> list[Page]:
    """Raises TutorError if the file is broken."""
    _, pages, brief = parse_heading(parse_yaml(read_file(lesson.path)))
    return [replace(page, brief=brief) for page in read_pages(pages, proof)]


def broken_heading(path: Path, error: TutorError) -> list[FileProblem]:
    """With the pages' problems too, so that an author hears of all at once."""
    problems = Problems()
    with suppress(TutorError):
        root = parse_yaml(read_file(path))
        root.check_format()
        if isinstance(root.value, dict) and "pages" in root.value:
            with problems.noted():
                read_pages(root.value["pages"])
    return list(dict.fromkeys([*file_problems(path, error), *(FileProblem(path, *problem) for problem in problems)]))
