"""The command palette. Textual's own reads names as markup, and crashes on a click or a key that comes too soon."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import Input

from tutor.app.screens.base import TutorScreen
from tutor.app.screens.dialogs import Dialog
from tutor.app.widgets.keys import KeyBar
from tutor.app.widgets.menu import Item, Menu


class Palette(Dialog):
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "step(-1)", show=False),
        Binding("down", "step(1)", show=False),
    ]

    def __init__(self, screen: TutorScreen) -> None:
        """It offers what that screen's keys do, the settings, and every lesson."""
        super().__init__()
        app = screen.tutor
        active = (one.binding for one in screen.active_bindings.values() if one.enabled and one.node is screen)
        bindings = {binding.action: binding for binding in reversed(list(active)) if binding.tooltip}
        self._commands = [
            *(
                Item(
                    f"{one.tooltip} ({app.get_key_display(one)})",
                    partial(screen.call_later, screen.run_action, one.action),
                )
                for one in bindings.values()
            ),
            Item(f"{'Light' if app.current_theme.dark else 'Dark'} theme", app.switch_theme),
            Item(f"Animation {'off' if app.animated else 'on'}", app.switch_animation),
            Item("Open or paste a game", app.go.opening),
            Item("Your progress", app.go.progress),
            Item("Help", app.go.help),
            Item("Quit", app.exit),
            *(Item(f"Lesson: {lesson.title}", partial(app.go.lesson, lesson)) for lesson in app.course.lessons),
        ]
        self.menu = Menu(pointer=True)
        self.menu.can_focus = False
        self._list("")

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Input(placeholder="Type to find a command or a lesson", compact=True, max_length=60)
            yield self.menu
        yield KeyBar()

    def _list(self, text: str) -> None:
        found = (
            item for item in self._commands if all(word in str(item.label).lower() for word in text.lower().split())
        )
        self.menu.offer([Item(label, run and partial(self.close_then, run)) for label, run in found])

    def on_input_changed(self, event: Input.Changed) -> None:
        self._list(event.value)

    def on_input_submitted(self) -> None:
        self.menu.action_select()

    def action_step(self, step: int) -> None:
        self.menu.step(step)
