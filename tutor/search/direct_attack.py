"""The plain way to play for a win, which a beginner can follow: fill a hex beside the Queen, or get ready to."""

from __future__ import annotations

from typing import NamedTuple

from tutor.rules import moves
from tutor.rules.game import GameState
from tutor.rules.pieces import QUEENS, Piece
from tutor.rules.position import PASS, Action, Position
from tutor.rules.repetition import occurrences
from tutor.search.evaluation import PLAY
from tutor.search.solver import Solver


class _Remoteness(NamedTuple):
    """How far a move leaves its side from a win. Less is better, and an earlier field outweighs the later ones."""

    occurrences: int
    gaps: int  # This counts the empty hexes beside the opposing Queen.
    lacks_a_filler: bool
    disadvantage: float


def fillers(position: Position) -> list[Piece]:
    """Return the mover's pieces that can fill a hex beside the opposing Queen without opening another."""
    board = position.board
    grid = board.grid
    enemy = position.to_move.opponent
    gaps = position.liberties(enemy)
    if not gaps or position.result():
        return []
    ring = grid.spread(grid.bits[board.where[QUEENS[enemy]]])
    opened_by_leaving = ring & ~board.layers[1]  # A piece that leaves a stack opens no hex.
    return [
        piece
        for piece, landings in moves.options(position).items()
        if landings & gaps and not (piece in board.where and grid.bits[board.where[piece]] & opened_by_leaving)
    ]


def _remoteness(after: GameState) -> _Remoteness:
    position = after.position
    gaps = position.liberties(position.to_move)
    return _Remoteness(
        occurrences=len(occurrences(after)),
        gaps=6 if gaps is None else gaps.bit_count(),
        lacks_a_filler=not fillers(position.after(PASS)),
        disadvantage=PLAY.score(position),
    )


def most_direct_action(game: GameState, solver: Solver) -> Action:
    """Return the action that comes nearest to surrounding the Queen.

    It allows no win in two if that can be helped, and failing that no win in one.
    """
    position = game.position
    ranked = sorted(moves.legal_actions(position), key=lambda action: _remoteness(game.after(action)))
    for plies in (3, 1):
        for action in ranked:
            if not solver.action_loses(position, action, plies):
                return action
    return ranked[0]
