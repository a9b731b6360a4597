"""The footer of keys. Textual's own mounts a widget for each key whenever any changes, which is too slow to play by."""

from textual import events
from textual.content import Content
from textual.widget import Widget

from tutor.activities.core.commands import HELP, WAYS_OUT
from tutor.activities.core.view import Command
from tutor.app.repeats import Choose
from tutor.language.formatter import Language

_KEY_SIGNS = {"escape": "esc", "left": "←", "right": "→", "enter": "⏎", "ctrl+p": "^p"}
_WIDE_GAP = 3
_NARROW_GAP = 1

_Item = tuple[str, Content]  # This is a command's id, with its key and its label.


class KeyBar(Widget):
    """One line of the commands that have labels. The help and the way out come last, and are always there."""

    def __init__(self, chose: Choose) -> None:
        super().__init__()
        self._chose = chose
        self._shown: tuple[tuple[Command, ...], Language] | None = None
        self._featured: list[_Item] = []
        self._always: list[_Item] = []
        self._ends: list[tuple[int, str]] = []  # Each is the column at which a command ends, and its id.

    def show(self, commands: tuple[Command, ...], language: Language) -> None:
        """Show a view's commands, if they have changed."""
        if (commands, language) == self._shown:
            return
        self._shown = (commands, language)
        ways_out = [command for command in commands if command.id in WAYS_OUT]
        featured = [command for command in commands if command.label and command.id not in WAYS_OUT]
        self._featured = [_item(command, language) for command in featured]
        self._always = [_item(command, language) for command in (HELP, *ways_out)]
        self.refresh()

    def render(self) -> Content:
        """Return the line. Where the keys do not all fit, the gaps close, and then the last are left to the help."""
        featured = self._featured.copy()
        while featured and not self._fits([*featured, *self._always], _NARROW_GAP):
            featured.pop()
        items = [*featured, *self._always]
        gap = _WIDE_GAP if self._fits(items, _WIDE_GAP) else _NARROW_GAP
        line = Content(" ")
        self._ends = []
        for command_id, content in items:
            line += content + " " * gap
            self._ends.append((line.cell_length, command_id))
        return line.rstrip()

    def on_click(self, event: events.Click) -> None:
        """Report the command that was clicked."""
        event.stop()
        for end, command_id in self._ends:
            if event.x < end:
                self._chose(command_id, event)
                return

    def _fits(self, items: list[_Item], gap: int) -> bool:
        return sum(content.cell_length + gap for _, content in items) <= self.size.width


def _item(command: Command, language: Language) -> _Item:
    key = _KEY_SIGNS.get(command.keys[0], command.keys[0])
    return command.id, Content.assemble((key, "bold $text-accent"), f" {language.text(command.label)}")
