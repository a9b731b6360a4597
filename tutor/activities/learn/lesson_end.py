"""This module makes the screen that follows a lesson. It is read from the record, so it claims only a true finish."""

from dataclasses import replace
from functools import partial

from tutor.activities.core import places
from tutor.activities.core.choice_list import ChoiceList
from tutor.activities.core.context import Activity, Context
from tutor.activities.core.effects import Outbox
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Achievement, Layout
from tutor.activities.learn.ways_on import going, home_to_set_work, next_in_course, playing, stopping, ways_on
from tutor.course.files.chapters import chapter_emblem_of
from tutor.course.files.contents import Chapter
from tutor.course.files.lesson import Lesson
from tutor.language.message import Message, Words
from tutor.progress.record.attempt import Attempt
from tutor.progress.summary.shares import is_chapter_finished
from tutor.progress.summary.standing import Share, is_finished
from tutor.progress.summary.work import Kind


def lesson_end(context: Context, place: places.LessonEnd) -> Activity:
    """Return the screen that says whether a lesson, or its whole chapter, is finished, and offers the way on."""
    with_this_course = replace(context)  # A class's course may change while the screen is open.
    return ChoiceList(partial(_panel, with_this_course, place, context.lesson(place.id)), Layout.MENU)


def _panel(context: Context, place: places.LessonEnd, lesson: Lesson, out: Outbox) -> Panel:
    chapter = context.course.chapters()[lesson.chapter_id]
    done = context.progress.done()
    if not is_finished(lesson, done):
        return _unfinished_panel(context, out, lesson, done)
    is_chapters_moment = place.completes_chapter or lesson == chapter.lessons[-1]
    if is_chapters_moment and len(chapter.lessons) > 1 and is_chapter_finished(chapter.lessons, done):
        return _chapter_panel(context, out, chapter, done)
    return _lesson_panel(context, out, lesson, chapter, done)


def _unfinished_panel(context: Context, out: Outbox, lesson: Lesson, done: set[str]) -> Panel:
    left = sum(key not in done for key in lesson.exercise_keys)
    options = [_going_back(out, lesson)]
    if following := context.course.after(lesson):
        options.append(
            going(out, "following", Message("end-go-on", lesson=following.title), places.Lesson(following.id))
        )
    return Panel(
        lesson.chapter_title,
        [Message("lesson-end-unfinished", lesson=lesson.title, count=left)],
        ways_on(*options, stopping(out)),
    )


def _lesson_panel(context: Context, out: Outbox, lesson: Lesson, chapter: Chapter, done: set[str]) -> Panel:
    share = Share(sum(is_finished(other, done) for other in chapter.lessons), len(chapter.lessons))
    text = [_unaided_words(lesson, context.progress.attempts())]
    if share.total > 1:
        text.append(Message("lesson-end-share", done=share.done, count=share.total))
    onward = _after_lesson(context, out, lesson, chapter, done)
    was_set = any(work.kind is Kind.LESSON and work.name == lesson.id for work in context.set_work())
    options = ways_on(home_to_set_work(out), onward[0]) if was_set else ways_on(*onward, stopping(out))
    title = Message("lesson-end-finished", lesson=lesson.title)
    achievement = Achievement(title, lesson.emblem, share if share.total > 1 else None)
    return Panel(chapter.title, text, options, achievement=achievement)


def _after_lesson(context: Context, out: Outbox, lesson: Lesson, chapter: Chapter, done: set[str]) -> list[Option]:
    """Return the lessons to offer after a finished one, the best first. One that was skipped is not forgotten."""
    following = context.course.after(lesson)
    unfinished = [other for other in chapter.lessons if not is_finished(other, done)]
    later = chapter.lessons[chapter.lessons.index(lesson) + 1 :]
    still_to_come = [other for other in later if other in unfinished or not unfinished]
    if still_to_come:
        coming = still_to_come[0]
        return [going(out, "following", coming.title, places.Lesson(coming.id), note=Message("end-next-lesson"))]
    if not unfinished:
        return [next_in_course(context, out, lesson.id) or playing(out)]
    options = [_going_back(out, unfinished[0])]
    if following and not later:
        label = Message("end-go-on", lesson=following.chapter_title)
        options.append(going(out, "following", label, places.Lesson(following.id)))
    return options


def _chapter_panel(context: Context, out: Outbox, chapter: Chapter, done: set[str]) -> Panel:
    chapters = context.course.chapters().values()
    share = Share(sum(is_chapter_finished(other.lessons, done) for other in chapters), len(chapters))
    options = [playing(out)]
    if onward := next_in_course(context, out, chapter.lessons[-1].id):
        options.insert(0, onward)
    options = [home_to_set_work(out), *options] if context.set_work() else [*options, stopping(out)]
    achievement = Achievement(
        Message("chapter-end-finished", chapter=chapter.title), chapter_emblem_of(chapter.id), share
    )
    text = [Message("chapter-end-share", done=share.done, count=share.total, left=share.total - share.done)]
    return Panel(Message("chapter-end-heading"), text, ways_on(*options), achievement=achievement)


def _going_back(out: Outbox, lesson: Lesson) -> Option:
    return going(out, "unfinished", lesson.title, places.Lesson(lesson.id), note=Message("end-go-back"))


def _unaided_words(lesson: Lesson, attempts: list[Attempt]) -> Words:
    """Say how many of a lesson's exercises were last solved with no hint and no slip. If none was, say nothing."""
    was_helped = {attempt.exercise: attempt.helped for attempt in attempts if attempt.correct}
    unaided = sum(not was_helped.get(key, True) for key in lesson.exercise_keys)
    if not unaided:
        return ""
    return Message("lesson-end-unaided", right=unaided, count=len(lesson.exercise_keys))
