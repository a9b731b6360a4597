"""The shipped course, read once."""

from functools import cache

from tutor.course.library import built_in, load_course

COURSE = load_course([built_in()])


BRIDGE = next(lesson for lesson in COURSE.lessons if lesson.id == "the-bridge")


@cache
def exercises():
    return [(lesson, page) for lesson in COURSE.lessons for page in lesson.pages() if page.exercise]
