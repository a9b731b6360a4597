"""This program starts the installed tutor in both faces, which needs every data file that the package ships."""

import asyncio
from functools import partial
from importlib.resources import files

from tutor.activities.core.context import Context
from tutor.app.main import TutorApp
from tutor.course.files.contents import Course
from tutor.course.files.lesson import built_in
from tutor.course.files.library import load_course
from tutor.page.face import BrowserFace
from tutor.progress.storage.journal import Journal
from tutor.server.searches import TaskRunner
from tutor.server.workers import Workers


async def open_first_lesson(course: Course) -> None:
    """Open the first lesson in the terminal app."""
    journal = Journal()
    app = TutorApp(Context(course, journal), journal)
    async with app.run_test() as pilot:
        await pilot.press("enter")
        assert app.session.view().layout == "board"


def open_first_page(course: Course) -> None:
    """Open a lesson in the browser's face, and check that the files which it names are installed."""
    face = BrowserFace(Journal(), partial(Context, course, in_browser=True), TaskRunner(Workers()))
    assert 'id="board"' in face.open(f"/lesson/{course.lessons[0].id}").html
    assert files("tutor.page").joinpath("static", "main.js").is_file()
    assert files("tutor.classroom").joinpath("templates", "teacher.html").is_file()


def main() -> None:
    """Run both checks on the installed course."""
    assert "site-packages" in built_in().parts, built_in()
    course = load_course([built_in()])
    assert course.puzzles
    asyncio.run(open_first_lesson(course))
    open_first_page(course)


main()
