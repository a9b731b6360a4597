"""These are the pieces of SVG that pictures are made of. Text stays text."""

import math
from functools import cache
from html import escape

from tutor.drawing.palette import INK, Rgb, mix
from tutor.errors import printable
from tutor.language.formatter import Language
from tutor.language.message import Words
from tutor.rules.hexes import Hex

RADIUS = 46  # This is the distance from a hex's centre to a corner.
ACROSS = RADIUS * math.sqrt(3)  # This is the distance from one hex to the next in its row.
DOWN = RADIUS * 1.5  # This is the distance from one row to the next.
WHITE: Rgb = (255, 255, 255)


def centre(at: Hex) -> tuple[float, float]:
    """Return the point at the centre of a hex."""
    return at.column * ACROSS / 2, at.r * DOWN


def bearing(source: Hex, target: Hex) -> float:
    """Return the angle from one hex to another, in degrees clockwise from east."""
    source_x, source_y = centre(source)
    target_x, target_y = centre(target)
    return math.degrees(math.atan2(target_y - source_y, target_x - source_x))


def translate(x: float, y: float) -> str:
    """Return the attribute that moves an element from the origin to a point."""
    return f'transform="translate({x:.1f} {y:.1f})"'


@cache
def corners(radius: float) -> str:
    """Return the points of a hexagon round the origin."""
    angles = (math.radians(30 + 60 * corner) for corner in range(6))
    return " ".join(f"{radius * math.cos(angle):.1f},{radius * math.sin(angle):.1f}" for angle in angles)


def hexagon(radius: float, fill: str, stroke: str = "none", width: float = 1.5, more: str = "") -> str:
    """Return a hexagon round the origin. `more` holds any further attributes."""
    paint = f'fill="{fill}" stroke="{stroke}" stroke-width="{width}" stroke-linejoin="round"'
    attributes = f"{paint} {more}" if more else paint
    return f'<polygon points="{corners(radius)}" {attributes}/>'


def badge(x: float, y: float, sign: str, hue: Rgb) -> str:
    """Return a sign on a disc of colour."""
    paint = f'fill="{code(mix(hue, WHITE, 0.45))}" stroke="{code(INK)}"'
    disc = f'<circle cx="{x:.1f}" cy="{y:.1f}" r="10" {paint}/>'
    return disc + text(x, y + 5.2, sign, 15, code(INK), bold=True)


def text(x: float, y: float, words: str, size: float, ink: str, *, anchor: str = "middle", bold: bool = False) -> str:
    """Return one line of text, or nothing if it is empty."""
    style = f'font-size="{size}" fill="{ink}" text-anchor="{anchor}"' + (' font-weight="bold"' if bold else "")
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{plain(words)}</text>' if words else ""


def plain(words: str) -> str:
    """Return text that is safe in SVG or HTML. It is in ASCII, so that no encoding can spoil it."""
    return escape(printable(words)).encode("ascii", "xmlcharrefreplace").decode()


def markup_of(words: Words, language: Language) -> str:
    """Return words in a language, as text that is safe in SVG or HTML."""
    return plain(language.text(words))


def code(colour: Rgb) -> str:
    """Return a colour as SVG writes it, such as "#ff5fd7"."""
    return f"#{bytes(colour).hex()}"
