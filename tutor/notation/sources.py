"""This module turns whatever the user gave into records. It tells a file from a text, and one format from another."""

from __future__ import annotations

import os.path
import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from tutor.errors import TutorError, naming, nearest_word, printable
from tutor.language.message import Message, Words
from tutor.notation.formats import sgf
from tutor.notation.pasted.games import split_pasted
from tutor.notation.pasted.wrappers import has_link, unquoted
from tutor.notation.record import GameEntry, Record, check_games
from tutor.notation.text import check_size, decode, read_bytes, tidy

SUFFIXES = (".pgn", ".sgf", ".uhp", ".txt", ".hop", ".yaml", ".yml", ".zip")  # A folder is searched for these.
_LONGEST_PATH = 5000
_YAML_SAMPLE = 5000  # This many characters of a text are enough to tell whether it is YAML.
_ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
# "game.pgn", "~/games" or "C:\games"
_FILE_NAME = re.compile(r"[^;\n]*\.[A-Za-z]{2,5}|([~.]*+|[A-Za-z]:)[/\\][^;\n]*")
# '{"game_id": "x"', but not '{"board": ...', which is one of our positions
_JSON = re.compile(r'\s*+\[?\s*+\{\s*+"(?!(?:board|moves|game|turn|stacks)")[^"\n]{1,60}+"\s*+:(?! ?[0-9])')
# "board: |" or "format: 1", which no other format has
_SURELY_YAML = re.compile(
    r"""(?im)^[ {]*+["']?(?:(?:board|stacks|pages|puzzles)["']?:(?:\s|$)|format["']?: *+["']?[0-9])"""
)
# "turn: white", but also "My game:"
_YAML_LINE = re.compile(r"""[ {]*+["']?(?P<key>[A-Za-z][\w -]{0,30})["']?:(?: |$)""")
_YAML_KEYS = ("format", "game", "board", "stacks", "turn", "last-moved", "queen-first", "moves")


@dataclass(frozen=True)
class Source:
    """A source holds the games of a text or a file. Each is replayed only when it is asked for.

    Its errors name the file.
    """

    entries: list[GameEntry]
    path: Path | None = None

    @classmethod
    def from_text(cls, text: str, path: Path | None = None) -> Source:
        """Return the games of a text, whose format is told from its content."""
        with naming(path):
            check_size(len(text))
            return cls(_split(text), path)

    @classmethod
    def from_bytes(cls, data: bytes, path: Path | None = None, *, check: Callable[[], object] = bool) -> Source:
        """Return the games of a file's content, which may be a zip archive.

        `check` is called before each file of an archive, and may raise an error to call the reading off.
        """
        with naming(path):
            if data.startswith(_ZIP_SIGNATURES):
                return cls(_split_archive(data, check), path)
            return cls(_split(decode(data)), path)

    @classmethod
    def from_path(cls, path: Path) -> Source:
        """Return the games of a file."""
        return cls.from_bytes(read_bytes(path), path)

    @classmethod
    def from_either(cls, given: str) -> Source:
        """Return the games of a text, or of the file that it names.

        Dropping a file on a terminal may put its name in quotes or escape its spaces, so those spellings are tried too.
        """
        name = given.strip()[:_LONGEST_PATH]
        for spelling in (given, name.strip("'\""), name.replace("\\ ", " ")):
            if len(spelling) < _LONGEST_PATH and os.path.exists(path := os.path.expanduser(spelling)):
                return cls.from_path(Path(path))
        if len(given) < _LONGEST_PATH and _FILE_NAME.fullmatch(name) and not has_link(name):
            return cls.from_path(Path(name))  # This raises the error for a file that is not there.
        return cls.from_text(given)

    def record(self, number: int | None = None, *, queen_first: bool = False) -> Record:
        """Return a game, counted from 1. With no number it is the first, with a note if there are more."""
        count = len(self.entries)
        if number is None:
            first = self.record(1, queen_first=queen_first)
            return first.noting(Message("source-first-of-several", count=count)) if count > 1 else first
        if not 1 <= number <= count:
            raise TutorError(Message("source-no-such-game", number=number, count=count))
        place = self._place_of(number)
        with naming(place):
            record = self.entries[number - 1].read(queen_first)
        return replace(record, place=place)

    def _place_of(self, number: int) -> Words:
        """Return where a game is, such as "club.zip, game 2, ana.sgf". A pasted game that is alone has no place."""
        game = Message("source-game-number", number=number) if len(self.entries) > 1 else ""
        parts = tuple(part for part in (str(self.path or ""), game, self.entries[number - 1].file) if part)
        if len(parts) > 1:
            return Message("source-place", parts=parts)
        return parts[0] if parts else ""


def _split(text: str) -> list[GameEntry]:
    text = tidy(unquoted(tidy(text)))
    if sgf.is_sgf(text):
        return sgf.split_sgf(text)
    if _JSON.match(text):
        raise TutorError(Message("source-is-json"))
    if _is_yaml(text[:_YAML_SAMPLE]):
        from tutor.notation.formats.yaml_position import parse_yaml_position  # PyYAML is slow to import.

        return [GameEntry("", lambda queen_first: parse_yaml_position(text, queen_first=queen_first))]
    return split_pasted(text)


def _is_yaml(text: str) -> bool:
    """Return whether a text is YAML. A title such as "My game:" looks like it too, so the keys have to be ours."""
    if _SURELY_YAML.search(text):
        return True
    first_lines = textwrap.dedent(text).split("\n")[:20]
    outer_lines = [line for line in first_lines if line and not line.startswith((" ", "-", "#", "]"))]
    return bool(outer_lines) and all(_has_a_key_of_ours(line) for line in outer_lines)


def _has_a_key_of_ours(line: str) -> bool:
    """Return whether a line begins with a key of a position, or with nearly one."""
    match = _YAML_LINE.match(line)
    if match is None:
        return False
    key = match["key"].lower()
    return key == "moves" or (bool(nearest_word(key, _YAML_KEYS)) and ";" not in line and not line.endswith(":"))


def _split_archive(data: bytes, check: Callable[[], object]) -> list[GameEntry]:
    from tutor.notation.formats.archives import unpack

    entries: list[GameEntry] = []
    for name, content in unpack(data, tuple(suffix for suffix in SUFFIXES if suffix != ".zip")):
        check()
        try:
            games = _split(decode(content))
        except TutorError as error:  # One bad file does not stop the rest.
            games = [GameEntry("?", partial(_fail, error))]
        entries += (game._replace(file=printable(name)) for game in games)
        check_games(len(entries))
    return entries


def _fail(error: TutorError, queen_first: bool) -> Record:
    raise error
