"""Showing on the tiles whatever the text beside them goes by: the numbers of like pieces, or their codes."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from tutor.language.message import Argument, Message, Prose, Words, parts_of
from tutor.language.voice import PieceName, Side
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.scenes.scene import Scene

_CODE = re.compile(r"\b[wb](?:[QMLP]|[SBGA][1-3])\b")  # This matches "wQ" or "bA2".
_NUMBERED_NAME = re.compile(r"(?:(White|Black)'s )?(Spider|Beetle|Grasshopper|Ant) ([1-3])")  # "Black's Ant 2", "Ant 2"


def beside(scene: Scene, words: Iterable[Words]) -> Scene:
    """Return a scene whose tiles show the numbers and codes that these words use.

    A message's arguments decide, so the picture is the same in every language. An author is free to use numbers or
    codes in prose, so that is searched as it was written.
    """
    parts = [part for item in words for part in parts_of(item)]
    written = " ".join(filter(None, map(as_written, parts)))
    named = {piece for part in parts for piece in _numbered_in_argument(part)} | _numbered_in_text(written)
    shows_codes = scene.shows_codes or bool(_CODE.search(written))
    return replace(scene, numbered=_needing_numbers(scene, named), shows_codes=shows_codes)


def as_written(part: Argument) -> str:
    """Return the text of something that a person wrote, such as prose or notation. Anything else has none."""
    if isinstance(part, Message):
        return ""
    if isinstance(part, Prose):
        return part.source
    return part if isinstance(part, str) else ""


def _numbered_in_argument(part: Argument) -> list[Piece]:
    """Return the pieces that one argument may mean by a number. "Your Ant 2" does not say which colour it is."""
    if isinstance(part, Piece):
        return [part]
    if not isinstance(part, PieceName) or not part.is_numbered:
        return []
    if part.owner in (Side.YOU, Side.THEY):
        return [part.piece._replace(colour=colour) for colour in Colour]
    return [part.piece]


def _numbered_in_text(text: str) -> set[Piece]:
    """Return the pieces that a text may mean by a number. One that is named with no colour may be of either."""
    pieces = set()
    for owner, insect, number in _NUMBERED_NAME.findall(text):
        colours = [Colour[owner.upper()]] if owner else list(Colour)
        pieces |= {Piece(colour, Insect[insect.upper()], int(number)) for colour in colours}
    return pieces


def _needing_numbers(scene: Scene, named: set[Piece]) -> frozenset[Piece]:
    """Return each named piece that has a twin in the picture, and its twins."""
    held_up = (mark.ghost for mark in scene.marks.values() if mark.is_lifted and mark.ghost)
    pictured = {*scene.board.where, *held_up}.difference(scene.blanks)
    counts = Counter(map(_kind, pictured))
    kinds = {_kind(piece) for piece in pictured & named if counts[_kind(piece)] > 1}
    return frozenset(piece for piece in pictured if _kind(piece) in kinds)


def _kind(piece: Piece) -> tuple[Colour, Insect]:
    return piece.colour, piece.insect
