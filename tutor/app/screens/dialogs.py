"""Small screens that ask one thing."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, ClassVar, cast

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Static

from tutor.app.widgets.keys import KeyBar
from tutor.app.widgets.menu import Item, Menu
from tutor.explainer.wording.phrases import listed
from tutor.rules.pieces import EXPANSIONS, GAME_TYPES, GameType

if TYPE_CHECKING:
    from tutor.app.main import TutorApp


class Dialog(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", "Back")]

    @property
    def tutor(self) -> TutorApp:
        return cast("TutorApp", self.app)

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
            if self._question:
                yield Static(self._question, markup=False, classes="heading")
            yield self.menu
        yield KeyBar()


def game_type_items(chosen: Callable[[GameType], object]) -> list[Item]:
    def words(game_type: GameType) -> str:
        extra = [insect.word for insect in EXPANSIONS if insect in game_type.expansions]
        return f"With the {listed(extra)}" if extra else "The base game"

    return [Item(words(game_type), partial(chosen, game_type)) for game_type in GAME_TYPES]
