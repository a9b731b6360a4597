"""Counting the evaluation's terms in a position. This is the innermost loop of the opponent's search."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from tutor.rules.board import Board
from tutor.rules.connectivity import bridges
from tutor.rules.grid import Grid
from tutor.rules.movement import own_landings
from tutor.rules.pieces import QUEENS, Colour, Insect, Piece
from tutor.rules.position import Position
from tutor.search import terms
from tutor.search.terms import Term

_BASE_SET = 11  # Each side has this many pieces, and one more for each expansion.
_SLIDERS = frozenset((Insect.ANT, Insect.SPIDER, Insect.PILLBUG))
_PILLBUGS = {colour: Piece(colour, Insect.PILLBUG) for colour in Colour}
_MOSQUITOES = {colour: Piece(colour, Insect.MOSQUITO) for colour in Colour}

# Looking up a member of an enum is slow inside a loop.
_WHITE = Colour.WHITE
_BLACK = Colour.BLACK
_QUEEN = Insect.QUEEN
_ANT = Insect.ANT
_BEETLE = Insect.BEETLE
_GRASSHOPPER = Insect.GRASSHOPPER
_LADYBUG = Insect.LADYBUG
_MOSQUITO = Insect.MOSQUITO
_PILLBUG = Insect.PILLBUG


class Freedom(NamedTuple):
    """What the hive's shape allows, as sets of hexes."""

    liftable: int  # The top piece here is not pinned.
    roomy: int  # A piece could slide out of these hexes, or into them.


@lru_cache(maxsize=4096)
def freedom(grid: Grid, occupied: int, stacked: int) -> Freedom:
    """Return what a shape allows. Many moves lead to one shape, so the answers are kept."""
    liftable = occupied ^ bridges(grid, occupied, occupied ^ stacked)
    # Each of these holds the hexes whose neighbour in that direction is empty. A slide needs two such in a row.
    east, north_east, north_west, west, south_west, south_east = grid.facing(~occupied)
    roomy = (east | north_west) & north_east | (north_west | south_west) & west | (south_west | east) & south_east
    return Freedom(liftable, roomy)


@lru_cache(maxsize=512)
def _rings(grid: Grid, centre: int) -> tuple[int, int, int, int]:
    """Return the hexes at a distance of one from a hex, of two, of three, and of up to four."""
    one = grid.spread(centre)
    two = grid.spread(one)
    three = grid.spread(two)
    return one ^ centre, two ^ one, three ^ two, grid.spread(three)


def count_terms(position: Position) -> tuple[list[Term], list[Term]]:
    """Return the terms of the side to move, and those of the side that waits. A term is listed each time it counts."""
    board = position.board
    occupied = board.layers[0]
    shape = freedom(board.grid, occupied, board.layers[1])
    set_size = _BASE_SET + len(position.game_type.expansions)
    white = _Tally(board, _WHITE, board.white, set_size)
    black = _Tally(board, _BLACK, occupied ^ board.white, set_size)
    _count_pieces(board, shape, white, black)
    for side, other in ((white, black), (black, white)):
        placing_hexes = _count_attack(board, side, other)
        _count_queen(board, shape, side)
        if side.queen and _PILLBUG in position.game_type.expansions:
            _count_guards(board, shape, side, placing_hexes)
    mover, waiter = (white, black) if position.to_move is _WHITE else (black, white)
    mover.terms.append(terms.TURN)
    return mover.terms, waiter.terms


class _Tally:
    """One side's terms so far, with what is needed to count the rest. Its hexes are sets, and 0 if there are none."""

    __slots__ = ("ants", "attackers", "colour", "free", "held", "in_hand", "queen", "ring", "rings", "terms")

    def __init__(self, board: Board, colour: Colour, held: int, set_size: int) -> None:
        queen_at = board.where.get(QUEENS[colour])
        self.colour = colour
        self.held = held  # These hexes have its colour on top.
        self.queen = board.grid.bits[queen_at] if queen_at else 0
        self.rings = _rings(board.grid, self.queen)
        self.ring = self.rings[0]
        self.free = 0  # These hexes hold its free pieces that are on the ground.
        self.in_hand = set_size - held.bit_count()  # Its covered pieces are taken off as they are met.
        self.attackers = 0
        self.ants = 0
        self.terms: list[Term] = []

    def distance(self, bit: int) -> int:
        """Return how far a hex is from this side's Queen, or one more than `terms.FAR` if it is further than that."""
        if bit & self.queen:
            return 0
        one, two, three, _ = self.rings
        if bit & one:
            return 1
        if bit & two:
            return 2
        return 3 if bit & three else 4


def _count_pieces(board: Board, shape: Freedom, white: _Tally, black: _Tally) -> None:
    bits = board.grid.bits
    liftable = shape.liftable
    sliding = liftable & shape.roomy
    for at, stack in board.stacks.items():
        piece = stack[-1]
        colour, insect, _ = piece
        side, other = (white, black) if colour is _WHITE else (black, white)
        bit = bits[at]
        if len(stack) > 1:
            _count_covered(stack[:-1], white, black)
            _count_climber(bit, side, other)
        elif insect is _QUEEN:
            continue
        elif not bit & (sliding if insect in _SLIDERS else liftable):
            side.terms.append(terms.ARRIVED[insect] if bit & other.ring else terms.STUCK[insect])
        else:
            side.free |= bit
            if insect is _BEETLE and (distance := other.distance(bit)) <= terms.FAR:
                side.terms.append(terms.BEETLE_AT[distance])
            if bit & other.ring:
                side.terms.append(terms.ARRIVED[insect])
            else:
                _count_free_piece(board, piece, bit, side, other)


def _count_covered(pieces: tuple[Piece, ...], white: _Tally, black: _Tally) -> None:
    for colour, insect, _ in pieces:
        owner = white if colour is _WHITE else black
        owner.in_hand -= 1
        if insect is not _QUEEN:
            owner.terms.append(terms.COVERED[insect])


def _count_climber(bit: int, side: _Tally, other: _Tally) -> None:
    side.attackers += 1
    side.terms.append(terms.CLIMBER_AT[min(other.distance(bit), terms.FAR)])
    if bit & side.queen:
        side.terms.append(terms.ON_OWN_QUEEN)
    elif bit & side.ring:
        side.terms.append(terms.CLIMBER_AT_HOME)


def _count_free_piece(board: Board, piece: Piece, bit: int, side: _Tally, other: _Tally) -> None:
    """Count a free piece that is on the ground, and not yet beside the opposing Queen."""
    insect = piece.insect
    side.terms.append(terms.FREE[insect])
    if insect is _PILLBUG:
        return
    side.attackers += 1
    if insect is _ANT:
        side.ants += 1
    elif insect is _GRASSHOPPER:
        if own_landings(board, piece, board.where[piece]) & other.ring:
            side.terms.append(terms.AIMED_GRASSHOPPER)
    elif insect is _LADYBUG:
        if bit & other.rings[-1]:
            side.terms.append(terms.NEAR_LADYBUG)
    elif insect is _MOSQUITO:
        touched = [neighbour.insect for neighbour in board.tops_beside(board.where[piece])]
        if _ANT in touched:
            side.ants += 1
            side.terms.append(terms.MOSQUITO_AS_ANT)
        if _BEETLE in touched:
            side.terms.append(terms.MOSQUITO_AS_BEETLE)


def _count_attack(board: Board, side: _Tally, other: _Tally) -> int:
    """Count how a side's attack stands, and return the hexes where it could place a piece."""
    occupied = board.layers[0]
    placing_hexes = 0
    if side.in_hand:
        placing_hexes = board.grid.spread(side.held) & ~(occupied | board.grid.spread(other.held))
        if few := terms.PLACING_HEXES.get(placing_hexes.bit_count()):
            side.terms.append(few)
        side.terms += [terms.DROP] * (placing_hexes & other.ring).bit_count()
    if few := terms.ATTACKERS.get(side.attackers):
        side.terms.append(few)
    if not side.ants:
        side.terms.append(terms.NO_FREE_ANT)
    if other.queen:
        shortage = (other.ring & ~occupied).bit_count() - side.attackers
        if shortage < 0:
            side.terms.append(terms.SPARE_ATTACKER)
        elif short := terms.ATTACKERS_SHORT.get(shortage):
            side.terms.append(short)
        if shortage > (side.in_hand if placing_hexes else 0):
            side.terms.append(terms.TOO_FEW_ATTACKERS)
    return placing_hexes


def _count_queen(board: Board, shape: Freedom, side: _Tally) -> None:
    if not side.queen:
        side.terms.append(terms.QUEEN_IN_HAND)
        return
    gaps = side.ring & ~board.layers[0]
    filled = 6 - gaps.bit_count()
    if sides := terms.QUEEN_SIDES.get(filled):
        side.terms.append(sides)
    side.terms += [terms.OWN_NEIGHBOUR] * (side.ring & side.held).bit_count()
    side.terms += [terms.SHELTERED_GAP] * (gaps & ~shape.roomy).bit_count()
    if side.ring & side.free:
        side.terms.append(terms.LOOSE_NEIGHBOUR)
        if filled >= 4:
            side.terms.append(terms.CROWDED_LOOSE_NEIGHBOUR)
    if not side.queen & shape.liftable & ~board.layers[1]:
        return
    if not side.queen & shape.roomy:
        side.terms.append(terms.BOXED_QUEEN)
        return
    side.terms.append(terms.FREE_QUEEN)
    if filled >= 3:
        side.terms.append(terms.CROWDED_FREE_QUEEN)


def _count_guards(board: Board, shape: Freedom, side: _Tally, placing_hexes: int) -> None:
    bits = board.grid.bits
    beside_queen = side.ring & ~board.layers[1]
    guards = 0
    if pillbug_at := board.where.get(_PILLBUGS[side.colour]):
        guards = bits[pillbug_at] & beside_queen
    elif placing_hexes & side.ring:
        side.terms.append(terms.GUARD_IN_HAND)
    mosquito_at = board.where.get(_MOSQUITOES[side.colour])
    if mosquito_at and bits[mosquito_at] & beside_queen:
        touched = [neighbour.insect for neighbour in board.tops_beside(mosquito_at)]
        if _PILLBUG in touched:
            guards |= bits[mosquito_at]
    if not guards:
        return
    side.terms.append(terms.GUARD)
    if board.grid.spread(guards) & ~(board.layers[0] | side.ring):
        side.terms.append(terms.GUARD_WITH_ROOM)
        if side.queen & shape.liftable & ~board.layers[1]:
            side.terms.append(terms.RESCUE)
