"""Do 1,000 exercises in the real app, lesson after lesson. Print the resident megabytes after 10 and after all."""

import asyncio
import os
import subprocess
from itertools import cycle

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.events import Chose, Shown
from tutor.app.main import TutorApp
from tutor.course.files.lesson import built_in
from tutor.course.files.library import load_course
from tutor.progress.storage.journal import Journal
from tutor.progress.storage.location import data_folder, progress_file


async def main() -> None:
    os.environ["COLORTERM"] = "truecolor"
    course, journal = load_course([built_in()]), Journal(progress_file(data_folder(), "default"))
    app, done = TutorApp(Context(course, journal, is_animated=False), journal), 0
    async with app.run_test(size=(140, 45)) as pilot:
        for lesson in cycle(course.lessons):
            for index in range(len(lesson.exercise_keys)):
                app.perform(app.session.go(places.Lesson(lesson.id, index)))
                await pilot.pause(0)
                sitting = app.session.activity.task_attempt
                while sitting.question:
                    sitting.answer(sitting.question.solutions()[0])
                    app.send(Shown())
                    await pilot.pause(0)
                    sitting.table.close_walk()
                if (done := done + 1) in (10, 1000):
                    print(int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])) / 1024)
                if done == 1000:
                    return
                app.send(Chose("back"))


asyncio.run(main())
