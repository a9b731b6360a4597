"""The dialog that asks where to save something."""

import os.path
from functools import partial
from pathlib import Path

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Leave, Notify, Outbox, SaveFile
from tutor.activities.core.events import Chose, Event, Failed, Found, Typed, Typing
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Entry, Focus, Layout, Role, Text, View
from tutor.errors import TutorError, printable_words
from tutor.language.message import Message
from tutor.notation.saving import AlreadyThereError


class SaveAs:
    """An entry for a file's name. A file that is there already is replaced only if the learner then says so."""

    def __init__(self, _: Context, place: places.SaveAs) -> None:
        self._place = place
        self._out = Outbox()
        self._name = place.name
        self._error: TutorError | None = None

    def handle(self, event: Event) -> list[Effect]:
        """Take an event. `Found` and `Failed` say how the saving went."""
        match event:
            case Typing(text) if text != self._name:
                self._rename(text)
            case Typed(text):
                self._rename(text)
                self._save()
            case Found(path):
                self._out.ask(Notify(Message("save-dialog-saved", path=str(path)), is_warning=False), Leave())
            case Failed(error):
                self._error = error
            case Chose(name):
                self._panel().run(name)
        return self._out.take()

    def view(self) -> View:
        """Return the dialog, with the reason if the last try failed."""
        return self._panel().view(Layout.DIALOG)

    def _rename(self, name: str) -> None:
        self._name = name
        self._error = None

    def _save(self, *, overwrite: bool = False) -> None:
        """Ask for the file to be written. A name with no suffix gets that of the name which was suggested."""
        name = os.path.expanduser(self._name.strip())
        if os.path.basename(name) and not _suffix(name):
            name += _suffix(self._place.name)
        self._out.ask(SaveFile(Path(name), self._place.content, overwrite))

    def _panel(self) -> Panel:
        panel = Panel(
            Message("save-dialog-heading"),
            [Text(printable_words(self._error.words), Role.WRONG)] if self._error else [],
            [Option("save", Message("save-dialog-save"), self._save)],
            {"back": self._out.asking(Leave())},
            entry=Entry("", self._place.name),
            focus=Focus.ENTRY,
        )
        if isinstance(self._error, AlreadyThereError):
            panel.options = [
                Option("rename", Message("save-dialog-rename"), partial(self._rename, self._name)),
                Option("replace", Message("save-dialog-replace"), partial(self._save, overwrite=True)),
            ]
            panel.focus = Focus.CHOICES
        return panel


def _suffix(name: str) -> str:
    return os.path.splitext(name)[1]
