"""The colours of the table, the tiles and the marks."""

from __future__ import annotations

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
    r, g, b = (round(x + (y - x) * share) for x, y in zip(base, other, strict=True))
    return r, g, b


def brightness(colour: Rgb) -> float:
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


def ink_on(colour: Rgb) -> Rgb:
    """Black or white, whichever reads better."""
    return INK if brightness(colour) > 135 else PAPER


def insect_ink(insect: Insect, fill: Rgb) -> Rgb:
    """An insect's colour, dark or light enough to read on this tile."""
    return (_ON_LIGHT if ink_on(fill) == INK else _ON_DARK)[insect]


@dataclass(frozen=True)
class Palette:
    table: Rgb
    coarse: bool = False  # whether the terminal has only 256 colours

    @property
    def is_dark(self) -> bool:
        return brightness(self.table) < 128

    def fill(self, hex_: Hex, owner: Colour | None, tint: Tint | None) -> Rgb:
        """A hex's colour. There are three shades, so that neighbours of one colour stay apart."""
        return _shades(self, owner, tint)[(hex_.q - hex_.r) % 3]

    def accent(self, tint: Tint) -> Rgb:
        """A tint as a colour for text on the table."""
        return mix(HUES[tint], PAPER, 0.25) if self.is_dark else mix(HUES[tint], INK, 0.55)


DARK: Rgb = (24, 26, 32)
LIGHT: Rgb = (200, 208, 216)


@cache
def _shades(palette: Palette, owner: Colour | None, tint: Tint | None) -> tuple[Rgb, ...]:
    if palette.coarse and owner and tint and tint in _COARSE_TINTS:
        codes = _COARSE_TINTS[tint].split()[3 * (owner is Colour.BLACK) :][:3]
        return tuple((_CUBE[int(code[0])], _CUBE[int(code[1])], _CUBE[int(code[2])]) for code in codes)
    if owner is None:
        base = mix(palette.table, ink_on(palette.table), 0.045)
        if tint not in (None, Tint.FADED):
            base = mix(palette.table, HUES[tint], 0.3 if palette.is_dark else 0.4)
        shades = [mix(base, ink_on(palette.table), share) for share in (0, 0.025, 0.05)]
    else:
        base, is_white = _TILES[owner], owner is Colour.WHITE
        if tint is Tint.FADED:
            base = mix(base, (128, 128, 132), 0.42) if is_white else mix(base, (30, 32, 38), 0.55)
        elif tint is not None:
            base = mix(base, HUES[tint], 0.5) if is_white else mix(base, mix(HUES[tint], INK, 0.45), 0.75)
        shades = [mix(base, INK if is_white else PAPER, share) for share in (0, 0.08, 0.15)]
    return _apart_in_256(shades) if palette.coarse else tuple(shades)


def _apart_in_256(shades: list[Rgb]) -> tuple[Rgb, ...]:
    """The nearest of a 256-colour terminal's colours to each shade, with none used twice."""
    chosen: list[Rgb] = []
    for shade in shades:
        free = (colour for colour in _XTERM if colour not in chosen)
        chosen.append(min(free, key=lambda colour: sum((a - b) ** 2 for a, b in zip(colour, shade, strict=True))))
    return tuple(chosen)
