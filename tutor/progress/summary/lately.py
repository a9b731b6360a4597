"""This module says what a learner has done in the last few days."""

from datetime import datetime, time, timedelta
from typing import NamedTuple

from tutor.course.files.contents import Course
from tutor.course.files.lesson import Lesson
from tutor.progress.storage.progress import Progress
from tutor.progress.summary.standing import is_finished

WEEK = 7  # This is in days.


class Lately(NamedTuple):
    """This is the work of some days, up to and including today."""

    solved: int  # This counts exercises, drills and puzzles alike.
    unaided: int  # These were solved with no hint and no slip.
    lessons: list[Lesson]  # These were worked on and are now finished. The latest comes first.


def work_of_last(days: int, course: Course, progress: Progress) -> Lately:
    """Return what was done in so many calendar days, of which today is the last."""
    first_day = datetime.fromtimestamp(progress.clock()).date() - timedelta(days=days - 1)
    since = datetime.combine(first_day, time.min).timestamp()
    right = [attempt for attempt in progress.attempts_since(since) if attempt.correct]
    solved = [attempt for attempt in right if attempt.is_graded]
    lessons_by_key = {key: lesson for lesson in course.lessons for key in lesson.exercise_keys}
    worked_on = (lessons_by_key.get(attempt.exercise) for attempt in reversed(right))
    done = progress.done()
    finished = {lesson.id: lesson for lesson in worked_on if lesson and is_finished(lesson, done)}
    return Lately(len(solved), sum(not attempt.helped for attempt in solved), list(finished.values()))
