"""Asking where to save something."""

import os.path
from functools import partial
from pathlib import Path

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Leave, Notify, Outbox, SaveFile
from tutor.activities.core.events import Chose, Event, Failed, Found, Typed, Typing
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Entry, Focus, Layout, Role, Text, View
from tutor.errors import TutorError
from tutor.notation.saving import AlreadyThereError


class SaveAs:
    def __init__(self, context: Context, place: places.SaveAs) -> None:
        self._place, self._name, self._out = place, place.name, Outbox()
        self._error: TutorError | None = None

    def _rename(self, name: str) -> None:
        self._name, self._error = name, None

    def _save(self, *, overwrite: bool = False) -> None:
        name = os.path.expanduser(self._name.strip())
        ending = (
            "" if os.path.splitext(name)[1] or not os.path.basename(name) else os.path.splitext(self._place.name)[1]
        )
        self._out.ask(SaveFile(Path(name + ending), self._place.content, overwrite))

    def _panel(self) -> Panel:
        panel = Panel(
            "Save as", [Text(str(self._error or ""), Role.WRONG)], [Option("save", "Save (Enter)", self._save)]
        )
        panel.commands, panel.entry, panel.focus = (
            {"back": self._out.asking(Leave())},
            Entry("", self._place.name),
            Focus.ENTRY,
        )
        if isinstance(self._error, AlreadyThereError):
            another = Option("rename", "Choose another name", partial(self._rename, self._name))
            panel.options, panel.focus = (
                [another, Option("replace", "Replace it", partial(self._save, overwrite=True))],
                Focus.CHOICES,
            )
        return panel

    def handle(self, event: Event) -> list[Effect]:
        match event:
            case Typing(text) if text != self._name:
                self._rename(text)
            case Typed(text):
                self._rename(text)
                self._save()
            case Found(path):
                self._out.ask(Notify(f"Saved {path}", is_warning=False), Leave())
            case Failed(error):
                self._error = error
            case Chose(name):
                self._panel().run(name)
        return self._out.take()

    def view(self) -> View:
        return self._panel().view(Layout.DIALOG)
