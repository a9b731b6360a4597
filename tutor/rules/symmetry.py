"""This module tells positions apart up to rotation, mirror, shift and colour."""

from tutor.rules.board import Stack
from tutor.rules.pieces import Colour
from tutor.rules.position import Position

_Cell = tuple[int, int, str]  # A cell is a hex's q and r, and the letters of its stack.


def shape(position: Position) -> str:
    """Return a text that two positions share exactly when one is a turned, mirrored or recoloured copy of the other."""
    cells = [(hex_.q, hex_.r, _letters(stack, position.to_move)) for hex_, stack in position.board.stacks.items()]
    views = []
    for _ in range(6):
        cells = [(q + r, -q, letters) for q, r, letters in cells]  # This turns the hive by a sixth.
        mirrored = [(r, q, letters) for q, r, letters in cells]
        views += [_from_the_first(cells), _from_the_first(mirrored)]
    return str(min(views))


def _letters(stack: Stack, mover: Colour) -> str:
    """Return a letter for each piece of a stack. The mover's are capitals."""
    return "".join(piece.insect if piece.colour is mover else piece.insect.lower() for piece in stack)


def _from_the_first(cells: list[_Cell]) -> list[_Cell]:
    """Return the cells in order, shifted so that the first is at the origin."""
    first_q, first_r, _ = min(cells, default=(0, 0, ""))
    return [(q - first_q, r - first_r, letters) for q, r, letters in sorted(cells)]
