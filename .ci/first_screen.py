"""Start the installed app and open its first lesson, which needs every data file that the package ships."""

import asyncio

from tutor.activities.core.context import Context
from tutor.app.main import TutorApp
from tutor.course.files.lesson import built_in
from tutor.course.files.library import load_course
from tutor.progress.storage.journal import Journal


async def main() -> None:
    assert "site-packages" in built_in().parts, built_in()
    course, journal = load_course([built_in()]), Journal()
    assert course.puzzles
    app = TutorApp(Context(course, journal), journal)
    async with app.run_test() as pilot:
        await pilot.press("enter")
        assert app.session.view().layout == "board"


asyncio.run(main())
