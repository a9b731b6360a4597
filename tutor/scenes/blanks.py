"""Blank tiles are tiles of which nothing is known but where they lie. A scene shows them by stand-in pieces."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from tutor.explainer.doubts.stand_ins import is_stand_in, with_stand_ins
from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.scenes.scene import Scene


def with_blanks(scene: Scene, heights: Mapping[Hex, int]) -> Scene:
    """Return a scene in which each of these hexes is at least so high, with blanks on top of any pieces that it has.

    The stand-ins are the keys of the new scene's `blanks`. They are never to be named.
    """
    board = Board(with_stand_ins(scene.board.stacks, heights))
    return replace(scene, board=board, blanks=dict.fromkeys(filter(is_stand_in, board.where)))
