"""The layouts of a view. The screen holds one pane of each, and shows those that are wanted."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import Size

from tutor.activities.core.events import Event
from tutor.activities.core.view import Focus, Layout, View
from tutor.app.repeats import Choose
from tutor.app.widgets.label import Label
from tutor.app.widgets.menu import Menu
from tutor.app.widgets.notes import Notes, least_rows
from tutor.app.widgets.trophy import Trophy
from tutor.language.catalogue import ENGLISH, language_of
from tutor.language.formatter import Language
from tutor.rules.hexes import Hex

if TYPE_CHECKING:
    from tutor.app.widgets.entry import EntryLine

_MENUS_REMEMBERED = 8  # Going back through this many menus finds each highlight where it was left.
_BAR_ROWS = 3  # The heading, the keys and a margin take these.
_ACHIEVEMENT_WIDTH = 64
_SHEET_PADDING = 8  # The text above shapes leaves these columns free.
_FEWEST_MENU_ROWS = 3
_MOST_IN_NARROW_DIALOG = 9  # A dialog with more paragraphs than this is made broad.


class Pane(Vertical):
    """Text, choices, a list and an entry. Each layout mounts those that it has a place for."""

    def __init__(self, layout: Layout, chose: Choose, typing: Callable[[Event], object]) -> None:
        """`typing` hears of each change to the entry's text."""
        super().__init__(id=f"{layout}-pane")
        is_board = layout is Layout.BOARD
        self.display = False
        if layout is Layout.MENU:  # Its first view is the home screen, which is then styled only once.
            self.add_class("-untitled", "-shaped", update=False)
        self.kind = layout
        self.view = View(layout)
        self._language = language_of(ENGLISH)
        self.heading = Label("heading")
        self.status = Label("status")
        self.trophy = Trophy()
        self.notes = Notes()
        self._typing = typing
        self.menu = Menu(chose, memory=1 if is_board else _MENUS_REMEMBERED, draws_shapes=layout is Layout.MENU)
        self.listing = Menu(chose, id="listing")
        self.column = Vertical(id="column")

    @cached_property
    def entry(self) -> EntryLine:
        """The line to type in. A menu has none, so the first screen need not import or make it."""
        from tutor.app.widgets.entry import EntryLine

        return EntryLine(self._typing)

    def compose(self) -> ComposeResult:
        """Arrange the widgets that this layout uses."""
        if self.kind is Layout.DIALOG:
            yield from (self.heading, self.entry, self.notes, self.menu)
            return
        yield Horizontal(self.heading, self.status, id="bar")
        if self.kind is Layout.MENU:
            with Vertical(id="stage"), Vertical(id="sheet"):
                yield from (self.trophy, self.notes)
                yield Horizontal(self.menu, id="middle")
        else:
            with Horizontal(id="middle"):
                yield Vertical(self.entry, self.listing, id="main")
                with self.column:
                    yield from (self.notes, self.menu)

    def show(self, view: View, owner: Hashable, language: Language) -> None:
        """Show a view. While `owner` stays the same, so do the highlights and whatever has been typed."""
        self.view = view
        self.display = True
        self._language = language
        self.heading.show(language.text(view.heading))
        done, total = view.place or (0, 0)
        self.status.show(f"{language.text(view.status)}   {'●' * done}{'○' * (total - done)}".strip())
        if self.kind not in (Layout.MENU, Layout.CARD):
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
        self._take_picture()
        self.share_out_room()

    def on_resize(self) -> None:
        """Fit everything to the new size."""
        self.share_out_room()

    def share_out_room(self) -> None:
        """Share out the room among the choices and the text."""
        self._fit_text()

    @property
    def pointed_hex(self) -> Hex | None:
        """The hex under the mouse or the cursor. Only a pane with a board has one."""
        return None

    def move_on_board(self, focus: Focus, key: str) -> bool:
        """Act on a key that is for the board, and return whether it is one. Only a pane with a board takes any."""
        return False

    def _take_picture(self) -> None:
        """Give the view's picture to the board. Only a pane with a board has anything to do."""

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
        self.menu.activate(focus is Focus.CHOICES or is_filtering)
        self.listing.activate(True)

    def _fit_menu(self, width: int) -> None:
        """Fit a menu's screen. An achievement's medal takes only the rows that the text and the choices leave."""
        view = self.view
        height = self.app.size.height - _BAR_ROWS
        is_sheet = self.menu.has_shapes and view.achievement is None
        self.menu.styles.max_height = self._rows_under_text() if is_sheet else None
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

    def _rows_under_text(self) -> int:
        """Return the rows that are left for shapes. Textual would let them run off the screen, and not scroll them."""
        view = self.view
        width, height = self.app.size
        text_rows = (
            least_rows(view, self._language, max(width - _SHEET_PADDING, 2)) + len(view.text) if view.text else 0
        )
        bar_rows = 2 if view.heading else 1
        return max(height - bar_rows - text_rows, _FEWEST_MENU_ROWS)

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
            self.share_out_room()
