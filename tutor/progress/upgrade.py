"""The first release kept only which pages were done. A lesson finished then stays finished, though its pages change.

`first-release-pages.txt` has a line for each of that release's lessons: its id, then its exercises' page ids. It never
changes. Nothing is written, so a file that is only being read counts the same.
"""

from functools import cache
from pathlib import Path

from tutor.course.lesson import lesson_key


@cache
def _first_release() -> dict[str, set[str]]:
    lines = Path(__file__).with_name("first-release-pages.txt").read_text(encoding="ascii").splitlines()
    return {lesson: {f"{lesson}/{page}" for page in pages} for lesson, *pages in map(str.split, lines)}


def with_finished_lessons(done: set[str]) -> set[str]:
    return done | {lesson_key(lesson) for lesson, keys in _first_release().items() if keys <= done} if done else done
