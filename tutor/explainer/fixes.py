"""This module finds the legal actions that would work instead of a refused one."""

from typing import NamedTuple

from tutor.notation.moves import Proposal
from tutor.rules.connectivity import is_free
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.moves import landings, legal_actions
from tutor.rules.pieces import Piece
from tutor.rules.position import Action, PieceMove, Position
from tutor.rules.wins import prospect

NEAREST = 3  # This many other landings are offered for a piece that cannot go where it was sent.


class Fixes(NamedTuple):
    """Fixes are the legal actions to offer after a refusal, with the best first."""

    actions: tuple[Action, ...] = ()
    examples: tuple[Action, ...] = ()  # These are fit to show: none loses at once unless every choice does.
    all_lose: bool = False


def freeing_moves(position: Position, piece: Piece) -> list[Action]:
    """Return every legal move of another piece, and every placement, after which this piece is free."""
    board = position.board
    return [
        move
        for move in legal_actions(position)
        if move and move.piece != piece and is_free(board.with_piece(*move), piece)
    ]


def fixes_for(position: Position, proposal: Proposal, rule: Rule | None) -> Fixes:
    """Return what would work instead of a proposal that breaks this rule. A legal proposal needs nothing."""
    piece, target, _ = proposal
    if rule is None:
        return Fixes()
    if piece is None:
        choices = legal_actions(position)
        count = 1
    elif rule is Rule.ONE_HIVE:
        choices = freeing_moves(position, piece)
        count = len(choices)
    else:
        choices = _landing_moves(position, piece, target)
        count = NEAREST
    prospects = {action: prospect(position, action) for action in choices}

    def best_first(actions: list[Action]) -> tuple[Action, ...]:
        return tuple(sorted(actions, key=prospects.__getitem__))

    if piece is None:  # No action is nearer than another to a pass, so the best of them all is offered.
        choices = list(best_first(choices))
    sound = [action for action in choices if not prospects[action].is_losing]
    return Fixes(
        actions=best_first(choices[:count]),
        examples=best_first((sound or choices)[:count]),
        all_lose=bool(choices) and not sound,
    )


def _landing_moves(position: Position, piece: Piece, target: Hex | None) -> list[Action]:
    """Return every legal move of a piece, with those that end nearest to the target first."""
    hexes = position.board.grid.hexes(landings(position, piece))
    if target is not None:
        hexes = sorted(hexes, key=target.distance)
    return [PieceMove(piece, hex_) for hex_ in hexes]
