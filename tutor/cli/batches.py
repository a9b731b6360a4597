"""A batch works through many game files. One bad file does not stop the rest."""

from __future__ import annotations

import os.path
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from tutor.cli.cores import on_all_cores
from tutor.cli.languages import complain
from tutor.cli.positions import STANDARD_INPUT, read_piped
from tutor.cli.progress_bar import with_bar
from tutor.errors import TutorError
from tutor.language.formatter import Language
from tutor.language.message import Message, Words
from tutor.notation.record import Record
from tutor.notation.sources import SUFFIXES, Source
from tutor.notation.text import files_under

_MANY_FILES = 30  # With this many files there is work enough to share out, and none is split.
_PIPED_PARTS = 16  # Each part of standard input carries a copy of all of it, so there are only about this many.
_Outcome = TypeVar("_Outcome")


class FiledGame(NamedTuple):
    """A filed game is a record, with where it was read from."""

    file: str
    number: int  # This counts the file's games from 1.
    record: Record


class Batch:
    """A batch is the games of some files and folders. It reports and counts whatever cannot be read."""

    def __init__(self, names: list[str], language: Language, *, queen_first: bool) -> None:
        self._names = names
        self._language = language
        self._queen_first = queen_first
        self.failures = 0

    def fail(self, error: TutorError) -> None:
        """Report a failure, and count it."""
        self.failures += 1
        complain(error.words, self._language)

    def games(self, description: Words) -> Iterator[FiledGame]:
        """Yield each game in order, reading them all in this process."""
        return self.work_on(lambda game: game, description, fewest=sys.maxsize)

    def work_on(self, work: Callable[[FiledGame], _Outcome], description: Words, *, fewest: int) -> Iterator[_Outcome]:
        """Yield the outcome of some work on each game, in order. `description` stands beside the progress bar.

        From `fewest` parts up, other processes share the work. They read the games too, since that is most of it.
        """
        files = [file for name in self._names for file in self._files(name)]
        _source.cache_clear()
        wholes = _wholes(files)
        parts = wholes if len(files) >= _MANY_FILES else [part for whole in wholes for part in _split(whole)]
        outcomes_by_part = on_all_cores(partial(_work_on, work, self._queen_first), parts, fewest=fewest)
        for outcomes in with_bar(outcomes_by_part, len(parts), self._language.text(description)):
            for outcome in outcomes:
                if isinstance(outcome, TutorError):
                    self.fail(outcome)
                else:
                    yield outcome

    def _files(self, name: str) -> list[str]:
        """Return the game files in a folder, or the name itself if it is no folder."""
        if not os.path.isdir(name):
            return [name]
        earlier_failures = self.failures
        paths = files_under(Path(name), SUFFIXES, lambda folder, reason: self.fail(TutorError(reason, folder)))
        if not paths and self.failures == earlier_failures:
            self.fail(TutorError(Message("printed-no-game-files", endings=SUFFIXES), name))
        return list(map(str, paths))


class _Part(NamedTuple):
    """A part is some of one file's games, which one process works on."""

    name: str
    piped: bytes | TutorError = b""  # For standard input, this is what it held or why it could not be read.
    numbers: range | None = None  # None stands for all the games.


def _wholes(files: list[str]) -> list[_Part]:
    """Return a part for each file. Standard input is read here, since no other process can read it."""
    piped: bytes | TutorError = b""
    if STANDARD_INPUT in files:
        try:
            piped = read_piped()
        except TutorError as error:
            piped = error
    return [_Part(name, piped) if name == STANDARD_INPUT else _Part(name) for name in files]


def _split(whole: _Part) -> list[_Part]:
    """Return a file's games in several parts. A file that cannot be read is left whole, to say so in its turn."""
    is_piped = whole.name == STANDARD_INPUT
    if is_piped or os.path.isfile(whole.name):  # A pipe with a name can be read only once.
        with suppress(TutorError):
            count = len(_source(whole.name, whole.piped).entries)
            numbers = range(1, count + 1)
            size = max(count // _PIPED_PARTS, 1) if is_piped else 1
            return [whole._replace(numbers=numbers[start : start + size]) for start in range(0, count, size)]
    return [whole]


@lru_cache(maxsize=1)
def _source(name: str, piped: bytes | TutorError) -> Source:
    if isinstance(piped, TutorError):
        raise piped
    return Source.from_bytes(piped) if name == STANDARD_INPUT else Source.from_path(Path(name))


def _work_on(work: Callable[[FiledGame], _Outcome], queen_first: bool, part: _Part) -> list[_Outcome | TutorError]:
    """Return the outcome for each game of a part, or the error that stands in its place."""
    try:
        source = _source(part.name, part.piped)
    except TutorError as error:
        return [error]
    outcomes: list[_Outcome | TutorError] = []
    for number in part.numbers or range(1, len(source.entries) + 1):
        try:
            outcomes.append(work(FiledGame(part.name, number, source.record(number, queen_first=queen_first))))
        except TutorError as error:
            outcomes.append(error)
    return outcomes
