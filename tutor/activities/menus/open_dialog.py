"""The dialog that opens a game or a position, from a file or from pasted text."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from tutor.activities.core import places
from tutor.activities.core.background import Background
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Go, Leave, Outbox, ReadFiles
from tutor.activities.core.events import Chose, Event, Failed, Found, Shown, Typed, Uploaded
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Entry, Focus, Layout, Role, Text, View
from tutor.activities.menus.game_reading import Folder, GameChoice, game_in, read_from_browser, read_locally
from tutor.errors import TutorError, printable, printable_words
from tutor.language.message import Message
from tutor.notation.sources import Source
from tutor.rules.game import move_number

_Given = Source | Typed | Uploaded  # This is a source that was read on this machine, or what a browser sent.


class _SeveralGames(NamedTuple):
    """What was given, while the learner chooses one of its games."""

    given: _Given
    choice: GameChoice


class OpenDialog:
    """The screen that asks for a game. What a browser sends is read as a search, since a server has others to serve."""

    def __init__(self, context: Context, _: places.Menu) -> None:
        self._context = context
        self._out = Outbox()
        self._reading = Background(self._out)
        self._error: TutorError | None = None
        self._folder: Folder | None = None
        self._several: _SeveralGames | None = None
        self._focus = Focus.ENTRY
        if not context.in_browser:
            self._open_locally(".")

    def handle(self, event: Event) -> list[Effect]:
        """Take an event. A browser's text is never taken for the name of a file on this machine."""
        match event:
            case Found() | Failed() | Shown() if self._reading.is_busy:
                self._reading.handle(event)
            case Typed(text) if not self._context.in_browser:
                self._open_locally(text)
            case Typed() | Uploaded():
                self._open(event)
            case Found(Folder() as folder):
                self._show_folder(folder)
            case Found(Source() as source):
                self._open(source)
            case Failed(error):
                self._refuse(error)
            case Chose(name):
                self._panel().run(name)
        return self._out.take()

    def view(self) -> View:
        """Return the dialog that asks for a game, or the list of games while one is being chosen."""
        return self._panel().view(Layout.DIALOG)

    def _open_locally(self, given: str) -> None:
        """Open a file, a folder or a text on the learner's own machine."""
        self._error = None
        self._out.ask(ReadFiles(partial(read_locally, given)))

    def _open(self, given: _Given, number: int | None = None) -> None:
        """Open the game with this number. With no number, open the only game or ask which."""
        self._error = None
        self._several = None
        queen_first = self._context.queen_first
        if not isinstance(given, Source):
            job = partial(read_from_browser, given, number, queen_first)
            self._reading.start(Message("open-reading"), job, partial(self._show, given), self._refuse)
            return
        try:
            self._show(given, game_in(given, number, queen_first))
        except TutorError as error:
            self._refuse(error)

    def _show(self, given: _Given, result: places.Place | GameChoice) -> None:
        if isinstance(result, GameChoice):
            self._several = _SeveralGames(given, result)
        else:
            self._out.ask(Go(result, instead=True))

    def _show_folder(self, folder: Folder) -> None:
        """List a folder. The keys go to the list only once the learner has left the first folder."""
        self._focus = Focus.CHOICES if self._folder else Focus.ENTRY
        self._folder = folder

    def _refuse(self, error: TutorError) -> None:
        self._error = error

    def _stop_choosing(self) -> None:
        self._several = None

    def _panel(self) -> Panel:
        if self._several:
            return self._games_panel(self._several)
        asking = self._out.asking
        options = [Option("editor", Message("open-editor"), asking(Go(places.Editor(), instead=True)))]
        if last := self._context.last_review:
            label = Message("open-last-review", number=max(move_number(last.ply or 0), 1))
            options.append(Option("last", label, asking(Go(last, instead=True))))
        if self._folder:
            options += self._folder_rows(self._folder)
        return Panel(
            Message("open-heading", in_browser=self._context.in_browser),
            self._text(),
            options,
            {"back": asking(Leave())},
            entry=Entry(Message("open-placeholder"), takes_paste_whole=True),
            focus=self._focus,
        )

    def _text(self) -> list[Text]:
        if self._reading.is_busy:
            return [Text(self._reading.words, Role.QUIET)]
        return [Text(printable_words(self._error.words), Role.WRONG)] if self._error else []

    def _folder_rows(self, folder: Folder) -> list[Option]:
        rows = [Option("", Message("open-folder", path=printable(str(folder.path))))]
        for is_file, name in [(False, ".."), *folder.names]:
            path = str(folder.path / name)
            label = printable(name if is_file else f"{name}/")
            rows.append(Option(f"in-{path}", label, partial(self._open_locally, path)))
        return rows

    def _games_panel(self, several: _SeveralGames) -> Panel:
        options = []
        for number, title in enumerate(several.choice.titles, 1):
            label = Message("open-game-row", number=number, title=title)
            options.append(Option(f"game-{number}", label, partial(self._open, several.given, number)))
        if len(options) < several.choice.total:
            options.append(Option("", Message("open-later-games")))
        return Panel(Message("open-which-game"), options=options, commands={"back": self._stop_choosing})
