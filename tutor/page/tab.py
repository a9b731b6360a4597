"""A tab holds what one browser tab has open: its session, its search, and where it has been."""

from __future__ import annotations

import secrets
import time
from collections import deque
from typing import NamedTuple

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.effects import FaceEffect, Notify, Search
from tutor.activities.core.events import Event, Tick
from tutor.activities.core.screen_words import for_the_screen
from tutor.activities.core.view import Layout, View
from tutor.activities.session import Open, Session
from tutor.errors import TutorError
from tutor.language.formatter import Language
from tutor.language.message import Words
from tutor.page.addresses import address_of
from tutor.page.links import place_at
from tutor.page.replies import ScriptEffects, add_effects
from tutor.page.searches import SearchRunner, TabSearch
from tutor.progress.storage.journal import Journal

_REMEMBERED_STEPS = 8  # So many steps of history come back just as they were left.
_REMEMBERED_SERIALS = 64
_LONGEST_SERIAL = 64  # characters
_LONGEST_VIEW_NUMBER = 11  # digits


class Whereabouts(NamedTuple):
    """What a tab is showing, as facts from which a teacher's page makes its own words."""

    heading: Words = ""  # The home screen has none.
    is_at_board: bool = False
    page_number: int = 0  # This counts from 1 in a lesson, and is 0 anywhere else.
    page_count: int = 0


class Tab:
    """One browser tab. Nothing is recorded, and no search starts, until the page's own script has spoken."""

    def __init__(self, context: Context, journal: Journal, runner: SearchRunner) -> None:
        self.id = secrets.token_urlsafe(16)
        self.session = Session(context, journal)
        self.search = TabSearch(runner)
        self.used_at = time.monotonic()
        self.is_live = False  # A tab is live once its script has had a reply.
        self.whereabouts = Whereabouts()
        self._effects: list[FaceEffect] = self.session.start()
        self._last_effects = ScriptEffects(notices=[])
        self._serials: deque[str] = deque(maxlen=_REMEMBERED_SERIALS)
        self._stacks_by_step: dict[int, list[Open]] = {}  # The one that was visited last comes last.

    @property
    def language(self) -> Language:
        """The language in which the tab is shown."""
        return self.session.context.language

    @property
    def address(self) -> str:
        """The address of the nearest activity to the front that has one. The home screen always has."""
        addresses = (address_of(opened.place) for opened in reversed(self.session.stack))
        return next(filter(None, addresses))

    @property
    def step(self) -> int:
        """The step of history that the tab is at. A dialog of an activity's own does not change it."""
        return self.session.stack[-1].serial

    @property
    def view_name(self) -> str:
        """The name of the latest view. The script stamps events with it, to say which view they were made on."""
        return f"{self.id}.{self.session.view_number}"

    @property
    def notices(self) -> list[Words]:
        """The notices that are waiting for the next reply."""
        return [effect.message for effect in self._effects if isinstance(effect, Notify) and effect.message]

    def open_at(self, address: str) -> bool:
        """Open a new tab's first address, and return whether anything is there.

        A link opens on its answer, and not on the first frame of an animation.
        """
        context = self.session.context
        is_animated = context.is_animated
        context.is_animated = False
        is_found = self.visit(address)
        context.is_animated = is_animated
        return is_found

    def visit(self, address: str, step: int | None = None) -> bool:
        """Follow a link, or go back or forward to a step of history. Return whether anything is at the address."""
        stack = None if step is None else self._stacks_by_step.get(step)
        if stack and address_of(stack[-1].place) in (address, None):
            self._effects += self.session.restore(stack)
            return True
        home = self.session.stack[:1]
        beneath = stack[:-1] if stack else []
        self._effects += self.session.restore(beneath or home)
        try:
            place = place_at(address, self.session.context)
            if place is not places.Menu.HOME:
                self._effects += self.session.follow_link(place)
        except TutorError as error:
            self._effects.append(Notify(for_the_screen(error.words)))
            return False
        return True

    def resume(self, language: Language) -> None:
        """Go on as before, now that the browser has reloaded the page and so lost its timer."""
        self.session.context.language = language
        self._effects += self.session.restore(self.session.stack)

    def catch_up(self) -> None:
        """Follow what other tabs have done meanwhile."""
        self._effects += self.session.catch_up()

    def note_serial(self, serial: str) -> bool:
        """Note a message's serial, and return whether it has come before, as it does when its reply was lost."""
        serial = serial[:_LONGEST_SERIAL]
        is_repeat = serial in self._serials
        if not is_repeat:
            self._serials.append(serial)
        return is_repeat

    def act(self, event: Event, view_name: str = "") -> None:
        """Take something that the learner did, unless the view that it was made on has gone."""
        if view_name and self.session.is_stale(event, self._number_of(view_name)):
            self.catch_up()
            return
        self.session.release_writes()
        self._effects += self.session.handle(event)

    def _number_of(self, view_name: str) -> int:
        """Return the number of a named view. One from before the tab was opened afresh is older than any."""
        tab_id, _, number = view_name.rpartition(".")
        if tab_id == self.id and number.isdecimal() and len(number) <= _LONGEST_VIEW_NUMBER:
            return int(number)
        return -1

    def tick(self) -> None:
        """Tell the activity that the time which it asked to wait has passed."""
        self._effects += self.session.handle(Tick())

    def take_search_outcome(self) -> None:
        """Give the activity the outcome of its search, if that has ended."""
        outcome = self.search.take_outcome()
        if outcome is not None:
            self._effects += self.session.handle(outcome)

    def show(self) -> View:
        """Return the view for a reply, and remember it as a step of history and as the tab's whereabouts."""
        self._stacks_by_step.pop(self.step, None)
        self._stacks_by_step[self.step] = self.session.stack.copy()
        if len(self._stacks_by_step) > _REMEMBERED_STEPS:
            oldest_step = next(iter(self._stacks_by_step))
            del self._stacks_by_step[oldest_step]
        view = self.session.view()
        self.whereabouts = _whereabouts(view, self.session.stack[-1].place)
        self.is_live = True
        return view

    def take_effects(self, *, again: bool = False) -> ScriptEffects:
        """Start any search, and return the rest of what the activities have asked for.

        `again` repeats the effects of the last reply, which never arrived.
        """
        effects = self._effects
        self._effects = []
        for effect in effects:
            if isinstance(effect, Search):
                self.search.want(effect)
        self.search.start()
        if not again:
            self._last_effects = ScriptEffects(notices=[])
        add_effects(self._last_effects, effects, self.language)
        return self._last_effects


def _whereabouts(view: View, place: places.Place) -> Whereabouts:
    is_at_board = view.layout is Layout.BOARD
    if view.place and isinstance(place, places.Lesson):
        return Whereabouts(view.heading, is_at_board, (place.page or 0) + 1, view.place.total)
    return Whereabouts(view.heading, is_at_board)
