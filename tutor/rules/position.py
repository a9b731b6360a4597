"""A position: the board, and all else that decides what may be done next."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.pieces import BASE, QUEENS, Colour, GameType, Piece


class PieceMove(NamedTuple):
    """A placement, move or relocation. Like the notation, it does not say how the piece got there."""

    piece: Piece
    target: Hex


Action = PieceMove | None  # None is a pass
PASS: Action = None


class Result(StrEnum):
    WHITE_WINS = "WhiteWins"
    BLACK_WINS = "BlackWins"
    DRAW = "Draw"

    @property
    def winner(self) -> Colour | None:
        return {Result.WHITE_WINS: Colour.WHITE, Result.BLACK_WINS: Colour.BLACK}.get(self)

    @staticmethod
    def win_for(colour: Colour) -> Result:
        return Result.WHITE_WINS if colour is Colour.WHITE else Result.BLACK_WINS


class Position(NamedTuple):
    """Every piece of the game type that is not on the board is in its owner's hand."""

    board: Board = Board()
    game_type: GameType = BASE
    to_move: Colour = Colour.WHITE
    last_moved: Piece | None = None  # the piece that changed hex last turn
    queen_first: bool = False  # whether a side may open with its Queen

    def hand(self, colour: Colour) -> list[Piece]:
        return [piece for kind in self.game_type.kinds(colour) for piece in kind if piece not in self.board.where]

    def next_in_hand(self, colour: Colour) -> list[Piece]:
        """The lowest-numbered piece of each insect in a hand."""
        where, found = self.board.where, []
        for kind in self.game_type.kinds(colour):
            for piece in kind:
                if piece not in where:
                    found.append(piece)
                    break
        return found

    def placed(self, colour: Colour) -> int:
        """How many pieces a side has down. Until its Queen is one of them, this is also the turns it has had."""
        return sum(piece.colour is colour for piece in self.board.where)

    def liberties(self, colour: Colour) -> int | None:
        """The set of empty hexes beside a side's Queen, or None while she is in hand."""
        board = self.board
        queen = board.where.get(QUEENS[colour])
        return None if queen is None else board.grid.spread(board.grid.bits[queen]) & ~board.layers[0]

    def surrounded(self) -> list[Colour]:
        """The sides whose Queen has six neighbours."""
        return [colour for colour in QUEENS if self.liberties(colour) == 0]

    def result(self) -> Result | None:
        losers = self.surrounded()
        if not losers:
            return None
        return Result.DRAW if len(losers) > 1 else Result.win_for(losers[0].opponent)

    def after(self, action: Action) -> Position:
        """The position that an action leads to. The action is not checked."""
        board, moved = self.board, None
        if action is not None:
            moved = action.piece if action.piece in board.where else None
            board = board.with_piece(*action)
        return Position(board, self.game_type, self.to_move.opponent, moved, self.queen_first)
