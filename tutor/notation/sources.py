"""From whatever the user gave to records: telling a file from a text, and one format from another."""

from __future__ import annotations

import os.path
import re
from dataclasses import dataclass, replace
from pathlib import Path

from tutor.errors import TutorError
from tutor.notation import lines, pgn, sgf
from tutor.notation.record import Entry, Record, check_games
from tutor.notation.text import check_size, read_file, tidy

SUFFIXES = (".pgn", ".sgf", ".uhp", ".txt", ".hop", ".yaml", ".yml", ".zip")  # what is looked for in a folder
_FILE_NAME = re.compile(r"[^;\n]*\.[A-Za-z]{2,5}|([~.]*|[A-Za-z]:)[/\\][^;\n]*")
_YAML_KEY = re.compile(r"""^[ {]*+["']?[A-Za-z][\w -]{0,30}["']?:(\s|$)""", re.MULTILINE)


@dataclass(frozen=True)
class Source:
    """The games of a text or a file. Each is replayed only when it is asked for. Errors name the file."""

    entries: list[Entry]
    path: Path | None = None

    @classmethod
    def from_text(cls, text: str, path: Path | None = None) -> Source:
        """The format is told from the content."""
        try:
            check_size(len(text))
            entries = _split(tidy(text))
            check_games(len(entries))
            if not entries:
                raise TutorError("There is nothing here to read. 'Base' is the empty table.")
        except TutorError as error:
            raise TutorError(f"{path}: {error}" if path else str(error)) from None
        return cls(entries, path)

    @classmethod
    def from_path(cls, path: Path) -> Source:
        return cls.from_text(read_file(path), path)

    @classmethod
    def from_either(cls, given: str) -> Source:
        """A text, or the name of a file, perhaps in the quotes that dropping it on a terminal adds."""
        name = given.strip()[:5000]
        for spelling in (given, name.strip("'\""), name.replace("\\ ", " ")):
            if len(spelling) < 5000 and os.path.exists(path := os.path.expanduser(spelling)):
                return cls.from_path(Path(path))
        is_name = _FILE_NAME.fullmatch(name) and not lines.is_link(name)
        return cls.from_path(Path(name)) if is_name else cls.from_text(given)

    def record(self, number: int | None = None, *, queen_first: bool = False) -> Record:
        """A game, counted from 1. With no number it is the first, with a note if there are more."""
        count = len(self.entries)
        place = ", ".join(filter(None, [str(self.path or ""), f"game {number or 1}" * (count > 1)]))
        if number is not None and not 1 <= number <= count:
            raise TutorError(f"There is no game {number}: choose from 1 to {count}.")
        try:
            record = self.entries[(number or 1) - 1].read(queen_first)
        except TutorError as error:
            raise TutorError(f"{place}: {error}" if place else str(error)) from None
        if number is None and count > 1:
            record = record.noting(f"This is the first of {count} games. --game N picks another.")
        return replace(record, place=place)


def _split(text: str) -> list[Entry]:
    if sgf.is_sgf(text):
        return sgf.split_sgf(text)
    if pgn.is_pgn(text):
        return pgn.split_pgn(text)
    if _YAML_KEY.search(text[:5000]):
        from tutor.notation.yamlposition import parse_yaml_position  # PyYAML is slow to import

        return [Entry("", lambda queen_first: parse_yaml_position(text, queen_first=queen_first))]
    return lines.split_lines(text)
