"""A list of things to do, by mouse or by keys."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.segment import Segment
from textual import events
from textual.content import Content
from textual.strip import Strip
from textual.widgets import OptionList
from textual.widgets.option_list import Option


class Item(NamedTuple):
    label: str | Content
    run: Callable[[], object] | None = None  # None makes it a heading


class Menu(OptionList):
    def __init__(self, items: Sequence[Item] = (), *, id: str | None = None, pointer: bool = False) -> None:
        """With `pointer`, the highlighted item is pointed at even while another widget has the keys."""
        super().__init__(id=id, markup=False, compact=True)
        self._pointer = pointer
        self.items: Sequence[Item] = ()
        self.offer(items)

    def offer(self, items: Sequence[Item], highlighted: int | None = None) -> None:
        self.items = items
        self.set_options(Option(Content("  ") + item.label, disabled=item.run is None) for item in items)
        first = next((index for index, item in enumerate(items) if item.run), None)
        self.highlighted = first if highlighted is None else highlighted
        self.display = bool(items)

    def step(self, step: int) -> None:
        """Move the highlight, for a screen whose keys are with a search box."""
        (self.action_cursor_down if step > 0 else self.action_cursor_up)()

    def render_line(self, y: int) -> Strip:
        """Point at the highlighted item, so that it shows without colour, and keep its words legible on the bar."""
        strip, index, row = super().render_line(y), self.highlighted, y + self.scroll_offset.y
        if index is None or not (self.has_focus or self._pointer) or self._index_to_line.get(index) != row:
            return strip
        return Strip([Segment(">" + strip.text[1:], next(iter(strip)).style)]) if strip.text else strip

    def on_click(self, event: events.Click) -> None:
        """A click can land on a row that has been drawn, but is no longer offered."""
        if event.style.meta.get("option", 0) >= self.option_count:
            event.prevent_default()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """A list that does not scroll, or has no room to show, leaves the page keys to the screen."""
        return not action.startswith("page_") or bool(self.max_scroll_y and self.highlighted in self._index_to_line)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        is_current = event.option_index < len(self.items) and self.options[event.option_index] is event.option
        if is_current and (run := self.items[event.option_index].run):
            run()
