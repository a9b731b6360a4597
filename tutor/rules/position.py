"""This module has a position, which is the board and all else that decides what may be done next."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.pieces import BASE, QUEENS, Colour, GameType, Piece


class PieceMove(NamedTuple):
    """A move is a placement, a move on the table or a relocation. Like the notation, it does not say which."""

    piece: Piece
    target: Hex


Action = PieceMove | None  # None is a pass.
PASS: Action = None


class Result(StrEnum):
    """A result is how a game ended. Its value is its name in UHP."""

    WHITE_WINS = "WhiteWins"
    BLACK_WINS = "BlackWins"
    DRAW = "Draw"

    @property
    def winner(self) -> Colour | None:
        """The winner is None for a draw."""
        return {Result.WHITE_WINS: Colour.WHITE, Result.BLACK_WINS: Colour.BLACK}.get(self)

    @staticmethod
    def win_for(colour: Colour) -> Result:
        """Return the result in which this side has won."""
        return Result.WHITE_WINS if colour is Colour.WHITE else Result.BLACK_WINS


class Position(NamedTuple):
    """A position is a moment of a game. Every piece of its game type that is not on the board is in hand."""

    board: Board = Board()
    game_type: GameType = BASE
    to_move: Colour = Colour.WHITE
    last_moved: Piece | None = None  # This piece went from one hex to another last turn.
    queen_first: bool = False  # This says whether a side may open with its Queen.

    def hand(self, colour: Colour) -> list[Piece]:
        """Return the pieces in a side's hand."""
        return [piece for kind in self.game_type.kinds(colour) for piece in kind if piece not in self.board.where]

    def next_in_hand(self, colour: Colour) -> list[Piece]:
        """Return the lowest-numbered piece of each insect in a side's hand."""
        where = self.board.where
        pieces = []
        for kind in self.game_type.kinds(colour):
            for piece in kind:
                if piece not in where:
                    pieces.append(piece)
                    break
        return pieces

    def placed(self, colour: Colour) -> int:
        """Return how many pieces a side has down. Until its Queen is one of them, it has had as many turns."""
        return sum(piece.colour is colour for piece in self.board.where)

    def liberties(self, colour: Colour) -> int | None:
        """Return the set of empty hexes beside a side's Queen, or None while she is in hand."""
        board = self.board
        queen = board.where.get(QUEENS[colour])
        return None if queen is None else board.grid.spread(board.grid.bits[queen]) & ~board.layers[0]

    def surrounded(self) -> list[Colour]:
        """Return the sides whose Queen has six neighbours."""
        return [colour for colour in QUEENS if self.liberties(colour) == 0]

    def result(self) -> Result | None:
        """Return the result on the board, or None while neither Queen is surrounded."""
        losers = self.surrounded()
        if not losers:
            return None
        return Result.DRAW if len(losers) > 1 else Result.win_for(losers[0].opponent)

    def after(self, action: Action) -> Position:
        """Return the position that an action leads to. The action is not checked."""
        board = self.board
        moved = None
        if action is not None:
            moved = action.piece if action.piece in board.where else None
            board = board.with_piece(*action)
        return Position(board, self.game_type, self.to_move.opponent, moved, self.queen_first)
