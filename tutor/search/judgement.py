"""The strong level's measure of a position. Besides pressure on the Queens, it knows what can really move."""

from functools import lru_cache

from tutor.rules.connectivity import bridges
from tutor.rules.grid import Grid
from tutor.rules.pieces import QUEENS, Colour, Insect
from tutor.rules.position import Position

# By half hexes filled beside a Queen. A piece of her own side that is free to leave fills only half.
_DANGER = (0, 0, 0, 8, 18, 30, 46, 66, 92, 125, 175, 175, 175)
_QUEEN_IN_HAND = 45
_WORTH = {  # in hand, and free on the table. A piece that cannot move is worth nothing
    Insect.QUEEN: (0, 45),
    Insect.ANT: (30, 62),
    Insect.MOSQUITO: (30, 62),
    Insect.BEETLE: (18, 38),
    Insect.LADYBUG: (18, 42),
    Insect.GRASSHOPPER: (10, 25),
    Insect.PILLBUG: (14, 16),
    Insect.SPIDER: (8, 20),
}
_ON_TOP, _QUEEN_COVERED, _CLIMBER_STEP, _PILLBUG_GUARD, _SPOT, _DROP = 18, 45, 6, 40, 7, 22
_SLIDERS = (Insect.QUEEN, Insect.ANT, Insect.SPIDER, Insect.PILLBUG)
_WHITE, _BLACK, _BEETLE, _PILLBUG = Colour.WHITE, Colour.BLACK, Insect.BEETLE, Insect.PILLBUG
_WHITE_QUEEN, _BLACK_QUEEN = QUEENS.values()


@lru_cache(maxsize=1 << 12)
def freedom(grid: Grid, occupied: int, stacked: int) -> tuple[int, int]:
    """The hexes whose top piece may be lifted, and those that a piece could also slide out of."""
    liftable = occupied ^ bridges(grid, occupied, occupied ^ stacked)
    e, ne, nw, w, sw, se = grid.facing(~occupied)
    return liftable, liftable & ((e | nw) & ne | (nw | sw) & w | (sw | e) & se)


def judge(position: Position, urgency: tuple[float, float] = (1, 1)) -> int:
    """For the side to move, in a game that is not over. `urgency` weighs the danger to White's Queen and to Black's."""
    board = position.board
    grid, where, occupied, stacked = board.grid, board.where, board.layers[0], board.layers[1]
    bits, spread = grid.bits, grid.spread
    liftable, sliding = freedom(grid, occupied, stacked)
    queens = where.get(_WHITE_QUEEN), where.get(_BLACK_QUEEN)
    rings = [spread(bits[at]) ^ bits[at] if at else 0 for at in queens]
    scores, placed, free = [0, 0], [0, 0], 0
    for at, stack in board.stacks.items():
        colour, insect, _ = stack[-1]
        side, bit = colour is _BLACK, bits[at]
        in_hand, worth = _WORTH[insect]
        placed[side] += 1
        if not bit & (sliding if insect in _SLIDERS else liftable):
            worth = 0
        else:
            free |= bit
            target = queens[not side]
            if bit & stacked:
                worth += _ON_TOP + (_QUEEN_COVERED if at == target else 0)
                for under in stack[:-1]:
                    scores[under[0] is _BLACK] -= _WORTH[under[1]][0]
                    placed[under[0] is _BLACK] += 1
            elif bit & rings[not side] and insect is not _BEETLE:  # it has done its work, and should stay
                worth //= 3
            if target and (insect is _BEETLE or bit & stacked):
                worth += max(0, 4 - at.distance(target)) * _CLIMBER_STEP
        if insect is _PILLBUG and bit & rings[side]:
            worth += _PILLBUG_GUARD if spread(bit) & rings[side] & ~occupied or sliding & bit else _PILLBUG_GUARD // 2
        scores[side] += worth - in_hand
    size = 11 + len(position.game_type.expansions)
    for index, own in enumerate((board.white, occupied ^ board.white)):
        ring = rings[index]
        leaving = ring & own & free & ~stacked
        danger = _DANGER[2 * (ring & occupied).bit_count() - (leaving > 0)] if ring else _QUEEN_IN_HAND
        scores[index] -= int(danger * urgency[index])
        if placed[index] < size:
            spots = spread(own) & ~(occupied | spread(occupied ^ own))
            scores[index] += _SPOT * min(spots.bit_count(), 3) + _DROP * (spots & rings[not index]).bit_count()
    return scores[0] - scores[1] if position.to_move is _WHITE else scores[1] - scores[0]
