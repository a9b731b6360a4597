"""The shipped course, read once."""

from functools import cache

from tutor.course.files.lesson import built_in
from tutor.course.files.lesson_file import lesson_pages
from tutor.course.files.library import load_course

COURSE = load_course([built_in()])


BRIDGE = next(lesson for lesson in COURSE.lessons if lesson.id == "the-bridge")


@cache
def exercises():
    return [(lesson, page) for lesson in COURSE.lessons for page in lesson_pages(lesson) if page.exercise]


FIRST_CHAPTER = next(iter(COURSE.chapters().values())).lessons
