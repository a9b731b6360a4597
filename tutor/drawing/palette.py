"""These are the colours of the table, the tiles and the marks."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from tutor.rules.pieces import Colour, Insect
from tutor.scenes.scene import Tint

Rgb = tuple[int, int, int]
INK: Rgb = (18, 18, 22)
PAPER: Rgb = (248, 248, 248)
CURSOR: Rgb = (255, 95, 215)
_ON_DARK: dict[Insect, Rgb] = {
    Insect.QUEEN: (255, 215, 40),
    Insect.ANT: (120, 185, 255),
    Insect.GRASSHOPPER: (105, 225, 135),
    Insect.BEETLE: (210, 165, 255),
    Insect.SPIDER: (235, 175, 120),
    Insect.LADYBUG: (255, 135, 135),
    Insect.MOSQUITO: (215, 220, 225),
    Insect.PILLBUG: (95, 225, 215),
}
_ON_LIGHT: dict[Insect, Rgb] = {
    Insect.QUEEN: (140, 90, 0),
    Insect.ANT: (10, 85, 190),
    Insect.GRASSHOPPER: (15, 110, 40),
    Insect.BEETLE: (110, 50, 185),
    Insect.SPIDER: (120, 60, 20),
    Insect.LADYBUG: (185, 20, 30),
    Insect.MOSQUITO: (80, 85, 95),
    Insect.PILLBUG: (0, 110, 110),
}
HUES: dict[Tint, Rgb] = {
    Tint.FOCUS: (50, 200, 230),
    Tint.GOOD: (60, 210, 100),
    Tint.ALARM: (255, 70, 70),
    Tint.PIN: (255, 140, 30),
    Tint.GROUP_1: (255, 180, 30),
    Tint.GROUP_2: (70, 150, 255),
    Tint.GROUP_3: (215, 100, 245),
    Tint.FADED: (135, 135, 140),
}
GOLD: Rgb = (255, 215, 0)
TRAIL: Rgb = (165, 195, 95)  # The last move has this colour: its piece's rim, and the arrow where it came from.
_CUBE = (0, 95, 135, 175, 215, 255)  # A terminal with 256 colours has these levels of red, green and blue.
_WEAKEST_PART = 75


def mix(base: Rgb, other: Rgb, share: float) -> Rgb:
    """Return a colour that is `share` of the way from one to another."""
    red, green, blue = (round(start + (end - start) * share) for start, end in zip(base, other, strict=True))
    return red, green, blue


def brightness(colour: Rgb) -> float:
    """Return how bright a colour looks, from 0 to 255."""
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


def ink_on(colour: Rgb) -> Rgb:
    """Return black or white, whichever reads better on a colour."""
    return INK if brightness(colour) > 135 else PAPER


def insect_ink(insect: Insect, fill: Rgb) -> Rgb:
    """Return an insect's colour, dark or light enough to read on this tile."""
    return (_ON_LIGHT if ink_on(fill) == INK else _ON_DARK)[insect]


@dataclass(frozen=True)
class Palette:
    """A palette gives the colours of the hexes on one table, in a terminal."""

    table: Rgb
    coarse: bool = False  # If so, the terminal has only 256 colours.

    @property
    def is_dark(self) -> bool:
        """The palette is dark if its table is."""
        return brightness(self.table) < 128

    def tile(self, owner: Colour | None, *, is_faded: bool = False) -> Rgb:
        """Return the colour of a player's tiles, or of blank ones. Faded, it is nearer to the table's, but as plain."""
        tiles = _COARSE_TILES if self.coarse else _TILES
        plain, faded = tiles[owner, self.is_dark]
        return faded if is_faded else plain

    def rim(self, hue: Rgb) -> Rgb:
        """Return a hue as the colour of a rim or a bar, which must stand out from the table and from both tiles."""
        return _on_cube(hue) if self.coarse else mix(hue, INK, 0.12 if self.is_dark else 0.18)

    def ink(self, hue: Rgb) -> Rgb:
        """Return a hue as a colour for text on the table."""
        colour = mix(hue, PAPER, 0.1) if self.is_dark else mix(hue, INK, 0.45)
        return _on_cube(colour) if self.coarse else colour


DARK: Rgb = (24, 26, 32)
LIGHT: Rgb = (200, 208, 216)
# For an owner, and whether the table is dark, these give a tile's plain colour and its faded one.
# A blank tile has no owner. It is a greyish green, since a plain grey could pass for a faded tile of either side.
_TILES: dict[tuple[Colour | None, bool], tuple[Rgb, Rgb]] = {
    (Colour.WHITE, True): ((244, 236, 218), (178, 173, 162)),
    (Colour.BLACK, True): ((72, 78, 102), (52, 56, 72)),
    (Colour.WHITE, False): ((255, 246, 220), (240, 238, 230)),
    (Colour.BLACK, False): ((46, 50, 66), (88, 94, 110)),
    (None, True): ((132, 162, 152), (92, 118, 110)),
    (None, False): ((122, 154, 143), (158, 182, 174)),
}
_COARSE_TILES: dict[tuple[Colour | None, bool], tuple[Rgb, Rgb]] = {
    (Colour.WHITE, True): ((255, 255, 255), (178, 178, 178)),
    (Colour.BLACK, True): ((78, 78, 78), (58, 58, 58)),
    (Colour.WHITE, False): ((255, 255, 255), (255, 255, 255)),
    (Colour.BLACK, False): ((48, 48, 48), (98, 98, 98)),
    (None, True): ((135, 175, 175), (95, 135, 135)),
    (None, False): ((95, 135, 135), (135, 175, 175)),
}


@cache
def _on_cube(colour: Rgb) -> Rgb:
    """Return a colour as a terminal with 256 shows it. A weak part is dropped, since the cube would wash it out."""
    parts = (part if part >= _WEAKEST_PART else 0 for part in colour)
    red, green, blue = (min(_CUBE, key=lambda level: abs(level - part)) for part in parts)
    return red, green, blue
