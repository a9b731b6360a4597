"""Do 1,000 exercises in the real app, lesson after lesson. Print the resident megabytes after 10 and after all."""

import asyncio
import os
import subprocess
from itertools import cycle

from tutor.app.main import TutorApp
from tutor.course.library import built_in, load_course
from tutor.progress.journal import Journal
from tutor.progress.location import data_folder, progress_file


async def main() -> None:
    os.environ["COLORTERM"] = "truecolor"
    app = TutorApp(load_course([built_in()]), Journal(progress_file(data_folder(), "default")), animated=False)
    done = 0
    async with app.run_test(size=(140, 45)) as pilot:
        for lesson in cycle(app.course.lessons):
            app.go.lesson(lesson)
            await pilot.pause()
            screen = app.screen
            for page in (page for page in screen.pages if page.exercise):
                screen.open_page(page)
                while screen.question:
                    screen.answer(screen.question.solutions()[0])
                    await pilot.pause(0)
                    screen.close_walk()
                if (done := done + 1) in (10, 1000):
                    print(int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])) / 1024)
                if done == 1000:
                    return
            await app.pop_screen()


asyncio.run(main())
