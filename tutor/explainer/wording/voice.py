"""Naming pieces and sides as briefly as is clear, and as "you" where the learner has a side."""

from __future__ import annotations

from typing import NamedTuple

from tutor.rules.board import Board
from tutor.rules.pieces import Colour, Piece
from tutor.rules.position import Position


def has_twin(board: Board, piece: Piece) -> bool:
    """Whether a piece on the table needs its number to tell it from another."""
    return piece in board.where and any(other[:2] == piece[:2] and other != piece for other in board.where)


class Voice(NamedTuple):
    board: Board
    you: Colour | None = None
    is_exact: bool = False  # whether `kind` too gives a number where it is needed

    @classmethod
    def of_mover(cls, position: Position) -> Voice:
        return cls(position.board, position.to_move)

    def whose(self, colour: Colour) -> str:
        return f"{colour.word}'s" if self.you is None else "your" if colour is self.you else "their"

    def side(self, colour: Colour) -> str:
        """To go with a verb that does not change, such as "can" or "won"."""
        return colour.word if self.you is None else "you" if colour is self.you else "they"

    def kind(self, piece: Piece) -> str:
        """For a piece that the picture points out: "your Ant"."""
        is_numbered = self.is_exact and has_twin(self.board, piece)
        return f"{self.whose(piece.colour)} {piece.short_name if is_numbered else piece.insect.word}"

    def name(self, piece: Piece) -> str:
        """With its number, if another is like it."""
        return self._replace(is_exact=True).kind(piece)

    def actor(self, piece: Piece) -> str:
        """For a piece that is yet to be played, which may be in hand: "their new Ant"."""
        return self.name(piece) if piece in self.board.where else f"{self.whose(piece.colour)} new {piece.insect.word}"

    def apart(self, piece: Piece) -> str:
        """A piece in hand is called new only where one like it is on the table."""
        return self.actor(piece) if any(other[:2] == piece[:2] for other in self.board.where) else self.name(piece)
