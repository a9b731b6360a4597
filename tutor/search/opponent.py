"""The built-in opponent, and the play of its gentle and firm levels."""

from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum
from itertools import islice
from random import Random

from tutor.rules.game import GameState
from tutor.rules.moves import legal_actions
from tutor.rules.position import PASS, Action, Position, Result
from tutor.rules.repetition import occurrences
from tutor.rules.wins import winning_actions
from tutor.search.budget import Budget, OutOfTimeError
from tutor.search.evaluation import WON, advantage
from tutor.search.solver import Solver
from tutor.search.strong import strongest

# The gentle level draws a number from 0 to 1. Below the first of these it attacks, and below the second it places.
_ATTACK_BELOW = 0.25
_PLACE_BELOW = 0.7

_SHORTLIST = 14  # The firm level weighs every reply to this many actions.
_WHIM = 8  # Chance may raise a score by this much, so that games differ.
_STALENESS = 60  # A score falls by this for each time that its position has stood before.
_EFFORT = 9_000  # After this many positions, the firm level looks for no more forced losses.


class Level(StrEnum):
    """How well the built-in opponent plays."""

    GENTLE = "gentle"
    FIRM = "firm"
    STRONG = "strong"


def choose(game: GameState, level: Level, random: Random, budget: Budget | None = None) -> Action:
    """Return an action for the side to move. If the budget ends, it is the best found so far."""
    if level is Level.GENTLE:
        return _gentle_action(game.position, random)
    if level is Level.STRONG:
        return strongest(game, random, budget or Budget())
    best: Action = PASS
    with suppress(OutOfTimeError):
        for action in _firm_actions(game, random, Solver(budget)):
            best = action
    return best


def _gentle_action(position: Position, random: Random) -> Action:
    """The gentle level takes a win and does not surround itself. It attacks now and then, and never defends."""
    if winning := next(winning_actions(position), None):
        return winning
    board = position.board
    enemy = position.to_move.opponent
    loss = Result.win_for(enemy)
    legal = legal_actions(position)
    actions = [action for action in legal if position.after(action).result() is not loss] or legal
    preferred: list[Action] = []
    roll = random.random()
    if roll < _ATTACK_BELOW:
        open_hexes = position.liberties(enemy) or 0
        preferred = [move for move in actions if move and board.grid.bit(move.target) & open_hexes]
    elif roll < _PLACE_BELOW:
        preferred = [move for move in actions if move and move.piece not in board.where]
    return random.choice(preferred or actions)


def _firm_actions(game: GameState, random: Random, solver: Solver) -> Iterator[Action]:
    """Yield the firm level's choice after each stage of its search, so that it can be stopped at any time.

    It looks one ply ahead, then for a win in two, then at the replies, and last for a forced loss.
    """
    position = game.position
    budget = solver.budget

    def score_at_a_glance(action: Action) -> float:
        return advantage(position.after(action)) + random.uniform(0, _WHIM)

    ranked = sorted(legal_actions(position), key=score_at_a_glance, reverse=True)
    yield ranked[0]

    for plies in (1, 3):
        for action in ranked:
            if solver.action_wins(position, action, plies):
                yield action
                return

    safe = (action for action in ranked if not solver.action_loses(position, action, 1))
    shortlist = list(islice(safe, _SHORTLIST)) or [ranked[0]]
    yield shortlist[0]

    shortlist.sort(key=lambda action: _score_after_replies(game.after(action), random, budget), reverse=True)
    yield shortlist[0]

    for action in shortlist:
        if budget.spent > _EFFORT:
            return
        if not solver.action_loses(position, action, 3):
            yield action
            return


def _score_after_replies(game: GameState, random: Random, budget: Budget) -> float:
    """Return the score for the side that has just moved, in which the worst reply counts for two thirds."""
    position = game.position
    if position.result():
        return advantage(position)
    worst = WON
    for reply in legal_actions(position):
        budget.spend()
        worst = min(worst, -advantage(position.after(reply)))
    staleness = _STALENESS * (len(occurrences(game)) - 1)
    return (2 * worst + advantage(position)) / 3 - staleness + random.uniform(0, _WHIM)
