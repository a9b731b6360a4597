"""This module writes hexes as text for an address or the learner's record, and checks a shape against its limits."""

import re
from collections import Counter
from collections.abc import Iterable

from tutor.errors import TutorError, quoted
from tutor.explainer.doubts.doubt import MOST_TILES, TALLEST_STACK
from tutor.language.message import Message
from tutor.notation.formats.diagram import fits_a_diagram
from tutor.rules.hexes import ORIGIN, Hex

_HEX = re.compile(r"(-?[0-9]{1,3})\.(-?[0-9]{1,3})")  # This matches "2.-1".
_SEPARATOR = "_"


def format_hexes(hexes: Iterable[Hex]) -> str:
    """Return hexes as a text such as "0.0_2.-1"."""
    return _SEPARATOR.join(f"{q}.{r}" for q, r in hexes)


def parse_hex(text: str) -> Hex:
    """Return the one hex in a text. Raises TutorError if that is not what the text is."""
    match = _HEX.fullmatch(text)
    if match is None:
        raise TutorError(Message("doubt-not-a-hex", text=quoted(text)))
    return Hex(int(match[1]), int(match[2]))


def parse_shape(text: str) -> tuple[Hex, ...]:
    """Return the tiles in a text from `format_hexes`. Raises TutorError if it is damaged, or no hive could be so."""
    tiles = tuple(map(parse_hex, text.split(_SEPARATOR))) if text else ()
    if fault := fault_of_shape(tiles):
        raise TutorError(fault)
    return tiles


def fault_of_shape(tiles: tuple[Hex, ...]) -> Message | None:
    """Return why these tiles may not be laid, if they are past a limit."""
    if len(tiles) > MOST_TILES:
        return Message("doubt-too-many-tiles", most=MOST_TILES)
    if any(height > TALLEST_STACK for height in Counter(tiles).values()):
        return Message("doubt-too-tall", most=TALLEST_STACK)
    return None if fits_a_diagram({ORIGIN, *tiles}) else Message("editor-too-far")
