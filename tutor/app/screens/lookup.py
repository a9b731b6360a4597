"""Looking up a rule or a term, with a way to its lesson."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Input, OptionList, Static

from tutor.app.looks import QUIET, STRONG
from tutor.app.screens.base import TutorScreen
from tutor.app.widgets.keys import KeyBar
from tutor.app.widgets.menu import Item, Menu
from tutor.app.widgets.notes import Notes
from tutor.course.reference import Entry, entries
from tutor.rules.ids import LEARNABLE, Rule


class LookupScreen(TutorScreen):
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "step(-1)", show=False),
        Binding("down", "step(1)", show=False),
        Binding("f1", "app.help", "Help"),
    ]

    def __init__(self, topic: str | None = None) -> None:
        super().__init__()
        self._topic, self._found = topic, list(entries().values())
        self.list, self.notes = Menu(id="list", pointer=True), Notes()

    def compose(self) -> ComposeResult:
        yield Static("Rules and terms", classes="bar")
        with Horizontal():
            with Vertical(id="index"):
                yield Input(placeholder="Type to search", compact=True, max_length=60)
                yield self.list
            yield self.notes
        yield Static("Type to search, ↑ ↓ to read, Enter to open the lesson.", id="coach")
        yield KeyBar()

    def on_mount(self) -> None:
        self.list.can_focus = False
        self._list(next((index for index, entry in enumerate(self._found) if entry.id == self._topic), None))

    def _list(self, highlighted: int | None = None) -> None:
        self.list.offer([Item(entry.title, partial(self._show, entry)) for entry in self._found], highlighted)
        if self._found:
            self._show(self._found[highlighted or 0])
        else:
            self.notes.show(["Nothing matches that."])

    def _show(self, entry: Entry) -> None:
        lesson = self.tutor.course.teaching(entry.id)
        items = [Item(f"Lesson: {lesson.title}", partial(self.tutor.go.lesson, lesson))] if lesson else []
        if entry.id in LEARNABLE:
            items.append(Item("Drill it", partial(self.tutor.go.drill, Rule(entry.id))))
        kind = Content.styled(f"{entry.section.title()[:-1]}: {entry.id}", QUIET)
        self.notes.show([Content.styled(entry.title, STRONG), entry.text, kind], items)

    def on_input_changed(self, event: Input.Changed) -> None:
        words = event.value.lower().split()
        found = [
            one
            for one in entries().values()
            if all(word in f"{one.id} {one.title} {one.text}".lower() for word in words)
        ]
        found.sort(key=lambda entry: not all(word in entry.title.lower() for word in words))
        if found != self._found:
            self._found = found
            self._list()

    def on_input_submitted(self) -> None:
        self.notes.menu.action_select()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_list is self.list and self.list.highlighted is not None:
            self._show(self._found[self.list.highlighted])

    def action_step(self, step: int) -> None:
        self.list.step(step)
