"""A scene is drawn as SVG, for a file, a worksheet or the browser. It reads in grey.

Everything has its paint as attributes, so it needs no style sheet. A page's own may recolour what is on the table, by
class. `data-key` names each part from one picture to the next, so that a page can move it.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from tutor.drawing.insects import insect_svg
from tutor.drawing.palette import HUES, INK, Rgb, ink_on, insect_ink, mix
from tutor.drawing.shapes import ACROSS, RADIUS, WHITE, badge, centre, code, hexagon, markup_of, text, translate
from tutor.drawing.wrapping import wrap
from tutor.language.formatter import Language
from tutor.language.voice import full_name
from tutor.rules.board import Stack
from tutor.rules.hexes import ORIGIN, Hex
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.scenes.scene import GROUP_TINTS, Label, Mark, Purpose, Scene, Stop, Tint

_TILES: dict[Colour, Rgb] = {Colour.WHITE: (250, 244, 228), Colour.BLACK: (40, 42, 52)}
_EDGES: dict[Colour, Rgb] = {Colour.WHITE: (176, 160, 124), Colour.BLACK: (112, 116, 130)}
_LABEL_SIZE = 18
_LABEL_COLUMNS = 6
_FADE = 0.55  # An unmarked tile fades this much in a scene that is focused.


class Box(NamedTuple):
    """A box is a rectangle of the drawing. As text, it is the value of a `viewBox`."""

    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, hexes: Iterable[Hex], margin: float = 0) -> Box:
        """Return the smallest box that holds these hexes, with a margin."""
        xs, ys = zip(*map(centre, [*hexes] or [ORIGIN]), strict=True)
        across = ACROSS / 2 + margin
        down = RADIUS + margin
        return cls(min(xs) - across, min(ys) - down, max(xs) - min(xs) + 2 * across, max(ys) - min(ys) + 2 * down)

    @classmethod
    def holding(cls, *scenes: Scene, margin: float = 0) -> Box:
        """Return the smallest box that holds each of these scenes, with a margin."""
        return cls.around((at for scene in scenes for at in (*scene.extent(), scene.perch) if at), margin)

    def __str__(self) -> str:
        return " ".join(f"{value:.0f}" for value in self)


def insect_defs(insects: Iterable[Insect] = Insect) -> str:
    """Return the insects that a `shared` drawing refers to. One copy serves a whole page."""
    drawings = (f'<g id="insect-{insect}">{insect_svg(insect, "currentColor", "inherit")}</g>' for insect in insects)
    return f"<defs>{''.join(drawings)}</defs>"


def board_svg(scene: Scene, language: Language, *, shared: bool = False) -> str:
    """Return the layers of a scene. A `shared` drawing refers to `insect_defs`, and holds no insects of its own.

    A tint is a rim, so that a group reads as one shape and each tile's owner stays plain.
    """
    stacks = scene.board.stacks
    marks = sorted(scene.marks.items())
    tiles = sorted(stacks, key=lambda at: stacks[at][-1])
    layers = {
        "ground": (_ground(at, mark, shared) for at, mark in marks if at not in stacks),
        "groups": (_halo(at, mark.tint) for at, mark in marks if at in stacks and mark.tint in GROUP_TINTS),
        "tiles": (_tile(at, scene, language, shared) for at in tiles),
        "signs": (_sign(at, mark, scene) for at, mark in marks if at in stacks and not mark.is_lifted),
        "notes": _notes(scene, language, shared),
    }
    return "".join(f'<g data-key="{name}">{"".join(parts)}</g>' for name, parts in layers.items())


def piece_svg(piece: Piece, *, shared: bool, fade: float = 0) -> str:
    """Return a tile, round the origin."""
    return _face(piece.colour, piece.insect, shared, fade)


@cache
def _face(colour: Colour, insect: Insect, shared: bool, fade: float) -> str:
    fill = _TILES[colour]
    ink = mix(insect_ink(insect, fill), fill, fade)
    crown = hexagon(RADIUS - 6, "none", code(ink), 2) if insect is Insect.QUEEN else ""
    body = hexagon(RADIUS - 0.5, code(mix(fill, (150, 150, 150), fade / 2.5)), code(_EDGES[colour]), 2)
    return body + crown + _insect(insect, 0.66 if crown else 0.7, code(ink), code(fill), shared)


def _insect(insect: Insect, scale: float, ink: str, paper: str, shared: bool) -> str:
    if shared:
        return f'<use href="#insect-{insect}" transform="scale({scale})" color="{ink}" stroke="{paper}"/>'
    return f'<g transform="scale({scale})">{insect_svg(insect, ink, paper)}</g>'


def _part(kind: str, at: Hex, content: str, tint: Tint | None = None, key: object = None) -> str:
    """Return a group that stands on a hex. `currentColor` inside it is the tint as an ink for the table."""
    tinted = f' {tint.name.lower()}" color="{code(mix(HUES[tint], INK, 0.55))}' if tint else ""
    key = key or f"{kind}{at.q},{at.r}"
    return f'<g data-key="{key}" class="{kind}{tinted}" {translate(*centre(at))}>{content}</g>'


def _ground(at: Hex, mark: Mark, shared: bool) -> str:
    """Return a mark on an empty hex."""
    tint = mark.tint or Tint.FADED
    if mark.purpose is Purpose.STEP:
        return _part("step", at, '<circle r="8" fill="currentColor" opacity=".75"/>', tint)
    dashes = "" if mark.purpose is Purpose.STAR else 'stroke-dasharray="7 5" '
    parts = hexagon(RADIUS - 4, code(HUES[tint]), "currentColor", 2, f'{dashes}fill-opacity=".2"')
    if mark.ghost and not mark.is_lifted:
        ghost = f'<g opacity=".6" transform="translate(0 -5) scale(.62)">{piece_svg(mark.ghost, shared=shared)}</g>'
        parts += ghost + badge(0, 30, mark.sign, HUES[tint])
    elif not mark.is_lifted:
        parts += text(0, 12, mark.sign, 34, "currentColor", bold=True)
    return _part("ground", at, parts, tint)


def _halo(at: Hex, tint: Tint) -> str:
    """Return a patch of a group's colour, which shows round the edge of a tile."""
    return _part("halo", at, hexagon(RADIUS + 5, code(HUES[tint]), code(HUES[tint]), 10))


@lru_cache(maxsize=512)
def _title(piece: Piece, language: Language) -> str:
    return f"<title>{markup_of(full_name(piece), language)}</title>"


def _tile(at: Hex, scene: Scene, language: Language, shared: bool) -> str:
    """Return a stack's top tile. The piece under it, and any buried Queen, each show as a small tile on it."""
    stack = scene.board.stacks[at]
    piece = stack[-1]
    fade = _FADE if scene.is_focused and at not in scene.marks else 0
    parts = [_title(piece, language), piece_svg(piece, shared=shared, fade=fade)]
    for level, buried in enumerate(reversed(stack[:-1]), 1):
        if buried.insect is Insect.QUEEN or level == 1:
            small = piece_svg(buried, shared=shared)
            parts.append(f'<g transform="translate({24 if level > 1 else -24} -19) scale(.38)">{small}</g>')
    parts.append(_tags(stack, scene))
    return _part("tile dim" if fade else "tile", at, "".join(parts), key=piece)


def _tags(stack: Stack, scene: Scene) -> str:
    """Return a stack's height, and the top piece's number or code."""
    piece = stack[-1]
    parts = [_height(len(stack))] if len(stack) > 1 else []
    if scene.shows_codes or piece in scene.numbered:
        name = str(piece) if scene.shows_codes else str(piece.number)
        fill = _TILES[piece.colour]
        width = 11 * len(name) + 4
        plate = f'<rect x="{37 - width}" y="6" width="{width}" height="19" rx="5" fill="{code(fill)}"/>'
        parts.append(plate + text(35, 21, name, 16, code(ink_on(fill)), anchor="end", bold=True))
    return "".join(parts)


def _height(count: int) -> str:
    """Return a stack's height. It has the terminal's sign, so that it is not taken for a piece's number."""
    plate = f'<rect x="-15" y="-43" width="30" height="19" rx="9" fill="{code(WHITE)}" stroke="{code(INK)}"/>'
    return plate + text(0, -28, f"≡{count}", 15, code(INK), bold=True)


def _sign(at: Hex, mark: Mark, scene: Scene) -> str:
    """Return a mark on a tile."""
    hue = HUES[mark.tint or Tint.FADED]
    rim = hexagon(RADIUS - 3, "none", code(hue), 6) if mark.tint and mark.tint not in GROUP_TINTS else ""
    tags = _tags(scene.board.stacks[at], scene) if rim else ""  # They are drawn again, since the rim covers them.
    return _part("sign", at, rim + tags + (badge(0, 34, mark.sign, hue) if mark.sign else ""))


def _notes(scene: Scene, language: Language, shared: bool) -> Iterator[str]:
    """Yield what lies over the tiles: a stop, any lifted piece, and the labels."""
    if scene.stop:
        yield _stop(scene.stop)
    for at, mark in scene.marks.items():
        if mark.is_lifted and mark.ghost:
            yield _lifted(at, mark, scene.perch or at, shared)
    for label in scene.labels:
        yield _label(label, language)


def _lifted(at: Hex, mark: Mark, perch: Hex, shared: bool) -> str:
    """Return the piece in the air, with its shadow, and a thread back to its hex."""
    assert mark.ghost is not None
    x, y = (there - here for here, there in zip(centre(at), centre(perch), strict=True))
    thread = f'<path d="M0 0L{x:.0f} {y:.0f}" stroke="currentColor" stroke-width="3" stroke-dasharray="3 6"/>'
    shadow = f'<ellipse cx="{x:.0f}" cy="{y + 25:.0f}" rx="22" ry="7" opacity=".3"/>'
    held = f'<g transform="translate({x:.0f} {y - 12:.0f}) scale(.68)">{piece_svg(mark.ghost, shared=shared)}</g>'
    sign = badge(0, 0 if perch != at else 30, mark.sign, HUES[Tint.FADED])
    return _part("lifted", at, thread + shadow + held + sign, Tint.FADED)


def _label(label: Label, language: Language) -> str:
    lines = wrap(language.text(label.words), _LABEL_COLUMNS, breaks_words=False)
    top = 7 - _LABEL_SIZE * (len(lines) - 1) / 2
    words = (
        text(0, top + _LABEL_SIZE * row, line, _LABEL_SIZE, "currentColor", bold=True) for row, line in enumerate(lines)
    )
    return _part("label", label.hex, "".join(words), label.tint)


def _stop(stop: Stop) -> str:
    """Return a bar across the side between two hexes."""
    x1, y1 = centre(stop.source)
    x2, y2 = centre(stop.target)
    angle = math.degrees(math.atan2(y2 - y1, x2 - x1))
    place = f"translate({(x1 + x2) / 2:.1f} {(y1 + y2) / 2:.1f}) rotate({angle:.0f})"
    fill = code(mix(HUES[Tint.ALARM], INK, 0.2))
    return f'<path transform="{place}" d="M-5-24H5V24H-5Z" fill="{fill}" stroke="#ffffff" stroke-width="1.5"/>'
