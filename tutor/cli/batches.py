"""Working through many game files. One bad file does not stop the rest."""

from __future__ import annotations

import os.path
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from tutor.cli.cores import on_all_cores
from tutor.cli.positions import read_piped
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


class _Part(NamedTuple):
    name: str
    piped: bytes | TutorError  # what standard input held, if that is the name
    numbers: range | None  # of its games; None for all


def _piped() -> bytes | TutorError:
    try:
        return read_piped()
    except TutorError as error:
        return error


@lru_cache(maxsize=1)
def _source(name: str, piped: bytes | TutorError) -> Source:
    if isinstance(piped, TutorError):
        raise piped
    return Source.from_bytes(piped) if name == "-" else Source.from_path(Path(name))


def _parts(name: str, piped: bytes | TutorError, *, is_whole: bool) -> list[_Part]:
    """A file of many games is shared out. One that cannot be read is left to say so in its turn."""
    piped = piped if name == "-" else b""
    if not is_whole and (name == "-" or os.path.isfile(name)):  # a pipe with a name can be read only once
        with suppress(TutorError):
            count = len(_source(name, piped).entries)
            size = 1 if name != "-" else max(count // 16, 1)
            return [_Part(name, piped, range(at + 1, min(at + size, count) + 1)) for at in range(0, count, size)]
    return [_Part(name, piped, None)]


def _work_on(work: Callable[[Found], _T], queen_first: bool, part: _Part) -> list[_T | TutorError]:
    try:
        source = _source(part.name, part.piped)
    except TutorError as error:
        return [error]
    outcomes: list[_T | TutorError] = []
    for number in part.numbers or range(1, len(source.entries) + 1):
        try:
            outcomes.append(work(Found(part.name, number, source.record(number, queen_first=queen_first))))
        except TutorError as error:
            outcomes.append(error)
    return outcomes


def _same(found: Found) -> Found:
    return found


class Batch:
    def __init__(self, names: list[str], *, queen_first: bool) -> None:
        self._names, self._queen_first = names, queen_first
        self.failures = 0

    def complain(self, error: TutorError) -> None:
        self.failures += 1
        print(f"hive-tutor: {error}", file=sys.stderr)

    def games(self, words: str) -> Iterator[Found]:
        return self.work_on(_same, words, fewest=sys.maxsize)

    def work_on(self, work: Callable[[Found], _T], words: str, *, fewest: int) -> Iterator[_T]:
        """Each game's outcome, in order. Other processes read the games too, since that is most of the work."""
        files = [file for name in self._names for file in self._files(name)]
        _source.cache_clear()
        piped = _piped() if "-" in files else b""
        parts = [part for name in files for part in _parts(name, piped, is_whole=len(files) >= _LONG_RUN)]
        outcomes = on_all_cores(partial(_work_on, work, self._queen_first), parts, fewest=fewest)
        for some in with_bar(outcomes, len(parts), words):
            for outcome in some:
                if isinstance(outcome, TutorError):
                    self.complain(outcome)
                else:
                    yield outcome

    def _files(self, name: str) -> list[str]:
        if not os.path.isdir(name):
            return [name]
        known = self.failures
        found = files_under(Path(name), SUFFIXES, lambda folder, why: self.complain(TutorError(f"{folder}: {why}")))
        files = list(map(str, found))
        if not files and self.failures == known:
            self.complain(TutorError(f"{name}: this folder holds no game files ({', '.join(SUFFIXES)})."))
        return files
