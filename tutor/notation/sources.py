"""From whatever the user gave to records: telling a file from a text, and one format from another."""

from __future__ import annotations

import os.path
import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from tutor.errors import TutorError, naming, nearest_word, printable
from tutor.notation.formats import sgf
from tutor.notation.pasted.games import split_pasted
from tutor.notation.pasted.wrappers import has_link, unquoted
from tutor.notation.record import GameEntry, Record, check_games
from tutor.notation.text import check_size, decode, read_bytes, tidy

SUFFIXES = (".pgn", ".sgf", ".uhp", ".txt", ".hop", ".yaml", ".yml", ".zip")  # what is looked for in a folder
_FILE_NAME = re.compile(r"[^;\n]*\.[A-Za-z]{2,5}|([~.]*+|[A-Za-z]:)[/\\][^;\n]*")
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_JSON = re.compile(r'\s*+\[?\s*+\{\s*+"(?!(?:board|moves|game|turn|stacks)")[^"\n]{1,60}+"\s*+:(?! ?[0-9])')
_YAML_SURE = re.compile(
    r"""(?im)^[ {]*+["']?(?:(?:board|stacks|pages|puzzles)["']?:(?:\s|$)|format["']?: *+["']?[0-9])"""
)
_YAML_LINE = re.compile(r"""[ {]*+["']?([A-Za-z][\w -]{0,30})["']?:(?: |$)""")
_YAML_KEYS = ("format", "game", "board", "stacks", "turn", "last-moved", "queen-first", "moves")


@dataclass(frozen=True)
class Source:
    """The games of a text or a file. Each is replayed only when it is asked for. Errors name the file."""

    entries: list[GameEntry]
    path: Path | None = None

    @classmethod
    def from_text(cls, text: str, path: Path | None = None) -> Source:
        """The format is told from the content."""
        with naming(path):
            check_size(len(text))
            return cls(_split(text), path)

    @classmethod
    def from_bytes(cls, data: bytes, path: Path | None = None, *, check: Callable[[], object] = bool) -> Source:
        """`check` is called before each file of an archive, and may raise to call the reading off."""
        with naming(path):
            return cls(_split_archive(data, check) if data.startswith(_ZIP) else _split(decode(data)), path)

    @classmethod
    def from_path(cls, path: Path) -> Source:
        return cls.from_bytes(read_bytes(path), path)

    @classmethod
    def from_either(cls, given: str) -> Source:
        """A text, or the name of a file, perhaps in the quotes that dropping it on a terminal adds."""
        name = given.strip()[:5000]
        for spelling in (given, name.strip("'\""), name.replace("\\ ", " ")):
            if len(spelling) < 5000 and os.path.exists(path := os.path.expanduser(spelling)):
                return cls.from_path(Path(path))
        is_name = len(given) < 5000 and _FILE_NAME.fullmatch(name) and not has_link(name)
        return cls.from_path(Path(name)) if is_name else cls.from_text(given)

    def record(self, number: int | None = None, *, queen_first: bool = False) -> Record:
        """A game, counted from 1. With no number it is the first, with a note if there are more."""
        count = len(self.entries)
        if number is not None and not 1 <= number <= count:
            raise TutorError(f"There is no game {number}: choose from 1 to {count}.")
        entry = self.entries[(number or 1) - 1]
        place = ", ".join(filter(None, [str(self.path or ""), f"game {number or 1}" if count > 1 else "", entry.file]))
        with naming(place):
            record = entry.read(queen_first)
        if number is None and count > 1:
            record = record.noting(f"This is the first of {count} games. --game N picks another.")
        return replace(record, place=place)


def _split(text: str) -> list[GameEntry]:
    text = tidy(unquoted(tidy(text)))
    if sgf.is_sgf(text):
        return sgf.split_sgf(text)
    if _JSON.match(text):
        raise TutorError("This is JSON, which the tutor does not read. Download the game as PGN, and open that.")
    if _is_yaml(text[:5000]):
        from tutor.notation.formats.yaml_position import parse_yaml_position  # PyYAML is slow to import

        return [GameEntry("", lambda queen_first: parse_yaml_position(text, queen_first=queen_first))]
    return split_pasted(text)


def _is_yaml(text: str) -> bool:
    """A title such as "My game:" looks like YAML too, so the keys have to be ours, or nearly."""
    if _YAML_SURE.search(text):
        return True
    lines = [line for line in textwrap.dedent(text).split("\n")[:20] if line[:1] not in ("", " ", "-", "#", "]")]
    keys = [_YAML_LINE.match(line) for line in lines]
    return bool(keys) and all(key and _is_ours(key[1].lower(), line) for key, line in zip(keys, lines, strict=True))


def _is_ours(key: str, line: str) -> bool:
    return key == "moves" or (bool(nearest_word(key, _YAML_KEYS)) and ";" not in line and not line.endswith(":"))


def _split_archive(data: bytes, check: Callable[[], object]) -> list[GameEntry]:
    from tutor.notation.formats.archives import unpack

    entries: list[GameEntry] = []
    for name, content in unpack(data, tuple(suffix for suffix in SUFFIXES if suffix != ".zip")):
        check()
        try:
            found = _split(decode(content))
        except TutorError as error:  # one bad file does not stop the rest
            found = [GameEntry("?", partial(_fail, error))]
        entries += (entry._replace(file=printable(name)) for entry in found)
        check_games(len(entries))
    return entries


def _fail(error: TutorError, queen_first: bool) -> Record:
    raise error
