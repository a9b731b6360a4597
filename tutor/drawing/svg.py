"""A scene as a standalone SVG, for a forum post or a handout. It loads nothing, and reads in grey."""

from __future__ import annotations

import math
import textwrap
from collections.abc import Iterator
from html import escape

from tutor.drawing.insects import insect_svg
from tutor.drawing.palette import HUES, INK, Rgb, ink_on, insect_ink, mix
from tutor.errors import printable
from tutor.rules.board import Stack
from tutor.rules.hexes import ORIGIN, Hex
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.scenes.handouts import Handout
from tutor.scenes.scene import GROUP_TINTS, Mark, Scene, Stop, Tint

_RADIUS = 46
_ACROSS, _DOWN = _RADIUS * math.sqrt(3), _RADIUS * 1.5
_MARGIN, _LINE, _NARROWEST = 24, 21, 520
_CHARACTER = 8.6  # a generous width for one letter of the text
_WHITE: Rgb = (255, 255, 255)
_EDGE: Rgb = (135, 128, 115)
_TILES: dict[Colour, Rgb] = {Colour.WHITE: (250, 244, 228), Colour.BLACK: (46, 48, 60)}


def svg(handout: Handout) -> str:
    scene, heading, paragraphs = handout
    hexes = scene.extent() or {ORIGIN}
    xs, ys = zip(*map(_centre, hexes), strict=True)
    board_width, board_height = max(xs) - min(xs) + _ACROSS, max(ys) - min(ys) + 2 * _RADIUS
    width = max(board_width + 2 * _MARGIN, _NARROWEST)
    columns = int((width - 2 * _MARGIN) / _CHARACTER)
    parts, y = [], float(_MARGIN)
    for line in textwrap.wrap(heading, int(columns * 0.7)):
        parts.append(_text(_MARGIN, y := y + _LINE, line, 20, INK, anchor="start", bold=True))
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
    """A tint is a rim, so that a group reads as one shape and each tile's owner stays plain."""
    hexes = sorted({*scene.board.stacks, *scene.marks})
    tiles = [(_centre(hex_), scene.board.stack(hex_), scene.marks.get(hex_)) for hex_ in hexes]
    for centre, stack, mark in tiles:
        if not stack and mark:
            yield from _empty(*centre, mark)
        elif mark and mark.tint in GROUP_TINTS:
            yield _hexagon(*centre, _RADIUS + 8, HUES[mark.tint], HUES[mark.tint])
    for centre, stack, mark in sorted(tiles, key=lambda tile: tile[2] is not None):
        if stack:
            yield from _tile(*centre, stack, mark, scene)
    if scene.stop:
        yield _stop(scene.stop)
    for label in scene.labels:
        x, y = _centre(label.hex)
        yield _text(x, y + 5, label.words, 15, mix(HUES[label.tint], INK, 0.55), bold=True)


def _empty(x: float, y: float, mark: Mark) -> Iterator[str]:
    hue = HUES[mark.tint or Tint.FADED]
    ink, fill = mix(hue, INK, 0.55), mix(_WHITE, hue, 0.16)
    yield _hexagon(x, y, _RADIUS - 4, fill, ink, 'stroke-dasharray="5 4"')
    if mark.ghost:
        yield _insect(x, y - 4, mark.ghost, 0.5, mix(ink, fill, 0.35), fill)
        yield _badge(x, y + 32, mark.sign, hue)
    else:
        yield _text(x, y + 9, mark.sign, 26, ink, bold=True)


def _insect(x: float, y: float, piece: Piece, scale: float, ink: Rgb, paper: Rgb) -> str:
    drawing = insect_svg(piece.insect, _code(ink), _code(paper))
    return f'<g transform="translate({x:.1f} {y:.1f}) scale({scale})"><title>{_plain(piece.name)}</title>{drawing}</g>'


def _tile(x: float, y: float, stack: Stack, mark: Mark | None, scene: Scene) -> Iterator[str]:
    piece = stack[-1]
    fill = _TILES[piece.colour]
    ink = insect_ink(piece.insect, fill)
    is_faded = scene.is_focused and mark is None
    yield _hexagon(x, y, _RADIUS, mix(fill, _WHITE, 0.3) if is_faded else fill, _EDGE)
    if mark and mark.tint and mark.tint not in GROUP_TINTS:
        yield _hexagon(x, y, _RADIUS - 3, None, HUES[mark.tint], width=6)
    elif piece.insect is Insect.QUEEN:
        yield _hexagon(x, y, _RADIUS - 5, None, mix(ink, fill, 0.5) if is_faded else ink, width=2)
    yield _insect(x, y, piece, 0.66, mix(ink, fill, 0.5) if is_faded else ink, fill)
    for level, buried in enumerate(reversed(stack[:-1]), 1):  # the top piece covers them, so each has a small tile
        if buried.insect is Insect.QUEEN or level == 1:
            at, paper = (x - 25 + 50 * (level > 1), y - 22), _TILES[buried.colour]
            yield _hexagon(*at, 16, paper, _EDGE) + _insect(*at, buried, 0.25, insect_ink(buried.insect, paper), paper)
    if len(stack) > 1:
        yield _badge(x, y - 37, str(len(stack)), _WHITE)
    if scene.shows_codes or piece in scene.numbered:
        yield _text(
            x + 35,
            y + 21,
            str(piece) if scene.shows_codes else str(piece.number),
            13,
            ink_on(fill),
            anchor="end",
            bold=True,
        )
    if mark and mark.sign:
        yield _badge(x, y + 35, mark.sign, HUES[mark.tint or Tint.FADED])


def _stop(stop: Stop) -> str:
    (x1, y1), (x2, y2) = map(_centre, stop)
    place = (
        f"translate({(x1 + x2) / 2:.1f} {(y1 + y2) / 2:.1f}) rotate({math.degrees(math.atan2(y2 - y1, x2 - x1)):.0f})"
    )
    fill = _code(mix(HUES[Tint.ALARM], INK, 0.3))
    return f'<path transform="{place}" d="M-5-24H5V24H-5Z" fill="{fill}" stroke="#ffffff" stroke-width="1.5"/>'


def _centre(hex_: Hex) -> tuple[float, float]:
    return hex_.column * _ACROSS / 2, hex_.r * _DOWN


def _hexagon(
    x: float, y: float, radius: float, fill: Rgb | None, stroke: Rgb, more: str = "", *, width: float = 1.3
) -> str:
    angles = (math.radians(30 + 60 * corner) for corner in range(6))
    points = " ".join(f"{x + radius * math.cos(angle):.1f},{y + radius * math.sin(angle):.1f}" for angle in angles)
    paint = f'fill="{_code(fill) if fill else "none"}" stroke="{_code(stroke)}" stroke-width="{width}"'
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
