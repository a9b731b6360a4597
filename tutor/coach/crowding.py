"""Moves that crowd the mover's own Queen, and whether there was any need for them."""

from tutor.explainer.gist import crowd
from tutor.rules.moves import legal_actions
from tutor.rules.position import Action, Position
from tutor.search.budget import Budget, OutOfTimeError
from tutor.search.evaluation import PLAY
from tutor.search.solver import Solver, plies_in

CROWDED = 4  # A Queen is crowded with this many sides filled.
ONE_GAP_LEFT = 5
_PLIES = plies_in(2)  # A win or a loss within two turns excuses a move.
_EFFORT = 3_000  # The learner waits for this search, so it looks at no more than this many positions.


def crowds_to(position: Position, action: Action) -> int:
    """Return how many sides of the mover's Queen are filled after an action that crowds her more, or else 0."""
    after = position.after(action)
    filled = crowd(after, position.to_move) or 0
    is_worse = filled > (crowd(position, position.to_move) or 0)
    return filled if is_worse and filled >= CROWDED and not after.result() else 0


def crowds_needlessly(position: Position, action: Action) -> bool:
    """Return whether an action crowds the mover's Queen and forces no win, while a safe one would not crowd her.

    If a short search cannot tell, the action has the benefit of the doubt.
    """
    if not crowds_to(position, action):
        return False
    others = [other for other in legal_actions(position) if not crowds_to(position, other)]
    others.sort(key=lambda other: PLAY.score(position.after(other)))
    solver = Solver(Budget(positions=_EFFORT))
    try:
        if solver.action_wins(position, action, _PLIES):
            return False
        return any(not solver.action_loses(position, other, _PLIES) for other in others)
    except OutOfTimeError:
        return False
