"""The four layouts of a view. The screen holds one pane of each, and shows those that are wanted."""

from __future__ import annotations

from collections.abc import Callable, Hashable

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from tutor.activities.core.events import Event
from tutor.activities.core.view import Focus, Layout, View
from tutor.app.repeats import Choose, Send
from tutor.app.widgets.board import BoardView
from tutor.app.widgets.entry import EntryLine
from tutor.app.widgets.hands import Hands
from tutor.app.widgets.label import Label
from tutor.app.widgets.menu import Menu
from tutor.app.widgets.notes import Notes


class Pane(Vertical):
    """Text, choices, a list, an entry and a board. Each layout mounts those that it has a place for."""

    def __init__(self, layout: Layout, send: Send, chose: Choose, typing: Callable[[Event], object]) -> None:
        """`typing` hears of each change to the entry's text."""
        super().__init__(id=f"{layout}-pane")
        is_board = layout is Layout.BOARD
        self.kind, self.display = layout, False
        self.heading, self.status, self.aside = map(Label, ("heading", "status", "aside"))
        self.notes, self.entry, self.hands = Notes(), EntryLine(typing), Hands(send)
        self.menu, self.listing = Menu(chose, memory=1 if is_board else 8), Menu(chose, id="listing")
        self.board = BoardView(send if is_board else None)
        self.board.when_pointed = self._caption
        self.column = Vertical(id="column")
        self.view = View(layout)

    def compose(self) -> ComposeResult:
        if self.kind is Layout.DIALOG:
            yield from (self.heading, self.entry, self.notes, self.menu)
            return
        yield Horizontal(self.heading, self.status, id="bar")
        if self.kind is Layout.MENU:
            yield self.notes
        with Horizontal(id="middle"):
            if self.kind is Layout.MENU:
                yield from (self.menu, self.board)
            else:
                is_board = self.kind is Layout.BOARD
                yield Vertical(*((self.board, self.aside) if is_board else (self.entry, self.listing)), id="main")
                with self.column:
                    yield from (self.notes, self.menu, *([self.listing] if is_board else []))
        if self.kind is Layout.BOARD:
            yield from (self.hands, self.entry)

    def show(self, view: View, owner: Hashable) -> None:
        self.view, self.display = view, True
        self.heading.show(view.heading)
        done, total = view.place or (0, 0)
        self.status.show(f"{view.status}   {'●' * done}{'○' * (total - done)}".strip())
        self.entry.show(view.entry, owner)
        self.menu.show(view.choices, view.highlighted, owner)
        self.listing.show(view.listing, view.selected, owner)
        self.listing.highlight(view.selected)
        self.set_class(not view.heading, "-untitled")
        self.set_class(bool(view.listing), "-listing")
        self.set_class(bool(view.entry and view.entry.takes_paste_whole) or len(view.text) > 9, "-broad")
        self.hands.show(view)
        self.board.display = view.picture is not None
        if view.picture:
            self.board.show(view.picture)
            self._caption()
        self.on_resize()

    def on_resize(self) -> None:
        view, size = self.view, (self.column if self.column.is_attached else self).size
        height = size.height - (len(view.choices) + 2 if view.choices else 0)
        self.notes.show(view.text, view.checklist, size.width, height)
        if not size.area and self.display:  # not laid out yet
            self.call_after_refresh(self._refit)

    def _refit(self) -> None:
        if (self.column if self.column.is_attached else self).size.area:
            self.on_resize()

    def stops(self) -> list[Focus]:
        """Where Tab can take the keys."""
        view = self.view
        offered = {
            Focus.BOARD: self.kind is Layout.BOARD and view.picture,
            Focus.ENTRY: view.entry,
            Focus.CHOICES: view.choices,
            Focus.LIST: view.listing and self.kind is Layout.BOARD,
        }
        return [] if view.focus is Focus.NONE else [focus for focus, has in offered.items() if has]

    def activate(self, focus: Focus | None) -> None:
        is_filtering = focus is Focus.ENTRY and bool(self.view.entry and self.view.entry.only_filters)
        self.board.activate(focus is Focus.BOARD)
        self.menu.activate(focus is Focus.CHOICES or is_filtering)
        self.listing.activate(True)

    def _caption(self) -> None:
        """Over the foot of the board, and only when needed: what a stack holds, or that there is more to see."""
        stack = self.board.scene.board.stack(self.board.pointed)[::-1] if self.board.pointed else ()
        words = " on ".join(f"{piece.colour.word} {piece.insect.word}" for piece in stack) if stack[1:] else ""
        words = words or ("More: Shift+arrows, or drag" if self.board.is_cut_off else "")
        self.aside.show(words)
        self.aside.display = bool(words)
