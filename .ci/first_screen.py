"""Start the installed app and open its first lesson, which needs every data file that the package ships."""

import asyncio

from tutor.app.main import TutorApp
from tutor.app.screens.lesson import LessonScreen
from tutor.course.library import built_in, load_course


async def main() -> None:
    assert "site-packages" in built_in().parts, built_in()
    app = TutorApp(load_course([built_in()]))
    assert app.course.puzzles
    async with app.run_test() as pilot:
        await pilot.press("enter")
        assert isinstance(app.screen, LessonScreen), app.screen


asyncio.run(main())
