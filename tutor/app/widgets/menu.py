"""A list of choices, by mouse or by keys."""

from collections.abc import Hashable

from textual import events
from textual.cache import LRUCache
from textual.content import Content
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.visual import Visual

from tutor.activities.core.view import Choice, Shape
from tutor.app.looks import palette_of
from tutor.app.repeats import Choose
from tutor.app.widgets.menu_rows import HIGHLIGHT, POINTER_WIDTH, Patch, Row, rows_of
from tutor.app.widgets.menu_shapes import NARROWEST, listed_rows, shaped_rows
from tutor.language.catalogue import ENGLISH, language_of
from tutor.language.formatter import Language

_LINES_KEPT = 256


class Menu(ScrollView, can_focus=False):
    """A menu that draws only the rows in sight, since a game's list of plies can be thousands long."""

    def __init__(self, chose: Choose, *, id: str | None = None, memory: int = 1, draws_shapes: bool = False) -> None:
        """The highlight is remembered for the last `memory` different lists. Shapes are plain rows by default."""
        super().__init__(id=id)
        self.display = False
        self.choices: tuple[Choice, ...] = ()
        self.highlighted: int | None = None
        self._chose = chose
        self._memory = memory
        self._draws_shapes = draws_shapes
        self._language = language_of(ENGLISH)
        self._is_active = False
        self._rows: list[Row] = []
        self._strips: LRUCache[tuple[int, int, int | None], Strip] = LRUCache(_LINES_KEPT)
        self._width = 0  # The rows were laid out for this width.
        self._height = 0  # Shapes were laid out to fit this height.
        self._list_key: Hashable = None  # This tells the list on show from any other.
        self._past_highlights: dict[Hashable, int | None] = {}

    def show(self, choices: tuple[Choice, ...], highlighted: int | None, owner: Hashable, language: Language) -> None:
        """Show some choices. `highlighted` counts only if the same owner has not shown the same list lately."""
        self._turn_to((owner, tuple(choice.id for choice in choices)), choices, highlighted)
        if choices != self.choices or language is not self._language:
            self.choices = choices
            self.display = bool(choices)
            self._language = language
            self._lay_out_afresh()
        self.highlight(self.highlighted)

    @property
    def has_shapes(self) -> bool:
        """Whether any choice is more than a row, so that the menu has two dimensions."""
        return self._draws_shapes and any(choice.shape is not Shape.ROW for choice in self.choices)

    def rows_at(self, width: int) -> int:
        """Return how many rows the choices take at this width."""
        self._lay_out(width)
        return len(self._rows)

    def fit_height(self, height: int) -> None:
        """Say how many rows there are for shapes, which are larger where there is room."""
        if height != self._height:
            self._height = height
            if self.has_shapes:
                self._lay_out_afresh()

    def activate(self, is_active: bool) -> None:
        """Show the highlight, or hide it while the keys are elsewhere."""
        if is_active != self._is_active:
            self._is_active = is_active
            self.refresh()

    def highlight(self, index: int | None) -> None:
        """Highlight a choice, and scroll it into sight. A heading at the very top comes with the choice under it."""
        its_rows = self._rows_of(index)
        if index != self.highlighted:
            for y in (*self._rows_of(self.highlighted), *its_rows):
                self.refresh_line(y)
            self.highlighted = index
        if its_rows and self.size.height:
            least = its_rows[-1] + 1 - self.size.height
            most = its_rows[0] if its_rows[0] > 1 else 0
            self.scroll_to(y=min(max(self.scroll_offset.y, least), most), animate=False, immediate=True, force=True)

    def move(self, key: str, *, wraps: bool = True) -> None:
        """Move the highlight by an arrow, Home, End or a page key. Headings are passed over."""
        stops = [index for index, choice in enumerate(self.choices) if choice.id]
        if self.highlighted not in stops:
            return
        if self.has_shapes and key in ("up", "down"):
            self.highlight(self._neighbour(stops, self.highlighted, is_below=key == "down"))
            return
        page = max(self.size.height - 1, 1)
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -len(stops), "end": len(stops)}
        steps |= {"left": -1, "right": 1}
        target = stops.index(self.highlighted) + steps[key]
        if wraps and key in ("up", "down", "left", "right"):
            target %= len(stops)
        self.highlight(stops[max(0, min(target, len(stops) - 1))])

    def select(self) -> None:
        """Choose the highlighted choice."""
        if self.highlighted is not None:
            self._chose(self.choices[self.highlighted].id)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """Tell Textual how many rows the choices take at this width."""
        return self.rows_at(width)

    def on_resize(self) -> None:
        """Lay out the rows for the new width, and keep the highlight in sight."""
        self._lay_out(self.size.width)
        self.highlight(self.highlighted)

    def watch_show_vertical_scrollbar(self, is_shown: bool) -> None:
        """Put a new scroll bar's thumb in its place. Textual does not, if the menu scrolled before the bar came."""
        if is_shown:
            self.vertical_scrollbar.position = self.scroll_y

    def render_line(self, y: int) -> Strip:
        """Draw one of the lines in sight."""
        self._lay_out(self.size.width)  # The first paint comes before the first resize.
        width = self.scrollable_content_region.width
        y += self.scroll_offset.y
        look = (y, width, self._lit_in(y))
        strip = self._strips.get(look)
        if strip is None:
            line = self._line(y, width).truncate(max(width, 1))
            strips = Visual.to_strips(self, line, width, 1, self.visual_style, pad=True)
            strip = strips[0] if strips else Strip.blank(width, self.rich_style)
            self._strips[look] = strip
        return strip

    def notify_style_update(self) -> None:
        """Forget the lines that were drawn in the old colours."""
        super().notify_style_update()
        self._strips.clear()

    def on_click(self, event: events.Click) -> None:
        """Choose the choice that was clicked."""
        spot = event.get_content_offset(self)
        if spot is None or spot.y + self.scroll_offset.y >= len(self._rows):
            return
        for patch in self._rows[spot.y + self.scroll_offset.y]:
            choice = self.choices[patch.choice_index]
            if choice.id and patch.x <= spot.x < self._right_of(patch):
                event.stop()
                self.highlight(patch.choice_index)
                self._chose(choice.id, event)
                return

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
        self.refresh()

    def _neighbour(self, stops: list[int], index: int, *, is_below: bool) -> int:
        """Return the nearest choice in the next band up or down. After the last band comes the first."""
        regions: dict[int, Region] = {}
        for y, row in enumerate(self._rows):
            for patch in row:
                region = Region(patch.x, y, self._right_of(patch) - patch.x, 1)
                regions[patch.choice_index] = region.union(regions.get(patch.choice_index, region))
        if index not in regions:
            return index
        here = regions[index]
        tops = sorted({regions[stop].y for stop in stops})
        top = tops[(tops.index(here.y) + (1 if is_below else -1)) % len(tops)]
        x = 0 if here.width >= self._width - 1 else here.center[0]  # A choice that fills its band leads to the first.
        band = [stop for stop in stops if regions[stop].y == top]
        # Tiles are staggered, so two are as near as each other. Down takes the right one, and up comes back.
        return min(reversed(band) if is_below else band, key=lambda stop: abs(regions[stop].center[0] - x))

    def _right_of(self, patch: Patch) -> int:
        return self._width if patch.lit_line is None else patch.x + patch.line.cell_length

    def _lay_out_afresh(self) -> None:
        width = self.size.width or self._width  # A hidden menu has no size, and may come back with no resize.
        self._width = 0
        self._lay_out(width)
        self.refresh(layout=True)

    def _lay_out(self, width: int) -> None:
        if not width or width == self._width:
            return
        self._width = width
        self._strips.clear()
        if self.has_shapes and width >= NARROWEST and palette_of(self.app):
            self._rows = shaped_rows(self.choices, self._language, width - 1, self._height)  # A scroll bar may come.
        elif self.has_shapes:
            self._rows = listed_rows(self.choices, self._language, width)
        else:
            self._rows = rows_of(self.choices, self._language, width)
        self.virtual_size = Size(0, len(self._rows))

    def _rows_of(self, index: int | None) -> list[int]:
        return [y for y, row in enumerate(self._rows) for patch in row if patch.choice_index == index]

    def _lit_in(self, y: int) -> int | None:
        """Return the index of the highlighted choice, if it shows in this row."""
        row = self._rows[y] if self._is_active and y < len(self._rows) else ()
        return self.highlighted if any(patch.choice_index == self.highlighted for patch in row) else None

    def _line(self, y: int, width: int) -> Content:
        line = Content()
        for patch in self._rows[y] if y < len(self._rows) else ():
            is_lit = self._is_active and patch.choice_index == self.highlighted
            line = line.pad_right(patch.x - line.cell_length)
            if patch.lit_line is not None:
                line += patch.lit_line if is_lit else patch.line
            elif is_lit:
                line += self._lit_row(patch, y, width - patch.x)
            else:
                line += patch.line.pad_left(POINTER_WIDTH)
        return line or Content(" ")

    def _lit_row(self, patch: Patch, y: int, width: int) -> Content:
        """Return a highlighted row with its pointer, which shows the highlight even where there is no colour."""
        is_first = y == 0 or all(above.choice_index != patch.choice_index for above in self._rows[y - 1])
        pointer = ">" if is_first else ""
        return Content(pointer.ljust(POINTER_WIDTH) + patch.line.plain).truncate(width, pad=True).stylize(HIGHLIGHT)
