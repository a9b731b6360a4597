"""These are the colours of the table, the tiles and the marks."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cache

from tutor.rules.hexes import Hex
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
_TILES: dict[Colour, Rgb] = {Colour.WHITE: (244, 236, 218), Colour.BLACK: (66, 70, 88)}
_CUBE = (0, 95, 135, 175, 215, 255)
# With 256 colours the nearest to a tinted shade is often another hue, so these are chosen: red, green and blue on
# the colour cube, for White's three shades and then Black's.
_COARSE_TINTS = {
    Tint.FOCUS: "355 244 344 011 022 012",
    Tint.GOOD: "353 242 343 010 020 021",
    Tint.ALARM: "533 522 422 200 300 100",
    Tint.PIN: "542 531 432 210 310 100",
    Tint.GROUP_1: "542 541 431 210 310 110",
    Tint.GROUP_2: "345 235 245 013 012 014",
    Tint.GROUP_3: "535 435 425 102 203 101",
}
_XTERM = [(r, g, b) for r in _CUBE for g in _CUBE for b in _CUBE] + [(v, v, v) for v in range(8, 239, 10)]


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

    def fill(self, at: Hex, owner: Colour | None, tint: Tint | None) -> Rgb:
        """Return a hex's colour. There are three shades, so that neighbours of one colour stay apart."""
        return _shades(self, owner, tint)[(at.q - at.r) % 3]

    def accent(self, tint: Tint) -> Rgb:
        """Return a tint as a colour for text on the table."""
        return mix(HUES[tint], PAPER, 0.25) if self.is_dark else mix(HUES[tint], INK, 0.55)


DARK: Rgb = (24, 26, 32)
LIGHT: Rgb = (200, 208, 216)


@cache
def _shades(palette: Palette, owner: Colour | None, tint: Tint | None) -> tuple[Rgb, ...]:
    """Return the three shades of a tile, or with no owner those of an empty hex."""
    if palette.coarse and owner and tint and tint in _COARSE_TINTS:
        codes = _COARSE_TINTS[tint].split()
        return tuple(map(_cube_colour, codes[:3] if owner is Colour.WHITE else codes[3:]))
    shades = _tile_shades(owner, tint) if owner else _empty_shades(palette, tint)
    return _apart_in_256(shades) if palette.coarse else tuple(shades)


def _cube_colour(code: str) -> Rgb:
    red, green, blue = (_CUBE[int(digit)] for digit in code)
    return red, green, blue


def _empty_shades(palette: Palette, tint: Tint | None) -> list[Rgb]:
    ink = ink_on(palette.table)
    if tint is None or tint is Tint.FADED:
        base = mix(palette.table, ink, 0.045)
    else:
        base = mix(palette.table, HUES[tint], 0.3 if palette.is_dark else 0.4)
    return [mix(base, ink, share) for share in (0, 0.025, 0.05)]


def _tile_shades(owner: Colour, tint: Tint | None) -> list[Rgb]:
    base = _TILES[owner]
    is_white = owner is Colour.WHITE
    if tint is Tint.FADED:
        base = mix(base, (128, 128, 132), 0.42) if is_white else mix(base, (30, 32, 38), 0.55)
    elif tint is not None:
        base = mix(base, HUES[tint], 0.5) if is_white else mix(base, mix(HUES[tint], INK, 0.45), 0.75)
    return [mix(base, INK if is_white else PAPER, share) for share in (0, 0.08, 0.15)]


def _apart_in_256(shades: list[Rgb]) -> tuple[Rgb, ...]:
    """Return the nearest of a 256-colour terminal's colours to each shade, with none used twice."""
    chosen: list[Rgb] = []
    for shade in shades:
        free = (colour for colour in _XTERM if colour not in chosen)
        chosen.append(min(free, key=lambda colour: math.dist(colour, shade)))
    return tuple(chosen)
