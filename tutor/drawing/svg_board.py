"""A scene is drawn as SVG, for a file, a worksheet or the browser. It reads in grey.

Everything has its paint as attributes, so it needs no style sheet. A page's own may recolour what is on the table, by
class. `data-key` names each part from one picture to the next, so that a page can move it.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from tutor.drawing.blank_names import blank_name
from tutor.drawing.faces import code_of, face_of, faces_at, key_of, number_of
from tutor.drawing.insects import insect_svg
from tutor.drawing.palette import HUES, INK, mix
from tutor.drawing.shapes import ACROSS, RADIUS, WHITE, bearing, centre, code, hexagon, markup_of, text, translate
from tutor.drawing.svg_marks import POST_RIM, arrow, corner_badge, on_empty_hex, rim, table_ink
from tutor.drawing.svg_tiles import face_svg, piece_svg, stack_svg, stack_tags
from tutor.drawing.wrapping import columns_of, wrap
from tutor.language.formatter import Language
from tutor.language.message import Message
from tutor.language.voice import full_name
from tutor.rules.hexes import ORIGIN, Hex
from tutor.rules.pieces import Insect
from tutor.scenes.scene import GROUP_TINTS, Label, Mark, Purpose, Scene, Stop, Tint

__all__ = ["Box", "board_svg", "insect_defs", "piece_svg"]

_LABEL_SIZE = 18
_LABEL_WIDTH = 66  # A label is set smaller if it would be wider than this, and so run into the next tile.
_LETTER_WIDTH = 0.63  # A bold letter is about this share of the font's size across.
_LABEL_COLUMNS = 7
_THREAD_START = 40  # The thread to a lifted piece begins this far from the centre of its hex, clear of any insect.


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
    tiles = sorted(stacks, key=lambda at: key_of(stacks[at][-1], scene))
    layers: dict[str, Iterable[str]] = {
        "ground": (_ground(at, mark, scene, shared) for at, mark in marks if at not in stacks),
        "groups": (_halo(at, mark.tint) for at, mark in marks if at in stacks and mark.tint in GROUP_TINTS),
        "tiles": (_tile(at, scene, language, shared) for at in tiles),
        "signs": (_rim(at, mark, scene) for at, mark in marks if at in stacks and not mark.is_lifted),
        "gate": [_stop(scene.stop)] if scene.stop else [],
        "tags": _tags(scene, shared),
        "notes": _notes(scene, language, shared),
    }
    return "".join(f'<g data-key="{name}">{"".join(parts)}</g>' for name, parts in layers.items())


def _layer_part(kind: str, at: Hex, content: str, tint: Tint | None = None, key: object = None) -> str:
    """Return a group that stands on a hex. `currentColor` inside it is the tint as an ink for the table."""
    tinted = f' {tint.name.lower()}" color="{table_ink(tint)}' if tint else ""
    key = key or f"{kind}{at.q},{at.r}"
    return f'<g data-key="{key}" class="{kind}{tinted}" {translate(*centre(at))}>{content}</g>'


def _ground(at: Hex, mark: Mark, scene: Scene, shared: bool) -> str:
    """Return a mark on an empty hex."""
    kind = "step" if mark.purpose is Purpose.STEP else "ground"
    return _layer_part(kind, at, on_empty_hex(at, mark, scene, shared=shared), mark.tint or Tint.FADED)


def _halo(at: Hex, tint: Tint) -> str:
    """Return a patch of a group's colour, which shows in the seams and round the edge of a tile."""
    return _layer_part("halo", at, hexagon(RADIUS + 2, code(HUES[tint]), code(HUES[tint]), 6))


@lru_cache(maxsize=512)
def _title(name: Message, language: Language) -> str:
    return f"<title>{markup_of(name, language)}</title>"


def _tile(at: Hex, scene: Scene, language: Language, shared: bool) -> str:
    top = scene.board.stacks[at][-1]
    name = blank_name(scene.blanks[top]) if top in scene.blanks else full_name(top)
    is_faded = scene.is_focused and at not in scene.marks
    drawing = stack_svg(faces_at(at, scene), shared=shared, is_faded=is_faded)
    return _layer_part("tile dim" if is_faded else "tile", at, _title(name, language) + drawing, key=key_of(top, scene))


def _rim(at: Hex, mark: Mark, scene: Scene) -> str:
    is_post = scene.stop is not None and mark.purpose is Purpose.OBSTACLE
    return _layer_part("sign", at, POST_RIM if is_post else rim(mark), mark.tint or Tint.FADED)


def _tags(scene: Scene, shared: bool) -> Iterator[str]:
    """Yield what stands at the corners of tiles, over every rim: heights, buried pieces, numbers and signs."""
    for at, stack in sorted(scene.board.stacks.items()):
        piece = stack[-1]
        name = code_of(piece, scene) if scene.shows_codes else number_of(piece, scene)
        mark = scene.marks.get(at)
        sign = corner_badge(at, mark) if mark and not mark.is_lifted else ""
        if tags := stack_tags(faces_at(at, scene), name, shared=shared) + sign:
            yield _layer_part("tags dim" if scene.is_focused and not mark else "tags", at, tags)
    for at, mark in sorted(scene.marks.items()):
        if mark.ghost and not mark.is_lifted and at not in scene.board.stacks:
            yield _layer_part("tags", at, corner_badge(at, mark))


def _notes(scene: Scene, language: Language, shared: bool) -> Iterator[str]:
    """Yield what lies over the tiles: any lifted piece, and the labels."""
    for at, mark in scene.marks.items():
        if mark.is_lifted and mark.ghost:
            yield _lifted(at, mark, scene, shared)
    for label in scene.labels:
        yield _label(label, language)


def _lifted(at: Hex, mark: Mark, scene: Scene, shared: bool) -> str:
    """Return the piece in the air, with its shadow, and an arrow or a thread from the hex that it left."""
    assert mark.ghost is not None
    perch = scene.perch or at
    x, y = (there - here for here, there in zip(centre(at), centre(perch), strict=True))
    is_hole_in_sight = perch != at and at not in scene.board.stacks
    has_arrow = is_hole_in_sight and mark.tint is None and at.distance(perch) == 1
    parts = [arrow(at, perch)] if has_arrow else []
    if perch != at and not has_arrow:
        start = _THREAD_START / math.hypot(x, y)
        line = f"M{x * start:.0f} {y * start:.0f}L{x:.0f} {y:.0f}"
        parts.append(f'<path d="{line}" stroke="currentColor" stroke-width="3" stroke-dasharray="3 6"/>')
    parts.append(f'<ellipse cx="{x:.0f}" cy="{y + 27:.0f}" rx="22" ry="6" opacity=".3"/>')
    held = face_svg(face_of(mark.ghost, scene), shared=shared)
    parts.append(f'<g transform="translate({x:.0f} {y - 10:.0f}) scale(.72)">{held}</g>')
    if not has_arrow:
        parts.append(corner_badge(at, mark))
    return _layer_part("lifted", at, "".join(parts), Tint.FADED)


def _label(label: Label, language: Language) -> str:
    lines = wrap(language.text(label.words), _LABEL_COLUMNS, breaks_words=False)
    widest = max(map(columns_of, lines), default=1)
    size = min(_LABEL_SIZE, round(_LABEL_WIDTH / (_LETTER_WIDTH * max(widest, 1))))
    top = size / 3 - size * (len(lines) - 1) / 2
    words = (text(0, top + size * row, line, size, "currentColor", bold=True) for row, line in enumerate(lines))
    return _layer_part("label", label.hex, "".join(words), label.tint)


def _stop(stop: Stop) -> str:
    """Return a bar across the side between two hexes."""
    x1, y1 = centre(stop.source)
    x2, y2 = centre(stop.target)
    place = f"translate({(x1 + x2) / 2:.1f} {(y1 + y2) / 2:.1f}) rotate({bearing(*stop):.0f})"
    paint = f'fill="{code(mix(HUES[Tint.ALARM], INK, 0.15))}" stroke="{code(WHITE)}" stroke-width="2.5"'
    return f'<rect class="bar" transform="{place}" x="-7" y="-30" width="14" height="60" rx="6" {paint}/>'
