"""A scene as SVG, for a file, a worksheet or the browser. It reads in grey.

Everything has its paint as attributes, so it needs no style sheet. A page's own may recolour what is on the table, by
class. `data-key` names each part from one picture to the next, so that a page can move it.
"""

from __future__ import annotations

import math
import textwrap
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from tutor.drawing.insects import insect_svg
from tutor.drawing.palette import HUES, INK, Rgb, ink_on, insect_ink, mix
from tutor.drawing.shapes import ACROSS, RADIUS, WHITE, badge, centre, code, hexagon, plain, text, translate
from tutor.language.formatter import Language
from tutor.rules.board import Stack
from tutor.rules.hexes import ORIGIN, Hex
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.scenes.scene import GROUP_TINTS, Label, Mark, Scene, Stop, Tint

_TILES: dict[Colour, Rgb] = {Colour.WHITE: (250, 244, 228), Colour.BLACK: (40, 42, 52)}
_EDGES: dict[Colour, Rgb] = {Colour.WHITE: (176, 160, 124), Colour.BLACK: (112, 116, 130)}
_LABEL_SIZE, _LABEL_COLUMNS = 18, 6


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, hexes: Iterable[Hex], margin: float = 0) -> Box:
        xs, ys = zip(*map(centre, [*hexes] or [ORIGIN]), strict=True)
        across, down = ACROSS / 2 + margin, RADIUS + margin
        return cls(min(xs) - across, min(ys) - down, max(xs) - min(xs) + 2 * across, max(ys) - min(ys) + 2 * down)

    @classmethod
    def holding(cls, *scenes: Scene, margin: float = 0) -> Box:
        return cls.around((at for scene in scenes for at in (*scene.extent(), scene.perch) if at), margin)

    def __str__(self) -> str:
        return " ".join(f"{value:.0f}" for value in self)


def insect_defs(insects: Iterable[Insect] = Insect) -> str:
    """What a `shared` drawing refers to. One copy serves a whole page."""
    drawings = (f'<g id="insect-{one}">{insect_svg(one, "currentColor", "inherit")}</g>' for one in insects)
    return f"<defs>{''.join(drawings)}</defs>"


def board_svg(scene: Scene, language: Language, *, shared: bool = False) -> str:
    """A tint is a rim, so that a group reads as one shape and each tile's owner stays plain."""
    stacks, marks = scene.board.stacks, sorted(scene.marks.items())
    tiles = sorted(stacks.items(), key=lambda item: item[1][-1])
    layers = {
        "ground": (_ground(at, mark, shared) for at, mark in marks if at not in stacks),
        "groups": (_halo(at, mark.tint) for at, mark in marks if at in stacks and mark.tint in GROUP_TINTS),
        "tiles": (_tile(at, stack, scene, shared) for at, stack in tiles),
        "signs": (_sign(at, mark, scene) for at, mark in marks if at in stacks and not mark.is_lifted),
        "notes": _notes(scene, shared),
    }
    return "".join(f'<g data-key="{name}">{"".join(parts)}</g>' for name, parts in layers.items())


def piece_svg(piece: Piece, *, shared: bool, fade: float = 0) -> str:
    """A tile, round the origin."""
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
    """`currentColor` inside it is the tint as an ink for the table."""
    tinted = f' {tint.name.lower()}" color="{code(mix(HUES[tint], INK, 0.55))}' if tint else ""
    key = key or f"{kind}{at.q},{at.r}"
    return f'<g data-key="{key}" class="{kind}{tinted}" {translate(*centre(at))}>{content}</g>'


def _ground(at: Hex, mark: Mark, shared: bool) -> str:
    tint = mark.tint or Tint.FADED
    if mark.sign == "·":
        return _part("step", at, '<circle r="8" fill="currentColor" opacity=".75"/>', tint)
    dashes = "" if mark.sign == "★" else 'stroke-dasharray="7 5" '
    parts = hexagon(RADIUS - 4, code(HUES[tint]), "currentColor", 2, f'{dashes}fill-opacity=".2"')
    if mark.ghost and not mark.is_lifted:
        ghost = f'<g opacity=".6" transform="translate(0 -5) scale(.62)">{piece_svg(mark.ghost, shared=shared)}</g>'
        parts += ghost + badge(0, 30, mark.sign, HUES[tint])
    elif not mark.is_lifted:
        parts += text(0, 12, mark.sign, 34, "currentColor", bold=True)
    return _part("ground", at, parts, tint)


def _halo(at: Hex, tint: Tint) -> str:
    return _part("halo", at, hexagon(RADIUS + 5, code(HUES[tint]), code(HUES[tint]), 10))


def _tile(at: Hex, stack: Stack, scene: Scene, shared: bool) -> str:
    piece, fade = stack[-1], 0.55 if scene.is_focused and at not in scene.marks else 0
    parts = [f"<title>{plain(piece.name)}</title>", piece_svg(piece, shared=shared, fade=fade)]
    for level, buried in enumerate(reversed(stack[:-1]), 1):  # the top piece covers them, so each has a small tile
        if buried.insect is Insect.QUEEN or level == 1:
            small = piece_svg(buried, shared=shared)
            parts.append(f'<g transform="translate({24 if level > 1 else -24} -19) scale(.38)">{small}</g>')
    parts.append(_tags(stack, scene))
    return _part("tile dim" if fade else "tile", at, "".join(parts), key=piece)


def _tags(stack: Stack, scene: Scene) -> str:
    """A stack's height, and the top piece's number or code."""
    piece, parts = stack[-1], [_height(len(stack))] if stack[1:] else []
    if scene.shows_codes or piece in scene.numbered:
        name, fill = str(piece) if scene.shows_codes else str(piece.number), _TILES[piece.colour]
        width = 11 * len(name) + 4
        plate = f'<rect x="{37 - width}" y="6" width="{width}" height="19" rx="5" fill="{code(fill)}"/>'
        parts.append(plate + text(35, 21, name, 16, code(ink_on(fill)), anchor="end", bold=True))
    return "".join(parts)


def _height(count: int) -> str:
    """With the terminal's sign, so that it is not taken for a piece's number."""
    plate = f'<rect x="-15" y="-43" width="30" height="19" rx="9" fill="{code(WHITE)}" stroke="{code(INK)}"/>'
    return plate + text(0, -28, f"≡{count}", 15, code(INK), bold=True)


def _sign(at: Hex, mark: Mark, scene: Scene) -> str:
    hue = HUES[mark.tint or Tint.FADED]
    rim = hexagon(RADIUS - 3, "none", code(hue), 6) if mark.tint and mark.tint not in GROUP_TINTS else ""
    tags = _tags(scene.board.stacks[at], scene) if rim else ""  # again, since the rim covers them
    return _part("sign", at, rim + tags + (badge(0, 34, mark.sign, hue) if mark.sign else ""))


def _notes(scene: Scene, shared: bool) -> Iterator[str]:
    if scene.stop:
        yield _stop(scene.stop)
    for at, mark in scene.marks.items():
        if mark.is_lifted and mark.ghost:
            yield _lifted(at, mark, scene.perch or at, shared)
    yield from map(_label, scene.labels)


def _lifted(at: Hex, mark: Mark, perch: Hex, shared: bool) -> str:
    """The piece in the air, with its shadow, and a thread back to its hex."""
    assert mark.ghost is not None
    x, y = (there - here for here, there in zip(centre(at), centre(perch), strict=True))
    thread = f'<path d="M0 0L{x:.0f} {y:.0f}" stroke="currentColor" stroke-width="3" stroke-dasharray="3 6"/>'
    shadow = f'<ellipse cx="{x:.0f}" cy="{y + 25:.0f}" rx="22" ry="7" opacity=".3"/>'
    held = f'<g transform="translate({x:.0f} {y - 12:.0f}) scale(.68)">{piece_svg(mark.ghost, shared=shared)}</g>'
    sign = badge(0, 0 if perch != at else 30, mark.sign, HUES[Tint.FADED])
    return _part("lifted", at, thread + shadow + held + sign, Tint.FADED)


def _label(label: Label) -> str:
    lines = textwrap.wrap(label.words, _LABEL_COLUMNS, break_long_words=False)
    top = 7 - _LABEL_SIZE * (len(lines) - 1) / 2
    words = (
        text(0, top + _LABEL_SIZE * row, line, _LABEL_SIZE, "currentColor", bold=True) for row, line in enumerate(lines)
    )
    return _part("label", label.hex, "".join(words), label.tint)


def _stop(stop: Stop) -> str:
    (x1, y1), (x2, y2) = map(centre, stop)
    angle = math.degrees(math.atan2(y2 - y1, x2 - x1))
    place = f"translate({(x1 + x2) / 2:.1f} {(y1 + y2) / 2:.1f}) rotate({angle:.0f})"
    fill = code(mix(HUES[Tint.ALARM], INK, 0.2))
    return f'<path transform="{place}" d="M-5-24H5V24H-5Z" fill="{fill}" stroke="#ffffff" stroke-width="1.5"/>'
