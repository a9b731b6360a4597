"""This module has pointy-topped hexes on an unbounded table, in axial coordinates."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple


class Direction(Enum):
    """A direction is one of the six sides of a hex, anticlockwise from east. Its value is the step in (q, r)."""

    EAST = (1, 0)
    NORTH_EAST = (1, -1)
    NORTH_WEST = (0, -1)
    WEST = (-1, 0)
    SOUTH_WEST = (-1, 1)
    SOUTH_EAST = (0, 1)

    def turned(self, sixths: int) -> Direction:
        """Return this direction, turned anticlockwise."""
        return DIRECTIONS[(DIRECTIONS.index(self) + sixths) % 6]


DIRECTIONS = tuple(Direction)
STEPS = tuple(direction.value for direction in DIRECTIONS)


class Hex(NamedTuple):
    """A hex is a place on the table. Its q grows to the east, and its r to the south-east."""

    q: int
    r: int

    def step(self, direction: Direction, count: int = 1) -> Hex:
        """Return the hex that is so many steps away in one direction."""
        dq, dr = direction.value
        return Hex(self.q + dq * count, self.r + dr * count)

    def neighbours(self) -> list[Hex]:
        """Return the six hexes that share a side with this one, in the order of DIRECTIONS."""
        q, r = self
        return [Hex(q + dq, r + dr) for dq, dr in STEPS]

    def distance(self, other: Hex) -> int:
        """Return the fewest steps that lead to another hex."""
        dq = other.q - self.q
        dr = other.r - self.r
        return max(abs(dq), abs(dr), abs(dq + dr))

    def direction_to(self, other: Hex) -> Direction | None:
        """Return the way to another hex, if it is on a straight line from this one."""
        dq = other.q - self.q
        dr = other.r - self.r
        length = self.distance(other)
        is_straight = dq == 0 or dr == 0 or dq == -dr
        if not length or not is_straight:
            return None
        return Direction((dq // length, dr // length))

    def flanks(self, neighbour: Hex) -> tuple[Hex, Hex]:
        """Return the two hexes that touch both this hex and a neighbour."""
        dq = neighbour.q - self.q
        dr = neighbour.r - self.r
        return Hex(self.q + dq + dr, self.r - dq), Hex(self.q - dr, self.r + dq + dr)

    @property
    def column(self) -> int:
        """The column says how far east the hex is, in half widths."""
        return 2 * self.q + self.r


ORIGIN = Hex(0, 0)
