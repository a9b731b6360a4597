"""This module finds repetition, by our own convention, since no rulebook defines "the same position".

Two positions are the same when they have the same stacks by kind of piece (shifted, but not rotated or mirrored),
the same side to move, and the same legal moves, which the piece last moved can change.
"""

from collections.abc import Hashable

from tutor.rules.game import GameState
from tutor.rules.hexes import ORIGIN
from tutor.rules.moves import table_moves
from tutor.rules.position import Position

DRAWING_COUNT = 3


def _layout(position: Position) -> Hashable:
    """Return the side to move, and the stacks by kind of piece, counted from the first hex."""
    stacks = position.board.stacks
    q, r = min(stacks, default=ORIGIN)
    kinds = ((at.q - q, at.r - r, *((piece.colour, piece.insect) for piece in stack)) for at, stack in stacks.items())
    return position.to_move, frozenset(kinds)


def _choices(position: Position) -> Hashable:
    """Return the legal moves on the table, as pairs of hexes that are counted from the first hex."""
    board = position.board
    q, r = min(board.stacks, default=ORIGIN)
    return frozenset(
        (board.where[piece].q - q, board.where[piece].r - r, target.q - q, target.r - r)
        for piece, landings in table_moves(position).items()
        for target in board.grid.hexes(landings)
    )


def identity(position: Position) -> Hashable:
    """Return a value that is equal for two positions exactly when they count as the same."""
    return _layout(position), _choices(position)


def _outline(hexes: int) -> int:
    """Return a number that stays the same when a set of hexes is shifted within a grid of one width."""
    return hexes >> (hexes & -hexes).bit_length()


def _outline_at_width(position: Position, width: int) -> int:
    """Return the outline that the hive would have in a grid of this width."""
    stacks = position.board.stacks
    west = min((at.q for at in stacks), default=0)
    north = min((at.r for at in stacks), default=0)
    return _outline(sum(1 << (at.r - north) * width + at.q - west for at in stacks))


def occurrences(game: GameState) -> list[int]:
    """Return the plies after which the present position has stood, the present one included."""
    now = game.position
    outlines: dict[int, int] = {}  # There is one for each width of grid. They rule out most of a game cheaply.
    alike: dict[Position, list[int]] = {now: [game.ply]}
    earlier = game.previous
    # A placement cannot be taken back, so nothing before the last one can recur.
    while earlier is not None and len(earlier.position.board.where) == len(now.board.where):
        position = earlier.position
        if position.to_move is now.to_move:
            width = position.board.grid.width
            if width not in outlines:
                outlines[width] = _outline_at_width(now, width)
            if _outline(position.board.layers[0]) == outlines[width]:
                alike.setdefault(position, []).append(earlier.ply)
        earlier = earlier.previous
    return sorted(ply for position, plies in alike.items() if _is_same(position, now) for ply in plies)


def _is_same(first: Position, second: Position) -> bool:
    return first is second or (_layout(first) == _layout(second) and _choices(first) == _choices(second))


def all_occurrences(game: GameState) -> list[list[int]]:
    """Return, for each ply from the start, every ply of the whole game after which its position stands."""
    history = game.history()
    by_layout: dict[Hashable, list[GameState]] = {}
    for state in history:
        by_layout.setdefault(_layout(state.position), []).append(state)
    plies_by_ply: dict[int, list[int]] = {}
    for alike in by_layout.values():
        by_choices: dict[Hashable, list[int]] = {}
        for state in alike:
            plies = by_choices.setdefault(_choices(state.position) if len(alike) > 1 else None, [])
            plies.append(state.ply)
            plies_by_ply[state.ply] = plies
    return [plies_by_ply[state.ply] for state in history]


def first_draw(game: GameState) -> list[int]:
    """Return the plies of the first position in the game to stand three times. There are none if none has."""
    by_layout: dict[Hashable, list[GameState]] = {}
    by_identity: dict[Hashable, list[int]] = {}
    for earlier in game.history():
        alike = by_layout.setdefault(_layout(earlier.position), [])
        alike.append(earlier)
        # Legal moves cost more to compare than layouts, so they wait until a layout has stood often enough.
        if len(alike) < DRAWING_COUNT:
            continue
        not_yet_compared = alike if len(alike) == DRAWING_COUNT else [earlier]
        for state in not_yet_compared:
            plies = by_identity.setdefault(identity(state.position), [])
            plies.append(state.ply)
            if len(plies) == DRAWING_COUNT:
                return plies
    return []
