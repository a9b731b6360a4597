"""The built-in opponent."""

from collections.abc import Iterator
from enum import StrEnum
from random import Random

from tutor.rules.game import GameState
from tutor.rules.moves import legal_actions
from tutor.rules.position import Action, Position, Result
from tutor.rules.repetition import occurrences
from tutor.rules.wins import winning_actions
from tutor.search.budget import Budget, OutOfTimeError
from tutor.search.evaluation import WON, advantage
from tutor.search.solver import Solver
from tutor.search.strong import strongest

_SHORTLIST = 14  # the actions whose every reply is weighed
_WHIM = 8  # how far chance may move a score, so that games differ
_EFFORT = 9_000  # positions for each decision


class Level(StrEnum):
    GENTLE = "gentle"
    FIRM = "firm"
    STRONG = "strong"


def choose(game: GameState, level: Level, random: Random, budget: Budget | None = None) -> Action:
    """An action for the side to move. If the budget ends, it is the best found so far."""
    if level is Level.GENTLE:
        return _gentle(game.position, random)
    if level is Level.STRONG:
        return strongest(game, random, budget or Budget())
    best: Action = None
    try:
        for action in _anytime_search(game, random, Solver(budget)):
            best = action
    except OutOfTimeError:
        pass
    return best


def _gentle(position: Position, random: Random) -> Action:
    """It takes a win and does not surround itself. Otherwise it attacks now and then, and never defends."""
    if winning := next(winning_actions(position), None):
        return winning
    loss, actions = Result.win_for(position.to_move.opponent), legal_actions(position)
    actions = [action for action in actions if position.after(action).result() is not loss] or actions
    open_hexes, board = position.liberties(position.to_move.opponent) or 0, position.board
    attacks = [move for move in actions if move and board.grid.bit(move.target) & open_hexes]
    placements = [move for move in actions if move and move.piece not in board.where]
    roll = random.random()
    return random.choice((attacks if roll < 0.25 else placements if roll < 0.7 else None) or actions)


def _anytime_search(game: GameState, random: Random, solver: Solver) -> Iterator[Action]:
    """Look one ply ahead, then for a win in two, then at the replies, and last for a forced loss."""
    position, budget = game.position, solver.budget
    scored = [
        (advantage(position.after(action)) + random.uniform(0, _WHIM), action) for action in legal_actions(position)
    ]
    ranked = [action for _, action in sorted(scored, key=lambda pair: -pair[0])]
    yield ranked[0]
    for plies in (1, 3):
        for action in ranked:
            if solver.action_wins(position, action, plies):
                yield action
                return
    safe = (action for action in ranked if not solver.action_loses(position, action, 1))
    shortlist = [action for action, _ in zip(safe, range(_SHORTLIST), strict=False)] or ranked[:1]
    yield shortlist[0]

    def after_best_reply(action: Action) -> float:
        after = game.after(action)
        if after.position.result():
            return advantage(after.position)
        worst = WON
        for reply in legal_actions(after.position):
            budget.spend()
            worst = min(worst, -advantage(after.position.after(reply)))
        staleness = 60 * (len(occurrences(after)) - 1)
        return (2 * worst + advantage(after.position)) / 3 - staleness + random.uniform(0, _WHIM)

    shortlist.sort(key=after_best_reply, reverse=True)
    yield shortlist[0]
    for action in shortlist:
        if budget.spent > _EFFORT:
            return
        if not solver.action_loses(position, action, 3):
            yield action
            return
