"""A scene as a standalone SVG, for a forum post or a handout. It loads nothing, and reads in grey."""

from __future__ import annotations

import math
import textwrap
from collections.abc import Iterator
from html import escape

from tutor.drawing.palette import HUES, INK, INSECTS, Rgb, ink_on, mix
from tutor.errors import printable
from tutor.rules.board import Stack
from tutor.rules.hexes import ORIGIN, Hex
from tutor.rules.pieces import Colour
from tutor.scenes.handouts import Handout
from tutor.scenes.scene import Crossing, Mark, Scene, Tint

_RADIUS = 46
_ACROSS, _DOWN = _RADIUS * math.sqrt(3), _RADIUS * 1.5
_MARGIN, _LINE, _NARROWEST = 24, 21, 520
_CHARACTER = 8.6  # a generous width for one letter of the text
_WHITE: Rgb = (255, 255, 255)
_TILES: dict[Colour, Rgb] = {Colour.WHITE: (250, 244, 228), Colour.BLACK: (46, 48, 60)}


def svg(handout: Handout) -> str:
    scene, heading, paragraphs = handout
    hexes = scene.extent() or {ORIGIN}
    xs, ys = zip(*map(_centre, hexes), strict=True)
    board_width, board_height = max(xs) - min(xs) + _ACROSS, max(ys) - min(ys) + 2 * _RADIUS
    width = max(board_width + 2 * _MARGIN, _NARROWEST)
    columns = int((width - 2 * _MARGIN) / _CHARACTER)
    parts, y = [], float(_MARGIN)
    for line in textwrap.wrap(heading, int(columns * 0.85)):
        parts.append(_text(_MARGIN, y := y + _LINE, line, 16, INK, anchor="start", bold=True))
    y += _MARGIN
    parts.append(f'<g transform="translate({(width - max(xs) - min(xs)) / 2:.1f} {y + _RADIUS - min(ys):.1f})">')
    parts += [*_board(scene), "</g>"]
    x, y = float(_MARGIN), y + board_height + _MARGIN
    for mark in scene.legend():
        length = 40 + len(mark.legend) * _CHARACTER
        if x > _MARGIN and x + length > width:
            x, y = _MARGIN, y + _LINE + 4
        parts += [
            _badge(x + 10, y, mark.sign, HUES[mark.tint or Tint.FADED]),
            _text(x + 26, y + 5, mark.legend, 14, INK, anchor="start"),
        ]
        x += length
    for paragraph in filter(None, paragraphs):
        y += 10
        for line in textwrap.wrap(paragraph, columns):
            parts.append(_text(_MARGIN, y := y + _LINE, line, 15, INK, anchor="start"))
    size = f'width="{width:.0f}" height="{y + _MARGIN:.0f}"'
    box = f'viewBox="0 0 {width:.0f} {y + _MARGIN:.0f}"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} {box} role="img" font-family="sans-serif">',
            f"<title>{_plain(heading)}</title>",
            f'<rect {size} fill="#ffffff"/>',
            *parts,
            "</svg>\n",
        ]
    )


def _board(scene: Scene) -> Iterator[str]:
    tiles = [(hex_, scene.board.stack(hex_), scene.marks.get(hex_, Mark())) for hex_ in sorted(scene.extent())]
    for hex_, stack, mark in sorted(tiles, key=lambda tile: bool(tile[1])):
        yield from _tile(*_centre(hex_), stack, mark)
    for crossing in scene.crossings:
        yield from _crossing(crossing)


def _tile(x: float, y: float, stack: Stack, mark: Mark) -> Iterator[str]:
    hue = HUES[mark.tint or Tint.FADED]
    if not stack:
        ink = mix(hue, INK, 0.6)
        yield _hexagon(
            x,
            y,
            _RADIUS - 2,
            mix(_WHITE, hue, 0.04 if mark.tint is Tint.FADED else 0.14),
            ink,
            'stroke-dasharray="5 4"',
        )
        yield _text(x, y + 6, mark.text, 17, ink, bold=True)
        yield _text(x, y + 22, mark.caption, 12, ink)
    else:
        piece = stack[-1]
        fill = mix(_TILES[piece.colour], hue, 0.3 if mark.tint else 0)
        ink, insect = ink_on(fill), INSECTS[piece.insect]
        yield _hexagon(x, y, _RADIUS, fill, INK if piece.colour is Colour.WHITE else (150, 150, 150))
        if stack[1:]:
            yield _hexagon(x, y, _RADIUS - 4, None, ink)
        yield f'<rect x="{x - 22:.1f}" y="{y - 15:.1f}" width="44" height="20" rx="6" fill="{_code(insect)}"/>'
        yield _text(x, y, str(piece), 15, ink_on(insect), bold=True)
        under = f"on {stack[-2]}" + (f" +{len(stack) - 2}" if len(stack) > 2 else "") if stack[1:] else ""
        yield _text(x, y + 18, under or piece.insect.word, 10.5, ink)
        yield _text(x, y + 30, mark.caption if mark.caption != under else "", 10.5, ink, bold=True)
    if mark.sign:
        yield _badge(x, y - (28 if stack or mark.text else 6), mark.sign, hue)


def _crossing(crossing: Crossing) -> Iterator[str]:
    (x1, y1), (x2, y2) = _centre(crossing.source), _centre(crossing.target)
    place = (
        f"translate({(x1 + x2) / 2:.1f} {(y1 + y2) / 2:.1f}) rotate({math.degrees(math.atan2(y2 - y1, x2 - x1)):.0f})"
    )
    shape = "M-4-23H4V23H-4Z" if crossing.blocked else "M-10-3H0V-8L11 0 0 8V3H-10Z"
    fill = _code(mix(HUES[crossing.tint], INK, 0.35))
    yield f'<path transform="{place}" d="{shape}" fill="{fill}" stroke="#ffffff" stroke-width="1.5"/>'


def _centre(hex_: Hex) -> tuple[float, float]:
    return hex_.column * _ACROSS / 2, hex_.r * _DOWN


def _hexagon(x: float, y: float, radius: float, fill: Rgb | None, stroke: Rgb, more: str = "") -> str:
    angles = (math.radians(30 + 60 * corner) for corner in range(6))
    points = " ".join(f"{x + radius * math.cos(angle):.1f},{y + radius * math.sin(angle):.1f}" for angle in angles)
    paint = f'fill="{_code(fill) if fill else "none"}" stroke="{_code(stroke)}" stroke-width="1.3"'
    return f'<polygon points="{points}" {paint} {more}/>'


def _badge(x: float, y: float, sign: str, hue: Rgb) -> str:
    fill = mix(hue, _WHITE, 0.45)
    disc = f'<circle cx="{x:.1f}" cy="{y:.1f}" r="10" fill="{_code(fill)}" stroke="{_code(INK)}"/>'
    return disc + _text(x, y + 5, sign, 14, INK, bold=True)


def _text(x: float, y: float, words: str, size: float, ink: Rgb, *, anchor: str = "middle", bold: bool = False) -> str:
    style = f'font-size="{size}" fill="{_code(ink)}" text-anchor="{anchor}"' + (' font-weight="bold"' if bold else "")
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{_plain(words)}</text>' if words else ""


def _plain(words: str) -> str:
    """Text that stays text, in ASCII so that no encoding can spoil it."""
    return escape(printable(words)).encode("ascii", "xmlcharrefreplace").decode()


def _code(colour: Rgb) -> str:
    return f"#{bytes(colour).hex()}"
