"""Tiles and stacks are drawn as SVG, each round the origin. A tile's colour tells its owner and nothing else.

An insect keeps clear of its tile's top and bottom corners, which are left for a tag and a badge.
"""

from collections.abc import Sequence
from functools import cache

from tutor.drawing.faces import BARE, Face
from tutor.drawing.insects import insect_svg
from tutor.drawing.palette import INK, Rgb, ink_on, mix
from tutor.drawing.shapes import RADIUS, WHITE, code, hexagon, text
from tutor.rules.pieces import Colour, Insect, Piece

TILE_RADIUS = RADIUS - 3  # A tile is smaller than its hex, which leaves a seam.
_FILLS: dict[Colour | None, Rgb] = {Colour.WHITE: (250, 244, 228), Colour.BLACK: (40, 42, 52), None: (156, 182, 172)}
_EDGES: dict[Colour | None, Rgb] = {Colour.WHITE: (176, 160, 124), Colour.BLACK: (112, 116, 130), None: (84, 112, 102)}
_FADE = 0.6  # An insect fades this much into its tile when it is beside the point.
_INSECT_ON_A_TILE = "scale(.64)"
_INSECT_ON_A_STACK = "translate(0 6) scale(.48)"  # It makes room for the buried pieces above it.
_TOP_CORNER = (0, -39)
_SHOULDERS = ((-24, -20), (24, -20))


def piece_svg(piece: Piece, *, shared: bool) -> str:
    """Return a tile. A `shared` one refers to the page's own drawing of its insect."""
    return face_svg(Face(piece.colour, piece.insect), shared=shared)


@cache
def face_svg(face: Face, *, shared: bool, is_faded: bool = False) -> str:
    """Return a tile that may be blank."""
    drawing = _insect_of(face, _INSECT_ON_A_TILE, shared, is_faded)
    if face.insect is Insect.QUEEN:
        drawing += hexagon(TILE_RADIUS - 4.5, "none", _ink_of(face, is_faded), 2)
    return _slab(face.colour) + drawing


def stack_svg(stack: Sequence[Face], *, shared: bool, is_faded: bool) -> str:
    """Return the top tile of a stack. If there is one under it, the edge of that one shows.

    A top tile that has no insect shows the height in its place.
    """
    top = stack[-1]
    if len(stack) == 1:
        return face_svg(top, shared=shared, is_faded=is_faded)
    raised = f'<g transform="translate(0 -5) scale(.92)">{_slab(top.colour)}</g>'
    if top == BARE:
        drawing = text(0, 10, str(len(stack)), 40, code(INK), bold=True)
    else:
        drawing = _insect_of(top, _INSECT_ON_A_STACK, shared, is_faded)
    return _slab(stack[-2].colour) + raised + drawing


def stack_tags(stack: Sequence[Face], name: str, *, shared: bool) -> str:
    """Return the top piece's number or code, if it is given one, and a stack's height and buried pieces.

    There is room for two buried pieces, or for one and a name. A Queen comes first, and then the highest.
    """
    fill = _FILLS[stack[-1].colour]
    if len(stack) == 1:
        return _tag(*_TOP_CORNER, name, fill) if name else ""
    known = (face for face in stack[-2::-1] if face != BARE)
    buried = sorted(known, key=lambda face: face.insect is not Insect.QUEEN)
    places = _SHOULDERS[:1] if name else _SHOULDERS
    parts = [
        f'<g transform="translate({x} {y}) scale(.37)">{face_svg(face, shared=shared)}</g>'
        for face, (x, y) in zip(buried, places, strict=False)
    ]
    if name:
        parts.append(_tag(*_SHOULDERS[1], name, fill))
    if stack[-1] != BARE:
        parts.append(_tag(*_TOP_CORNER, f"≡{len(stack)}", WHITE))
    return "".join(parts)


def insect_at(insect: Insect, transform: str, ink: str, paper: str, *, shared: bool) -> str:
    """Return an insect in one ink. Its markings are cut out in the colour of the paper."""
    if shared:
        return f'<use href="#insect-{insect}" transform="{transform}" color="{ink}" stroke="{paper}"/>'
    return f'<g transform="{transform}">{insect_svg(insect, ink, paper)}</g>'


def _slab(colour: Colour | None) -> str:
    return hexagon(TILE_RADIUS, code(_FILLS[colour]), code(_EDGES[colour]), 2)


def _ink_of(face: Face, is_faded: bool) -> str:
    fill = _FILLS[face.colour]
    return code(mix(face.ink(fill), fill, _FADE if is_faded else 0))


def _insect_of(face: Face, transform: str, shared: bool, is_faded: bool) -> str:
    if face.insect is None:
        return ""
    return insect_at(face.insect, transform, _ink_of(face, is_faded), code(_FILLS[face.colour]), shared=shared)


def _tag(x: int, y: int, words: str, fill: Rgb) -> str:
    """Return a few characters on a small plate."""
    width = 11 * len(words) + 7
    paint = f'fill="{code(fill)}" stroke="{code(mix(INK, WHITE, 0.45))}"'
    plate = f'<rect x="{x - width / 2}" y="{y - 9}" width="{width}" height="18" rx="8" {paint}/>'
    return plate + text(x, y + 5.2, words, 15, code(ink_on(fill)), bold=True)
