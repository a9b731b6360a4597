"""Tiles and stacks are drawn as SVG, each round the origin. A tile's colour tells its owner and nothing else.

An insect keeps clear of its tile's top and bottom corners, which are left for a tag and a badge.
"""

from functools import cache

from tutor.drawing.insects import insect_svg
from tutor.drawing.palette import INK, Rgb, ink_on, insect_ink, mix
from tutor.drawing.shapes import RADIUS, WHITE, code, hexagon, text
from tutor.rules.board import Stack
from tutor.rules.pieces import Colour, Insect, Piece

TILE_RADIUS = RADIUS - 3  # A tile is smaller than its hex, which leaves a seam.
_FILLS: dict[Colour, Rgb] = {Colour.WHITE: (250, 244, 228), Colour.BLACK: (40, 42, 52)}
_EDGES: dict[Colour, Rgb] = {Colour.WHITE: (176, 160, 124), Colour.BLACK: (112, 116, 130)}
_FADE = 0.6  # An insect fades this much into its tile when it is beside the point.
_INSECT_ON_A_TILE = "scale(.64)"
_INSECT_ON_A_STACK = "translate(0 6) scale(.48)"  # It makes room for the buried pieces above it.
_TOP_CORNER = (0, -39)
_SHOULDERS = ((-24, -20), (24, -20))


def piece_svg(piece: Piece, *, shared: bool) -> str:
    """Return a tile. A `shared` one refers to the page's own drawing of its insect."""
    return _face(piece.colour, piece.insect, shared, is_faded=False)


def stack_svg(stack: Stack, *, shared: bool, is_faded: bool) -> str:
    """Return the top tile of a stack. If there is one under it, the edge of that one shows."""
    top = stack[-1]
    if len(stack) == 1:
        return _face(top.colour, top.insect, shared, is_faded=is_faded)
    raised = f'<g transform="translate(0 -5) scale(.92)">{_blank(top.colour)}</g>'
    insect = _insect_of(top.colour, top.insect, _INSECT_ON_A_STACK, shared, is_faded)
    return _blank(stack[-2].colour) + raised + insect


def stack_tags(stack: Stack, name: str, *, shared: bool) -> str:
    """Return the top piece's number or code, if it is given one, and a stack's height and buried pieces.

    There is room for two buried pieces, or for one and a name. A Queen comes first, and then the highest.
    """
    fill = _FILLS[stack[-1].colour]
    if len(stack) == 1:
        return _tag(*_TOP_CORNER, name, fill) if name else ""
    buried = sorted(stack[-2::-1], key=lambda piece: piece.insect is not Insect.QUEEN)
    places = _SHOULDERS[:1] if name else _SHOULDERS
    parts = [
        f'<g transform="translate({x} {y}) scale(.37)">{piece_svg(piece, shared=shared)}</g>'
        for piece, (x, y) in zip(buried, places, strict=False)
    ]
    if name:
        parts.append(_tag(*_SHOULDERS[1], name, fill))
    return "".join(parts) + _tag(*_TOP_CORNER, f"≡{len(stack)}", WHITE)


def insect_at(insect: Insect, transform: str, ink: str, paper: str, *, shared: bool) -> str:
    """Return an insect in one ink. Its markings are cut out in the colour of the paper."""
    if shared:
        return f'<use href="#insect-{insect}" transform="{transform}" color="{ink}" stroke="{paper}"/>'
    return f'<g transform="{transform}">{insect_svg(insect, ink, paper)}</g>'


def _blank(colour: Colour) -> str:
    return hexagon(TILE_RADIUS, code(_FILLS[colour]), code(_EDGES[colour]), 2)


@cache
def _face(colour: Colour, insect: Insect, shared: bool, *, is_faded: bool) -> str:
    drawing = _insect_of(colour, insect, _INSECT_ON_A_TILE, shared, is_faded)
    if insect is Insect.QUEEN:
        drawing += hexagon(TILE_RADIUS - 4.5, "none", _ink_of(colour, insect, is_faded), 2)
    return _blank(colour) + drawing


def _ink_of(colour: Colour, insect: Insect, is_faded: bool) -> str:
    fill = _FILLS[colour]
    return code(mix(insect_ink(insect, fill), fill, _FADE if is_faded else 0))


def _insect_of(colour: Colour, insect: Insect, transform: str, shared: bool, is_faded: bool) -> str:
    return insect_at(insect, transform, _ink_of(colour, insect, is_faded), code(_FILLS[colour]), shared=shared)


def _tag(x: int, y: int, words: str, fill: Rgb) -> str:
    """Return a few characters on a small plate."""
    width = 11 * len(words) + 7
    paint = f'fill="{code(fill)}" stroke="{code(mix(INK, WHITE, 0.45))}"'
    plate = f'<rect x="{x - width / 2}" y="{y - 9}" width="{width}" height="18" rx="8" {paint}/>'
    return plate + text(x, y + 5.2, words, 15, code(ink_on(fill)), bold=True)
