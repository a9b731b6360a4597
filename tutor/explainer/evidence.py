"""These classes hold what the routine finds, before any of it is put into words or drawn."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule, Step
from tutor.rules.pieces import Insect, Piece
from tutor.rules.position import Result

Route = tuple[Hex, ...]  # A route holds every hex from the start to the landing, both included.


class Way(NamedTuple):
    """A way is how a piece might get to a hex: by moving as an insect, or by being relocated by a carrier.

    A carrier is a Pillbug, or a Mosquito that copies one. A placement or a pass has neither an insect nor a carrier.
    """

    insect: Insect | None = None
    carrier: Piece | None = None


class Block(NamedTuple):
    """A block is a step from one hex to the next that Freedom to Move forbids."""

    rule: Rule
    source: Hex
    target: Hex

    @property
    def is_gate(self) -> bool:
        """Whether two pieces or stacks bar the step. Otherwise the step would lose contact with the hive."""
        return self.rule is not Rule.LOST_CONTACT

    @property
    def flanks(self) -> tuple[Hex, Hex]:
        """The two hexes that the step passes between."""
        return self.source.flanks(self.target)


@dataclass(frozen=True, slots=True)
class Finding:
    """A finding is the result of trying one way. Its `rule` is the one that is broken, or None if the way works."""

    way: Way
    rule: Rule | None = None
    target: Hex | None = None  # For a piece that was named alone and is stuck, this is a hex that shows why.
    culprits: tuple[Piece, ...] = ()  # The refusal points at these pieces.
    route: Route = ()  # This is the route to the target, whether it works or not.
    blocks: tuple[Block, ...] = ()  # The first is on `route`, and the rest close other routes to the target.
    routes: tuple[Route, ...] = ()  # These show where a Spider, a Grasshopper or a Ladybug can go instead.
    landings: tuple[Hex, ...] = ()  # This way leads to all of these hexes.
    region: tuple[Hex, ...] = ()  # This is a walled-off hollow or, for a piece alone, what gates and contact rule out.
    barrier: Finding | None = None  # This is the wall or gate, if no number of slides takes a Spider there.

    @property
    def cause(self) -> Finding:
        """The finding that a learner should be shown."""
        return self.barrier or self

    def passes(self, step: Step) -> bool:
        """Return whether this way gets through a step of the routine."""
        return self.rule is None or self.rule.step.order > step.order

    def reaches(self, step: Step) -> bool:
        """Return whether this way gets as far as a step of the routine."""
        return self.rule is None or self.rule.step.order >= step.order


def all_landings(findings: Iterable[Finding]) -> list[Hex]:
    """Return, once each, the hexes that any of these ways leads to."""
    return list(dict.fromkeys(hex_ for finding in findings for hex_ in finding.landings))


@dataclass(frozen=True, slots=True)
class Lift:
    """A lift is the evidence of the five steps: what is left of the hive with one piece taken off."""

    source: Hex  # The piece stood here.
    board: Board
    rings: list[list[Hex]]  # The trace spreads through these in turn, and so covers the first group.
    groups: list[list[Hex]]

    @property
    def splits(self) -> bool:
        """Whether the hive falls apart, which means that the piece is pinned."""
        return len(self.groups) > 1

    def pieces(self) -> list[list[Piece]]:
        """Return each group's pieces, including the buried ones."""
        return [[piece for hex_ in group for piece in self.board.stacks[hex_]] for group in self.groups]


@dataclass(frozen=True, slots=True)
class Aftermath:
    """An aftermath is what a legal action changes."""

    pinned: tuple[Piece, ...]
    released: tuple[Piece, ...]
    self_pinned: tuple[Piece, ...]  # These are those of `pinned` that belong to the side that moved.
    result: Result | None
    repeated_at: tuple[int, ...]  # If the position has now stood three times or more, it did so after these plies.
    stands_twice: bool  # If so, the position has now stood exactly twice, and once more would draw.
    must_pass: bool  # This is about the side that is now to move.
