"""A `WordingContext` gathers the facts that the routine's sentences are made from."""

from __future__ import annotations

from typing import NamedTuple

from tutor.explainer.evidence import Finding, Lift
from tutor.language.message import Message
from tutor.notation.descriptions import say_place
from tutor.notation.moves import Proposal
from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.rules.position import Position
from tutor.rules.terrain import Terrain


class WordingContext(NamedTuple):
    """One finding in its setting. A property may be asked for only where the finding has that fact."""

    position: Position
    proposal: Proposal
    finding: Finding
    lift: Lift | None

    def with_finding(self, finding: Finding) -> WordingContext:
        """Return the same setting with another finding."""
        return self._replace(finding=finding)

    @property
    def board(self) -> Board:
        """The board before the move."""
        return self.position.board

    @property
    def side(self) -> Colour:
        """The side to move."""
        return self.position.to_move

    @property
    def piece(self) -> Piece:
        """The piece that is to be played."""
        assert self.proposal.piece is not None
        return self.proposal.piece

    @property
    def source(self) -> Hex:
        """The hex that the piece stands on."""
        return self.board.where[self.piece]

    @property
    def target(self) -> Hex:
        """The hex that the finding is about."""
        assert self.finding.target is not None
        return self.finding.target

    @property
    def lifted(self) -> Lift:
        """The lift, where the routine is known to have got that far."""
        assert self.lift is not None
        return self.lift

    @property
    def carrier(self) -> Piece:
        """The Pillbug or Mosquito that would relocate the piece."""
        assert self.finding.way.carrier is not None
        return self.finding.way.carrier

    @property
    def insect(self) -> Insect:
        """The insect whose movement is being tried."""
        return self.finding.way.insect or self.piece.insect

    @property
    def is_relocation(self) -> bool:
        """Whether the way that is being tried is a relocation."""
        return self.finding.way.carrier is not None

    @property
    def is_pinned(self) -> bool:
        """Whether the piece was lifted, and that split the hive."""
        return self.lift is not None and self.lift.splits

    @property
    def is_question(self) -> bool:
        """Whether a piece was named alone, which asks where it can go."""
        return self.proposal.piece is not None and self.proposal.target is None and self.proposal.anchor is None

    @property
    def is_copying(self) -> bool:
        """Whether a Mosquito on the ground is moving as one of its neighbours."""
        if self.finding.way.insect is None or self.insect is self.piece.insect:
            return False
        return self.board.height(self.source) == 1

    @property
    def is_gated_in(self) -> bool:
        """Whether the piece moves as an Ant or a Spider, and has no first slide."""
        terrain = Terrain(self.board, self.source)
        return self.finding.way.insect in (Insect.ANT, Insect.SPIDER) and not terrain.slide(terrain.start)

    def place(self, hex_: Hex) -> Message:
        """Return a hex in words, such as "east of Black's Queen"."""
        anchor = self.proposal.anchor if hex_ == self.proposal.target else None
        return say_place(self.board, Proposal(self.piece, hex_, anchor))

    def top(self, hex_: Hex) -> Piece:
        """Return the top piece of a hex, with the moving piece lifted."""
        return self.lifted.board.stacks[hex_][-1]
