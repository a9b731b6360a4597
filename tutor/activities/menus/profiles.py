"""Choosing whose progress to use."""

from functools import partial

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Leave, Outbox, SwitchProfile
from tutor.activities.core.events import Chose, Event, Typed
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Entry, Layout, Role, Text, View
from tutor.progress.storage.location import LONGEST_NAME, NAME_ADVICE, tidy_name


class Profiles:
    def __init__(self, context: Context, _: places.Menu) -> None:
        self._out, self._current, self._error = Outbox(), (context.profile or "default").casefold(), ""
        self._names = sorted({self._current, *(context.profiles() if context.profiles else [])})

    def _switch(self, typed: str) -> None:
        if name := tidy_name(typed):
            self._out.ask(Leave() if name.casefold() == self._current else SwitchProfile(name))
        else:
            self._error = f"That cannot be a profile name. {NAME_ADVICE}"

    def _panel(self) -> Panel:
        options = [Option(f"profile-{name}", name, partial(self._switch, name)) for name in self._names]
        panel = Panel("Who is learning?", [Text(self._error, Role.WRONG)], options, {"back": self._out.asking(Leave())})
        panel.entry, panel.highlighted = (
            Entry("Tab, and type a new name", limit=LONGEST_NAME),
            self._names.index(self._current),
        )
        return panel

    def handle(self, event: Event) -> list[Effect]:
        match event:
            case Typed(text):
                self._switch(text)
            case Chose(name):
                self._panel().run(name)
        return self._out.take()

    def view(self) -> View:
        return self._panel().view(Layout.DIALOG)
