"""Saving and copying a position, a game or a picture."""

from __future__ import annotations

import os.path
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Input, Static

from tutor.app.screens.dialogs import Choose, Dialog
from tutor.app.widgets.keys import KeyBar
from tutor.app.widgets.menu import Item, Menu
from tutor.drawing.handouts import explanation_svg, position_svg, verdict_words
from tutor.errors import TutorError, printable
from tutor.explainer.explanation import Explanation
from tutor.explainer.wording.phrases import sentences
from tutor.notation.exports import export
from tutor.notation.record import Record
from tutor.notation.saving import AlreadyThereError, save

if TYPE_CHECKING:
    from tutor.app.main import TutorApp

_MOST_SHOWN = 400  # characters: what fits a small terminal


class SaveDialog(Dialog):
    AUTO_FOCUS = "Input"

    def __init__(self, name: str, text: str) -> None:
        super().__init__()
        self._text, self._entry = text, Input(name, compact=True)
        self._ending = os.path.splitext(name)[1]
        self._error = Static(classes="error", markup=False)
        self.menu = Menu()

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Static("Save as", classes="heading")
            yield self._entry
            yield self._error
            yield self.menu
        yield KeyBar()

    def on_input_changed(self) -> None:
        self._error.update("")
        self.menu.offer([Item("Save (Enter)", self.on_input_submitted)])

    def on_input_submitted(self) -> None:
        name = os.path.expanduser(self._entry.value.strip())
        self._save(Path(name if os.path.splitext(name)[1] or os.path.isdir(name or ".") else name + self._ending))

    def _save(self, path: Path, *, overwrite: bool = False) -> None:
        try:
            save(path, self._text, overwrite=overwrite)
        except AlreadyThereError as error:
            self._error.update(str(error))
            replace = Item("Replace it", partial(self._save, path, overwrite=True))
            self.menu.offer([Item("Choose another name", self._entry.focus), replace])
            self.menu.focus()
        except TutorError as error:
            self._error.update(str(error))
        else:
            self.close_then(partial(self.app.notify, printable(f"Saved {path.absolute()}"), markup=False))


def _copy(app: TutorApp, name: str, text: str) -> None:
    """No terminal says whether it took the text, so a file is offered too. The text is shown whole or not at all."""
    app.copy_to_clipboard(text.strip())
    words = "Sent to the clipboard. Some terminals, such as macOS Terminal, have none."
    if len(text) <= _MOST_SHOWN:
        words += f" There, select it here with Shift held, or save it.\n\n{text.strip()}"
    items = [Item("Done", lambda: None), Item("Save it as a file", lambda: app.push_screen(SaveDialog(name, text)))]
    app.push_screen(Choose(words, items))


def share_items(
    app: TutorApp, record: Record, explanation: Explanation | None = None, *, pins: bool = False
) -> list[Item]:
    def saving(name: str, text: Callable[[], str]) -> Callable[[], object]:
        return lambda: app.push_screen(SaveDialog(name, text()))

    items = [
        Item("Copy it as one line (HOP)", lambda: _copy(app, "position.hop", export(record, "hop"))),
        Item("Save it as YAML", saving("position.yaml", partial(export, record, "yaml"))),
        Item("Save a picture of it (SVG)", saving("position.svg", partial(position_svg, record, pins=pins))),
    ]
    if explanation:
        asked = record if explanation.position is record.game.position else record.at_ply(max(record.game.ply - 1, 0))
        words = sentences(f"{explanation.said.rstrip('?')}?", *verdict_words(explanation))
        items.append(Item("Copy the verdict as text", partial(_copy, app, "verdict.txt", words)))
        items.append(
            Item(
                "Save a picture of the verdict (SVG)",
                saving("verdict.svg", partial(explanation_svg, explanation, asked)),
            )
        )
    if record.game.ply and not record.game.is_set_up:
        items.append(Item("Copy the game so far (UHP)", lambda: _copy(app, "game.uhp", export(record, "uhp"))))
        items.append(Item("Save the game so far (PGN)", saving("game.pgn", partial(export, record, "pgn"))))
    return items
