"""This module says what a round of practice is called, since its place holds only what kind of round it is."""

from tutor.activities.core import places
from tutor.activities.core.places import Round
from tutor.activities.learn.tasks import LANDINGS, PINS
from tutor.course.files.contents import Course
from tutor.course.files.puzzles import THEMES
from tutor.explainer.wording.refusals import title
from tutor.language.message import Message, Words
from tutor.progress.summary.work import Kind, Work, work_title
from tutor.rules.ids import LEARNABLE, Rule

_PLAIN_TITLE = Message("round-plain")
_FIXED_TITLES = {
    Round.TODAY: Message("round-today"),
    Round.ANY_RULE: Message("round-any-rule"),
    Round.MISTAKES: Message("round-mistakes"),
    Round.OWN: Message("round-own"),
}


def round_title(place: places.Practice, course: Course) -> Words:
    """Return a round's title. One whose subject is missing, as in an address that was edited, gets a plain title."""
    topic = place.topics[0] if place.topics else ""
    match place.round:
        case Round.TOPIC:
            return _topic_title(topic)
        case Round.CHAPTER if place.chapter in course.chapters():
            return course.chapters()[place.chapter].title
        case Round.SET_WORK if place.own_puzzles:
            return work_title(Work(Kind.OWN_PUZZLES), course)
        case Round.SET_WORK if topic in THEMES:
            return work_title(Work(Kind.THEME, topic), course)
    return _FIXED_TITLES.get(place.round) or place.given_title or _PLAIN_TITLE


def _topic_title(topic: str) -> Words:
    if topic in THEMES:
        return THEMES[topic]
    if topic in LEARNABLE:
        return title(Rule(topic))
    if topic == PINS:
        return Message("round-pins")
    if topic == LANDINGS:
        return Message("round-landings")
    return _PLAIN_TITLE
