"""What a quiet move gains, as a fact on the board. `ideas` tells of the moves that attack or defend."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from tutor.explainer.gist import crowd
from tutor.language.message import Message
from tutor.language.voice import Voice
from tutor.rules import moves
from tutor.rules.connectivity import is_free, is_pinned
from tutor.rules.pieces import QUEENS, Insect, Piece
from tutor.rules.position import PASS, PieceMove, Position
from tutor.search.direct_attack import fillers

_FEW_PLACING_HEXES = 3  # Taking away a placing hex matters only if at most this many are left.
_HOMEBODIES = (Insect.QUEEN, Insect.PILLBUG)  # These do not attack.
_SLOW_INSECTS = (Insect.BEETLE, Insect.SPIDER, Insect.LADYBUG, Insect.MOSQUITO)  # Distance holds these back.


class Gain(StrEnum):
    """One thing that a move can gain. "Could" means if the other side passed first."""

    QUEEN_DOWN = auto()
    MAKES_ROOM = auto()  # The mover's Queen has more gaps than before.
    FREES = auto()  # The piece was pinned or covered, and could now move.
    CLIMBS = auto()  # The piece ends on top of the hive, nearer to the opposing Queen.
    GUARDS = auto()  # The Pillbug comes beside its own Queen.
    NEW_ATTACKER = auto()  # The piece is placed, and could fill a hex beside the opposing Queen.
    AIMS = auto()  # The piece could fill such a hex from where it goes, but not from where it was.
    DENIES = auto()  # The opponent is left with few hexes to place on, and fewer than before.
    DODGES = auto()  # The opponent could have pinned the piece where it was, and cannot where it goes.
    APPROACHES = auto()  # The piece ends nearer to the opposing Queen.
    SAVES_ANTS = auto()  # The side's first piece is no Ant.
    DEVELOPS = auto()  # The piece is placed.


ABOUT_PINS = (Gain.FREES, Gain.DODGES)


class Merit(NamedTuple):
    """A gain, with the piece that it bears on."""

    gain: Gain
    piece: Piece


def merits(position: Position, move: PieceMove) -> Iterator[Merit]:
    """Yield what a legal move gains, the weightiest first."""
    mover = position.to_move
    after = position.after(move)
    if after.result():
        return
    piece = move.piece
    queen = QUEENS[mover]
    is_placed = piece not in position.board.where
    if is_placed and piece == queen:
        yield Merit(Gain.QUEEN_DOWN, queen)
        return
    if (crowd(after, mover) or 0) < (crowd(position, mover) or 0):
        yield Merit(Gain.MAKES_ROOM, queen)
    for freed in _freed_pieces(position, after):
        yield Merit(Gain.FREES, freed)
    if piece.colour is mover:
        gains = _gains_of_placing if is_placed else _gains_of_moving
        for gain in gains(position, move, after):
            yield Merit(gain, piece)
    elif _denies_placements(position, after):
        yield Merit(Gain.DENIES, piece)


def merit_words(merit: Merit, position: Position) -> Message:
    """Return a merit as a sentence to the side that is to make the move."""
    voice = Voice.of_mover(position)
    piece = voice.name(merit.piece) if merit.gain is Gain.FREES else voice.kind(merit.piece)
    return Message("coach-merit", gain=merit.gain, piece=piece)


def _gains_of_placing(position: Position, move: PieceMove, after: Position) -> Iterator[Gain]:
    if _comes_to_guard(position, move):
        yield Gain.GUARDS
    if _could_fill(after.after(PASS), move.piece):
        yield Gain.NEW_ATTACKER
    if _denies_placements(position, after):
        yield Gain.DENIES
    if position.placed(position.to_move) == 0 and move.piece.insect is not Insect.ANT:
        yield Gain.SAVES_ANTS
    yield Gain.DEVELOPS


def _gains_of_moving(position: Position, move: PieceMove, after: Position) -> Iterator[Gain]:
    piece = move.piece
    enemy = after.to_move
    their_queen = position.board.where.get(QUEENS[enemy])
    source = position.board.where[piece]
    is_nearer = their_queen is not None and move.target.distance(their_queen) < source.distance(their_queen)
    leaves_their_queen = (crowd(after, enemy) or 0) < (crowd(position, enemy) or 0)
    if is_nearer and after.board.height(move.target) > 1:
        yield Gain.CLIMBS
    if _comes_to_guard(position, move):
        yield Gain.GUARDS
    if not leaves_their_queen and _could_fill(after.after(PASS), piece) and not _could_fill(position, piece):
        yield Gain.AIMS
    if _denies_placements(position, after):
        yield Gain.DENIES
    if is_free(after.board, piece) and _can_pin(position.after(PASS), piece) and not _can_pin(after, piece):
        yield Gain.DODGES
    if is_nearer and piece.insect in _SLOW_INSECTS:
        yield Gain.APPROACHES


def _freed_pieces(position: Position, after: Position) -> list[Piece]:
    """Return the mover's pieces that were pinned or covered, and could move after the move."""
    board = position.board
    freed = [
        piece
        for piece in board.where
        if piece.colour is position.to_move and not is_free(board, piece) and is_free(after.board, piece)
    ]
    movable = moves.own_moves(after.after(PASS)) if freed else {}
    return [piece for piece in freed if movable.get(piece)]


def _comes_to_guard(position: Position, move: PieceMove) -> bool:
    where = position.board.where
    queen = where.get(QUEENS[position.to_move])
    if move.piece.insect is not Insect.PILLBUG or queen is None:
        return False
    was_beside = move.piece in where and where[move.piece].distance(queen) == 1
    return move.target.distance(queen) == 1 and not was_beside


def _could_fill(position: Position, piece: Piece) -> bool:
    return piece.insect not in _HOMEBODIES and piece in fillers(position)


def _denies_placements(position: Position, after: Position) -> bool:
    if after.placed(after.to_move) == 0:
        return False
    left = _count_placing_hexes(after)
    return left <= _FEW_PLACING_HEXES and left < _count_placing_hexes(position.after(PASS))


def _count_placing_hexes(position: Position) -> int:
    return next(iter(moves.placements(position).values()), 0).bit_count()


def _can_pin(position: Position, piece: Piece) -> bool:
    """Return whether the side to move has an action after which this piece is pinned."""
    return any(is_pinned(position.after(action).board, piece) for action in moves.legal_actions(position))
