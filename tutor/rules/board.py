"""This module has the board, which is the stacks of pieces on the table."""

from __future__ import annotations

from collections.abc import Mapping
from typing import cast

from tutor.rules.grid import Grid
from tutor.rules.hexes import STEPS, Hex
from tutor.rules.pieces import Colour, Piece

Stack = tuple[Piece, ...]  # The bottom piece comes first.
_WHITE = Colour.WHITE  # A plain name is quicker to look up than a member of an enum.


class Board:
    """A board is an immutable table of stacks.

    `stacks` and `where` say what is on each hex, and where each piece is. The same facts are kept as sets of hexes on
    `grid`: `layers[n]` has the hexes that hold more than n pieces, and `white` those with a white piece on top.
    """

    __slots__ = ("grid", "layers", "stacks", "where", "white")

    def __init__(self, stacks: Mapping[Hex, Stack] | None = None) -> None:
        self.stacks: dict[Hex, Stack] = {hex_: stack for hex_, stack in (stacks or {}).items() if stack}
        self.where: dict[Piece, Hex] = {piece: hex_ for hex_, stack in self.stacks.items() for piece in stack}
        self.grid = Grid.around(self.stacks)
        tallest = max(map(len, self.stacks.values()), default=0)
        self.layers = [
            self.grid.mask(hex_ for hex_, stack in self.stacks.items() if len(stack) > level)
            for level in range(max(tallest, 2))
        ]
        self.white = self.grid.mask(hex_ for hex_, stack in self.stacks.items() if stack[-1].colour is _WHITE)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.stacks == other.stacks

    def __hash__(self) -> int:
        return hash(frozenset(self.stacks.items()))

    def __reduce__(self) -> tuple[type[Board], tuple[dict[Hex, Stack]]]:
        return Board, (self.stacks,)

    def __repr__(self) -> str:
        return f"Board({self.stacks!r})"

    def stack(self, hex_: Hex) -> Stack:
        """Return the pieces on a hex, from the bottom up."""
        return self.stacks.get(hex_, ())

    def height(self, hex_: Hex) -> int:
        """Return how many pieces are on a hex."""
        return len(self.stacks.get(hex_, ()))

    def top(self, hex_: Hex) -> Piece | None:
        """Return the top piece of a hex, or None if it is empty."""
        stack = self.stacks.get(hex_)
        return stack[-1] if stack else None

    def tops_beside(self, hex_: Hex) -> list[Piece]:
        """Return the top pieces that touch a hex."""
        q, r = hex_
        stacks = cast("dict[tuple[int, int], Stack]", self.stacks)  # A plain pair is far quicker to make than a Hex.
        return [stack[-1] for dq, dr in STEPS if (stack := stacks.get((q + dq, r + dr)))]

    def is_covered(self, piece: Piece) -> bool:
        """Return whether a piece on the table has another on top of it."""
        return self.stacks[self.where[piece]][-1] != piece

    def held_by(self, colour: Colour) -> int:
        """Return the set of hexes with this colour on top."""
        return self.white if colour is _WHITE else self.layers[0] ^ self.white

    def border(self) -> list[Hex]:
        """Return the empty hexes that touch the hive."""
        return self.grid.hexes(self.grid.spread(self.layers[0]) ^ self.layers[0])

    def without(self, piece: Piece) -> Board:
        """Return the board with this piece taken off."""
        board = self._copy()
        board._take(piece)
        return board

    def with_piece(self, piece: Piece, target: Hex) -> Board:
        """Return the board with this piece on top at the target, wherever it was before."""
        board = self._copy()
        if piece in self.where:
            board._take(piece)
        stack = (*board.stacks.get(target, ()), piece)
        board.stacks[target] = stack
        bit = self.grid.bit(target)
        if not bit & self.grid.inner or len(stack) > len(self.layers):
            return Board(board.stacks)  # The hive has outgrown its grid or its layers, so they are made afresh.
        board.where[piece] = target
        board.layers[len(stack) - 1] |= bit
        board.white = board.white | bit if piece.colour is _WHITE else board.white & ~bit
        return board

    def _copy(self) -> Board:
        board = Board.__new__(Board)
        board.stacks = self.stacks.copy()
        board.where = self.where.copy()
        board.layers = self.layers.copy()
        board.grid = self.grid
        board.white = self.white
        return board

    def _take(self, piece: Piece) -> None:
        """Take a piece off a fresh copy, which nothing else has seen yet."""
        source = self.where.pop(piece)
        stack = self.stacks.pop(source)
        bit = self.grid.bits[source]
        self.layers[len(stack) - 1] ^= bit
        self.white &= ~bit
        if len(stack) > 1:
            rest = tuple(other for other in stack if other != piece)
            self.stacks[source] = rest
            if rest[-1].colour is _WHITE:
                self.white |= bit
