"""A Queen and the pieces of her own side that stand beside her, and what keeps them from making room."""

from collections.abc import Sequence

from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.notation.moves import Proposal
from tutor.rules import moves
from tutor.rules.board import Board
from tutor.rules.connectivity import is_free
from tutor.rules.game import GameState
from tutor.rules.ids import Rule
from tutor.rules.movement import LANDINGS, moves_as
from tutor.rules.pieces import QUEENS, Colour, Piece
from tutor.rules.position import Position
from tutor.rules.terrain import Terrain

_HOLDING_RULES = (Rule.ONE_HIVE, Rule.COVERED, Rule.FROZEN)


def queen_and_guards(board: Board, colour: Colour) -> list[Piece]:
    """Return a side's Queen, and its pieces that would open a hex beside her by leaving. In hand she has none."""
    queens_hex = board.where.get(QUEENS[colour])
    if queens_hex is None:
        return []
    neighbours = (board.stacks[near][0] for near in queens_hex.neighbours() if board.height(near) == 1)
    return [QUEENS[colour], *(piece for piece in neighbours if piece.colour is colour)]


def natural_defence(position: Position, preferred: Sequence[Piece | None] = ()) -> Verdict | None:
    """Return why the side to move cannot take their Queen, or a piece beside her, away.

    The preferred pieces are asked about first. The result is None if no piece is stuck for one clear reason.
    """
    board = position.board
    stuck = [piece for piece in queen_and_guards(board, position.to_move) if not moves.landings(position, piece)]
    stuck.sort(key=lambda piece: (piece not in preferred, is_free(board, piece)))
    for piece in stuck:
        verdict = explain(GameState(position), Proposal(piece))
        if verdict.rule is Rule.GATE or (verdict.rule in _HOLDING_RULES and _could_move_if_free(board, piece)):
            return verdict
    return None


def _could_move_if_free(board: Board, piece: Piece) -> bool:
    """Return whether a piece could go anywhere if nothing held it, so that what holds it is the whole reason."""
    source = board.where[piece]
    stack = board.stacks[source]
    uncovered = Board({**board.stacks, source: stack[: stack.index(piece) + 1]})
    return any(LANDINGS[insect](Terrain(uncovered, source)) for insect in moves_as(uncovered, piece))
