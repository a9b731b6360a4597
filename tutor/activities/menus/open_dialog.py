"""Opening a file, or pasted text."""

from __future__ import annotations

import os
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tutor.activities.core import places
from tutor.activities.core.background import Background
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Go, Leave, Outbox, ReadFiles
from tutor.activities.core.events import Chose, Event, Failed, Found, Shown, Typed, Uploaded
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Entry, Focus, Layout, Role, Text, View
from tutor.errors import TutorError, printable
from tutor.explainer.review import plies_of
from tutor.notation.formats.yaml_position import format_yaml_game
from tutor.notation.sources import SUFFIXES, Source
from tutor.notation.text import listing
from tutor.search.budget import Budget

_MOST_LISTED = 1000
_LONGEST_TITLE = 200


class _Folder(NamedTuple):
    path: Path
    names: list[tuple[bool, str]]  # each with whether it is a file


def _read(given: str) -> _Folder | Source:
    if not os.path.isdir(folder := os.path.expanduser(given.strip() or ".")):
        return Source.from_either(given)
    path = Path(os.path.realpath(folder))
    try:
        return _Folder(path, listing(path, SUFFIXES)[:_MOST_LISTED])
    except OSError as error:
        raise TutorError(f"{error.strerror}.", path) from None


class _Games(NamedTuple):
    """The games of a source that holds several, as they are offered."""

    titles: list[str]  # of as many as are listed
    total: int


def _games_in(source: Source) -> _Games:
    titles = [entry.title[:_LONGEST_TITLE] for entry in source.entries[:_MOST_LISTED]]
    return _Games(titles, len(source.entries))


def _game_in(source: Source, number: int | None, queen_first: bool) -> places.Place | _Games:
    """Where the game with this number opens. With no number it is the only game, or else the games to choose from."""
    if number is None and len(source.entries) != 1:
        return _games_in(source)
    record = source.record(number or 1, queen_first=queen_first)
    if record.damage and not record.game.ply:
        raise TutorError(record.damage)
    place = places.board(record)
    if isinstance(place, places.Review):
        return replace(place, plies=plies_of(record), moves=format_yaml_game(record.game))
    return place


def _parse(given: Typed | Uploaded, number: int | None, queen_first: bool, budget: Budget) -> places.Place | _Games:
    """The job that reads what a browser sent. The parsed source may be huge, and so is never given back."""
    if isinstance(given, Typed):
        source = Source.from_text(given.text)
    else:
        name = Path(printable(given.name[:100]).replace("/", " "))
        source = Source.from_bytes(given.data, name, check=budget.check)
    budget.check()
    return _game_in(source, number, queen_first)


class Opening:
    """The screen that asks for a game. What a browser sends is read as a search, since a server has others to serve."""

    def __init__(self, context: Context, _: places.Menu) -> None:
        self._context = context
        self._out = Outbox()
        self._reading = Background(self._out)
        self._error = ""
        self._folder: _Folder | None = None
        self._choice: tuple[Source | Typed | Uploaded, _Games] | None = None  # while the learner chooses a game
        self._focus = Focus.ENTRY
        if not context.in_browser:
            self._open_here(".")

    def _open_here(self, given: str) -> None:
        """Open a file, a folder or a text on the learner's own machine."""
        self._error = ""
        self._out.ask(ReadFiles(partial(_read, given)))

    def _open(self, given: Source | Typed | Uploaded, number: int | None = None) -> None:
        self._error = ""
        self._choice = None
        queen_first = self._context.queen_first
        if not isinstance(given, Source):
            job = partial(_parse, given, number, queen_first)
            self._reading.start("Reading…", job, partial(self._show, given), self._refuse)
            return
        try:
            self._show(given, _game_in(given, number, queen_first))
        except TutorError as error:
            self._refuse(error)

    def _show(self, given: Source | Typed | Uploaded, found: places.Place | _Games) -> None:
        if isinstance(found, _Games):
            self._choice = given, found
        else:
            self._out.ask(Go(found, instead=True))

    def _refuse(self, error: TutorError) -> None:
        self._error = str(error)

    def _games_panel(self, given: Source | Typed | Uploaded, games: _Games) -> Panel:
        options = [
            Option(f"game-{number}", printable(f"{number}. {title}"), partial(self._open, given, number))
            for number, title in enumerate(games.titles, 1)
        ]
        if len(options) < games.total:
            options.append(Option("", "For a later one, use: hive-tutor open FILE --game N"))
        return Panel("Which game?", (), options, {"back": partial(setattr, self, "_choice", None)})

    def _panel(self) -> Panel:
        if self._choice:
            return self._games_panel(*self._choice)
        asking = self._out.asking
        options = [Option("editor", "Set up a position by hand", asking(Go(places.Editor(), instead=True)))]
        if last := self._context.last_review:
            options.append(Option("last", f"Back to the last game, at ply {last.ply}", asking(Go(last, instead=True))))
        if self._folder:
            path, names = self._folder
            options.append(Option("", printable(f"In {path}")))
            for is_file, name in [(False, ".."), *names]:
                label = printable(name if is_file else f"{name}/")
                options.append(Option(f"in-{path / name}", label, partial(self._open_here, str(path / name))))
        how = "choose a file" if self._context.in_browser else "type a file's name. Or choose below"
        return Panel(
            f"Paste a game, a link or a position, or {how}.",
            [Text(self._reading.words, Role.QUIET) if self._reading.is_busy else Text(self._error, Role.WRONG)],
            options,
            {"back": asking(Leave())},
            entry=Entry("UHP, PGN, Boardspace SGF, a hivegame.com analysis link, HOP or YAML", takes_paste_whole=True),
            focus=self._focus,
        )

    def handle(self, event: Event) -> list[Effect]:
        match event:
            case Found() | Failed() | Shown() if self._reading.is_busy:
                self._reading.handle(event)
            case Typed(text) if not self._context.in_browser:
                self._open_here(text)
            case Typed() | Uploaded():
                self._open(event)
            case Found(_Folder() as folder):
                self._folder, self._focus = folder, Focus.CHOICES if self._folder else Focus.ENTRY
            case Found(Source() as source):
                self._open(source)
            case Failed(error):
                self._refuse(error)
            case Chose(name):
                self._panel().run(name)
        return self._out.take()

    def view(self) -> View:
        return self._panel().view(Layout.DIALOG)
