"""What would work instead."""

from typing import NamedTuple

from tutor.notation.moves import Proposal
from tutor.rules.connectivity import is_free
from tutor.rules.ids import Rule
from tutor.rules.moves import landings, legal_actions
from tutor.rules.pieces import Piece
from tutor.rules.position import Action, PieceMove, Position
from tutor.rules.wins import prospect

NEAREST = 3


class Fixes(NamedTuple):
    """Legal actions to offer after a refusal, the best first."""

    actions: tuple[Action, ...] = ()
    examples: tuple[Action, ...] = ()  # those to show: none loses at once unless every choice does
    all_lose: bool = False


def freeing_moves(position: Position, piece: Piece) -> list[Action]:
    """Every legal move of another piece, and every placement, after which this piece is free."""
    board = position.board
    return [
        move
        for move in legal_actions(position)
        if move and move.piece != piece and is_free(board.with_piece(*move), piece)
    ]


def fixes_for(position: Position, proposal: Proposal, rule: Rule | None) -> Fixes:
    piece, target, _ = proposal
    if rule is None:
        return Fixes()
    if piece is None:
        choices, count = legal_actions(position), 1
    elif rule is Rule.ONE_HIVE:
        choices = freeing_moves(position, piece)
        count = len(choices)
    else:
        hexes = position.board.grid.hexes(landings(position, piece))
        choices = [PieceMove(piece, hex_) for hex_ in (hexes if target is None else sorted(hexes, key=target.distance))]
        count = NEAREST
    prospects = {action: prospect(position, action) for action in choices}

    def best_first(actions: list[Action]) -> tuple[Action, ...]:
        return tuple(sorted(actions, key=prospects.__getitem__))

    if piece is None:
        choices = list(best_first(choices))
    sound = [action for action in choices if not prospects[action].is_losing]
    return Fixes(best_first(choices[:count]), best_first((sound or choices)[:count]), bool(choices) and not sound)
