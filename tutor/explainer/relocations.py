"""This module finds what a refused move has to do with relocating, where its rule id does not say so."""

from __future__ import annotations

from typing import NamedTuple

from tutor.explainer.verdict import Verdict
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.moves import relocations
from tutor.rules.pieces import QUEENS, Piece
from tutor.rules.turn import carriers


class OutOfReach(NamedTuple):
    """This is an attempt at a relocation that has only one of its two ends beside the carrier."""

    carrier: Piece
    far_end: Hex
    is_start: bool  # If so, the far end is the piece's own hex. Otherwise it is the landing.


def out_of_reach(verdict: Verdict) -> OutOfReach | None:
    """Return the relocation that was most likely meant by a move refused as `not-your-piece`, if there is one."""
    position = verdict.position
    board = position.board
    piece, target, _ = verdict.proposal
    if verdict.meant.rule is not Rule.NOT_YOUR_PIECE or piece is None or target is None:
        return None
    if piece not in board.where or QUEENS[position.to_move] not in board.where:
        return None
    source = board.where[piece]
    touching = [carrier for carrier in carriers(position) if board.where[carrier].distance(source) == 1]
    for carrier in touching or carriers(position):
        stands_at = board.where[carrier]
        if board.height(stands_at) > 1 or carrier == position.last_moved:
            continue
        if touching and stands_at.distance(target) > 1:
            return OutOfReach(carrier, target, is_start=False)
        if not touching and stands_at.distance(target) == 1 and target not in board.stacks:
            return OutOfReach(carrier, source, is_start=True)
    return None


def could_relocate(verdict: Verdict) -> list[Piece]:
    """Return the pieces that the proposal's own piece may relocate now, in place of moving."""
    position = verdict.position
    piece = verdict.proposal.piece
    if piece is None or piece not in carriers(position) or position.result():
        return []
    return list(relocations(position, piece))
