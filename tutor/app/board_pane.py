"""The pane with a board, whose text stands beside the hive or under a wide one."""

from collections.abc import Callable

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from tutor.activities.core.events import Event
from tutor.activities.core.view import Focus, Layout
from tutor.app.caption import caption_of
from tutor.app.framing import Room
from tutor.app.painting import LAYING_KEYS
from tutor.app.panes import Pane
from tutor.app.repeats import Choose, Send
from tutor.app.widgets.board import BoardView
from tutor.app.widgets.chart import LOW_ROWS, TALL_ROWS, ChartView
from tutor.app.widgets.hands import Hands
from tutor.app.widgets.label import Label
from tutor.app.widgets.notes import least_rows
from tutor.rules.hexes import Hex

_PANS = {"shift+left": (-2, 0), "shift+right": (2, 0), "shift+up": (0, -1), "shift+down": (0, 1)}
_BOARD_KEYS = ("left", "right", "up", "down", "enter", "space")
_WIDE_FROM = 110  # A terminal with this many columns has the wider column of text.
_COLUMN_WIDTH = 26
_WIDE_COLUMN_WIDTH = 40
_AMPLE_TEXT_ROWS = 8  # The text takes this many rows under a wide hive,
_FEWEST_TEXT_ROWS = 4  # or only this many, where that saves the names on the tiles.
_FEWEST_LIST_ROWS = 4
_TALL_CHART_FROM = 26  # A column with this many rows has the taller chart.
_MENU_WIDTH_UNDER = 30
_MENU_MARGINS = 5
_BAR_MARGINS = 6
_NARROWEST_HEADING = 12  # A caption in the bar may shorten the heading to this many columns.


class BoardPane(Pane):
    """A board with its caption and hands, and a panel of text, choices and a list."""

    def __init__(self, send: Send, chose: Choose, typing: Callable[[Event], object]) -> None:
        super().__init__(Layout.BOARD, chose, typing)
        self.board = BoardView(send)
        self.hands = Hands(send)
        self.aside_in_bar = Label("aside-in-bar")
        self.board.when_pointed = self._show_caption
        self.chart = ChartView(chose)
        self._offers = Vertical(self.menu, self.chart, self.listing, id="offers")
        self._measured: object = None
        self._measured_rows = 0
        self._covered_rows = 0  # The text covers this many rows of bare table at the foot of the board.

    def compose(self) -> ComposeResult:
        """Arrange the widgets. The class `-under` turns the row of the board and the panel into a column."""
        yield Horizontal(self.heading, self.aside_in_bar, self.status, id="bar")
        with Horizontal(id="middle"):
            yield Vertical(self.board, id="main")
            with self.column:
                yield from (self.notes, self._offers)
        yield from (self.hands, self.entry)

    @property
    def pointed_hex(self) -> Hex | None:
        """The hex under the mouse or the cursor."""
        return self.board.pointed or self.board.cursor

    def move_on_board(self, focus: Focus, key: str) -> bool:
        """Pan, move the cursor, choose its hex or lay a tile, and return whether the key is one that does so."""
        if key in _PANS and focus is not Focus.ENTRY:
            self.board.pan(*_PANS[key])
        elif focus is Focus.BOARD and key in _BOARD_KEYS:
            self.board.press(key)
        elif key in LAYING_KEYS and focus is not Focus.ENTRY and self.board.takes_paint:
            self.board.lay_towards(LAYING_KEYS[key])
        else:
            return False
        return True

    def activate(self, focus: Focus | None) -> None:
        """Show which part has the keys, which may be the board."""
        self.board.activate(focus is Focus.BOARD)
        super().activate(focus)

    def _take_picture(self) -> None:
        self.board.display = self.view.picture is not None
        if self.view.picture:
            self.board.show(self.view.picture, self.view, self._language)

    def share_out_room(self) -> None:
        """Share out the room among the board, the choices and the text."""
        self._arrange_board()
        if self.view.picture:
            self.board.repaint()
            self._show_caption()

    def _arrange_board(self) -> None:
        """Put the text beside the board or under it. Sizes come from the terminal's, so as not to wait for a layout."""
        view = self.view
        width, height = self.app.size
        hand_rows = self.hands.show(view, self._language, width)
        height = max(height - hand_rows - (2 if view.heading else 1), 1)
        is_wide = width >= _WIDE_FROM
        column_width = min(_WIDE_COLUMN_WIDTH if is_wide else _COLUMN_WIDTH, width * 3 // 5)
        width_under = width - 2 - self._offers_width_under()
        rooms = [Room(width - column_width, height), *self._rooms_over_text(width, height, width_under)]
        room = self.board.choose_room(rooms)
        self.set_class(room.text_rows > 0, "-under")
        entry_rows = 1 if view.entry else 0  # An entry covers the board's last row, so that no tile moves for it.
        if room.text_rows:
            self._put_text_under(width, width_under, room.text_rows)
        else:
            self._put_text_beside(column_width, height - entry_rows, padding=4 if is_wide else 2)
        self._covered_rows += entry_rows

    @property
    def _least_chart_rows(self) -> int:
        return LOW_ROWS if self.view.chart else 0

    def _least_text_rows(self, width: int) -> int:
        """Return how many rows the text needs at this width. It is measured again only when it has changed."""
        inputs = (self.view.text, self.view.checklist, self._language, width)
        if inputs != self._measured:
            self._measured = inputs
            self._measured_rows = least_rows(self.view, self._language, width)
        return self._measured_rows

    def _offers_width_under(self) -> int:
        """Return how many columns the choices and the list take from the text, when all are under the board."""
        view = self.view
        if view.listing or any(choice.note for choice in view.choices):
            return _MENU_WIDTH_UNDER
        widths = (cell_len(self._language.text(choice.label)) + _MENU_MARGINS for choice in view.choices)
        return min(max(widths, default=0), _MENU_WIDTH_UNDER)

    def _put_text_under(self, width: int, text_width: int, least: int) -> None:
        """Give the text so many rows under the board. If it needs more, it may cover bare table, but moves no tile."""
        view = self.view
        offers_width = max(width - text_width - 3, 1)
        self._offers.styles.width = offers_width
        menu_rows = self.menu.rows_at(offers_width) if view.choices else 0
        needed = max(self._least_text_rows(text_width), menu_rows + self._least_chart_rows + bool(view.listing))
        rows = max(least, min(needed, least + self.board.free_rows()))
        self.column.styles.width = width
        self.column.styles.height = rows
        self._covered_rows = rows - least
        self.menu.styles.max_height = rows
        chart_rows = self.chart.show(view.chart, self._language, offers_width, min(rows - menu_rows, LOW_ROWS))
        self.listing.styles.height = max(rows - menu_rows - chart_rows, 0)
        self.notes.show(view, self._language, text_width, rows)

    def _put_text_beside(self, width: int, height: int, padding: int) -> None:
        self._offers.styles.width = width - padding
        most_menu_rows = height // 2
        menu_rows = min(self.menu.rows_at(width - padding), most_menu_rows) + 1 if self.view.choices else 0
        self.column.styles.width = width
        self.column.styles.height = height
        self._covered_rows = 0
        self.menu.styles.max_height = most_menu_rows
        most_chart_rows = TALL_ROWS if height >= _TALL_CHART_FROM else min(LOW_ROWS, height // 3)
        taken_rows = menu_rows + self.chart.show(self.view.chart, self._language, width - padding, most_chart_rows)
        text_rows = height - 1 - taken_rows - self._fit_listing(height, taken_rows)
        self.notes.show(self.view, self._language, width - padding, text_rows)

    def _fit_listing(self, height: int, taken_rows: int) -> int:
        """Give the list and any chart a third of the column, or less to spare the text, and return the list's rows."""
        if not self.view.listing:
            return 0
        rows = max(
            min(height // 3 - self._least_chart_rows, height - taken_rows - _AMPLE_TEXT_ROWS - 1), _FEWEST_LIST_ROWS
        )
        self.listing.styles.height = rows
        return rows

    def _rooms_over_text(self, width: int, height: int, text_width: int) -> list[Room]:
        """Return the rooms that the board would have with the text under it."""
        if text_width < _COLUMN_WIDTH:
            return []
        needed = max(self._least_text_rows(text_width), len(self.view.choices) + self._least_chart_rows)
        ample = max(needed + 2, _AMPLE_TEXT_ROWS)
        fewest = max(needed, _FEWEST_TEXT_ROWS)
        rooms = [Room(width, height - ample, ample), Room(width, height - fewest, fewest, is_last_resort=True)]
        return [room for room in rooms if room.height > room.text_rows]

    def _show_caption(self) -> None:
        """Show the caption at the foot of the board, or in the bar at the top if it would cover the hive."""
        caption = caption_of(self.board, self._language)
        would_cover = not self.board.is_cut_off and self.board.free_rows() <= self._covered_rows
        is_in_bar = would_cover and self._fits_in_bar(caption)
        self.board.show_caption(Content("") if is_in_bar else caption)
        self.aside_in_bar.show(caption if is_in_bar else "")

    def _fits_in_bar(self, caption: Content) -> bool:
        """Return whether a caption is one line, which leaves room for the whole status and the heading's start."""
        heading_width = min(cell_len(str(self.heading.content)), _NARROWEST_HEADING)
        room = self.app.size.width - _BAR_MARGINS - heading_width - cell_len(str(self.status.content))
        return "\n" not in caption.plain and 0 < caption.cell_length <= room
