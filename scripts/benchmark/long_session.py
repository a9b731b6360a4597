"""This program does 1,000 exercises in the real app. It prints its resident megabytes after 10, and after all."""

import asyncio
import os
from itertools import cycle, islice

import psutil
from textual.pilot import Pilot

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.events import Shown
from tutor.app.main import TutorApp
from tutor.course.files.lesson import built_in
from tutor.course.files.library import load_course
from tutor.progress.storage.journal import Journal
from tutor.progress.storage.location import data_folder, progress_file

EARLY = 10
EXERCISES = 1000


async def do_exercise(app: TutorApp, pilot: Pilot, place: places.Lesson) -> None:
    """Open a page, give the right answer to each of its questions, and go back to the home screen."""
    app.perform(app.session.go(place))
    await pilot.pause(0)
    attempt = app.session.activity.task_attempt
    while attempt.question:
        attempt.answer(attempt.question.solutions()[0])
        app.send(Shown())
        await app.workers.wait_for_complete()  # A win in two is graded by a search.
        await pilot.pause(0)
    app.perform(app.session.restore(app.session.stack[:1]))


async def main() -> None:
    """Go through the lessons again and again."""
    os.environ["COLORTERM"] = "truecolor"
    course = load_course([built_in()])
    journal = Journal(progress_file(data_folder(), "default"))
    app = TutorApp(Context(course, journal, is_animated=False), journal)
    pages = [places.Lesson(lesson.id, index) for lesson in course.lessons for index in range(len(lesson.exercise_keys))]
    async with app.run_test(size=(140, 45)) as pilot:
        for count, place in enumerate(islice(cycle(pages), EXERCISES), 1):
            await do_exercise(app, pilot, place)
            if count in (EARLY, EXERCISES):
                print(psutil.Process().memory_info().rss / 2**20)


asyncio.run(main())
