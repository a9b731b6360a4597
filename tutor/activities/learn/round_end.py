"""This module makes the screen that follows a round of practice, and keeps the round's tally."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tutor.activities.core import places
from tutor.activities.core.choice_list import ChoiceList
from tutor.activities.core.context import Activity, Context
from tutor.activities.core.effects import Outbox
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.places import Outcome, Round
from tutor.activities.core.view import Achievement, Layout
from tutor.activities.learn.round_titles import round_title
from tutor.activities.learn.ways_on import going, home_to_set_work, next_in_course, playing, stopping, ways_on
from tutor.language.message import Message, Words
from tutor.progress.summary.standing import LAST_LESSON_NOTE
from tutor.rules.pieces import Insect


class Tally(NamedTuple):
    """A tally counts how the first goes at a round's tasks went."""

    right: int  # These were right with no hint and no slip.
    answered: int
    skipped: int

    @property
    def is_finish(self) -> bool:
        """A round that has come to its end counts as finished if at least half of it was answered."""
        return self.answered >= self.skipped


def tally_of(outcomes: Sequence[Outcome]) -> Tally:
    """Return the tally of some outcomes."""
    skipped = outcomes.count(Outcome.UNANSWERED)
    return Tally(outcomes.count(Outcome.UNAIDED), len(outcomes) - skipped, skipped)


def round_end(context: Context, place: places.RoundEnd) -> Activity:
    """Return the screen that says how a round went, and offers the way on."""
    return ChoiceList(partial(_panel, context, place), Layout.MENU)


def _panel(context: Context, place: places.RoundEnd, out: Outbox) -> Panel:
    played = place.round
    tally = tally_of(played.outcomes)
    heading = round_title(played, context.course)
    afresh = replace(played, first=None, outcomes=())
    again = going(out, "another", Message("round-end-another"), afresh)
    if not tally.is_finish:
        skipped = Message("round-end-unfinished", skipped=tally.skipped, count=len(played.outcomes))
        return Panel(heading, [skipped], ways_on(again, stopping(out)))
    title = Message("round-end-today") if played.round is Round.TODAY else Message("round-end-finished")
    text = [_tally_words(tally), _rating_words(place)]
    options = _ways_after_finish(context, out, played.round, again)
    return Panel(heading, text, options, achievement=Achievement(title, Insect.ANT))


def _ways_after_finish(context: Context, out: Outbox, kind: Round, again: Option) -> list[Option]:
    if kind is Round.SET_WORK:
        return ways_on(home_to_set_work(out), again)
    if kind is Round.TODAY:
        onward = next_in_course(context, out, context.progress.note(LAST_LESSON_NOTE)) or playing(out)
        return ways_on(onward, again, stopping(out))
    return ways_on(again, stopping(out))


def _tally_words(tally: Tally) -> Message:
    if tally.skipped:
        return Message("round-end-tally-with-skips", right=tally.right, answered=tally.answered, skipped=tally.skipped)
    return Message("round-end-tally", right=tally.right, answered=tally.answered)


def _rating_words(place: places.RoundEnd) -> Words:
    if place.rating_after == place.rating_before:
        return ""
    return Message("round-end-rating", before=place.rating_before, after=place.rating_after)
