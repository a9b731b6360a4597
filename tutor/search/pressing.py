"""The plain way to play for a win, which a beginner can follow: fill a hex beside the Queen, or get ready to."""

from __future__ import annotations

from tutor.rules import moves
from tutor.rules.game import GameState
from tutor.rules.pieces import QUEENS, Piece
from tutor.rules.position import PASS, Action, Position
from tutor.rules.repetition import occurrences
from tutor.search.evaluation import advantage
from tutor.search.solver import Solver


def fillers(position: Position) -> list[Piece]:
    """The mover's pieces that can fill a hex beside the opposing Queen without opening another."""
    board, gaps = position.board, position.liberties(position.to_move.opponent)
    if not gaps or position.result():
        return []
    beside = board.grid.spread(board.grid.bits[board.where[QUEENS[position.to_move.opponent]]]) & ~board.layers[1]
    return [
        piece
        for piece, landings in moves.options(position).items()
        if landings & gaps and not (piece in board.where and board.grid.bits[board.where[piece]] & beside)
    ]


def pressing(game: GameState, solver: Solver) -> Action:
    """The move that comes nearest to surrounding the Queen, of those that allow no win in two if there are any."""
    position, enemy = game.position, game.position.to_move.opponent

    def remoteness(action: Action) -> tuple[int, ...]:
        after = game.after(action)
        gaps, ready = after.position.liberties(enemy), fillers(after.position.after(PASS))
        left = 6 if gaps is None else gaps.bit_count()
        return len(occurrences(after)), left, not ready, -advantage(after.position)

    ranked = sorted(moves.legal_actions(position), key=remoteness)
    for plies in (3, 1):
        for action in (one for one in ranked if not solver.action_loses(position, one, plies)):
            return action
    return ranked[0]
