"""What an activity says and offers at one moment, with what each offer does. A view is a panel without the doing."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tutor.activities.core.chart import Chart
from tutor.activities.core.commands import COMMANDS, MOST_FEATURED, WAYS_OUT
from tutor.activities.core.screen_words import for_the_screen
from tutor.activities.core.view import (
    Achievement,
    Check,
    Choice,
    Command,
    Entry,
    Focus,
    Layout,
    Role,
    Shape,
    Text,
    View,
)
from tutor.language.message import Words
from tutor.progress.summary.standing import Share
from tutor.rules.pieces import Colour, Insect

Run = Callable[[], object]
Commands = dict[str, Run | None]  # These are by id. None stands for a command that cannot be used just now.


def giving(value: object) -> Run:
    """Return what an option runs if all that it does is to give a value, such as a proposal or a dialog."""
    return lambda: value


class Option(NamedTuple):
    """A choice, and what choosing it does."""

    id: str
    label: Words
    run: Run | None = None  # An option with nothing to run is a heading.
    role: Role = Role.PLAIN
    share: Share | None = None
    note: Words = ""
    shape: Shape = Shape.ROW
    emblem: Insect | None = None


@dataclass
class Panel:
    """An activity's text, options and commands. `View` describes the fields that the two share."""

    heading: Words = ""
    text: Sequence[Text | Words] = ()  # Empty paragraphs are left out.
    options: Sequence[Option] = ()
    commands: Commands = field(default_factory=dict)
    highlighted: int | None = None
    listing: Sequence[Option] = ()
    selected: int | None = None
    chart: Chart | None = None
    entry: Entry | None = None
    focus: Focus = Focus.CHOICES
    featured: Sequence[str] = ()  # These commands are worth a place in the key bar, the likeliest first.
    most_featured: int = MOST_FEATURED
    labels: dict[str, Words] = field(default_factory=dict)  # These commands have other labels just now.
    status: Words = ""
    place: Share | None = None
    hands: Sequence[Colour] = ()  # These sides' hands are shown.
    waiting_side: Colour | None = None
    takes_waiting_hand: bool = False
    checklist: tuple[Check, ...] = ()
    help_topic: str = ""
    achievement: Achievement | None = None

    def find(self, name: str) -> Run | None:
        """Return what the option or command with this id runs, if it is on offer."""
        for option in (*self.options, *self.listing):
            if option.id == name:
                return option.run
        return self.commands.get(name)

    def run(self, name: str) -> object:
        """Run an option or a command, and return what it returns. One that is not on offer does nothing."""
        run = self.find(name)
        return run() if run else None

    def view(self, layout: Layout) -> View:
        """Return the panel as a view, in which ids stand for what the options and commands run."""
        return View(
            layout,
            self.heading,
            text=self._paragraphs(),
            choices=_choices(self.options),
            highlighted=self.highlighted,
            listing=_choices(self.listing),
            selected=self.selected,
            chart=self.chart,
            commands=self._offered_commands(),
            entry=self.entry,
            focus=self.focus,
            status=self.status,
            place=self.place,
            takes_waiting_hand=self.takes_waiting_hand,
            checklist=self.checklist,
            help_topic=self.help_topic,
            achievement=self.achievement,
        )

    def _paragraphs(self) -> tuple[Text, ...]:
        paragraphs = (text if isinstance(text, Text) else Text(text) for text in self.text)
        shown = (text for text in paragraphs if text.words or text.lead or text.role is Role.CHECKLIST)
        return tuple(text._replace(words=for_the_screen(text.words)) for text in shown)

    def _offered_commands(self) -> tuple[Command, ...]:
        """Return the panel's commands. Only the ways out and the first few featured ones keep their labels."""
        usable = [name for name in dict.fromkeys(self.featured) if self.commands.get(name)]
        labelled = {*usable[: self.most_featured], *WAYS_OUT}
        return tuple(
            command._replace(
                label=self.labels.get(name, command.label) if name in labelled else "",
                is_enabled=self.commands[name] is not None,
            )
            for name, command in COMMANDS.items()
            if name in self.commands
        )


def _choices(options: Iterable[Option]) -> tuple[Choice, ...]:
    return tuple(map(_choice, options))


def _choice(option: Option) -> Choice:
    choice_id = option.id if option.run else ""
    return Choice(choice_id, option.label, option.role, option.share, option.note, option.shape, option.emblem)
