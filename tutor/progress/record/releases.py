"""This module knows what each edition of the built-in course held, so that earlier work counts when it changes.

`editions/` has two files for each edition, which `scripts/record_edition.py` writes:

- `N-lessons.txt` has a line `# ID` for each chapter, and then a line for each of its lessons: the lesson's id and
  its pages' ids, in order. The id of a page that has no exercise is in brackets.
- `N-puzzles.txt` has a line for each theme: the theme, and its puzzles' ids.

Edition 1 was released as 42b62a5, and edition 2 as ba3eca6. A file is read only when it is first needed.
"""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tutor.course.files.lesson import Lesson, is_built_in, lesson_key

if TYPE_CHECKING:
    import sqlite3

    from tutor.course.files.contents import Course

EDITIONS_FOLDER = Path(__file__).with_name("editions")
CURRENT_EDITION = 3
PUZZLE_PREFIX = "puzzle:"  # A puzzle's key begins with this.
_NUMBERED_PAGES_EDITION = 2  # Its addresses gave a page's number, where later ones give its id.
_COLUMNS_EDITION = 2  # The class's CSV and `progress --json` list the chapters in its order.


class ReleasedLesson(NamedTuple):
    """A released lesson is a lesson as one edition had it."""

    id: str
    chapter_id: str
    page_ids: tuple[str, ...]
    exercise_keys: frozenset[str]


def _lines(edition: int, name: str) -> list[str]:
    return (EDITIONS_FOLDER / f"{edition}-{name}.txt").read_text(encoding="utf-8").splitlines()


@cache
def _lessons(edition: int) -> dict[str, ReleasedLesson]:
    lessons = {}
    chapter_id = ""
    for line in _lines(edition, "lessons"):
        if line.startswith("# "):
            chapter_id = line.removeprefix("# ")
            continue
        lesson_id, *pages = line.split()
        page_ids = tuple(page.strip("()") for page in pages)
        exercise_keys = frozenset(f"{lesson_id}/{page}" for page in pages if not page.startswith("("))
        lessons[lesson_id] = ReleasedLesson(lesson_id, chapter_id, page_ids, exercise_keys)
    return lessons


@cache
def _puzzle_themes(edition: int) -> dict[str, str]:
    rows = map(str.split, _lines(edition, "puzzles"))
    return {PUZZLE_PREFIX + puzzle_id: theme for theme, *puzzle_ids in rows for puzzle_id in puzzle_ids}


def released_page_ids(lesson_id: str) -> tuple[str, ...] | None:
    """Return the ids of the pages that `/lesson/ID/N` counted, in order, or None if there was no such lesson then."""
    lesson = _lessons(_NUMBERED_PAGES_EDITION).get(lesson_id)
    return lesson.page_ids if lesson else None


def exercise_keys_by_edition(lesson_id: str) -> list[frozenset[str]]:
    """Return the keys of a lesson's exercises in each edition that had the lesson."""
    editions = map(_lessons, range(1, CURRENT_EDITION + 1))
    return [lessons[lesson_id].exercise_keys for lessons in editions if lesson_id in lessons]


def released_puzzle_themes() -> dict[str, str]:
    """Return the theme of every puzzle of every edition, by the puzzle's key."""
    themes: dict[str, str] = {}
    for edition in range(1, CURRENT_EDITION + 1):
        themes |= _puzzle_themes(edition)
    return themes


def is_released_puzzle(puzzle_id: str) -> bool:
    """Return whether any edition has had this puzzle."""
    return PUZZLE_PREFIX + puzzle_id in released_puzzle_themes()


def earlier_lesson_chapters() -> dict[str, str]:
    """Return the id of the chapter that each lesson of an earlier edition was last in, by the lesson's id."""
    editions = range(1, CURRENT_EDITION)
    return {lesson.id: lesson.chapter_id for edition in editions for lesson in _lessons(edition).values()}


def chapters_in_released_order(course: Course) -> list[str]:
    """Return the ids of a course's chapters in the order that programs read them in, whatever order they are taught in.

    A teacher's added lessons come first, as they do in the course. A built-in chapter that is new comes last.
    """
    ranks = {lesson_id: rank for rank, lesson_id in enumerate(_lessons(_COLUMNS_EDITION))}

    def rank_of(lesson: Lesson) -> int:
        return ranks.get(lesson.id, len(ranks) if is_built_in(lesson.path) else -1)

    return list(dict.fromkeys(lesson.chapter_id for lesson in sorted(course.lessons, key=rank_of)))


def new_chapters(course: Course) -> set[str]:
    """Return the ids of the built-in chapters that came after the CSV's columns were released."""
    released = {lesson.chapter_id for lesson in _lessons(_COLUMNS_EDITION).values()}
    return {lesson.chapter_id for lesson in course.lessons if is_built_in(lesson.path)} - released


def chapter_key(chapter_id: str) -> str:
    """Return the key which says that a chapter was finished as an earlier edition had it."""
    return f"chapter:{chapter_id}"


def _edition_key(edition: int) -> str:
    """Return the key which says that all work from then on was done on this edition or a later one."""
    return f"edition:{edition}"


def with_earlier_ticks(stored: set[str]) -> set[str]:
    """Return the stored keys, with those of the lessons and chapters that were finished on an earlier edition.

    Nothing is written, so a file that is only being read counts the same.
    """
    editions = range(1, CURRENT_EDITION + 1)
    last_used = max((edition for edition in editions if _edition_key(edition) in stored), default=1)
    done = stored - {_edition_key(edition) for edition in editions}
    if done:
        for edition in range(last_used, CURRENT_EDITION):
            done |= _ticks(edition, done)
    return done


def _ticks(edition: int, done: set[str]) -> set[str]:
    """Return the keys of the lessons and chapters that this work finishes in an edition."""
    ticks = set()
    unfinished_chapters = set()
    for lesson in _lessons(edition).values():
        key = lesson_key(lesson.id)
        if key in done or (lesson.exercise_keys and lesson.exercise_keys <= done):
            ticks |= {key, chapter_key(lesson.chapter_id)}
        else:
            unfinished_chapters.add(chapter_key(lesson.chapter_id))
    return ticks - unfinished_chapters


def store_earlier_ticks(connection: sqlite3.Connection) -> None:
    """Store what was finished on earlier editions, once. It must be called before any new work is stored.

    New work then finishes a lesson or a chapter only as it is now, and not as it was before it grew.
    """
    marker = _edition_key(CURRENT_EDITION)
    if connection.execute("SELECT 1 FROM done WHERE exercise = ?", (marker,)).fetchall():
        return
    stored = {key for (key,) in connection.execute("SELECT exercise FROM done")}
    keys = (with_earlier_ticks(stored) - stored) | {marker}
    connection.executemany("INSERT OR IGNORE INTO done VALUES (?)", [(key,) for key in keys])
