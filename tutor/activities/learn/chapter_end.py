"""This module makes the dialog that follows a chapter's last lesson."""

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Go, Leave, Outbox
from tutor.activities.core.panel import Option, Panel
from tutor.course.files.lesson import Lesson
from tutor.language.message import Message
from tutor.progress.summary.standing import is_finished


def chapter_end_dialog(context: Context, out: Outbox, last: Lesson, following: Lesson | None, done: set[str]) -> Panel:
    """Return the dialog that says whether a chapter is finished, and offers the ways on.

    `last` is the chapter's last lesson, and `following` is the first of the next chapter, if there is one.
    """

    def going(option_id: str, label: Message, place: places.Place) -> Option:
        return Option(option_id, label, out.asking(Go(place, instead=True)))

    chapter = context.course.chapters()[last.chapter_id]
    unfinished = [lesson for lesson in chapter.lessons if not is_finished(lesson, done)]
    heading = Message("chapter-end-finished", chapter=chapter.title)
    options = []
    if unfinished:
        heading = Message("chapter-end-unfinished", chapter=chapter.title, count=len(unfinished))
        label = Message("chapter-end-go-back", lesson=unfinished[0].title)
        options.append(going("unfinished", label, places.Lesson(unfinished[0].id)))
    if following:
        label = Message("chapter-end-next", chapter=following.chapter_title)
        options.append(going("chapter", label, places.Lesson(following.id)))
    options.append(going("play", Message("chapter-end-play"), places.NewMatch()))
    if context.set_work():
        options.insert(0, Option("home", Message("chapter-end-home-with-work"), out.asking(Leave())))
    else:
        options.append(Option("home", Message("chapter-end-home"), out.asking(Leave())))
    return Panel(heading, options=options)
