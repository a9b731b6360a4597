"""Opening a file, or pasted text."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tutor.activities import places
from tutor.activities.context import Context
from tutor.activities.effects import Effect, Go, Leave, Outbox, ReadFiles
from tutor.activities.events import Chose, Event, Failed, Found, Typed, Uploaded
from tutor.activities.panel import Option, Panel
from tutor.activities.view import Entry, Focus, Layout, Role, Text, View
from tutor.errors import TutorError, printable
from tutor.notation.sources import SUFFIXES, Source
from tutor.notation.text import listing

_MOST_LISTED = 1000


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


class Opening:
    def __init__(self, context: Context, _: places.Menu) -> None:
        self._context, self._out, self._error = context, Outbox(), ""
        self._folder: _Folder | None = None
        self._source: Source | None = None  # one of several games, while the learner chooses
        self._focus = Focus.ENTRY
        if not context.in_browser:
            self._open(".")

    def _open(self, given: str) -> None:
        self._error = ""
        if self._context.in_browser:
            self._take(partial(Source.from_text, given))
        else:
            self._out.ask(ReadFiles(partial(_read, given)))

    def _take(self, read: Callable[[], Source]) -> None:
        try:
            source = read()
        except TutorError as error:
            self._error = str(error)
        else:
            self._source, self._error = source, ""
            if len(source.entries) == 1:
                self._open_game(source, 1)

    def _open_game(self, source: Source, number: int) -> None:
        self._source = None
        try:
            record = source.record(number, queen_first=self._context.queen_first)
            if record.damage and not record.game.ply:
                raise TutorError(record.damage)
        except TutorError as error:
            self._error = str(error)
        else:
            self._out.ask(Go(places.board(record), instead=True))

    def _games(self, source: Source) -> Panel:
        options = [
            Option(f"game-{number}", printable(f"{number}. {entry.title}"), partial(self._open_game, source, number))
            for number, entry in enumerate(source.entries[:_MOST_LISTED], 1)
        ]
        if len(options) < len(source.entries):
            options.append(Option("", "For a later one, use: hive-tutor open FILE --game N"))
        return Panel("Which game?", (), options, {"back": partial(setattr, self, "_source", None)})

    def _panel(self) -> Panel:
        if self._source:
            return self._games(self._source)
        asking = self._out.asking
        options = [Option("editor", "Set up a position by hand", asking(Go(places.Editor(), instead=True)))]
        if last := self._context.last_review:
            options.append(Option("last", f"Back to the last game, at ply {last.ply}", asking(Go(last, instead=True))))
        if self._folder:
            path, names = self._folder
            options.append(Option("", printable(f"In {path}")))
            for is_file, name in [(False, ".."), *names]:
                label = printable(name if is_file else f"{name}/")
                options.append(Option(f"in-{path / name}", label, partial(self._open, str(path / name))))
        how = "choose a file" if self._context.in_browser else "type a file's name. Or choose below"
        return Panel(
            f"Paste a game, a link or a position, or {how}.",
            [Text(self._error, Role.WRONG)],
            options,
            {"back": asking(Leave())},
            entry=Entry("UHP, PGN, Boardspace SGF, a hivegame.com analysis link, HOP or YAML", takes_paste_whole=True),
            focus=self._focus,
        )

    def handle(self, event: Event) -> list[Effect]:
        match event:
            case Typed(text):
                self._open(text)
            case Found(_Folder() as folder):
                self._folder, self._focus = folder, Focus.CHOICES if self._folder else Focus.ENTRY
            case Found(Source() as source):
                self._take(lambda: source)
            case Uploaded(name, data):
                self._take(partial(Source.from_bytes, data, Path(printable(name[:100]).replace("/", " "))))
            case Failed(error):
                self._error = str(error)
            case Chose(name):
                self._panel().run(name)
        return self._out.take()

    def view(self) -> View:
        return self._panel().view(Layout.DIALOG)
