"""The four layouts of a view. The screen holds one pane of each, and shows those that are wanted."""

from __future__ import annotations

from collections.abc import Callable, Hashable

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import Size

from tutor.activities.core.events import Event
from tutor.activities.core.view import Focus, Layout, View
from tutor.app.caption import caption_of
from tutor.app.framing import Room
from tutor.app.repeats import Choose, Send
from tutor.app.widgets.board import BoardView
from tutor.app.widgets.entry import EntryLine
from tutor.app.widgets.hands import Hands
from tutor.app.widgets.label import Label
from tutor.app.widgets.menu import Menu
from tutor.app.widgets.notes import Notes, least_rows
from tutor.app.widgets.trophy import Trophy
from tutor.language.catalogue import ENGLISH, language_of
from tutor.language.formatter import Language

_MENUS_REMEMBERED = 8  # Going back through this many menus finds each highlight where it was left.
_BAR_ROWS = 3  # The heading, the keys and a margin take these.
_WIDE_FROM = 110  # A terminal with this many columns has the wider column of text.
_COLUMN_WIDTH = 26
_WIDE_COLUMN_WIDTH = 40
_AMPLE_TEXT_ROWS = 8  # The text takes this many rows under a wide hive,
_FEWEST_TEXT_ROWS = 4  # or only this many, where that saves the names on the tiles.
_FEWEST_LIST_ROWS = 4
_MENU_WIDTH_UNDER = 30
_ACHIEVEMENT_WIDTH = 64
_MOST_IN_NARROW_DIALOG = 9  # A dialog with more paragraphs than this is made broad.


class Pane(Vertical):
    """Text, choices, a list, an entry and a board. Each layout mounts those that it has a place for."""

    def __init__(self, layout: Layout, send: Send, chose: Choose, typing: Callable[[Event], object]) -> None:
        """`typing` hears of each change to the entry's text."""
        super().__init__(id=f"{layout}-pane")
        is_board = layout is Layout.BOARD
        self.display = False
        self.kind = layout
        self.view = View(layout)
        self._language = language_of(ENGLISH)
        self.heading = Label("heading")
        self.status = Label("status")
        self.aside = Label("aside")
        self.aside_in_bar = Label("aside-in-bar")
        self.trophy = Trophy()
        self.notes = Notes()
        self.entry = EntryLine(typing)
        self.hands = Hands(send)
        self.menu = Menu(chose, memory=1 if is_board else _MENUS_REMEMBERED, draws_shapes=layout is Layout.MENU)
        self.listing = Menu(chose, id="listing")
        self.board = BoardView(send if is_board else None)
        self.board.when_pointed = self._show_caption
        self.column = Vertical(id="column")
        self._covered_rows = 0  # The text covers this many rows of bare table at the foot of the board.

    def compose(self) -> ComposeResult:
        """Arrange the widgets that this layout uses."""
        if self.kind is Layout.DIALOG:
            yield from (self.heading, self.entry, self.notes, self.menu)
            return
        yield Horizontal(self.heading, self.aside_in_bar, self.status, id="bar")
        if self.kind is Layout.MENU:
            with Vertical(id="stage"), Vertical(id="sheet"):
                yield from (self.trophy, self.notes)
                yield Horizontal(self.menu, self.board, id="middle")
        elif self.kind is Layout.INDEX:
            with Horizontal(id="middle"):
                yield Vertical(self.entry, self.listing, id="main")
                with self.column:
                    yield from (self.notes, self.menu)
        else:
            with Horizontal(id="middle"):
                yield Vertical(self.board, self.aside, id="main")
                with self.column:
                    yield from (self.notes, Vertical(self.menu, self.listing, id="offers"))
            yield from (self.hands, self.entry)

    def show(self, view: View, owner: Hashable, language: Language) -> None:
        """Show a view. While `owner` stays the same, so do the highlights and whatever has been typed."""
        self.view = view
        self.display = True
        self._language = language
        self.heading.show(language.text(view.heading))
        done, total = view.place or (0, 0)
        self.status.show(f"{language.text(view.status)}   {'●' * done}{'○' * (total - done)}".strip())
        self.entry.show(view.entry, owner, language)
        self.menu.show(view.choices, view.highlighted, owner, language)
        self.listing.show(view.listing, view.selected, owner, language)
        self.listing.highlight(view.selected)
        takes_paste = view.entry is not None and view.entry.takes_paste_whole
        self.set_class(not view.heading, "-untitled")
        self.set_class(bool(view.listing), "-listing")
        self.set_class(not view.choices and not view.listing, "-no-offers")
        self.set_class(takes_paste or len(view.text) > _MOST_IN_NARROW_DIALOG, "-broad")
        self.set_class(self.menu.has_shapes, "-shaped")
        self.set_class(view.achievement is not None, "-achieved")
        self.board.display = view.picture is not None and not self.menu.has_shapes
        if view.picture:
            self.board.show(view.picture, view, language)
        self.on_resize()

    def on_resize(self) -> None:
        """Share out the room among the board, the choices and the text."""
        if self.kind is Layout.BOARD:
            self._arrange_board()
        else:
            self._fit_text()
        if self.view.picture:
            self.board.repaint()
            self._show_caption()

    def stops(self) -> list[Focus]:
        """Return the parts that Tab can take the keys to."""
        view = self.view
        if view.focus is Focus.NONE:
            return []
        is_offered = {
            Focus.BOARD: self.kind is Layout.BOARD and view.picture is not None,
            Focus.ENTRY: view.entry is not None,
            Focus.CHOICES: bool(view.choices),
            Focus.LIST: self.kind is Layout.BOARD and bool(view.listing),
        }
        return [focus for focus in is_offered if is_offered[focus]]

    def activate(self, focus: Focus | None) -> None:
        """Show which part has the keys. With None, they are in another pane."""
        is_filtering = focus is Focus.ENTRY and bool(self.view.entry and self.view.entry.only_filters)
        self.board.activate(focus is Focus.BOARD)
        self.menu.activate(focus is Focus.CHOICES or is_filtering)
        self.listing.activate(True)

    def _arrange_board(self) -> None:
        """Put the text beside the board or under it. Sizes come from the terminal's, so as not to wait for a layout."""
        view = self.view
        width, height = self.app.size
        hand_rows = self.hands.show(view, self._language, width)  # The entry takes no row, but lies over the last.
        height = max(height - hand_rows - (2 if view.heading else 1), 1)
        is_wide = width >= _WIDE_FROM
        column_width = min(_WIDE_COLUMN_WIDTH if is_wide else _COLUMN_WIDTH, width * 3 // 5)
        width_under = width - 2 - (_MENU_WIDTH_UNDER if view.choices or view.listing else 0)
        rooms = [Room(width - column_width, height), *self._rooms_over_text(width, height, width_under)]
        room = self.board.choose_room(rooms)
        self.set_class(room.text_rows > 0, "-under")
        if room.text_rows:
            self._put_text_under(width, width_under, room.text_rows)
        else:
            self._put_text_beside(column_width, height, padding=4 if is_wide else 2)

    def _put_text_under(self, width: int, text_width: int, least: int) -> None:
        """Give the text so many rows under the board. If it needs more, it may cover bare table, but moves no tile."""
        view = self.view
        menu_rows = self.menu.rows_at(_MENU_WIDTH_UNDER - 1) if view.choices else 0
        needed = max(least_rows(view, self._language, text_width), menu_rows + bool(view.listing))
        rows = max(least, min(needed, least + self.board.free_rows()))
        self.column.styles.width = width
        self.column.styles.height = rows
        self._covered_rows = rows - least
        self.menu.styles.max_height = rows
        self.listing.styles.height = max(rows - menu_rows, 0)
        self.notes.show(view, self._language, text_width, rows)

    def _put_text_beside(self, width: int, height: int, padding: int) -> None:
        most_menu_rows = height // 2
        menu_rows = min(self.menu.rows_at(width - padding), most_menu_rows) + 1 if self.view.choices else 0
        self.column.styles.width = width
        self.column.styles.height = height
        self._covered_rows = 0
        self.menu.styles.max_height = most_menu_rows
        text_rows = height - 1 - menu_rows - self._fit_listing(height, menu_rows)
        self.notes.show(self.view, self._language, width - padding, text_rows)

    def _fit_listing(self, height: int, menu_rows: int) -> int:
        """Give the list a third of the column, or less where the text would be squeezed, and return its rows."""
        if not self.view.listing:
            return 0
        rows = max(min(height // 3, height - menu_rows - _AMPLE_TEXT_ROWS - 1), _FEWEST_LIST_ROWS)
        self.listing.styles.height = rows
        return rows

    def _rooms_over_text(self, width: int, height: int, text_width: int) -> list[Room]:
        """Return the rooms that the board would have with the text under it."""
        if text_width < _COLUMN_WIDTH:
            return []
        needed = max(least_rows(self.view, self._language, text_width), len(self.view.choices))
        ample = max(needed + 2, _AMPLE_TEXT_ROWS)
        fewest = max(needed, _FEWEST_TEXT_ROWS)
        rooms = [Room(width, height - ample, ample), Room(width, height - fewest, fewest, is_last_resort=True)]
        return [room for room in rooms if room.height > room.text_rows]

    def _fit_menu(self, width: int) -> None:
        """Fit a menu's screen. An achievement's medal takes only the rows that the text and the choices leave."""
        view = self.view
        height = self.app.size.height - _BAR_ROWS
        if view.achievement is None:
            self.trophy.show(None, self._language)
            self.notes.show(view, self._language, width, height)
            self.menu.fit_height(height - 2 * len(view.text))
            return
        width = min(self.app.size.width, _ACHIEVEMENT_WIDTH)
        self.menu.fit_height(0)
        height -= self.menu.rows_at(width - 1)
        self.trophy.show(view.achievement, self._language, height - least_rows(view, self._language, width - 4))
        self.notes.show(view, self._language, width - 4, height - self.trophy.rows_at(width))

    def _fit_text(self) -> None:
        """Fit the text into the room that the choices leave."""
        room = self._room_for_words
        menu_height = len(self.view.choices) + 2 if self.view.choices else 0
        if self.kind is Layout.MENU:
            self._fit_menu(room.width)
        else:
            self.notes.show(self.view, self._language, room.width, room.height - menu_height)
        if not room.area and self.display:  # The pane has not been laid out yet.
            self.call_after_refresh(self._refit)

    @property
    def _room_for_words(self) -> Size:
        return self.column.size if self.column.is_attached else self.size

    def _refit(self) -> None:
        if self._room_for_words.area:
            self.on_resize()

    def _show_caption(self) -> None:
        """Show the caption at the foot of the board, or in the bar at the top if it would cover the hive."""
        if self.kind is not Layout.BOARD:
            return
        caption = caption_of(self.board, self._language)
        is_one_line = bool(caption) and "\n" not in caption.plain
        is_in_bar = is_one_line and not self.board.is_cut_off and self.board.free_rows() <= self._covered_rows
        self.aside.show(caption)
        self.aside.display = bool(caption) and not is_in_bar
        self.aside_in_bar.show(caption if is_in_bar else "")
