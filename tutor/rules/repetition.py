"""Repetition, by our own convention, since no rulebook defines "the same position".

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
    stacks = position.board.stacks
    q, r = min(stacks, default=ORIGIN)
    kinds = ((at.q - q, at.r - r, *(piece[:2] for piece in stack)) for at, stack in stacks.items())
    return position.to_move, frozenset(kinds)


def _choices(position: Position) -> Hashable:
    board = position.board
    q, r = min(board.stacks, default=ORIGIN)
    return frozenset(
        (board.where[piece].q - q, board.where[piece].r - r, target.q - q, target.r - r)
        for piece, landings in table_moves(position).items()
        for target in board.grid.hexes(landings)
    )


def identity(position: Position) -> Hashable:
    """A value that is equal for two positions exactly when they count as the same."""
    return _layout(position), _choices(position)


def occurrences(game: GameState) -> list[int]:
    """The plies after which the present position has stood, the present one included."""
    now, layout = game.position, _layout(game.position)
    alike = []
    earlier: GameState | None = game
    # A placement cannot be taken back, so nothing before the last one can recur.
    while earlier is not None and len(earlier.position.board.where) == len(now.board.where):
        if earlier.position.to_move is now.to_move and _layout(earlier.position) == layout:
            alike.append(earlier)
        earlier = earlier.previous
    if len(alike) > 1:
        choices = _choices(now)
        alike = [other for other in alike if _choices(other.position) == choices]
    return [other.ply for other in reversed(alike)]


def first_draw(game: GameState) -> list[int]:
    """The plies of the first position in the game to stand three times. Empty if none has."""
    by_layout: dict[Hashable, list[GameState]] = {}
    seen: dict[Hashable, list[int]] = {}
    for earlier in game.history():
        alike = by_layout.setdefault(_layout(earlier.position), [])
        alike.append(earlier)
        # Legal moves cost more to compare than layouts, so they wait until a layout has stood often enough.
        for one in alike if len(alike) == DRAWING_COUNT else alike[-1:] if len(alike) > DRAWING_COUNT else []:
            plies = seen.setdefault(identity(one.position), [])
            plies.append(one.ply)
            if len(plies) == DRAWING_COUNT:
                return plies
    return []
