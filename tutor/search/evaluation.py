"""A rough measure of who stands better, by which the firm level and the coach choose their moves."""

from tutor.rules.connectivity import pinned_among
from tutor.rules.pieces import QUEENS, Colour, Insect
from tutor.rules.position import Position, Result

WON = 10_000  # This is the score of a game that is won.

_DANGER = (0, 260, 160, 95, 50, 18, 0)  # The index is the number of empty hexes beside a Queen.
_QUEEN_IN_HAND = _DANGER[4]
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
_DEVELOPED = 9  # Any uncovered piece on the table is worth this.
_QUEEN_COVERED = 55
_CLIMBER_RANGE = 5
_CLIMBER_STEP = 5  # A climber gains this for each step within that range of the opposing Queen.
_PILLBUG_GUARD = 22  # A Pillbug gains this beside its own Queen.

# Looking up a member of an enum is slow inside a loop.
_BEETLE = Insect.BEETLE
_PILLBUG = Insect.PILLBUG


def final_score(result: Result, side: Colour) -> int:
    """Return the score of a finished game for one side."""
    if result is Result.DRAW:
        return 0
    return WON if result is Result.win_for(side) else -WON


def advantage(position: Position) -> int:
    """Return the score for the side that has just moved: pressure on the Queens, and pieces free to add to it."""
    side = position.to_move.opponent
    if result := position.result():
        return final_score(result, side)
    board = position.board
    bits = board.grid.bits
    occupied = board.layers[0]
    pinned = pinned_among(board, occupied)
    queens = {colour: board.where.get(queen) for colour, queen in QUEENS.items()}
    rings = {colour: board.grid.spread(bits[at]) if at else 0 for colour, at in queens.items()}

    score = 0
    for colour, ring in rings.items():
        danger = _DANGER[(ring & ~occupied).bit_count()] if ring else _QUEEN_IN_HAND
        score += -danger if colour is side else danger
    for at, stack in board.stacks.items():
        colour, insect, _ = stack[-1]
        bit = bits[at]
        worth = _DEVELOPED
        if not bit & pinned:
            enemy = colour.opponent
            is_on_top = len(stack) > 1
            if bit & rings[enemy] and not is_on_top:  # It is beside their Queen already, and has done its work.
                worth += _WHEN_FREE[insect] // 3
            else:
                worth += _WHEN_FREE[insect]
            if (insect is _BEETLE or is_on_top) and (their_queen := queens[enemy]):
                if at == their_queen:
                    worth += _QUEEN_COVERED
                else:
                    worth += max(0, _CLIMBER_RANGE - at.distance(their_queen)) * _CLIMBER_STEP
        if insect is _PILLBUG and bit & rings[colour]:
            worth += _PILLBUG_GUARD
        score += worth if colour is side else -worth
    return score
