"""The four layouts of a view. The screen holds one pane of each, and shows those that are wanted."""

from __future__ import annotations

from collections.abc import Callable, Hashable

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from tutor.activities.events import Event
from tutor.activities.view import Focus, Layout, View
from tutor.app.widgets.board import BoardView, palette_of
from tutor.app.widgets.entry import EntryLine
from tutor.app.widgets.hands import Hands
from tutor.app.widgets.label import Label
from tutor.app.widgets.menu import Menu
from tutor.app.widgets.notes import Notes
from tutor.drawing.words import legend


class Pane(Vertical):
    """Text, choices, a list, an entry and a board. Each layout mounts those that it has a place for."""

    def __init__(self, layout: Layout, send: Callable[[Event], object], chose: Callable[[str], object]) -> None:
        super().__init__(id=f"{layout}-pane")
        is_board = layout is Layout.BOARD
        self.kind, self.display = layout, False
        self.heading, self.status, self.coaching, self.legend = map(Label, ("heading", "status", "coaching", "legend"))
        self.notes, self.entry, self.hands = Notes(), EntryLine(send), Hands(send)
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
                yield Vertical(*((self.board, self.legend) if is_board else (self.entry, self.listing)), id="main")
                with self.column:
                    yield from (self.notes, self.menu, *([self.listing] if is_board else []))
        if self.kind is Layout.BOARD:
            yield from (self.hands, self.entry)
        yield self.coaching

    def show(self, view: View, owner: Hashable) -> None:
        self.view, self.display = view, True
        self.heading.show(view.heading)
        self.status.show(Content.assemble(f"{view.status.lead} ", (view.status.words, "bold")))
        self.coaching.show(view.coaching)
        self.coaching.display = self.kind is not Layout.BOARD or view.entry is None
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
        height = size.height - (len(view.choices) + 1 if view.choices else 0)
        self.notes.show(view.text, view.checklist, size.width - 1, height)
        if not size.area and self.display:  # not laid out yet
            self.call_after_refresh(self._refit)

    def _refit(self) -> None:
        if (self.column if self.column.is_attached else self).size.area:
            self.on_resize()

    def stops(self) -> list[Focus]:
        """Where Tab can take the keys."""
        view = self.view
        offered = {
            Focus.BOARD: self.kind is Layout.BOARD and view.hands,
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
        """Under the board: the piece or stack that is pointed at, and what the signs mean."""
        if self.kind is not Layout.BOARD:
            return
        scene, width, pointed = self.board.scene, self.board.size.width - 2, self.board.pointed
        lines = legend(scene, width, colour=palette_of(self.app) is not None)
        stack = scene.board.stack(pointed)[::-1] if pointed else ()
        if stack[1:] or (stack and not self.view.checklist and len(lines) < 2):
            words = " on ".join(piece.name for piece in stack)
            lines.insert(0, Text(words if len(words) <= width else " on ".join(map(str, stack))))
        elif self.board.is_cut_off:
            lines.insert(0, Text("There is more: Shift+arrows or drag.", "bold"))
        elif len(lines) < 2 and (stacks := [stack for stack in scene.board.stacks.values() if stack[1:]]):
            listing = ", ".join(" on ".join(map(str, reversed(stack))) for stack in stacks)
            lines.append(
                Text(f"Stacked: {listing}" if len(listing) + 9 <= width else "Point at a stack to see inside it.")
            )
        self.legend.show(Text("\n").join(lines))
