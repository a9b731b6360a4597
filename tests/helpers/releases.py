"""The course as each release shipped it, read from `tests/released/` with none of the product's code."""

import zipfile
from functools import cache
from typing import NamedTuple

import yaml

from tests.helpers.boards import ROOT

ARCHIVES = {1: "format-1/lessons.zip", 2: "format-2/lessons.zip"}  # by edition
_TASKS = {"try", "judge", "routine", "goal", "line", "mark", "win-in", "choose", "star", "quiz"}
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class ShippedLesson(NamedTuple):
    """The ids in one lesson file."""

    id: str
    chapter: str
    page_ids: tuple[str, ...]
    exercise_keys: tuple[str, ...]


class ShippedCourse(NamedTuple):
    """The ids in a course's files."""

    lessons: list[ShippedLesson]
    puzzle_themes: dict[str, str]  # by the puzzle's id

    def chapter(self, title):
        return [lesson for lesson in self.lessons if lesson.chapter == title]


def read_course(files):
    """Return the ids in these lesson and puzzle files, each given as bytes."""
    course = ShippedCourse([], {})
    for file in files:
        source = yaml.load(file, _LOADER)
        if "puzzles" in source:
            course.puzzle_themes.update((puzzle["id"], puzzle["theme"]) for puzzle in source["puzzles"])
            continue
        page_ids = tuple(page["id"] for page in source["pages"])
        keys = tuple(f"{source['id']}/{page['id']}" for page in source["pages"] if _TASKS & page.keys())
        course.lessons.append(ShippedLesson(source["id"], source["chapter"], page_ids, keys))
    return course


@cache
def shipped(edition):
    """Return the course of a released edition."""
    with zipfile.ZipFile(ROOT / "tests" / "released" / ARCHIVES[edition]) as archive:
        return read_course(archive.read(name) for name in sorted(archive.namelist()) if name.endswith(".yaml"))
