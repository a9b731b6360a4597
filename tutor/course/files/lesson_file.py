"""Reading one lesson file."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tutor.course.files.heading import read_outline
from tutor.course.files.lesson import FileProblem, Lesson, is_built_in
from tutor.course.files.pages import Page, Proof, read_pages
from tutor.course.files.trees import read_tree
from tutor.errors import TutorError, printable
from tutor.language.catalogue import english
from tutor.notation.yaml.tree import Problems, YamlError


def file_problems(path: Path, error: TutorError) -> list[FileProblem]:
    """Return the problems that an error in reading a file stands for."""
    if isinstance(error, YamlError):
        return located_problems(path, Problems(error.problems))
    return [FileProblem(path, None, printable(english(error.cause)))]


def located_problems(path: Path, problems: Problems) -> list[FileProblem]:
    """Return the problems of a YAML text as those of the file that holds it."""
    return [FileProblem(path, problem.line, english(problem.message)) for problem in problems]


def lesson_pages(lesson: Lesson, proof: Proof = Proof.QUICK) -> list[Page]:
    """Return a lesson's pages. Raises TutorError if its file is broken."""
    outline = read_outline(read_tree(lesson.path, is_ours=is_built_in(lesson.path)))
    built_in_id = lesson.id if is_built_in(lesson.path) else None
    return [replace(page, brief=outline.is_brief) for page in read_pages(outline.pages, proof, built_in_id)]


def broken_heading(path: Path, error: TutorError) -> list[FileProblem]:
    """Return a broken heading's problems with those of the pages, so that an author hears of them all at once."""
    page_problems = Problems()
    with suppress(TutorError):
        root = read_tree(path, is_ours=is_built_in(path))
        root.check_format()
        if isinstance(root.value, dict) and "pages" in root.value:
            with page_problems.noted():
                read_pages(root.value["pages"])
    return list(dict.fromkeys([*file_problems(path, error), *located_problems(path, page_problems)]))
