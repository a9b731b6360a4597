"""This module makes the choices at the end of a lesson, a chapter or a round.

None has the id of a task's own way on, so choosing that twice cannot skip the screen.
"""

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Go, Leave, Outbox
from tutor.activities.core.panel import Option
from tutor.activities.core.view import Shape
from tutor.language.message import Message, Words
from tutor.progress.summary.standing import next_lesson


def ways_on(best: Option, *others: Option) -> list[Option]:
    """Return the best way on as a banner, and the others as links."""
    links = [option._replace(shape=Shape.LINK, note="") for option in others]
    return [best._replace(shape=Shape.BANNER), *links]


def going(out: Outbox, option_id: str, label: Words, place: places.Place, note: Words = "") -> Option:
    """Return a choice that opens a place instead of this screen."""
    return Option(option_id, label, out.asking(Go(place, instead=True)), note=note)


def next_in_course(context: Context, out: Outbox, last_lesson_id: str) -> Option | None:
    """Return the choice of the next unfinished lesson, unless the whole course is finished."""
    lesson = next_lesson(context.course, context.progress.done(), last_lesson_id)
    if lesson is None:
        return None
    note = Message("end-next-in-chapter", chapter=lesson.chapter_title)
    return going(out, "following", lesson.title, places.Lesson(lesson.id), note)


def playing(out: Outbox) -> Option:
    """Return the choice of a game against the tutor."""
    return going(out, "play", Message("end-play"), places.NewMatch())


def stopping(out: Outbox) -> Option:
    """Return the choice that goes back to where the learner came from."""
    return Option("home", Message("end-stop"), out.asking(Leave()))


def home_to_set_work(out: Outbox) -> Option:
    """Return the choice that takes a pupil back to their teacher's list."""
    return Option("home", Message("end-home-with-work"), out.asking(Leave()))
