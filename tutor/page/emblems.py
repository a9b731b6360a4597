"""This module draws an emblem: an insect's tile, in a ring that shows how much of something is done."""

from __future__ import annotations

from markupsafe import Markup

from tutor.drawing.shapes import RADIUS
from tutor.drawing.svg_board import piece_svg
from tutor.progress.summary.standing import Share
from tutor.rules.pieces import Colour, Insect, Piece

_RING_RADIUS = RADIUS + 9
_CLOCKWISE_FROM_TOP = ((0, -1), (0.866, -0.5), (0.866, 0.5), (0, 1), (-0.866, 0.5), (-0.866, -0.5))
_RING = " ".join(f"{x * _RING_RADIUS:.0f},{y * _RING_RADIUS:.0f}" for x, y in _CLOCKWISE_FROM_TOP)
_TICK = '<g class="tick" transform="translate(39 41)"><circle r="17"/><path d="M-8 0l6 6l10-12"/></g>'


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
