"""Marks are drawn as SVG, each round the origin. None is filled, since only a tile is.

On a tile, a mark is a rim and perhaps a badge. On an empty hex it stands on the bare table, in `currentColor`.
"""

from tutor.drawing.faces import face_of
from tutor.drawing.palette import HUES, INK, mix
from tutor.drawing.shapes import RADIUS, badge, bearing, code, hexagon, text
from tutor.drawing.svg_tiles import TILE_RADIUS, insect_at
from tutor.rules.hexes import Hex
from tutor.scenes.scene import GROUP_TINTS, Mark, Purpose, Scene, Tint

_BOTTOM_CORNER = 39  # A badge is this far below the centre of its tile.
_SHOWN_BY_A_RIM = (Purpose.LAST_MOVED, Purpose.ORIGIN, Purpose.OBSTACLE, Purpose.CARRIER)
_DASHES = 'stroke-dasharray="7 6"'
_LAST_MOVE_HUE = HUES[Tint.FOCUS]
_BARE_GHOST = hexagon(RADIUS / 2, "none", "currentColor", 4)
POST_RIM = hexagon(TILE_RADIUS, "none", code(HUES[Tint.ALARM]), 3)  # It is thin, so that the gate's bar stands out.


def table_ink(tint: Tint) -> str:
    """Return a tint as an ink that reads on a light table."""
    return code(mix(HUES[tint], INK, 0.45))


def rim(mark: Mark) -> str:
    """Return the rim that a mark gives its tile. A group has none, since its colour lies under all of its tiles."""
    if mark.purpose is Purpose.ORIGIN:
        return hexagon(TILE_RADIUS + 1, "none", code(_LAST_MOVE_HUE), 4, 'stroke-dasharray="8 9"')
    if mark.purpose is Purpose.LAST_MOVED and mark.tint is None:
        return hexagon(TILE_RADIUS + 1, "none", code(_LAST_MOVE_HUE), 4)
    if mark.tint is None or (mark.tint in GROUP_TINTS and mark.purpose is None and not mark.sign):
        return ""
    # This keeps a pale rim plain when printed in grey.
    edge = hexagon(TILE_RADIUS + 1, "none", table_ink(mark.tint), 8)
    return edge + hexagon(TILE_RADIUS + 1, "none", code(HUES[mark.tint]), 5.5)


def corner_badge(at: Hex, mark: Mark) -> str:
    """Return a mark's sign at the bottom corner of its hex, unless its rim says all that there is to say."""
    if mark.purpose is Purpose.CARRIER and mark.points_to:
        return f'<g transform="translate(0 {_BOTTOM_CORNER})">{_arrow_badge(bearing(at, mark.points_to), mark)}</g>'
    if not mark.sign or mark.purpose in _SHOWN_BY_A_RIM:
        return ""
    return badge(0, _BOTTOM_CORNER, mark.sign, HUES[mark.tint or Tint.FADED])


def on_empty_hex(at: Hex, mark: Mark, scene: Scene, *, shared: bool) -> str:
    """Return a mark on an empty hex: a dot, an arrow, a sign, or the outline of a piece that is not there."""
    outline = hexagon(RADIUS - 6, "none", "currentColor", 2, _DASHES)
    pointer = arrow(at, mark.points_to) if mark.points_to else ""
    if mark.purpose is Purpose.STEP:
        return pointer or '<circle r="6.5" fill="currentColor"/>'
    if mark.purpose is Purpose.ORIGIN or mark.is_lifted:
        return outline + pointer
    if mark.ghost:
        insect = face_of(mark.ghost, scene).insect
        ghost = insect_at(insect, "scale(.55)", "currentColor", "none", shared=shared) if insect else _BARE_GHOST
        return f'{outline}<g opacity=".7">{ghost}</g>'
    if mark.purpose is Purpose.STAR:
        return text(0, 17, mark.sign, 52, "currentColor")
    sign = text(0, 12, mark.sign, 34, "currentColor", bold=True)
    is_one_of_many = mark.tint is Tint.GOOD and mark.purpose is Purpose.RULING
    is_a_count = mark.sign.isdigit() and mark.tint is not Tint.ALARM
    return sign if is_one_of_many or is_a_count else outline + sign


def arrow(source: Hex, target: Hex) -> str:
    """Return an arrow that stands on one hex and points towards another."""
    return _arrow(bearing(source, target))


def legend_sample(mark: Mark) -> str:
    """Return a mark as a legend shows it, at the size of a badge."""
    if mark.purpose is Purpose.ORIGIN:
        outline = hexagon(11, "none", "currentColor", 1.2, 'stroke-dasharray="3 2"')
        return f'<g color="{table_ink(Tint.FADED)}">{outline}<g transform="scale(.4)">{_arrow(0)}</g></g>'
    if mark.purpose is Purpose.LAST_MOVED:
        return hexagon(10, "none", code(_LAST_MOVE_HUE), 3)
    if mark.purpose is Purpose.CARRIER:
        return hexagon(10, "none", code(HUES[mark.tint or Tint.FADED]), 4)
    return badge(0, 0, mark.sign, HUES[mark.tint or Tint.FADED])


def _arrow_badge(angle: float, mark: Mark) -> str:
    disc = badge(0, 0, "", HUES[mark.tint or Tint.FADED])
    return f'{disc}<g color="{code(INK)}" transform="scale(.45)">{_arrow(angle)}</g>'


def _arrow(angle: float) -> str:
    paint = 'fill="none" stroke="currentColor" stroke-width="4.5" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="M-14 0H14M4-10L14 0L4 10" transform="rotate({angle:.0f})" {paint}/>'
