"""The pieces of SVG that pictures are made of. Text stays text."""

import math
from functools import cache
from html import escape

from tutor.drawing.palette import INK, Rgb, mix
from tutor.errors import printable
from tutor.rules.hexes import Hex

RADIUS = 46
ACROSS, DOWN = RADIUS * math.sqrt(3), RADIUS * 1.5
WHITE: Rgb = (255, 255, 255)


def centre(hex_: Hex) -> tuple[float, float]:
    return hex_.column * ACROSS / 2, hex_.r * DOWN


def translate(x: float, y: float) -> str:
    return f'transform="translate({x:.1f} {y:.1f})"'


@cache
def corners(radius: float) -> str:
    angles = (math.radians(30 + 60 * corner) for corner in range(6))
    return " ".join(f"{radius * math.cos(angle):.1f},{radius * math.sin(angle):.1f}" for angle in angles)


def hexagon(radius: float, fill: str, stroke: str = "none", width: float = 1.5, more: str = "") -> str:
    """Round the origin."""
    paint = f'fill="{fill}" stroke="{stroke}" stroke-width="{width}" stroke-linejoin="round"'
    return f'<polygon points="{corners(radius)}" {paint}{more and " "}{more}/>'


def badge(x: float, y: float, sign: str, hue: Rgb) -> str:
    disc = f'<circle cx="{x:.1f}" cy="{y:.1f}" r="11" fill="{code(mix(hue, WHITE, 0.45))}" stroke="{code(INK)}"/>'
    return disc + text(x, y + 5.5, sign, 16, code(INK), bold=True)


def text(x: float, y: float, words: str, size: float, ink: str, *, anchor: str = "middle", bold: bool = False) -> str:
    style = f'font-size="{size}" fill="{ink}" text-anchor="{anchor}"' + (' font-weight="bold"' if bold else "")
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{plain(words)}</text>' if words else ""


def plain(words: str) -> str:
    """In ASCII, so that no encoding can spoil it."""
    return escape(printable(words)).encode("ascii", "xmlcharrefreplace").decode()


def code(colour: Rgb) -> str:
    return f"#{bytes(colour).hex()}"
