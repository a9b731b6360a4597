"""One browser tab: its session, its search, and where it has been."""

from __future__ import annotations

import asyncio
import secrets
import time
from collections import deque
from typing import Any

from tutor.activities.core.context import Context
from tutor.activities.core.effects import Copy, Download, FaceEffect, Notify, Search, Wait
from tutor.activities.core.events import Event, Failed, Found
from tutor.activities.core.places import Menu
from tutor.activities.session import Open, Session
from tutor.drawing.files import file_text
from tutor.errors import TutorError, printable
from tutor.page.addresses import address_of
from tutor.page.links import place_at
from tutor.progress.storage.journal import Journal
from tutor.server.workers import Workers

_REMEMBERED = 8  # steps of history that come back just as they were left
_RECENT_MESSAGES = 64  # whose serials are kept, to tell a repeat


class Tab:
    """Nothing is recorded, and no search starts, until the page's own script has spoken."""

    def __init__(self, context: Context, journal: Journal, workers: Workers) -> None:
        self.id, self.session, self._workers = secrets.token_urlsafe(16), Session(context, journal), workers
        self.used_at, self.is_live = time.monotonic(), False
        self.address, self.heading, self.is_lost = "/", "", False
        self.is_at_board = False
        self.search: asyncio.Task[Found | Failed] | None = None
        self._wanted_search = Search(None)  # It stays wanted while it is paused.
        self._serials: deque[str] = deque(maxlen=_RECENT_MESSAGES)
        self._last_asked: dict[str, Any] = {}  # These are the effects that went with the last reply.
        self._effects: list[FaceEffect] = self.session.start()
        self._stacks: dict[int, list[Open]] = {}

    def visit(self, address: str, step: int | None = None) -> None:
        """Follow a link, or go back or forward to a step of history."""
        session, stack = self.session, self._stacks.get(-1 if step is None else step)
        if stack and address_of(stack[-1].place) in (address, None):
            self._effects += session.restore(stack)
            return
        self._effects += session.restore(stack[:-1] or stack if stack else session.stack[:1])
        try:
            place = place_at(address, session.context)
            self._effects += [] if place is Menu.HOME else session.follow_link(place)
        except TutorError as error:
            self.is_lost = True
            self._effects.append(Notify(str(error)))

    def resume(self) -> None:
        self._effects += self.session.restore(self.session.stack)

    def catch_up(self) -> None:
        """Follow what other tabs have done meanwhile."""
        self._effects += self.session.catch_up()

    def is_repeat(self, serial: str) -> bool:
        """Note a message's serial, and return whether it has come before, as when its reply was lost."""
        is_repeat = serial in self._serials
        if not is_repeat:
            self._serials.append(serial)
        return is_repeat

    @property
    def view_name(self) -> str:
        """What the page stamps its events with, to say which view they were made on."""
        return f"{self.id}.{self.session.view_number}"

    def _number_of(self, view_name: str) -> int:
        """Return the number of a named view. One from before the tab was opened afresh is older than any."""
        tab_id, _, number = view_name.rpartition(".")
        return int(number) if tab_id == self.id and number.isdecimal() and len(number) < 12 else -1

    def act(self, event: Event, view_name: str = "") -> None:
        """Take something that the learner did, unless the view that it was made on has gone."""
        session = self.session
        if view_name and session.is_stale(event, self._number_of(view_name)):
            self.catch_up()
            return
        session.release_writes()
        self.handle(event)

    def handle(self, event: Event) -> None:
        self._effects += self.session.handle(event)

    def take_result(self) -> None:
        if self.search and self.search.done():
            search, self.search = self.search, None
            self._wanted_search = Search(None)
            self.handle(search.result())

    def note_step(self) -> int:
        """The step of history that it is at, which a dialog of an activity's own does not change."""
        stack = self.session.stack
        front = stack[-1]
        self.address = next(filter(None, (address_of(one.place) for one in reversed(stack))))
        self._stacks.pop(front.serial, None)
        self._stacks = dict([*self._stacks.items(), (front.serial, stack.copy())][-_REMEMBERED:])
        return front.serial

    @property
    def notices(self) -> list[Notify]:
        return [effect for effect in self._effects if isinstance(effect, Notify) and effect.message]

    def take_effects(self, *, again: bool = False) -> dict[str, Any]:
        """Start any search, and give the rest of what was asked for as the page's script takes it.

        `again` repeats the effects of the last reply, which never arrived.
        """
        asked: dict[str, Any] = {"notices": []} | (self._last_asked if again else {})
        effects, self._effects, self.is_live = self._effects, [], True
        for effect in effects:
            match effect:
                case Wait():
                    asked["wait"] = effect.seconds_in(self.session.context.language)
                case Notify("", _):
                    asked |= {"notices": [], "clear": True}
                case Notify(message, is_warning):
                    asked["notices"].append({"words": printable(message), "isWarning": is_warning})
                case Copy(text):
                    asked["copy"] = text
                case Download(name, content):
                    asked["download"] = {"name": name, "text": file_text(content, self.session.context.language)}
                case Search():
                    self.pause_search()
                    self._wanted_search = effect
        job = self._wanted_search.job
        if job and self.search is None:
            run = self._workers.run(job, learner=self.session.journal, is_quick=self._wanted_search.is_quick)
            self.search = asyncio.create_task(run)
        self._last_asked = asked
        return asked | {"isSearching": self.search is not None}

    def pause_search(self) -> None:
        """Stop working on the search. It starts again if the page is heard from."""
        if self.search:
            self.search.cancel()
        self.search = None

    def close(self) -> None:
        self.pause_search()
