"""The app: what screens share, and the ways from one to another."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import partial
from random import Random
from typing import Any, ClassVar

from textual.app import App, SystemCommand
from textual.binding import Binding, BindingType
from textual.screen import Screen

from tutor.app.looks import DARK_THEME, LIGHT_THEME
from tutor.app.screens import menus
from tutor.app.screens.editor import EditorScreen
from tutor.app.screens.help import HelpScreen
from tutor.app.screens.home import HomeScreen
from tutor.app.screens.lesson import LessonScreen
from tutor.app.screens.lookup import LookupScreen
from tutor.app.screens.opening import OpenDialog
from tutor.app.screens.play import FreePlayScreen
from tutor.app.screens.progress import ProgressScreen
from tutor.app.screens.review import ReviewScreen
from tutor.course.library import Course, Lesson, located
from tutor.errors import TutorError, printable
from tutor.explainer.wording.refusals import title
from tutor.notation.moves import Proposal
from tutor.notation.record import Record
from tutor.progress.journal import Attempt, Journal
from tutor.progress.standing import next_page
from tutor.rules.game import Game
from tutor.rules.ids import Rule
from tutor.rules.pieces import FULL
from tutor.rules.position import Position


class TutorApp(App[None]):
    TITLE = "hive-tutor"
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
        start: Callable[[TutorApp], object] | None = None,
    ) -> None:
        """`start` opens a screen over the home screen."""
        super().__init__()
        self.course, self.queen_first, self._start = course, queen_first, start
        self.engine, self.random = engine, Random(seed)
        self.journal = journal or Journal()
        self.animated = animated and self.animation_level != "none" and self.journal.recall("animation") != "off"
        self.free_play: Record | None = None  # where the last free play was left
        self.draft: Position | None = None  # and the editor
        for theme in (DARK_THEME, LIGHT_THEME):
            self.register_theme(theme)
        self.theme = (LIGHT_THEME if self.journal.recall("theme") == LIGHT_THEME.name else DARK_THEME).name

    def on_mount(self) -> None:
        self.push_screen(HomeScreen())
        if self._start:
            self._start(self)
        if problems := self.course.problems:
            self.warn(f"Some lessons are left out. {problems[0]} 'hive-tutor check PATH' lists every problem.")
        self.show_warnings()

    def open_lesson(self, lesson: Lesson) -> None:
        try:
            pages = lesson.pages()
        except TutorError as error:
            self.warn(f"This lesson is broken. {located(lesson.path, error)[0]}")
            return
        self.remember("lesson", lesson.id)
        self.push_screen(LessonScreen(lesson, pages, next_page(lesson, pages, self.journal.done())))

    def look_up(self, topic: str | None = None) -> None:
        self.push_screen(LookupScreen(topic))

    def show_progress(self) -> None:
        self.push_screen(ProgressScreen())

    def record(self, attempt: Attempt) -> None:
        self.journal.record(attempt)
        self.show_warnings()

    def remember(self, name: str, value: str) -> None:
        self.journal.remember(name, value)
        self.show_warnings()

    def show_warnings(self) -> None:
        for warning in self.journal.take_warnings():
            self.warn(warning)

    def open_board(self, record: Record, first: Proposal | None = None, ply: int | None = None) -> None:
        """A game opens for review, at a ply or at its end. A bare position opens for free play."""
        has_moves = record.game.ply or not record.is_whole
        self.push_screen(ReviewScreen(record, first, ply) if has_moves else FreePlayScreen(record, first))

    def spar(self, game: Game | None = None) -> None:
        menus.sparring(self, game)

    def drill(self, rule: Rule) -> None:
        menus.practise(self, title(rule), rule)

    def edit(self, position: Position | None = None) -> None:
        """With no position, the editor is as it was last left."""
        self.push_screen(EditorScreen(position or self.draft or Position(game_type=FULL, queen_first=self.queen_first)))

    def action_open(self) -> None:
        self.push_screen(OpenDialog())

    def warn(self, message: str) -> None:
        self.notify(printable(message), severity="warning", markup=False, timeout=12)

    def action_help(self) -> None:
        self.push_screen(HelpScreen())

    def _switch_theme(self) -> None:
        self.theme = (LIGHT_THEME if self.current_theme.dark else DARK_THEME).name
        self.remember("theme", self.theme)

    def _switch_animation(self) -> None:
        self.animated = not self.animated
        self.remember("animation", "on" if self.animated else "off")

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        for node, binding, enabled, _ in screen.active_bindings.values():
            if enabled and binding.tooltip and node is screen:
                run = partial(self.run_action, binding.action, screen)
                yield SystemCommand(binding.tooltip, f"Key: {self.get_key_display(binding)}", run)
        yield SystemCommand(
            f"{'Light' if self.current_theme.dark else 'Dark'} theme", "Change the colours", self._switch_theme
        )
        yield SystemCommand(
            f"Animation {'off' if self.animated else 'on'}", "Whether a walk plays by itself", self._switch_animation
        )
        yield SystemCommand("Open or paste a game", "A file, a link, a game string or a position", self.action_open)
        yield SystemCommand("Your progress", "Mastery and mistakes by rule", self.show_progress)
        yield SystemCommand("Help", "The keys, and how to read the board", self.action_help)
        yield SystemCommand("Quit", "Leave the tutor", self.action_quit)
        for lesson in self.course.lessons:
            # The palette reads these as markup.
            name, chapter = (re.sub(r"[\[\]\\]", " ", text) for text in (lesson.title, lesson.chapter))
            yield SystemCommand(f"Lesson: {name}", chapter, partial(self.open_lesson, lesson), discover=False)
