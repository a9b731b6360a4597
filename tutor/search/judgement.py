"""The strong level's measure of a position. Besides the pressure on the Queens, it knows what can really move.

This is the innermost loop of the strong level's search. For speed, a side is an index here: 0 for White, 1 for Black.
"""

from functools import lru_cache

from tutor.rules.connectivity import bridges
from tutor.rules.grid import Grid
from tutor.rules.hexes import Hex
from tutor.rules.pieces import QUEENS, Colour, Insect
from tutor.rules.position import Position

Urgency = tuple[float, float]  # These weigh the danger to White's Queen, and to Black's.

# The index counts the half hexes filled beside a Queen. One piece of her own side that is free to leave fills a half.
_DANGER = (0, 0, 0, 8, 18, 30, 46, 66, 92, 125, 175, 175, 175)
_QUEEN_IN_HAND = 45

# A piece has one worth in hand, and another when it is free on the table. One that cannot move is worth nothing.
_WORTH = {
    Insect.QUEEN: (0, 45),
    Insect.ANT: (30, 62),
    Insect.MOSQUITO: (30, 62),
    Insect.BEETLE: (18, 38),
    Insect.LADYBUG: (18, 42),
    Insect.GRASSHOPPER: (10, 25),
    Insect.PILLBUG: (14, 16),
    Insect.SPIDER: (8, 20),
}
_ON_TOP = 18
_QUEEN_COVERED = 45
_CLIMBER_RANGE = 4
_CLIMBER_STEP = 6  # A climber gains this for each step within that range of the opposing Queen.
_PILLBUG_GUARD = 40  # A Pillbug gains this beside its own Queen, or half of it if it is hemmed in.
_PLACING_HEX = 7  # A side gains this for each hex where it could place, up to a few.
_MOST_PLACING_HEXES = 3
_PLACING_BESIDE_QUEEN = 22  # It gains this for each such hex that is beside the opposing Queen.
_BASE_SET = 11  # Each side has this many pieces, and one more for each expansion.
_SLIDERS = (Insect.QUEEN, Insect.ANT, Insect.SPIDER, Insect.PILLBUG)

# Looking up a member of an enum is slow inside a loop.
_WHITE = Colour.WHITE
_BLACK = Colour.BLACK
_BEETLE = Insect.BEETLE
_PILLBUG = Insect.PILLBUG
_WHITE_QUEEN = QUEENS[_WHITE]
_BLACK_QUEEN = QUEENS[_BLACK]


@lru_cache(maxsize=4096)
def freedom(grid: Grid, occupied: int, stacked: int) -> tuple[int, int]:
    """Return the hexes whose top piece may be lifted, and those of them that a piece could also slide out of."""
    liftable = occupied ^ bridges(grid, occupied, occupied ^ stacked)
    # Each of these holds the hexes whose neighbour in that direction is empty. A slide needs two such in a row.
    east, north_east, north_west, west, south_west, south_east = grid.facing(~occupied)
    has_room = (east | north_west) & north_east | (north_west | south_west) & west | (south_west | east) & south_east
    return liftable, liftable & has_room


def judge(position: Position, urgency: Urgency = (1, 1)) -> int:
    """Return the score for the side to move, in a game that is not over."""
    board = position.board
    spread = board.grid.spread
    bits = board.grid.bits
    occupied = board.layers[0]
    queens = (board.where.get(_WHITE_QUEEN), board.where.get(_BLACK_QUEEN))
    rings = [spread(bits[at]) ^ bits[at] if at else 0 for at in queens]
    scores, placed, free = _weigh_pieces(position, queens, rings)
    free_on_the_ground = free & ~board.layers[1]
    set_size = _BASE_SET + len(position.game_type.expansions)
    for side, own in enumerate((board.white, occupied ^ board.white)):
        ring = rings[side]
        danger = _QUEEN_IN_HAND
        if ring:
            half_hexes = 2 * (ring & occupied).bit_count()
            if ring & own & free_on_the_ground:
                half_hexes -= 1
            danger = _DANGER[half_hexes]
        scores[side] -= int(danger * urgency[side])
        if placed[side] < set_size:
            placing_hexes = spread(own) & ~(occupied | spread(occupied ^ own))
            scores[side] += _PLACING_HEX * min(placing_hexes.bit_count(), _MOST_PLACING_HEXES)
            scores[side] += _PLACING_BESIDE_QUEEN * (placing_hexes & rings[1 - side]).bit_count()
    whites_lead = scores[0] - scores[1]
    return whites_lead if position.to_move is _WHITE else -whites_lead


def _weigh_pieces(
    position: Position, queens: tuple[Hex | None, Hex | None], rings: list[int]
) -> tuple[list[int], list[int], int]:
    """Return what each side has gained by placing its pieces, how many each has placed, and which can move."""
    board = position.board
    bits = board.grid.bits
    occupied = board.layers[0]
    stacked = board.layers[1]
    liftable, sliding = freedom(board.grid, occupied, stacked)
    scores = [0, 0]
    placed = [0, 0]
    free = 0
    for at, stack in board.stacks.items():
        colour, insect, _ = stack[-1]
        side = 1 if colour is _BLACK else 0
        bit = bits[at]
        worth_in_hand, worth = _WORTH[insect]
        placed[side] += 1
        if not bit & (sliding if insect in _SLIDERS else liftable):
            worth = 0
        else:
            free |= bit
            their_queen = queens[1 - side]
            if bit & stacked:
                worth += _ON_TOP
                if at == their_queen:
                    worth += _QUEEN_COVERED
                for covered in stack[:-1]:
                    owner = 1 if covered.colour is _BLACK else 0
                    lost_from_hand, _ = _WORTH[covered.insect]
                    scores[owner] -= lost_from_hand
                    placed[owner] += 1
            elif bit & rings[1 - side] and insect is not _BEETLE:  # It has done its work, and should stay.
                worth //= 3
            if their_queen and (insect is _BEETLE or bit & stacked):
                worth += max(0, _CLIMBER_RANGE - at.distance(their_queen)) * _CLIMBER_STEP
        if insect is _PILLBUG and bit & rings[side]:
            has_room = board.grid.spread(bit) & rings[side] & ~occupied or sliding & bit
            worth += _PILLBUG_GUARD if has_room else _PILLBUG_GUARD // 2
        scores[side] += worth - worth_in_hand
    return scores, placed, free
