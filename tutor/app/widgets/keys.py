"""The footer of keys. Textual's own mounts a widget for each key whenever any changes, which is too slow to play by."""

from textual import events
from textual.content import Content
from textual.widget import Widget

from tutor.activities.core.commands import WAYS_OUT
from tutor.activities.core.view import Command
from tutor.app.repeats import Choose

HELP = Command("help", ("?",), "Help", "")
_NAMES = {"escape": "esc", "left": "←", "right": "→", "enter": "⏎", "ctrl+p": "^p"}


class KeyBar(Widget):
    def __init__(self, chose: Choose) -> None:
        super().__init__()
        self._chose = chose
        self._commands: tuple[Command, ...] = ()
        self._ends: list[tuple[int, Command]] = []

    def show(self, commands: tuple[Command, ...]) -> None:
        if commands != self._commands:
            self._commands = commands
            self.refresh()

    def render(self) -> Content:
        """Where the keys do not all fit, the gaps close, and then the last listed are left to the help."""
        keys = [one for one in self._commands if one.label and one.id not in WAYS_OUT]
        last = [HELP, *(one for one in self._commands if one.id in WAYS_OUT)]

        def width(gap: int) -> int:
            return sum(len(_name(one)) + 1 + len(one.label) + gap for one in (*keys, *last))

        while keys and width(1) > self.size.width:
            keys.pop()
        line, gap, self._ends = Content(" "), " " * (3 if width(3) <= self.size.width else 1), []
        for one in (*keys, *last):
            line += Content.assemble((_name(one), "bold $text-accent"), f" {one.label}", gap)
            self._ends.append((len(line), one))
        return line.rstrip()

    def on_click(self, event: events.Click) -> None:
        event.stop()
        if command := next((one for end, one in self._ends if event.x < end), None):
            self._chose(command.id, event)


def _name(command: Command) -> str:
    return _NAMES.get(command.keys[0], command.keys[0])
