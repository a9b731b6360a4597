"""Laying tiles with the mouse or the keys, on a picture that takes paint."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from tutor.activities.core.events import MOST_PAINTED
from tutor.rules.board import Board
from tutor.rules.hexes import Direction, Hex
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.scenes.scene import Scene

# The letters lie round G as the six hexes lie round one, and so do the digits round 5 on a number pad.
_KEYS_BY_DIRECTION = {
    Direction.NORTH_WEST: "t7",
    Direction.NORTH_EAST: "y9",
    Direction.WEST: "f4",
    Direction.EAST: "h6",
    Direction.SOUTH_WEST: "v1",
    Direction.SOUTH_EAST: "b3",
}
LAYING_KEYS = {key: direction for direction, keys in _KEYS_BY_DIRECTION.items() for key in keys}


class Stroke:
    """The hexes that the mouse has crossed since its button went down, each of them once."""

    def __init__(self, start: Hex) -> None:
        self.hexes = [start]
        self._last = start

    def reach(self, target: Hex) -> None:
        """Go on to a hex. A fast mouse skips some, so those on the straight way there are added too."""
        start = self._last
        length = start.distance(target)
        for count in range(1, length + 1):
            column = start.column + (target.column - start.column) * count / length
            row = start.r + (target.r - start.r) * count / length
            onward = [near for near in self._last.neighbours() if near.distance(target) == length - count]
            self._last = min(onward, key=lambda near: (near.column - column) ** 2 + 3 * (near.r - row) ** 2)
            if self._last not in self.hexes and len(self.hexes) < MOST_PAINTED:
                self.hexes.append(self._last)


def with_wet_paint(scene: Scene, hexes: Sequence[Hex]) -> Scene:
    """Return a scene with a blank tile on each of these hexes that is empty."""
    empty = (at for at in hexes if at not in scene.board.stacks)
    wet = {at: Piece(Colour.WHITE, Insect.ANT, -number) for number, at in enumerate(empty, 1)}
    stacks = {**scene.board.stacks, **{at: (piece,) for at, piece in wet.items()}}
    return replace(scene, board=Board(stacks), blanks={**scene.blanks, **dict.fromkeys(wet.values())})
