"""This module ties a lesson's game to the course: what its end finishes, and where the learner goes next."""

from tutor.activities.core import places
from tutor.activities.core.effects import MarkDone
from tutor.coach.match import CoursePage
from tutor.course.files.contents import Course

END_OF_LESSON = "_end"  # This stands for the page after a lesson's last. No real page's id has an underscore.


def ticks_for_playing(course: Course, onward: CoursePage | None) -> list[MarkDone]:
    """Return what a game finishes once it is over, whoever won: the lesson that it ends, if that has no exercise."""
    return [
        MarkDone(lesson.key)
        for lesson in course.lessons
        if onward == CoursePage(lesson.id, END_OF_LESSON) and not lesson.exercise_keys
    ]


def place_after_game(course: Course, onward: CoursePage | None) -> places.Place | None:
    """Return where the course goes on after a game, unless the game is of no lesson that the course now has."""
    if onward is None or all(lesson.id != onward.lesson_id for lesson in course.lessons):
        return None
    if onward.page_id == END_OF_LESSON:
        return places.LessonEnd(onward.lesson_id)
    if not onward.page_id and (ended := course.before(onward.lesson_id)):
        return places.LessonEnd(ended.id)  # Earlier releases stored the following lesson for a lesson's end.
    return places.Lesson(onward.lesson_id, page_id=onward.page_id)
