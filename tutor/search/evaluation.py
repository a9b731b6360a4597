"""A rough measure of who stands better."""

from tutor.rules.connectivity import pinned_among
from tutor.rules.pieces import QUEENS, Insect
from tutor.rules.position import Position, Result

WON = 10_000
_DANGER = (0, 260, 160, 95, 50, 18, 0)  # by the empty hexes beside a Queen
_WHEN_FREE = {
    Insect.QUEEN: 26,
    Insect.ANT: 34,
    Insect.MOSQUITO: 30,
    Insect.BEETLE: 22,
    Insect.LADYBUG: 20,
    Insect.GRASSHOPPER: 15,
    Insect.PILLBUG: 12,
    Insect.SPIDER: 11,
}
_DEVELOPED, _QUEEN_COVERED, _BEETLE_STEP, _PILLBUG_GUARD = 9, 55, 5, 22
_BEETLE, _PILLBUG = Insect.BEETLE, Insect.PILLBUG


def advantage(position: Position) -> int:
    """For the side that has just moved: pressure on the Queens, and pieces that are free to add to it."""
    board, side = position.board, position.to_move.opponent
    if result := position.result():
        return 0 if result is Result.DRAW else WON if result is Result.win_for(side) else -WON
    bits, pinned, score = board.grid.bits, pinned_among(board, board.layers[0]), 0
    queens = {colour: board.where.get(queen) for colour, queen in QUEENS.items()}
    rings = {colour: board.grid.spread(bits[at]) if at else 0 for colour, at in queens.items()}
    for colour, ring in rings.items():
        danger = _DANGER[(ring & ~board.layers[0]).bit_count()] if ring else _DANGER[4]
        score += -danger if colour is side else danger
    for at, stack in board.stacks.items():
        colour, insect, _ = stack[-1]
        bit, enemy = bits[at], colour.opponent
        worth = _DEVELOPED
        if not bit & pinned:  # a lone piece that is already beside their Queen has done its work
            worth += _WHEN_FREE[insect] // (3 if bit & rings[enemy] and len(stack) == 1 else 1)
            if (insect is _BEETLE or len(stack) > 1) and (target := queens[enemy]):
                worth += _QUEEN_COVERED if at == target else max(0, 5 - at.distance(target)) * _BEETLE_STEP
        if insect is _PILLBUG and bit & rings[colour]:
            worth += _PILLBUG_GUARD
        score += worth if colour is side else -worth
    return score
