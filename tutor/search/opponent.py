"""The built-in opponent, and how each of its levels plays."""

from contextlib import suppress
from enum import StrEnum
from random import Random
from typing import NamedTuple

from tutor.rules.game import GameState
from tutor.rules.moves import legal_actions
from tutor.rules.position import Action, Position, Result
from tutor.rules.repetition import occurrences
from tutor.rules.wins import winning_actions
from tutor.search.budget import Budget, OutOfTimeError
from tutor.search.candidates import first_actions
from tutor.search.evaluation import PLAY
from tutor.search.lookahead import Lookahead
from tutor.search.solver import Solver

SECONDS = 1.7  # On a slow machine this ends a search. Otherwise its effort does, so that a seed repeats.

# The gentle level draws a number from 0 to 1. Below the first of these it attacks, and below the second it places.
_ATTACK_BELOW = 0.25
_PLACE_BELOW = 0.7

_STEADY_ERROR = 0.35  # This is the spread of the error in the steady level's scores.
_WHIM = 0.06  # Chance may raise a searching level's score by this much, so that games differ.
_STALENESS = 0.45  # A score falls by this for each time that its position has stood before.
_PROOF_EFFORT = 1_500  # Each search for a forced win looks at this many positions.


class Level(StrEnum):
    """How well the built-in opponent plays, from the weakest level up."""

    GENTLE = "gentle"
    STEADY = "steady"
    FIRM = "firm"
    STRONG = "strong"


class _Strength(NamedTuple):
    """How hard a level searches."""

    effort: int  # It scores this many positions.
    win_plies: tuple[int, ...]  # It looks for a forced win of each of these lengths.


_STRENGTHS = {Level.FIRM: _Strength(400, (1, 3)), Level.STRONG: _Strength(10_000, (1, 3, 5))}


def choose(
    game: GameState, level: Level, random: Random, budget: Budget | None = None, effort: int | None = None
) -> Action:
    """Return an action for the side to move. If the budget ends, it is the best found so far.

    `effort` is the number of positions that a searching level scores, in place of its usual number.
    """
    if level is Level.GENTLE:
        return _gentle_action(game.position, random)
    if level is Level.STEADY:
        return _steady_action(game.position, random)
    strength = _STRENGTHS[level] if effort is None else _STRENGTHS[level]._replace(effort=effort)
    return _searched_action(game, strength, random, (budget or Budget()).part(seconds=SECONDS))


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


def _steady_action(position: Position, random: Random) -> Action:
    """The steady level takes a win in one, and stops one if it can. Otherwise it goes by a careless glance."""

    def rough_score(action: Action) -> float:
        return -PLAY.score(position.after(action)) + random.gauss(0, _STEADY_ERROR)

    return max(legal_actions(position), key=rough_score)


def _searched_action(game: GameState, strength: _Strength, random: Random, budget: Budget) -> Action:
    """The firm and strong levels take a forced win, avoid a loss in two, and otherwise look ahead by estimate."""
    position = game.position
    leanings = {action: random.uniform(0, _WHIM) - _staleness(game.after(action)) for action in first_actions(position)}
    ranked = sorted(leanings, key=lambda action: leanings[action] - PLAY.score(position.after(action)), reverse=True)
    if len(ranked) == 1:
        return ranked[0]
    for plies in strength.win_plies:
        if wins := _quick_win(position, ranked, plies, budget):
            return wins[0]
    best = Lookahead(budget.part(positions=strength.effort)).best(position, ranked, leanings).action
    with suppress(OutOfTimeError):
        solver = Solver(budget)
        if not solver.action_loses(position, best, 3):
            return best
        safe = [action for action in ranked if not solver.action_loses(position, action, 3)]
        if safe:
            return Lookahead(budget.part(positions=strength.effort // 2)).best(position, safe, leanings).action
    return best


def _staleness(game: GameState) -> float:
    return _STALENESS * (len(occurrences(game)) - 1)


def _quick_win(position: Position, actions: list[Action], plies: int, budget: Budget) -> list[Action]:
    """Return one action that wins within this many plies, or none if a short search proves none."""
    gaps = position.liberties(position.to_move.opponent)
    if plies >= 5 and (not gaps or gaps.bit_count() > 3):  # Three turns can seldom fill more than three hexes.
        return []
    solver = Solver(budget.part(positions=_PROOF_EFFORT))
    with suppress(OutOfTimeError):
        for action in actions:
            if solver.action_wins(position, action, plies):
                return [action]
    return []
