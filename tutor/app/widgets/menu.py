"""A list of choices, by mouse or by keys."""

from collections.abc import Hashable

from textual import events
from textual.content import Content
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.visual import Visual

from tutor.activities.core.view import Choice, Role
from tutor.app.looks import STYLES
from tutor.app.repeats import Choose

_BAR = "bold $block-cursor-foreground on $block-cursor-background"
_COLUMN = 24  # the least width of a label that has a bar or a note after it


class Menu(ScrollView, can_focus=False):
    """It draws only the rows in sight, since a game's list of plies can be thousands long."""

    def __init__(self, chose: Choose, *, id: str | None = None, memory: int = 1) -> None:
        """The highlight is remembered for the last `memory` different lists."""
        super().__init__(id=id)
        self._chose, self._memory = chose, memory
        self.choices: tuple[Choice, ...] = ()
        self.highlighted: int | None = None
        self._is_active = self.display = False
        self._rows: list[tuple[int, Content]] = []  # each with the index of its choice
        self._width = 0
        self._kept: dict[Hashable, int | None] = {}
        self._key: Hashable = None

    def show(self, choices: tuple[Choice, ...], highlighted: int | None, owner: Hashable) -> None:
        key = owner, tuple(choice.id for choice in choices)
        if key != self._key:
            self._kept[self._key] = self.highlighted
            self._kept = dict(list(self._kept.items())[-self._memory :])
            first = next((index for index, choice in enumerate(choices) if choice.id), None)
            self._key, self.highlighted = key, self._kept.pop(key, first if highlighted is None else highlighted)
        if choices != self.choices:
            width = self.size.width or self._width  # while hidden it has no size, and may come back unresized
            self.choices, self.display, self._width = choices, bool(choices), 0
            self._lay_out(width)
            self.refresh(layout=True)
        self.highlight(self.highlighted)

    def activate(self, is_active: bool) -> None:
        """Show the highlight, or hide it while the keys are elsewhere."""
        if is_active != self._is_active:
            self._is_active = is_active
            self.refresh()

    def highlight(self, index: int | None) -> None:
        if index != self.highlighted:
            self.highlighted = index
            self.refresh()
        rows = [y for y, (owner, _) in enumerate(self._rows) if owner == index]
        if rows and self.size.height:
            top = min(max(self.scroll_offset.y, rows[-1] + 1 - self.size.height), rows[0] if rows[0] > 1 else 0)
            self.scroll_to(y=top, animate=False, immediate=True, force=True)

    def move(self, key: str, *, wraps: bool = True) -> None:
        live = [index for index, choice in enumerate(self.choices) if choice.id]
        if self.highlighted in live:
            page = max(self.size.height - 1, 1)
            steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -len(live), "end": len(live)}
            to = live.index(self.highlighted) + steps[key]
            self.highlight(live[to % len(live) if wraps and key in ("up", "down") else max(0, min(to, len(live) - 1))])

    def select(self) -> None:
        if self.highlighted is not None:
            self._chose(self.choices[self.highlighted].id)

    def _lay_out(self, width: int) -> None:
        if width and width != self._width:
            noted = [one for one in self.choices if one.share or one.note]
            room = width - 3 - max((len(_tail(one)) for one in noted), default=0)
            column = max([_COLUMN, *(min(len(one.label), room) for one in noted)])
            self._width, self._rows = width, []
            for index, choice in enumerate(self.choices):
                label = _label(choice, column)
                lines = [label] if len(label) < width - 2 or choice.note else _hanging(label, max(width - 3, 3))
                self._rows += ((index, line) for line in lines)
            self.virtual_size = Size(0, len(self._rows))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        self._lay_out(width)
        return len(self._rows)

    def on_resize(self) -> None:
        self._lay_out(self.size.width)
        self.highlight(self.highlighted)

    def render_line(self, y: int) -> Strip:
        self._lay_out(self.size.width)  # the first paint comes before the first resize
        row, width = y + self.scroll_offset.y, self.scrollable_content_region.width
        index, line = self._rows[row] if row < len(self._rows) else (-1, Content(""))
        if self._is_active and index == self.highlighted:  # the pointer shows it without colour
            is_first = not row or self._rows[row - 1][0] != index
            line = Content.styled(f"{'>' if is_first else ' '} {line.plain}".ljust(width), _BAR)
        else:
            line = Content("  ") + line
        strips = Visual.to_strips(self, line.truncate(max(width, 1)), width, 1, self.visual_style, pad=True)
        return strips[0] if strips else Strip.blank(width, self.rich_style)

    def on_click(self, event: events.Click) -> None:
        spot = event.get_content_offset(self)
        row = len(self._rows) if spot is None else spot.y + self.scroll_offset.y
        if row < len(self._rows) and self.choices[index := self._rows[row][0]].id:
            event.stop()
            self.highlight(index)
            self._chose(self.choices[index].id, event)


def _label(choice: Choice, column: int) -> Content:
    style = STYLES[choice.role if choice.id else Role.QUIET]
    if not choice.share and not choice.note:
        return Content.styled(choice.label, style)
    return Content(choice.label).truncate(column, ellipsis=True, pad=True) + Content.styled(f" {_tail(choice)}", style)


def _tail(choice: Choice) -> str:
    return f"{choice.share.bar(10)} {choice.note}" if choice.share else choice.note


def _hanging(label: Content, width: int) -> list[Content]:
    """Later lines are indented, so that a long choice is not taken for two."""
    first, *rest = label.wrap(width - 2)
    return [first, *(Content("  ") + line for line in rest)]
