"""The footer of keys. Textual's own mounts a widget for each key whenever any changes, which is too slow to play by."""

from __future__ import annotations

from typing import Any, NamedTuple

from textual import events
from textual.content import Content
from textual.screen import Screen
from textual.widget import Widget

_LAST = ("Help", "Back", "Close", "Quit")  # the ways out stay in one place
_SPARE = ("Redo", "Stack", "Rule", "Pins", "Where?", "Type", "More")  # the first to give way on a narrow screen


class _Key(NamedTuple):
    key: str
    shown: str
    label: str
    enabled: bool


class KeyBar(Widget):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._keys: list[_Key] = []
        self._ends: list[tuple[int, _Key]] = []

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, self._update)
        self._update(self.screen)

    def _update(self, screen: Screen[Any]) -> None:
        keys: dict[str, _Key] = {}
        for _, binding, enabled, _ in screen.active_bindings.values():
            if binding.show:
                keys.setdefault(
                    binding.action, _Key(binding.key, self.app.get_key_display(binding), binding.description, enabled)
                )
        ordered = sorted(keys.values(), key=lambda key: _LAST.index(key.label) + 1 if key.label in _LAST else 0)
        if ordered != self._keys:
            self._keys = ordered
            self.refresh()

    def render(self) -> Content:
        """Where the keys do not all fit, the gaps close, and then the least needed are left to the help."""
        keys = self._keys.copy()

        def width(gap: int) -> int:
            return sum(len(key.shown) + 1 + len(key.label) + gap for key in keys)

        while width(1) > self.size.width and (spare := [key for key in keys if key.label not in _LAST]):
            keys.remove(min(spare, key=lambda key: _SPARE.index(key.label) if key.label in _SPARE else len(_SPARE)))
        line, gap, self._ends = Content(" "), " " * (2 if width(2) <= self.size.width else 1), []
        for key in keys:
            styles = ("bold $text-accent", "") if key.enabled else ("$foreground 45%",) * 2
            line += Content.assemble((key.shown, styles[0]), (f" {key.label}", styles[1]), gap)
            self._ends.append((len(line), key))
        return line.rstrip()

    def on_click(self, event: events.Click) -> None:
        key = next((key for end, key in self._ends if event.x < end), None)
        if key and key.enabled:
            self.app.simulate_key(key.key)
