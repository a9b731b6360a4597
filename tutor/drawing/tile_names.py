"""A tile in the terminal shows its insect's whole name, or else one letter."""

from collections.abc import Sequence
from functools import lru_cache

from rich.cells import cell_len

from tutor.drawing.faces import BARE, Face
from tutor.drawing.viewport import TileSize
from tutor.language.formatter import Language
from tutor.language.message import Message
from tutor.rules.pieces import Insect

_LEAST_FOR_NAMES = 5  # A tile with fewer cells for its name shows one letter.
_LEAST_UNDER_NAME = 3
_UNKNOWN = "?"


@lru_cache(maxsize=256)
def insect_word(insect: Insect, room: int, language: Language) -> str:
    """Return the longest form of an insect's name that fits in so many cells, or else its letter in notation."""
    forms = map(str.strip, language.text(Message("tile-names", insect=insect)).split(","))
    return next((form for form in forms if cell_len(form) <= room), insect.value)


def name_room(size: TileSize) -> int:
    """Return how many cells a filled tile has for its name. The smallest tiles all show one letter."""
    room = size.width - 2
    return room if room >= _LEAST_FOR_NAMES else 1


def room_under_name(size: TileSize) -> int:
    """Return how many cells a filled tile has in the row under its name."""
    return max(size.width - 4, _LEAST_UNDER_NAME)


def word_before_buried(language: Language) -> str:
    """Return what is written on a stack before its buried pieces, with the space that follows it."""
    return language.text(Message("tile-on")) + " "


def height_word(height: int, room: int, language: Language) -> str:
    """Return a stack's height in words, or in signs if those would not fit in so many cells."""
    words = language.text(Message("tile-height", height=height))
    return words if cell_len(words) <= room else f"≡{height}"


def buried_names(stack: Sequence[Face], size: TileSize, language: Language) -> list[tuple[Face, str]]:
    """Return a stack's buried pieces from the top down, each with what a filled tile calls it. Several have letters.

    If nothing is known of any of them, none is returned.
    """
    buried = stack[:-1]
    if all(face == BARE for face in buried):
        return []
    room = 1
    if len(buried) == 1:
        room = max(room_under_name(size) - cell_len(word_before_buried(language)), 1)
    return [(face, insect_word(face.insect, room, language) if face.insect else _UNKNOWN) for face in buried[::-1]]
