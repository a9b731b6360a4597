"""This module draws an emblem: an insect's tile, in a ring that shows how much of something is done."""

from __future__ import annotations

from markupsafe import Markup

from tutor.drawing.shapes import RADIUS, corners
from tutor.drawing.svg_board import piece_svg
from tutor.progress.summary.standing import Share
from tutor.rules.pieces import Colour, Insect, Piece

_RING_RADIUS = RADIUS + 9
_CLOCKWISE_FROM_TOP = ((0, -1), (0.866, -0.5), (0.866, 0.5), (0, 1), (-0.866, 0.5), (-0.866, -0.5))
_RING = " ".join(f"{x * _RING_RADIUS:.0f},{y * _RING_RADIUS:.0f}" for x, y in _CLOCKWISE_FROM_TOP)
_TICK = '<g class="tick" transform="translate(39 41)"><circle r="17"/><path d="M-8 0l6 6l10-12"/></g>'
# Home's doors have no insect. These lines, by the door's id, draw a question mark, a target and a sign to play.
_DOOR_SIGNS = {
    "why-not": "M-13-11a13 13 0 1 1 19 11q-6 3-6 9M0 22v.1",
    "practise": "M0-22a22 22 0 1 0 .1 0M0-8a8 8 0 1 0 .1 0",
    "play": "M-11-19L21 0L-11 19z",
}


def door_svg(door_id: str) -> Markup:
    """Return the sign of one of home's doors as an element. Any other door has none."""
    if door_id not in _DOOR_SIGNS:
        return Markup()
    drawing = f'<polygon points="{corners(RADIUS)}"/><path d="{_DOOR_SIGNS[door_id]}"/>'
    return Markup(f'<svg class="emblem door-sign" viewBox="-48 -48 96 96" aria-hidden="true">{drawing}</svg>')


def emblem_svg(insect: Insect, share: Share | None) -> Markup:
    """Return an emblem as an element. It has a ring only if there is a share, and a tick if all of that is done."""
    tile = piece_svg(Piece(Colour.WHITE, insect), shared=True)
    if share is None:
        return Markup(f'<svg class="emblem" viewBox="-48 -48 96 96" aria-hidden="true">{tile}</svg>')
    return Markup(f'<svg class="emblem" viewBox="-60 -60 120 120" aria-hidden="true">{tile}{_ring(share)}</svg>')


def _ring(share: Share) -> str:
    track = f'<polygon class="track" points="{_RING}"/>'
    if not share.done:
        return track
    dashes = f'pathLength="{share.total}" stroke-dasharray="{share.done} {share.total}"'
    tick = _TICK if share.done >= share.total else ""
    return f'{track}<polygon class="ring" points="{_RING}" {dashes}/>{tick}'
