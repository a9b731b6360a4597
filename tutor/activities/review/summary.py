"""The words in which the coach sums up a game. What is estimated and what is proved never share a paragraph."""

from collections.abc import Sequence
from operator import attrgetter

from tutor.activities.core.chart import ESTIMATED_SIGN, PROVED_SIGN
from tutor.activities.core.view import Role, Text
from tutor.coach.turning.point import TurningPoint
from tutor.coach.turning.words import none_found, title
from tutor.language.message import Message, Words
from tutor.rules.game import move_number
from tutor.rules.pieces import Colour


def estimated(words: Words) -> Text:
    """Return a paragraph that is marked as an estimate, with the sign that the chart has for one."""
    return Text(words, Role.PROMPT, Message("story-estimate-lead", sign=ESTIMATED_SIGN))


def proved(words: Words) -> Text:
    """Return a paragraph that is marked as proved, with the sign that the chart has for that."""
    return Text(words, Role.PROMPT, Message("story-proved-lead", sign=PROVED_SIGN))


def points_summary(points: Sequence[TurningPoint], side: Colour) -> Text:
    """Return the paragraph that names the learner's costliest turning point, or says that they have none."""
    if not points:
        return Text(none_found(side, side))
    biggest = max(points, key=attrgetter("cost"))
    number = move_number(biggest.ply)
    if biggest.idea is None:
        return estimated(Message("story-biggest", number=number))
    return estimated(Message("story-biggest-with-idea", number=number, idea=title(biggest.idea)))
