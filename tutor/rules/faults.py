"""What is wrong with a position that was set up by hand."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.rules.connectivity import groups
from tutor.rules.hexes import Hex
from tutor.rules.pieces import QUEENS, Colour, Insect, Piece
from tutor.rules.position import Position

_CLIMBERS = (Insect.BEETLE, Insect.MOSQUITO)


class Fault(NamedTuple):
    text: str
    hexes: tuple[Hex, ...] = ()


def faults(position: Position) -> list[Fault]:
    """Every reason found why the position cannot arise in play. None found is no proof that it can."""
    return [*_piece_faults(position), *_turn_faults(position), *_last_move_faults(position)]


def count_faults(position: Position) -> Iterator[Fault]:
    """A side whose Queen is in hand has only placed, which tells how many turns both have had.

    A position that fails this can still be asked about, but should not be taught.
    """
    for colour in Colour:
        placed, other = position.placed(colour), colour.opponent
        lead = int(position.to_move is Colour.BLACK) * (1 if other is Colour.WHITE else -1)
        if QUEENS[colour] not in position.board.where and position.placed(other) > placed + lead:
            yield Fault(
                f"{other.word} has too many pieces down: {colour.word} has no Queen yet, and so has had {placed} "
                f"turns, and with {position.to_move.word} to move {other.word} has had {placed + lead}."
            )


def _piece_faults(position: Position) -> Iterator[Fault]:
    board = position.board
    parts = sorted(groups(board), key=len)
    if len(parts) > 1:
        stray, main = board.stacks[parts[0][0]][-1], board.stacks[parts[-1][0]][-1]
        text = f"The pieces form {len(parts)} groups, not one hive: {stray.name} is not linked to {main.name}."
        yield Fault(text, tuple(hex_ for part in parts[:-1] for hex_ in part))
    for hex_, stack in board.stacks.items():
        for level, piece in enumerate(stack):
            if not position.game_type.has(piece):
                yield Fault(f"{piece.name} is not part of a {position.game_type} game.", (hex_,))
            if level and piece.insect not in _CLIMBERS:
                yield Fault(f"{piece.name} is on top of a piece. Only a Beetle or a Mosquito can be.", (hex_,))
            elif level and QUEENS[piece.colour] not in board.where:
                yield Fault(f"{piece.name} has climbed, but no piece may move before its Queen is placed.", (hex_,))


def _turn_faults(position: Position) -> Iterator[Fault]:
    white, black = position.placed(Colour.WHITE), position.placed(Colour.BLACK)
    if not white and (black or position.to_move is Colour.BLACK):
        yield Fault("White starts, but has no piece on the table.")
    elif not black and white and (white > 1 or position.to_move is Colour.WHITE):
        yield Fault("Black has no piece on the table, so White must have just one, with Black to move.")
    for colour, placed in ((Colour.WHITE, white), (Colour.BLACK, black)):
        if placed > 3 and QUEENS[colour] not in position.board.where:
            yield Fault(f"{colour.word}'s Queen is overdue: she must be one of {colour.word}'s first four pieces.")


def _last_move_faults(position: Position) -> Iterator[Fault]:
    piece, board, mover = position.last_moved, position.board, position.to_move.opponent
    if piece is None:
        return
    if piece not in board.where:
        yield Fault(f"{piece.name} is marked as last moved, but is not on the table.")
        return
    at = board.where[piece]
    if board.is_covered(piece):
        yield Fault(f"{piece.name} is marked as last moved, but is covered.", (at,))
    elif piece.colour is not mover and QUEENS[mover] not in board.where:
        yield Fault(f"{piece.name} is marked as last moved, but {mover.word}'s Queen is not placed yet.", (at,))
    elif piece.colour is not mover:
        powers = (Piece(mover, Insect.PILLBUG), Piece(mover, Insect.MOSQUITO))
        if board.height(at) > 1 or not any(other in powers for other in board.tops_beside(at)):
            yield Fault(
                f"{piece.name} is marked as last moved, but {mover.word} had the last turn and has no Pillbug "
                "or Mosquito that can have put it there.",
                (at,),
            )
