"""A list of choices, by mouse or by keys."""

from collections.abc import Hashable

from textual import events
from textual.content import Content
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.visual import Visual

from tutor.activities.core.view import Choice
from tutor.app.repeats import Choose
from tutor.app.widgets.menu_rows import POINTER_WIDTH, Row, rows_of
from tutor.language.catalogue import ENGLISH, language_of
from tutor.language.formatter import Language

_HIGHLIGHT = "bold $block-cursor-foreground on $block-cursor-background"


class Menu(ScrollView, can_focus=False):
    """A menu that draws only the rows in sight, since a game's list of plies can be thousands long."""

    def __init__(self, chose: Choose, *, id: str | None = None, memory: int = 1) -> None:
        """The highlight is remembered for the last `memory` different lists."""
        super().__init__(id=id)
        self.display = False
        self.choices: tuple[Choice, ...] = ()
        self.highlighted: int | None = None
        self._chose = chose
        self._memory = memory
        self._language = language_of(ENGLISH)
        self._is_active = False
        self._rows: list[Row] = []
        self._width = 0  # The rows were laid out for this width.
        self._list_key: Hashable = None  # This tells the list on show from any other.
        self._past_highlights: dict[Hashable, int | None] = {}

    def show(self, choices: tuple[Choice, ...], highlighted: int | None, owner: Hashable, language: Language) -> None:
        """Show some choices. `highlighted` counts only if the same owner has not shown the same list lately."""
        self._turn_to((owner, tuple(choice.id for choice in choices)), choices, highlighted)
        if choices != self.choices or language is not self._language:
            width = self.size.width or self._width  # A hidden menu has no size, and may come back with no resize.
            self.choices = choices
            self.display = bool(choices)
            self._language = language
            self._width = 0
            self._lay_out(width)
            self.refresh(layout=True)
        self.highlight(self.highlighted)

    def activate(self, is_active: bool) -> None:
        """Show the highlight, or hide it while the keys are elsewhere."""
        if is_active != self._is_active:
            self._is_active = is_active
            self.refresh()

    def highlight(self, index: int | None) -> None:
        """Highlight a choice, and scroll it into sight. A heading at the very top comes with the choice under it."""
        if index != self.highlighted:
            self.highlighted = index
            self.refresh()
        its_rows = [y for y, row in enumerate(self._rows) if row.choice_index == index]
        if its_rows and self.size.height:
            least = its_rows[-1] + 1 - self.size.height
            most = its_rows[0] if its_rows[0] > 1 else 0
            self.scroll_to(y=min(max(self.scroll_offset.y, least), most), animate=False, immediate=True, force=True)

    def move(self, key: str, *, wraps: bool = True) -> None:
        """Move the highlight by an arrow, Home, End or a page key. Headings are passed over."""
        stops = [index for index, choice in enumerate(self.choices) if choice.id]
        if self.highlighted not in stops:
            return
        page = max(self.size.height - 1, 1)
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -len(stops), "end": len(stops)}
        target = stops.index(self.highlighted) + steps[key]
        if wraps and key in ("up", "down"):
            target %= len(stops)
        self.highlight(stops[max(0, min(target, len(stops) - 1))])

    def select(self) -> None:
        """Choose the highlighted choice."""
        if self.highlighted is not None:
            self._chose(self.choices[self.highlighted].id)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """Tell Textual how many rows the choices take at this width."""
        self._lay_out(width)
        return len(self._rows)

    def on_resize(self) -> None:
        """Lay out the rows for the new width, and keep the highlight in sight."""
        self._lay_out(self.size.width)
        self.highlight(self.highlighted)

    def render_line(self, y: int) -> Strip:
        """Draw one of the lines in sight."""
        self._lay_out(self.size.width)  # The first paint comes before the first resize.
        width = self.scrollable_content_region.width
        line = self._line(y + self.scroll_offset.y, width).truncate(max(width, 1))
        strips = Visual.to_strips(self, line, width, 1, self.visual_style, pad=True)
        return strips[0] if strips else Strip.blank(width, self.rich_style)

    def on_click(self, event: events.Click) -> None:
        """Choose the choice that was clicked."""
        spot = event.get_content_offset(self)
        if spot is None or spot.y + self.scroll_offset.y >= len(self._rows):
            return
        index = self._rows[spot.y + self.scroll_offset.y].choice_index
        if self.choices[index].id:
            event.stop()
            self.highlight(index)
            self._chose(self.choices[index].id, event)

    def _turn_to(self, list_key: Hashable, choices: tuple[Choice, ...], highlighted: int | None) -> None:
        """Remember the highlight of the list that goes, and bring back that of the one that comes."""
        if list_key == self._list_key:
            return
        self._past_highlights[self._list_key] = self.highlighted
        self._past_highlights = dict(list(self._past_highlights.items())[-self._memory :])
        if highlighted is None:
            highlighted = next((index for index, choice in enumerate(choices) if choice.id), None)
        self._list_key = list_key
        self.highlighted = self._past_highlights.pop(list_key, highlighted)

    def _lay_out(self, width: int) -> None:
        if width and width != self._width:
            self._width = width
            self._rows = rows_of(self.choices, self._language, width)
            self.virtual_size = Size(0, len(self._rows))

    def _line(self, y: int, width: int) -> Content:
        """Return a row with its pointer, which shows the highlight even where there is no colour."""
        margin = Content(" " * POINTER_WIDTH)
        if y >= len(self._rows):
            return margin
        index, line = self._rows[y]
        if not self._is_active or index != self.highlighted:
            return margin + line
        is_first = y == 0 or self._rows[y - 1].choice_index != index
        pointed = Content(f"> {line.plain}") if is_first else margin + line.plain
        return (pointed + " " * (width - pointed.cell_length)).stylize(_HIGHLIGHT)
