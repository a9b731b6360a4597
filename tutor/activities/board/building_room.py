"""The part of the table that is kept in sight while a hive is being built."""

from __future__ import annotations

from collections.abc import Collection

from tutor.activities.core.view import Picture
from tutor.rules.hexes import ORIGIN, Hex

_FIRST_REACH = 3  # An empty table has room for this many hexes on each side of its middle.


class BuildingRoom:
    """Room to build on every side of a hive.

    The room changes only when the hive's border outgrows it, so a face has no other cause to move its view. Keep one
    for as long as the board lasts, and pass each picture through `framed`.
    """

    def __init__(self) -> None:
        self._hexes: frozenset[Hex] = frozenset()

    def framed(self, picture: Picture) -> Picture:
        """Return a picture whose frame has its tiles, blank or not, and their border."""
        tiles = picture.scene.board.stacks
        needed = _spread(tiles, 1)
        if not tiles or not needed <= self._hexes:
            self._hexes = needed
        return picture._replace(frame=self._hexes or _spread([ORIGIN], _FIRST_REACH), is_building=True)


def _spread(hexes: Collection[Hex], steps: int) -> frozenset[Hex]:
    """Return all that lies within so many steps of these hexes."""
    reached = frozenset(hexes)
    for _ in range(steps):
        reached = reached.union(*(hex_.neighbours() for hex_ in reached))
    return reached
