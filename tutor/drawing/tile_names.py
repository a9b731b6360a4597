"""A tile in the terminal shows its insect's whole name, or else one letter."""

import re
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
_BASE_INSECTS = (Insect.QUEEN, Insect.SPIDER, Insect.BEETLE, Insect.GRASSHOPPER, Insect.ANT)


def _forms(insect: Insect, language: Language) -> list[str]:
    return [form.strip() for form in re.split("[,\uff0c]", language.text(Message("tile-names", insect=insect)))]


@lru_cache(maxsize=256)
def insect_names(insect: Insect, language: Language) -> tuple[str, ...]:
    """Return the whole names that a tile can give an insect, the usual one first."""
    return tuple(form for form in _forms(insect, language) if cell_len(form) > 1)


@lru_cache(maxsize=32)
def insect_letters(language: Language) -> dict[Insect, str]:
    """Return a language's letter for each insect. If any of them could mislead, all are the notation's."""
    letters = {insect: _forms(insect, language)[-1] for insect in Insect}
    notation = {insect: insect.value for insect in Insect}
    are_sound = len({letter.upper() for letter in letters.values()}) == len(letters) and all(
        cell_len(letter) == 1 and (letter == insect.value or letter.upper() not in notation.values())
        for insect, letter in letters.items()
    )
    return letters if are_sound else notation


@lru_cache(maxsize=256)
def insect_word(insect: Insect, room: int, language: Language) -> str:
    """Return the first of an insect's names that fits in so many cells, or else its letter."""
    fitting = (name for name in insect_names(insect, language) if cell_len(name) <= room)
    return next(fitting, insect_letters(language)[insect])


def name_in_hand(insect: Insect, room: int, language: Language) -> str:
    """Return what a hand calls an insect. A hand has no legend, so a name may run over its room, unless that is 1."""
    word = insect_word(insect, room, language)
    if room > 1 and cell_len(word) == 1:
        return min(insect_names(insect, language), key=cell_len, default=word)
    return word


@lru_cache(maxsize=256)
def shows_names(size: TileSize, language: Language) -> bool:
    """Return whether tiles of a size show whole names, as they do if those of all the base game's insects fit."""
    return all(cell_len(insect_word(insect, name_room(size), language)) > 1 for insect in _BASE_INSECTS)


def tile_word(insect: Insect, size: TileSize, language: Language) -> str:
    """Return the name or the letter that an insect's tile shows."""
    return insect_word(insect, name_room(size) if shows_names(size, language) else 1, language)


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
