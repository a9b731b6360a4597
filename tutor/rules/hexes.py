"""Pointy-topped hexes on an unbounded table, in axial coordinates."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple


class Direction(Enum):
    """The six sides of a hex, anticlockwise from east. The value is the step in (q, r)."""

    EAST = (1, 0)
    NORTH_EAST = (1, -1)
    NORTH_WEST = (0, -1)
    WEST = (-1, 0)
    SOUTH_WEST = (-1, 1)
    SOUTH_EAST = (0, 1)

    def __str__(self) -> str:
        return self.name.lower().replace("_", "-")

    def turned(self, sixths: int) -> Direction:
        """This direction, turned anticlockwise."""
        return DIRECTIONS[(DIRECTIONS.index(self) + sixths) % 6]


DIRECTIONS = tuple(Direction)
STEPS = tuple(direction.value for direction in DIRECTIONS)


class Hex(NamedTuple):
    """A place on the table: q grows to the east and r to the south-east."""

    q: int
    r: int

    def step(self, direction: Direction, count: int = 1) -> Hex:
        dq, dr = direction.value
        return Hex(self.q + dq * count, self.r + dr * count)

    def neighbours(self) -> list[Hex]:
        """The six hexes that share a side with this one, in the order of DIRECTIONS."""
        q, r = self
        return [Hex(q + dq, r + dr) for dq, dr in STEPS]

    def distance(self, other: Hex) -> int:
        dq, dr = other.q - self.q, other.r - self.r
        return max(abs(dq), abs(dr), abs(dq + dr))

    def direction_to(self, other: Hex) -> Direction | None:
        """The way to a hex that is on a straight line from this one."""
        dq, dr = other.q - self.q, other.r - self.r
        length = self.distance(other)
        if not length or (dq and dr and dq + dr):
            return None
        return Direction((dq // length, dr // length))

    def flanks(self, neighbour: Hex) -> tuple[Hex, Hex]:
        """The two hexes that touch both this hex and a neighbour."""
        dq, dr = neighbour.q - self.q, neighbour.r - self.r
        return Hex(self.q + dq + dr, self.r - dq), Hex(self.q - dr, self.r + dq + dr)

    @property
    def column(self) -> int:
        """How far east the hex is, in half widths."""
        return 2 * self.q + self.r


ORIGIN = Hex(0, 0)
