"""A tile in the terminal shows its insect's whole name, or else one letter."""

from functools import lru_cache

from rich.cells import cell_len

from tutor.drawing.viewport import TileSize
from tutor.language.formatter import Language
from tutor.language.message import Message
from tutor.rules.pieces import Insect

_LEAST_FOR_NAMES = 5  # A tile with fewer cells for its name shows one letter.


@lru_cache(maxsize=256)
def insect_word(insect: Insect, room: int, language: Language) -> str:
    """Return the longest form of an insect's name that fits in so many cells, or else its letter in notation."""
    forms = map(str.strip, language.text(Message("tile-names", insect=insect)).split(","))
    return next((form for form in forms if cell_len(form) <= room), insect.value)


def name_room(size: TileSize) -> int:
    """Return how many cells a filled tile has for its name. The smallest tiles all show one letter."""
    room = size.width - 2
    return room if room >= _LEAST_FOR_NAMES else 1
