"""What the editor builds: a position, and the blank tiles that have yet to be named."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from tutor.notation.formats.tiles import Shape
from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Piece
from tutor.rules.position import Position


class Setup(NamedTuple):
    """A position with blanks, which lie on top of any pieces on their hexes."""

    position: Position
    blanks: tuple[Hex, ...] = ()  # A hex is here once for each of its blanks. They are in the order of reading.

    @classmethod
    def of(cls, position: Position, shape: Shape) -> Setup:
        """Return the setup that has a blank for each tile of a shape that the position lacks."""
        blanks = [hex_ for hex_, height in shape for _ in range(height - position.board.height(hex_))]
        return cls(position)._changed(position.board, blanks)

    @property
    def shape(self) -> Shape:
        """The hexes that have blanks, each with its whole height."""
        return tuple((hex_, self.position.board.height(hex_) + count) for hex_, count in Counter(self.blanks).items())

    def blank_from(self, hex_: Hex | None) -> Hex | None:
        """Return this hex if it has a blank, or else the next that has. After the last comes the first."""
        later = [blank for blank in self.blanks if hex_ and _reading_order(blank) >= _reading_order(hex_)]
        return next(iter(later or self.blanks), None)

    def with_piece(self, piece: Piece, target: Hex) -> Setup:
        """Return the setup with a piece on a hex. If it names a blank there, any hex that it left keeps a blank."""
        board = self.position.board
        blanks = list(self.blanks)
        if target in blanks:
            blanks.remove(target)
            if piece in board.where:
                blanks.append(board.where[piece])
        return self._changed(board.with_piece(piece, target), blanks)

    def without_piece(self, piece: Piece) -> Setup:
        """Return the setup with a piece taken off. While there are tiles to name, it leaves a blank."""
        board = self.position.board
        return self._changed(board.without(piece), [*self.blanks, board.where[piece]] if self.blanks else [])

    def with_blank_moved(self, source: Hex, target: Hex | None) -> Setup:
        """Return the setup with one blank moved to another hex, or with no target taken off."""
        blanks = [*self.blanks, target] if target else list(self.blanks)
        blanks.remove(source)
        return self._changed(self.position.board, blanks)

    def cleared(self) -> Setup:
        """Return the setup with nothing on the table."""
        return self._changed(Board(), [])

    def _changed(self, board: Board, blanks: list[Hex]) -> Setup:
        last_moved = self.position.last_moved if self.position.last_moved in board.where else None
        position = self.position._replace(board=board, last_moved=last_moved)
        return Setup(position, tuple(sorted(blanks, key=_reading_order)))


def _reading_order(hex_: Hex) -> tuple[int, int]:
    return hex_.r, hex_.q
