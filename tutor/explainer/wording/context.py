"""The facts that a sentence is made from."""

from __future__ import annotations

from typing import NamedTuple

from tutor.explainer.evidence import Finding, Lift
from tutor.explainer.wording.phrases import an
from tutor.notation.descriptions import say_place
from tutor.notation.moves import Proposal
from tutor.rules.board import Board
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Insect, Piece
from tutor.rules.position import Position
from tutor.rules.terrain import Terrain


class WordingContext(NamedTuple):
    """One finding in its setting. A property may be asked only where the finding has that fact."""

    game: GameState
    proposal: Proposal
    finding: Finding
    lift: Lift | None

    def with_finding(self, finding: Finding) -> WordingContext:
        return self._replace(finding=finding)

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def board(self) -> Board:
        return self.game.position.board

    @property
    def side(self) -> str:
        return self.position.to_move.word

    @property
    def other_side(self) -> str:
        return self.position.to_move.opponent.word

    @property
    def piece(self) -> Piece:
        assert self.proposal.piece is not None
        return self.proposal.piece

    @property
    def name(self) -> str:
        return self.piece.name

    @property
    def source(self) -> Hex:
        return self.board.where[self.piece]

    @property
    def target(self) -> Hex:
        assert self.finding.target is not None
        return self.finding.target

    @property
    def lifted(self) -> Lift:
        assert self.lift is not None
        return self.lift

    @property
    def carrier(self) -> Piece:
        assert self.finding.way.carrier is not None
        return self.finding.way.carrier

    @property
    def insect(self) -> Insect:
        """The insect whose movement is being tried."""
        return self.finding.way.insect or self.piece.insect

    @property
    def is_pinned(self) -> bool:
        return self.lift is not None and self.lift.splits

    @property
    def is_question(self) -> bool:
        """Whether a piece was named alone."""
        return self.proposal.piece is not None and self.proposal.target is None and self.proposal.anchor is None

    @property
    def is_copying(self) -> bool:
        """Whether a Mosquito on the ground is moving as a neighbour."""
        return (
            self.finding.way.insect not in (None, self.proposal.piece and self.piece.insect)
            and self.board.height(self.source) == 1
        )

    @property
    def is_gated_in(self) -> bool:
        """Whether an Ant or a Spider has no first slide."""
        terrain = Terrain(self.board, self.source)
        return self.finding.way.insect in (Insect.ANT, Insect.SPIDER) and not terrain.slide(terrain.start)

    @property
    def way_name(self) -> str:
        """The way being tried, as a heading."""
        if self.finding.way.carrier is not None:
            return f"Relocated by {self.carrier.name}"
        return f"Copying {an(self.insect)}" if self.is_copying else "By itself"

    def place(self, hex_: Hex) -> str:
        """A hex in words: "east of Black's Queen"."""
        anchor = self.proposal.anchor if hex_ == self.proposal.target else None
        return say_place(self.board, Proposal(self.piece, hex_, anchor))

    def top(self, hex_: Hex) -> Piece:
        """The top piece of a hex, with the mover lifted."""
        return self.lifted.board.stacks[hex_][-1]
