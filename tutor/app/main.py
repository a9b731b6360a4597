"""The app, and what its screens share."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.screen import Screen

from tutor.app.looks import DARK_THEME, LIGHT_THEME
from tutor.app.screens.home import HomeScreen
from tutor.course.lesson import Course
from tutor.errors import printable
from tutor.progress.attempt import Attempt
from tutor.progress.journal import Journal

if TYPE_CHECKING:
    from tutor.app.routes import Routes


class TutorApp(App[None]):
    TITLE = "hive-tutor"
    ALLOW_SELECT = ENABLE_COMMAND_PALETTE = False
    CSS_PATH = "tutor.tcss"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (30, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(
        self,
        course: Course,
        journal: Journal | None = None,
        *,
        animated: bool = True,
        queen_first: bool = False,
        engine: str | None = None,
        seed: int | None = None,
        start: Callable[[Routes], object] | None = None,
    ) -> None:
        """`start` opens a screen over the home screen."""
        super().__init__()
        self.course, self.journal, self.random = course, journal or Journal(), Random(seed)
        self.queen_first, self.engine, self._start = queen_first, engine, start
        self.animated = animated and self.animation_level != "none" and self.journal.setting("animation") != "off"
        for theme in (DARK_THEME, LIGHT_THEME):
            self.register_theme(theme)
        self.theme = (LIGHT_THEME if self.journal.setting("theme") == LIGHT_THEME.name else DARK_THEME).name

    @cached_property
    def go(self) -> Routes:
        from tutor.app.routes import Routes

        return Routes(self)

    def get_default_screen(self) -> Screen[None]:
        return HomeScreen()

    def on_mount(self) -> None:
        if self._start:
            self._start(self.go)
        if problems := self.course.problems:
            self.warn(f"Some lessons are left out. {problems[0]} 'hive-tutor check PATH' lists every problem.")
        self.show_warnings()

    def record(self, attempt: Attempt) -> None:
        self.journal.record(attempt)
        self.show_warnings()

    def remember(self, name: str, value: str) -> None:
        self.journal.remember(name, value)
        self.show_warnings()

    def show_warnings(self) -> None:
        for warning in self.journal.take_warnings():
            self.warn(warning)

    def warn(self, message: str) -> None:
        self.notify(printable(message), severity="warning", markup=False, timeout=min(4 + len(message) / 20, 15))

    def action_help(self) -> None:
        self.go.help()

    def switch_theme(self) -> None:
        self.theme = (LIGHT_THEME if self.current_theme.dark else DARK_THEME).name
        self.remember("theme", self.theme)

    def switch_animation(self) -> None:
        self.animated = not self.animated
        self.remember("animation", "on" if self.animated else "off")
