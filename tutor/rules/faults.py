"""This module finds what is wrong with a position that was set up by hand."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from tutor.rules.connectivity import groups
from tutor.rules.hexes import Hex
from tutor.rules.pieces import QUEENS, Colour, Insect, Piece
from tutor.rules.position import Position

_CLIMBERS = (Insect.BEETLE, Insect.MOSQUITO)


class Flaw(Enum):
    """A flaw is a kind of reason why a position cannot arise in play."""

    SPLIT = auto()
    NOT_IN_SET = auto()
    CANNOT_CLIMB = auto()
    CLIMBED_TOO_SOON = auto()
    WHITE_HAS_NOT_STARTED = auto()
    BLACK_HAS_NOT_STARTED = auto()
    QUEEN_OVERDUE = auto()
    TOO_MANY_TURNS = auto()
    LAST_MOVED_ABSENT = auto()
    LAST_MOVED_COVERED = auto()
    LAST_MOVED_TOO_SOON = auto()
    LAST_MOVED_BY_NOTHING = auto()


class Fault(NamedTuple):
    """A fault is a flaw of one position, with the pieces and hexes that it is about."""

    flaw: Flaw
    pieces: tuple[Piece, ...] = ()
    hexes: tuple[Hex, ...] = ()
    number: int = 0  # This counts the groups, or the turns that a side has had.


def faults(position: Position) -> list[Fault]:
    """Return every reason found why a position cannot arise in play. Finding none is no proof that it can."""
    return [*_piece_faults(position), *_turn_faults(position), *_last_move_faults(position)]


def count_faults(position: Position) -> Iterator[Fault]:
    """Yield a fault for each side that has more pieces down than it can have had turns.

    A side whose Queen is in hand has only placed, which tells how many turns both have had. A position that fails this
    can still be asked about, but should not be taught.
    """
    for colour in Colour:
        other = colour.opponent
        turns = position.placed(colour)  # This becomes the number of turns that the other side has had.
        if position.to_move is Colour.BLACK:  # White is then one turn ahead.
            turns += 1 if other is Colour.WHITE else -1
        if QUEENS[colour] not in position.board.where and position.placed(other) > turns:
            yield Fault(Flaw.TOO_MANY_TURNS, (QUEENS[colour],), number=turns)


def _piece_faults(position: Position) -> Iterator[Fault]:
    board = position.board
    parts = sorted(groups(board), key=len)
    if len(parts) > 1:
        *smaller_parts, largest_part = parts
        stray_hexes = tuple(hex_ for part in smaller_parts for hex_ in part)
        stray_piece = board.stacks[stray_hexes[0]][-1]
        main_piece = board.stacks[largest_part[0]][-1]
        yield Fault(Flaw.SPLIT, (stray_piece, main_piece), stray_hexes, len(parts))
    for hex_, stack in board.stacks.items():
        for level, piece in enumerate(stack):
            if not position.game_type.has(piece):
                yield Fault(Flaw.NOT_IN_SET, (piece,), (hex_,))
            if level and piece.insect not in _CLIMBERS:
                yield Fault(Flaw.CANNOT_CLIMB, (piece,), (hex_,))
            elif level and QUEENS[piece.colour] not in board.where:
                yield Fault(Flaw.CLIMBED_TOO_SOON, (piece,), (hex_,))


def _turn_faults(position: Position) -> Iterator[Fault]:
    white = position.placed(Colour.WHITE)
    black = position.placed(Colour.BLACK)
    if not white and (black or position.to_move is Colour.BLACK):
        yield Fault(Flaw.WHITE_HAS_NOT_STARTED)
    elif not black and white and (white > 1 or position.to_move is Colour.WHITE):
        yield Fault(Flaw.BLACK_HAS_NOT_STARTED)
    for colour, placed in ((Colour.WHITE, white), (Colour.BLACK, black)):
        if placed > 3 and QUEENS[colour] not in position.board.where:
            yield Fault(Flaw.QUEEN_OVERDUE, (QUEENS[colour],))


def _last_move_faults(position: Position) -> Iterator[Fault]:
    piece = position.last_moved
    board = position.board
    last_mover = position.to_move.opponent
    if piece is None:
        return
    if piece not in board.where:
        yield Fault(Flaw.LAST_MOVED_ABSENT, (piece,))
        return
    at = board.where[piece]
    if board.is_covered(piece):
        yield Fault(Flaw.LAST_MOVED_COVERED, (piece,), (at,))
    elif piece.colour is not last_mover and QUEENS[last_mover] not in board.where:
        yield Fault(Flaw.LAST_MOVED_TOO_SOON, (piece,), (at,))
    elif piece.colour is not last_mover:
        carriers = (Piece(last_mover, Insect.PILLBUG), Piece(last_mover, Insect.MOSQUITO))
        if board.height(at) > 1 or not any(other in carriers for other in board.tops_beside(at)):
            yield Fault(Flaw.LAST_MOVED_BY_NOTHING, (piece,), (at,))
