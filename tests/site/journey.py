"""A lesson, two rulings and a reload. test_other_browsers.py runs this inside a network namespace.

Its arguments are a browser's name, a folder for pictures and logs, and a built site. With no site, it uses `web`.
"""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode

from tests.helpers.boards import LINE
from tests.helpers.browser import serving
from tests.helpers.course import FIRST_CHAPTER
from tests.helpers.other_browsers.drivers import firefox, webkit
from tests.helpers.other_browsers.visitor import Visitor
from tests.site.conftest import FileServer
from tutor.course.files.lesson_file import lesson_pages

BROWSERS = {"firefox": firefox, "webkit": webkit}


def finish_the_first_lesson(visitor: Visitor) -> None:
    visitor.open("/")
    visitor.look("home")
    visitor.pick("continue")
    lesson = FIRST_CHAPTER[0]
    for page in lesson_pages(lesson):
        assert visitor.address == f"/lesson/{lesson.id}/{page.id}", visitor.address
        question = page.exercise.question
        piece, target, _ = question.solutions()[0]
        visitor.tap_hexes(question.game.position.board.where[piece])
        visitor.look("lesson")
        visitor.tap_hexes(target)
        visitor.pick("next")
    visitor.expect("Lesson finished")
    visitor.look("finished")


def settle_a_doubt(visitor: Visitor) -> None:
    """The middle one of three tiles in a row is pinned, which the tutor still says after a reload."""
    visitor.pick("why-not", "table")
    visitor.tap_hexes((0, 0), (1, 0), (-1, 0))
    visitor.expect("3 tiles")
    visitor.look("shape")
    visitor.pick("That is the shape")
    visitor.tap_hexes((0, 0))
    visitor.look("which-insect")
    visitor.pick("Ant")
    visitor.expect("That Ant is pinned")
    visitor.look("doubt")
    visitor.reload()
    visitor.expect("That Ant is pinned")


def follow_a_link_to_a_ruling(visitor: Visitor) -> None:
    visitor.open("/why?" + urlencode({"position": LINE, "move": "spider 1 north-west of black grasshopper"}))
    visitor.expect("That Spider is pinned")
    visitor.pick("Step by step", "Next step", "Next step", "Next step")
    visitor.look("walk")
    visitor.pick("To the end", "Done", "palette")
    visitor.look("menu")


def go_on_after_a_reload(visitor: Visitor) -> None:
    """The home screen of a page that is loaded afresh leads to the second lesson."""
    visitor.open("/")
    visitor.pick("continue")
    assert re.match(f"/lesson/{FIRST_CHAPTER[1].id}/", visitor.address), visitor.address
    visitor.pick("back")


@contextmanager
def host(folder: Path, site: str | None) -> Iterator[str]:
    """Serve the site, or else run `web`. Yield what comes before an address in a URL."""
    if site is None:
        with serving(folder / "home") as server:
            yield server.url
    else:
        files = FileServer(site)
        yield f"{files.url}#"
        files.stop()


def main(browser: str, folder: str, site: str | None = None) -> None:
    with host(Path(folder), site) as prefix, BROWSERS[browser](Path(folder)) as driver:
        visitor = Visitor(driver, prefix, Path(folder))
        try:
            finish_the_first_lesson(visitor)
            go_on_after_a_reload(visitor)
            settle_a_doubt(visitor)
            follow_a_link_to_a_ruling(visitor)
        finally:
            print(f"The last screen said: {visitor.said}\nThe errors were: {driver.errors()}")
            visitor.look("last")
        assert not driver.errors()


if __name__ == "__main__":
    main(*sys.argv[1:])
