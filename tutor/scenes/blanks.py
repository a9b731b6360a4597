"""Blank tiles are tiles of which nothing is known but where they lie. A scene shows them by stand-in pieces."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from itertools import count

from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.scenes.scene import Scene

_FIRST_NUMBER = 100  # No set has a piece with so high a number.


def with_blanks(scene: Scene, heights: Mapping[Hex, int]) -> Scene:
    """Return a scene in which each of these hexes is at least so high, with blanks on top of any pieces that it has.

    The stand-ins are the keys of the new scene's `blanks`. They are never to be named.
    """
    stacks = dict(scene.board.stacks)
    blanks = dict(scene.blanks)
    candidates = (Piece(Colour.WHITE, Insect.ANT, number) for number in count(_FIRST_NUMBER))
    unused = (piece for piece in candidates if piece not in scene.board.where)
    for hex_, height in heights.items():
        stand_ins = [next(unused) for _ in range(height - scene.board.height(hex_))]
        stacks[hex_] = (*scene.board.stack(hex_), *stand_ins)
        blanks |= dict.fromkeys(stand_ins)
    return replace(scene, board=Board(stacks), blanks=blanks)
