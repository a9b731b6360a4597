"""Working through many game files. One bad file does not stop the rest."""

from __future__ import annotations

import os.path
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

from tutor.cli.positions import source_of
from tutor.errors import TutorError
from tutor.notation.record import Record
from tutor.notation.sources import SUFFIXES, Source
from tutor.notation.text import files_under

_LONG_RUN = 30  # items
_T = TypeVar("_T")


class Found(NamedTuple):
    file: str
    number: int
    record: Record


def with_bar(items: Iterable[_T], total: int, words: str, *, always: bool = False) -> Iterator[_T]:
    """Show a progress bar on a terminal's standard error, if the run is long."""
    if not sys.stderr.isatty() or (total < _LONG_RUN and not always):
        yield from items
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True, soft_wrap=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        yield from bar.track(items, total, description=words)


class Batch:
    def __init__(self, names: list[str], *, queen_first: bool) -> None:
        self._names, self._queen_first = names, queen_first
        self.failures = 0

    def complain(self, error: TutorError) -> None:
        self.failures += 1
        print(f"hive-tutor: {error}", file=sys.stderr)

    def games(self, words: str) -> Iterator[Found]:
        files = [file for name in self._names for file in self._files(name)]
        for name in with_bar(files, len(files), words):
            try:
                source = source_of(name) if name == "-" else Source.from_path(Path(name))
            except TutorError as error:
                self.complain(error)
                continue
            numbers = range(1, len(source.entries) + 1)
            for number in numbers if len(files) >= _LONG_RUN else with_bar(numbers, len(numbers), words):
                try:
                    record = source.record(number, queen_first=self._queen_first)
                except TutorError as error:
                    self.complain(error)
                else:
                    yield Found(name, number, record)

    def _files(self, name: str) -> list[str]:
        if not os.path.isdir(name):
            return [name]
        known = self.failures
        found = files_under(Path(name), SUFFIXES, lambda folder, why: self.complain(TutorError(f"{folder}: {why}")))
        files = list(map(str, found))
        if not files and self.failures == known:
            self.complain(TutorError(f"{name}: this folder holds no game files ({', '.join(SUFFIXES)})."))
        return files
