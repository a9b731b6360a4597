"""What an activity says and offers at one moment, with what each offer does. A view is a panel without the doing."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tutor.activities.core.commands import COMMANDS, MOST_FEATURED, WAYS_OUT
from tutor.activities.core.view import Check, Choice, Entry, Focus, Layout, Role, Text, View
from tutor.language.message import Words
from tutor.progress.summary.standing import Share
from tutor.rules.pieces import Colour

Run = Callable[[], object]
Commands = dict[str, Run | None]  # by id. None is a command that is shown, but cannot be used now


def giving(value: object) -> Run:
    """Return what an option runs if all that it does is to give a value, such as a proposal or a dialog."""
    return lambda: value


class Option(NamedTuple):
    id: str
    label: Words
    run: Run | None = None  # None makes it a heading
    role: Role = Role.PLAIN
    share: Share | None = None
    note: Words = ""


@dataclass
class Panel:
    heading: Words = ""
    text: Sequence[Text | Words] = ()  # empty paragraphs are left out
    options: Sequence[Option] = ()
    commands: Commands = field(default_factory=dict)
    highlighted: int | None = None
    listing: Sequence[Option] = ()
    selected: int | None = None
    entry: Entry | None = None
    focus: Focus = Focus.CHOICES
    featured: Sequence[str] = ()  # the commands worth a place in the key bar, the likeliest first
    status: Words = ""
    place: Share | None = None
    hands: Sequence[Colour] = ()  # those that are of use
    checklist: tuple[Check, ...] = ()
    help_topic: str = ""

    def find(self, name: str) -> Run | None:
        return next((one.run for one in (*self.options, *self.listing) if one.id == name), self.commands.get(name))

    def run(self, name: str) -> object:
        """Run an option or a command, and return what it returns. One that is not on offer does nothing."""
        run = self.find(name)
        return run() if run else None

    def view(self, layout: Layout) -> View:
        text = (one if isinstance(one, Text) else Text(one) for one in self.text)
        shown = [*[name for name in dict.fromkeys(self.featured) if self.commands.get(name)][:MOST_FEATURED], *WAYS_OUT]
        offered = (
            command if name in shown else command._replace(label="")
            for name, command in COMMANDS.items()
            if name in self.commands
        )
        return View(
            layout,
            self.heading,
            text=tuple(one for one in text if one.words or one.lead or one.role is Role.CHECKLIST),
            choices=_choices(self.options),
            highlighted=self.highlighted,
            listing=_choices(self.listing),
            selected=self.selected,
            commands=tuple(one._replace(is_enabled=self.commands[one.id] is not None) for one in offered),
            entry=self.entry,
            focus=self.focus,
            status=self.status,
            place=self.place,
            checklist=self.checklist,
            help_topic=self.help_topic,
        )


def _choices(options: Iterable[Option]) -> tuple[Choice, ...]:
    return tuple(Choice(one.id if one.run else "", one.label, one.role, one.share, one.note) for one in options)
