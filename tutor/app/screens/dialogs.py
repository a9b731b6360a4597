"""Small screens that ask one thing."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Static

from tutor.app.screens.base import keys_footer
from tutor.app.widgets.menu import Item, Menu


class Dialog(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", "Back")]

    def action_back(self) -> None:
        if self.is_active:
            self.dismiss()

    def close_then(self, run: Callable[[], object]) -> None:
        if self.is_active:
            self.dismiss()
            run()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.action_back()


class Choose(Dialog):
    """A question and its answers."""

    def __init__(self, question: str, items: Sequence[Item], highlighted: int | None = None) -> None:
        super().__init__()
        self._question, self.menu = question, Menu()
        self.menu.offer([Item(label, run and partial(self.close_then, run)) for label, run in items], highlighted)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Static(self._question, markup=False, classes="heading")
            yield self.menu
        yield keys_footer()
