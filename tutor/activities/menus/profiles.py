"""The dialog for choosing whose progress to use."""

from functools import partial

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Leave, Outbox, SwitchProfile
from tutor.activities.core.events import Chose, Event, Typed
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Entry, Layout, Role, Text, View
from tutor.language.message import Message
from tutor.progress.storage.location import LONGEST_NAME, NAME_ADVICE, tidy_name


class Profiles:
    """A list of the profiles on this machine, with an entry for a new one's name."""

    def __init__(self, context: Context, _: places.Menu) -> None:
        self._out = Outbox()
        self._current = (context.profile or "default").casefold()
        known = context.profiles() if context.profiles else []
        self._names = sorted({self._current, *known})
        self._has_refused_a_name = False

    def handle(self, event: Event) -> list[Effect]:
        """Take an event. A typed name switches to that profile, whether or not it exists yet."""
        match event:
            case Typed(text):
                self._switch(text)
            case Chose(name):
                self._panel().run(name)
        return self._out.take()

    def view(self) -> View:
        """Return the dialog, with the current profile highlighted."""
        return self._panel().view(Layout.DIALOG)

    def _switch(self, typed: str) -> None:
        name = tidy_name(typed)
        if name is None:
            self._has_refused_a_name = True
        elif name.casefold() == self._current:
            self._out.ask(Leave())
        else:
            self._out.ask(SwitchProfile(name))

    def _panel(self) -> Panel:
        refusal = Text(Message("profiles-bad-name", advice=NAME_ADVICE), Role.WRONG)
        return Panel(
            Message("profiles-heading"),
            [refusal] if self._has_refused_a_name else [],
            [Option(f"profile-{name}", name, partial(self._switch, name)) for name in self._names],
            {"back": self._out.asking(Leave())},
            highlighted=self._names.index(self._current),
            entry=Entry(Message("profiles-placeholder"), limit=LONGEST_NAME),
        )
