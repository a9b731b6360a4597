"""What the routine finds, before any of it is put into words or drawn."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule, Step
from tutor.rules.pieces import Insect, Piece
from tutor.rules.position import Result

Route = tuple[Hex, ...]  # from the start to the landing


class Way(NamedTuple):
    """How a piece might get there: moving as an insect, or relocated by a carrier. Neither is a placement or pass."""

    insect: Insect | None = None
    carrier: Piece | None = None


class Block(NamedTuple):
    """A step that Freedom to Move forbids."""

    rule: Rule
    source: Hex
    target: Hex

    @property
    def is_gate(self) -> bool:
        return self.rule is not Rule.LOST_CONTACT

    @property
    def flanks(self) -> tuple[Hex, Hex]:
        return self.source.flanks(self.target)


@dataclass(frozen=True, slots=True)
class Finding:
    """What trying one way came to. `rule` is None if it works."""

    way: Way
    rule: Rule | None = None
    target: Hex | None = None  # for a piece asked about alone, a hex that shows why it has no move
    culprits: tuple[Piece, ...] = ()  # the pieces that the refusal points at
    route: Route = ()  # the way there, whether it works or not
    blocks: tuple[Block, ...] = ()  # the first is on `route`; the rest close other ways there
    routes: tuple[Route, ...] = ()  # where this way does lead, for a Spider or a Grasshopper
    landings: tuple[Hex, ...] = ()  # every hex that this way does lead to
    region: tuple[Hex, ...] = ()  # a walled-off hollow; for a piece alone, the hexes lost to gates and contact
    barrier: Finding | None = None  # for a Spider that no number of slides takes there: the wall or gate that is why

    @property
    def cause(self) -> Finding:
        """The finding that a learner should be shown."""
        return self.barrier or self

    def passes(self, step: Step) -> bool:
        return self.rule is None or self.rule.step.order > step.order

    def reaches(self, step: Step) -> bool:
        return self.rule is None or self.rule.step.order >= step.order


@dataclass(frozen=True, slots=True)
class Lift:
    """The five steps: what is left with the piece off the table."""

    source: Hex
    board: Board
    rings: list[list[Hex]]  # the trace, which covers the first group
    groups: list[list[Hex]]

    @property
    def splits(self) -> bool:
        return len(self.groups) > 1

    def pieces(self) -> list[list[Piece]]:
        """Each group's pieces, buried ones too."""
        return [[piece for hex_ in group for piece in self.board.stacks[hex_]] for group in self.groups]


@dataclass(frozen=True, slots=True)
class Aftermath:
    """What a legal action changes."""

    pinned: tuple[Piece, ...]
    released: tuple[Piece, ...]
    self_pinned: tuple[Piece, ...]  # those of `pinned` that belong to the side that moved
    result: Result | None
    repeated_at: tuple[int, ...]  # the plies of a position that has now stood three times or more
    must_pass: bool
