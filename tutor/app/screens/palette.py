"""The command palette."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from textual.app import SystemCommand
from textual.await_complete import AwaitComplete
from textual.command import CommandPalette
from textual.screen import Screen

if TYPE_CHECKING:
    from tutor.app.main import TutorApp


class Palette(CommandPalette):
    """Textual's palette crashes if it is closed twice in one burst of input, or paged while its list is empty."""

    def dismiss(self, result: None = None) -> AwaitComplete:
        return super().dismiss(result) if self.is_active else AwaitComplete.nothing()

    def _action_command_list(self, action: str) -> None:
        with suppress(KeyError):
            super()._action_command_list(action)


def commands(app: "TutorApp", screen: Screen[Any]) -> Iterator[SystemCommand]:
    """What the screen's keys do, the settings, and every lesson."""
    active = (one for one in screen.active_bindings.values() if one.enabled and one.node is screen)
    for action, binding in {one.binding.action: one.binding for one in active if one.binding.tooltip}.items():
        yield SystemCommand(
            binding.tooltip, f"Key: {app.get_key_display(binding)}", partial(app.run_action, action, screen)
        )
    yield SystemCommand(
        f"{'Light' if app.current_theme.dark else 'Dark'} theme", "Change the colours", app.switch_theme
    )
    yield SystemCommand(
        f"Animation {'off' if app.animated else 'on'}", "Whether a walk plays by itself", app.switch_animation
    )
    yield SystemCommand("Open or paste a game", "A file, a link, a game string or a position", app.go.opening)
    yield SystemCommand("Your progress", "Mastery and mistakes by rule", app.go.progress)
    yield SystemCommand("Help", "The keys, and how to read the board", app.go.help)
    yield SystemCommand("Quit", "Leave the tutor", app.action_quit)
    for lesson in app.course.lessons:
        # The palette reads these as markup.
        name, chapter = (re.sub(r"[\[\]\\]", " ", text) for text in (lesson.title, lesson.chapter))
        yield SystemCommand(f"Lesson: {name}", chapter, partial(app.go.lesson, lesson), discover=False)
