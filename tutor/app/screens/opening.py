"""Opening a file, or pasted text."""

from __future__ import annotations

import os
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.message import Message
from textual.widgets import Input, Static

from tutor.app.screens.dialogs import Choose, Dialog
from tutor.app.widgets.keys import KeyBar
from tutor.app.widgets.menu import Item, Menu
from tutor.errors import TutorError, printable
from tutor.notation.sources import SUFFIXES, Source
from tutor.notation.text import listing

_MOST_LISTED = 1000


class PasteEntry(Input):
    """A paste is opened whole, however many lines it has."""

    class Pasted(Message):
        def __init__(self, text: str) -> None:
            super().__init__()
            self.text = text

    def _on_paste(self, event: events.Paste) -> None:
        event.prevent_default().stop()
        self.post_message(self.Pasted(event.text))


class OpenDialog(Dialog):
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("down", "app.focus_next", show=False)]

    def __init__(self) -> None:
        super().__init__()
        self.menu, self._error = Menu(), Static(classes="error", markup=False)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog wide"):
            yield Static(
                "Paste a game, a link or a position, or type a file's name. Or choose below.", classes="heading"
            )
            yield PasteEntry(
                placeholder="UHP, PGN, Boardspace SGF, a hivegame.com analysis link, HOP or YAML", compact=True
            )
            yield self._error
            yield self.menu
        yield KeyBar()

    def on_mount(self) -> None:
        self._browse(Path())

    def _browse(self, folder: Path) -> None:
        items = [Item("Set up a position by hand", partial(self.close_then, self.tutor.go.editor))]
        if last := self.tutor.go.last_review:
            again = partial(self.tutor.go.board, last[0], ply=last[1])
            items.append(Item(f"Back to the last game, at ply {last[1]}", partial(self.close_then, again)))
        try:
            folder = Path(os.path.realpath(folder))
            found = listing(folder, SUFFIXES)
        except OSError as error:
            self._error.update(printable(f"{folder}: {error.strerror}."))
            found = []
        items += [Item(printable(f"In {folder}")), Item("../", partial(self._browse, folder.parent))]
        for is_file, name in found[:_MOST_LISTED]:
            run = partial(self._open, str(folder / name)) if is_file else partial(self._browse, folder / name)
            items.append(Item(printable(name) + "/" * (not is_file), run))
        self.menu.offer(items)

    def on_paste(self, event: events.Paste) -> None:
        self._open(event.text)

    def on_paste_entry_pasted(self, event: PasteEntry.Pasted) -> None:
        self._open(event.text)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if os.path.isdir(folder := os.path.expanduser(event.value.strip())):
            self._browse(Path(folder))
            self.menu.focus()
        elif event.value.strip():
            self._open(event.value)
        else:
            self.menu.focus()

    def _open(self, given: str) -> None:
        try:
            source = Source.from_either(given)
        except TutorError as error:
            self._error.update(str(error))
            return
        entries = source.entries[:_MOST_LISTED]
        items = [
            Item(printable(f"{n}. {entry.title}"), partial(self._open_game, source, n))
            for n, entry in enumerate(entries, 1)
        ]
        if len(entries) < len(source.entries):
            items.append(Item("For a later one, use: hive-tutor open FILE --game N"))
        if items[1:]:
            self.app.push_screen(Choose("Which game?", items))
        else:
            self._open_game(source, 1)

    def _open_game(self, source: Source, number: int) -> None:
        try:
            record = source.record(number, queen_first=self.tutor.queen_first)
            if record.damage and not record.game.ply:
                raise TutorError(record.damage)
        except TutorError as error:
            self._error.update(str(error))
        else:
            self.close_then(partial(self.tutor.go.board, record))
