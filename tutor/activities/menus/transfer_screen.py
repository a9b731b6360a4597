"""The screen on which a browser exports progress, imports it, and brings back what an import replaced."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from tutor.activities.core.background import Background
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Leave, Outbox, ReplaceProgress
from tutor.activities.core.events import Chose, Event, Failed, Found, GaveProgress, Shown
from tutor.activities.core.panel import Option, Panel, giving
from tutor.activities.core.places import Menu
from tutor.activities.core.view import Layout, Role, Shape, Text, View
from tutor.activities.menus.exporting import export, put_off_reminder
from tutor.activities.menus.import_reading import Holdings, ReadFile, holdings_of, read_file
from tutor.activities.play.kept_titles import date_words
from tutor.errors import TutorError, excerpt, printable
from tutor.language.message import Message, Words
from tutor.progress.storage.replaced import ReplacedCopy
from tutor.progress.storage.transfer import FILE_TOO_LARGE
from tutor.progress.summary.shares import lessons_finished

_LONGEST_NAME = 80


class _Offer(NamedTuple):
    """A sound file, while the learner decides whether it is to replace their progress."""

    name: str
    file: ReadFile
    copy_at: int | None  # If the file is one that an import replaced, this is its time.


class TransferScreen:
    """Nothing is changed until the learner has seen what a file holds beside what is here, and has agreed."""

    def __init__(self, context: Context, _: Menu) -> None:
        self._context = context
        self._progress = context.progress
        self._out = Outbox()
        self._reading = Background(self._out)
        self._offer: _Offer | None = None
        self._outcome: Text | None = None  # This says how the last import went.
        self._exports = 0

    def handle(self, event: Event) -> list[Effect]:
        """Take an event."""
        match event:
            case Found() | Failed() | Shown() if self._reading.is_busy:
                self._reading.handle(event)
            case GaveProgress(name, data) if not self._context.is_in_class:
                self._read(printable(excerpt(name, _LONGEST_NAME)), data)
            case Found(ReplaceProgress()):
                self._outcome = Text(Message("transfer-imported"), Role.RIGHT)
                self._out.ask(*put_off_reminder(self._context))
            case Failed(error):
                self._refuse(error)
            case Chose(name):
                self._panel().run(name)
        return self._out.take()

    def view(self) -> View:
        """Return the choices, or the question while a file waits for an answer."""
        return self._panel().view(Layout.MENU)

    def _export(self) -> None:
        self._exports += 1
        self._outcome = None
        self._out.ask(*export(self._context))

    def _read(self, name: str, data: bytes | None, copy_at: int | None = None) -> None:
        self._reading.cancel()
        self._offer = None
        self._outcome = None
        if data is None:
            self._refuse(TutorError(FILE_TOO_LARGE, name))
            return

        def offer(file: ReadFile) -> None:
            self._offer = _Offer(name, file, copy_at)

        self._reading.start(Message("transfer-reading"), partial(read_file, name, data), offer, self._refuse)

    def _read_copy(self, copy: ReplacedCopy) -> None:
        try:
            name, data = self._progress.replaced_copy(copy.at)
        except TutorError as error:
            self._refuse(error)
        else:
            self._read(name, data, copy.at)

    def _refuse(self, error: TutorError) -> None:
        self._outcome = Text(Message("transfer-refused", error=error.words), Role.WRONG)

    def _accept(self, offer: _Offer) -> None:
        self._offer = None
        self._out.ask(ReplaceProgress(offer.file.data, offer.copy_at))

    def _decline(self) -> None:
        self._offer = None

    def _panel(self) -> Panel:
        if self._offer:
            return self._question(self._offer)
        context = self._context
        # Each export has an id of its own, so that a double tap makes one file.
        export_id = f"export-{self._exports}" if self._exports else "export"
        options = [Option(export_id, Message("transfer-export"), self._export)]
        if not context.is_in_class:
            options.append(Option("import", Message("transfer-import"), giving(None), shape=Shape.PROGRESS_FILE))
            options += self._copy_rows()
        news = Text(self._reading.words, Role.QUIET) if self._reading.is_busy else self._outcome
        text = [news or Text(Message("transfer-about"))]
        heading = Message("transfer-title", can_import=not context.is_in_class)
        return Panel(heading, text, options, {"back": self._out.asking(Leave())})

    def _copy_rows(self) -> list[Option]:
        rows = []
        for copy in self._progress.replaced_copies():
            label = Message("transfer-copy", date=self._date(copy.at))
            note: Words = "" if copy.answers is None else Message("transfer-copy-answers", answers=copy.answers)
            rows.append(Option(f"copy-{copy.at}", label, partial(self._read_copy, copy), note=note))
        return [Option("", Message("transfer-copies")), *rows] if rows else []

    def _question(self, offer: _Offer) -> Panel:
        is_copy = offer.copy_at is not None
        source = Message("transfer-in-copy") if is_copy else Message("transfer-in-file", name=offer.name)
        text = [
            Text(source, Role.TITLE),
            Text(self._summary(offer.file.holdings)),
            Text(Message("transfer-here"), Role.TITLE),
            Text(self._summary(holdings_of(self._progress))),
            Text(Message("transfer-what-happens"), Role.QUIET),
        ]
        options = [
            Option("decline", Message("transfer-decline"), self._decline),
            Option("replace", Message("transfer-replace", is_copy=is_copy), partial(self._accept, offer)),
        ]
        return Panel(Message("transfer-question"), text, options, {"back": self._decline})

    def _summary(self, holdings: Holdings) -> Message:
        return Message(
            "transfer-holdings",
            lessons=lessons_finished(self._context.course, holdings.done).done,
            answers=holdings.answers,
            games=holdings.games,
            is_used=bool(holdings.last_used),
            date=self._date(holdings.last_used),
        )

    def _date(self, at: float) -> Message:
        return date_words(at, self._progress.clock())
