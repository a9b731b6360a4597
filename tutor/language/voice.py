"""Naming pieces and sides as briefly as is clear, and as "you" where the learner has a side."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from tutor.language.message import Message
from tutor.rules.board import Board
from tutor.rules.pieces import Colour, Piece
from tutor.rules.position import Position


class Side(Enum):
    """A side as it is spoken of: by its colour, or as the learner's or their opponent's."""

    WHITE = auto()
    BLACK = auto()
    YOU = auto()
    THEY = auto()

    @classmethod
    def of(cls, colour: Colour) -> Side:
        """Return the side that is named by this colour."""
        return cls.WHITE if colour is Colour.WHITE else cls.BLACK


class PieceName(Message):
    """The name of one piece, such as "your Ant", "Black's Spider 2" or "their new Beetle"."""

    def __init__(self, piece: Piece, owner: Side, *, is_numbered: bool = False, is_new: bool = False) -> None:
        number = piece.number if is_numbered else "none"
        super().__init__("piece", insect=piece.insect, side=owner, number=number, is_new=is_new)
        self.piece = piece
        self.owner = owner
        self.is_numbered = is_numbered


def full_name(piece: Piece) -> PieceName:
    """Return a piece's name with its colour, and with its number if a set has several like it."""
    return PieceName(piece, Side.of(piece.colour), is_numbered=piece.is_numbered)


def _is_like(piece: Piece, other: Piece) -> bool:
    return piece.colour is other.colour and piece.insect is other.insect


def has_twin(board: Board, piece: Piece) -> bool:
    """Return whether a piece on the table needs its number to tell it from another."""
    return piece in board.where and any(_is_like(piece, other) and other != piece for other in board.where)


class Voice(NamedTuple):
    """A point of view from which to name the pieces of one board."""

    board: Board
    you: Colour | None = None  # This is the learner's side, if they have one.
    is_exact: bool = False  # If so, `kind` too gives a number where one is needed.

    @classmethod
    def of_mover(cls, position: Position) -> Voice:
        """Return the voice that calls the side to move "you"."""
        return cls(position.board, position.to_move)

    def side(self, colour: Colour) -> Side:
        """Return how a side is spoken of."""
        if self.you is None:
            return Side.of(colour)
        return Side.YOU if colour is self.you else Side.THEY

    def kind(self, piece: Piece) -> PieceName:
        """Name a piece that the picture points out, and that so needs no number: "your Ant"."""
        return self.name(piece) if self.is_exact else PieceName(piece, self.side(piece.colour))

    def name(self, piece: Piece) -> PieceName:
        """Name a piece, with its number if another on the table is like it: "your Ant 2"."""
        return PieceName(piece, self.side(piece.colour), is_numbered=has_twin(self.board, piece))

    def actor(self, piece: Piece) -> PieceName:
        """Name a piece that is yet to be played, and that may be in hand: "their new Ant"."""
        if piece in self.board.where:
            return self.name(piece)
        return PieceName(piece, self.side(piece.colour), is_new=True)

    def apart(self, piece: Piece) -> PieceName:
        """Name a piece, and call one in hand new only if one like it is on the table."""
        if any(_is_like(piece, other) for other in self.board.where):
            return self.actor(piece)
        return self.name(piece)
