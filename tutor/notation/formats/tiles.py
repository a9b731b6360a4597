"""This module writes a position as a plain list of its tiles, and reads it back.

Unlike YAML or HOP, the list reads back even when it is not a sound position.
The fields are set off by spaces: the game type, the side to move, the piece last moved or `-`, whether a Queen may
open, and then each tile with its hex, from the bottom of each stack up. For example: `Base w - 0 wQ.0.0 bQ.3.-1`.
"""

from tutor.errors import TutorError, excerpt
from tutor.language.message import Message
from tutor.notation.formats.diagram import fits_a_diagram
from tutor.notation.formats.uhp import parse_game_type
from tutor.notation.moves import parse_piece
from tutor.rules.board import Board, Stack
from tutor.rules.hexes import Hex
from tutor.rules.pieces import FULL, Colour
from tutor.rules.position import Position

_FURTHEST = 10_000  # No tile may be more than this many hexes from the origin.


def format_tiles(position: Position) -> str:
    """Return a position as a list of its tiles."""
    tiles = (f"{piece}.{at.q}.{at.r}" for at, stack in sorted(position.board.stacks.items()) for piece in stack)
    settings = f"{position.game_type} {position.to_move} {position.last_moved or '-'} {position.queen_first:d}"
    return " ".join([settings, *tiles])


def parse_tiles(text: str) -> Position:
    """Return the position that `format_tiles` wrote. Raises TutorError for any other text."""
    try:
        game_type, to_move, last_moved, queen_first, *tiles = text.split()
        board = _board_of(tiles)
        last = None if last_moved == "-" else parse_piece(last_moved)
        return Position(
            board,
            parse_game_type(game_type),
            Colour(to_move),
            last if last in board.where else None,
            queen_first == "1",
        )
    except (ValueError, TutorError):
        raise TutorError(Message("tiles-unreadable", text=excerpt(text))) from None


def _board_of(tiles: list[str]) -> Board:
    """Return the board with these tiles. Raises ValueError unless the editor could have built it."""
    stacks: dict[Hex, Stack] = {}
    for tile in tiles:
        name, q, r = tile.split(".")
        piece = parse_piece(name)
        at = Hex(int(q), int(r))
        if not FULL.has(piece) or any(piece in stack for stack in stacks.values()) or max(map(abs, at)) > _FURTHEST:
            raise ValueError(tile)
        stacks[at] = (*stacks.get(at, ()), piece)
    if stacks and not fits_a_diagram(stacks):
        raise ValueError("too wide")
    return Board(stacks)
