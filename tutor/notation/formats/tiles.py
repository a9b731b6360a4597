"""This module writes a position as a plain list of its tiles, and reads it back.

Unlike YAML or HOP, the list reads back even when it is not a sound position.
The fields are set off by spaces: the game type, the side to move, the piece last moved or `-`, whether a Queen may
open, and then each tile with its hex, from the bottom of each stack up. For example: `Base w - 0 wQ.0.0 bQ.3.-1`.
A blank tile, which has yet to be named, has `x` in place of a piece.
"""

from collections import Counter

from tutor.errors import TutorError, excerpt
from tutor.language.message import Message
from tutor.notation.formats.diagram import fits_a_diagram
from tutor.notation.formats.uhp import parse_game_type
from tutor.notation.moves import parse_piece
from tutor.rules.board import Board, Stack
from tutor.rules.hexes import Hex
from tutor.rules.pieces import FULL, Colour
from tutor.rules.position import Position

Shape = tuple[tuple[Hex, int], ...]  # Each hex is given with its height.

_BLANK = "x"
_MOST_BLANKS = 200
_FURTHEST = 10_000  # No tile may be more than this many hexes from the origin.


def format_tiles(position: Position, shape: Shape = ()) -> str:
    """Return a position as a list of its tiles, with a blank for each tile of the shape that it lacks."""
    tiles = (f"{piece}.{at.q}.{at.r}" for at, stack in sorted(position.board.stacks.items()) for piece in stack)
    blanks = (f"{_BLANK}.{at.q}.{at.r}" for at, height in shape for _ in range(height - position.board.height(at)))
    settings = f"{position.game_type} {position.to_move} {position.last_moved or '-'} {position.queen_first:d}"
    return " ".join([settings, *tiles, *blanks])


def parse_tiles(text: str) -> tuple[Position, Shape]:
    """Return the position and the shape that `format_tiles` wrote. Raises TutorError for any other text."""
    try:
        game_type, to_move, last_moved, queen_first, *tiles = text.split()
        board, blanks = _table_of(tiles)
        last = None if last_moved == "-" else parse_piece(last_moved)
        position = Position(
            board,
            parse_game_type(game_type),
            Colour(to_move),
            last if last in board.where else None,
            queen_first == "1",
        )
    except (ValueError, TutorError):
        raise TutorError(Message("tiles-unreadable", text=excerpt(text))) from None
    return position, tuple((at, board.height(at) + count) for at, count in blanks.items())


def _table_of(tiles: list[str]) -> tuple[Board, Counter[Hex]]:
    """Return the board with these tiles, and its blanks. Raises ValueError unless the editor could have built it."""
    stacks: dict[Hex, Stack] = {}
    blanks: Counter[Hex] = Counter()
    for tile in tiles:
        name, q, r = tile.split(".")
        at = Hex(int(q), int(r))
        if max(map(abs, at)) > _FURTHEST:
            raise ValueError(tile)
        if name == _BLANK:
            blanks[at] += 1
            continue
        piece = parse_piece(name)
        if not FULL.has(piece) or any(piece in stack for stack in stacks.values()):
            raise ValueError(tile)
        stacks[at] = (*stacks.get(at, ()), piece)
    if blanks.total() > _MOST_BLANKS or (tiles and not fits_a_diagram({*stacks, *blanks})):
        raise ValueError("too large")
    return Board(stacks), blanks
