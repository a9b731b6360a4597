"""A stand-in is a piece that takes the place of a blank tile, so that the rules and the pictures can work with it."""

from collections.abc import Mapping
from itertools import count

from tutor.rules.hexes import Hex
from tutor.rules.pieces import Colour, Insect, Piece

_FIRST_NUMBER = 100  # No real piece has a number as high as this.


def with_stand_ins(stacks: Mapping[Hex, tuple[Piece, ...]], heights: Mapping[Hex, int]) -> dict[Hex, tuple[Piece, ...]]:
    """Return stacks of real pieces with stand-ins on top, so that each of these hexes is at least so high.

    Each stand-in is a Mosquito, since that is the one insect which gives a neighbour no move to copy.
    """
    stand_ins = (Piece(Colour.WHITE, Insect.MOSQUITO, number) for number in count(_FIRST_NUMBER))
    raised = dict(stacks)
    for at, height in heights.items():
        stack = stacks.get(at, ())
        added = [next(stand_ins) for _ in range(height - len(stack))]
        raised[at] = (*stack, *added)
    return raised


def is_stand_in(piece: Piece) -> bool:
    """Return whether a piece only stands in for a blank tile."""
    return piece.number >= _FIRST_NUMBER
