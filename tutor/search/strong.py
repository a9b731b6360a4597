"""The strong level: an alpha-beta search that deepens while its effort lasts, after two exact checks."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random

from tutor.rules import moves
from tutor.rules.board import Board
from tutor.rules.game import GameState
from tutor.rules.pieces import QUEENS, Colour, Insect
from tutor.rules.position import PASS, Action, PieceMove, Position
from tutor.rules.repetition import occurrences
from tutor.rules.wins import winning_actions
from tutor.search.budget import Budget, OutOfTimeError
from tutor.search.evaluation import WON, final_score
from tutor.search.judgement import Urgency, freedom, judge
from tutor.search.solver import Solver

SECONDS = 1.7  # On a slow machine this ends the search. Otherwise the effort does, so that a seed repeats.
_EFFORT = 5_000  # The alpha-beta search looks at this many positions.
_PROOF_EFFORT = 1_500  # Each search for a forced win looks at this many.
_DEEPEST = 6  # The alpha-beta search goes no further than this many plies.
_FIRST_MOVES = 14  # This many of the best-looking actions are searched further at the first ply.
_LATER_MOVES = 7  # This many are searched further at a later ply.
_SPARE_HEXES = 2  # A piece with many quiet landings tries only this many: the nearest to their Queen, and the furthest.
_MOST_PINS = 4  # A piece with more pinning landings than this tries only every other one.

# As plies pass, the attack counts for more, or else a hive full of pins would never move.
_PATIENCE = 35  # Its weight rises by one in this many plies.
_MOST_EAGER = 4.0

_WHIM = 6  # Chance may raise a score by this much, so that games differ.
_STALENESS = 45  # A score falls by this for each time that its position has stood before.
_BEYOND_ANY_SCORE = 2 * WON
_OPENERS = (Insect.GRASSHOPPER, Insect.SPIDER, Insect.LADYBUG)  # The first piece is soon pinned, so it is a cheap one.
_ROAMERS = (Insect.ANT, Insect.MOSQUITO)


def strongest(game: GameState, random: Random, budget: Budget) -> Action:
    """Return the strong level's action. It takes a forced win, avoids a loss in two, and otherwise searches."""
    position = game.position
    budget = budget.part(seconds=SECONDS)
    urgency = _urgency(game)
    whims = {action: random.randint(0, _WHIM) for action in first_actions(position)}
    ranked = sorted(whims, key=lambda action: static_score(position.after(action), urgency) - whims[action])
    with suppress(OutOfTimeError):
        for plies in (1, 3, 5):
            if wins := _quick_win(position, ranked, plies, budget):
                return wins[0]
        solver = Solver(budget)
        safe = (action for action in ranked if not solver.action_loses(position, action, 3))
        shortlist = list(islice(safe, _FIRST_MOVES))
        if len(shortlist) <= 1:
            return (shortlist or ranked)[0]

        ranked = shortlist
        search = _AlphaBeta(budget.part(positions=_EFFORT), urgency)
        leanings = {action: whims[action] - _staleness(game.after(action)) for action in ranked}
        for depth in range(2, _DEEPEST + 1):
            for best in search.improvements(position, ranked.copy(), leanings, depth):
                ranked.remove(best)
                ranked.insert(0, best)
    return ranked[0]


def _urgency(game: GameState) -> Urgency:
    eagerness = min(1 + game.ply / _PATIENCE, _MOST_EAGER)
    return (1.0, eagerness) if game.position.to_move is Colour.WHITE else (eagerness, 1.0)


def _staleness(game: GameState) -> int:
    return _STALENESS * (len(occurrences(game)) - 1)


def first_actions(position: Position) -> list[Action]:
    """Return the actions to consider. A cheap piece opens, and the Queen is down by the third turn."""
    actions = moves.legal_actions(position)
    turn = position.placed(position.to_move) + 1
    if QUEENS[position.to_move] in position.board.where or turn == 2:
        return actions
    wanted = _OPENERS if turn == 1 else (Insect.QUEEN,)
    return [action for action in actions if action and action.piece.insect in wanted] or actions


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


def static_score(position: Position, urgency: Urgency = (1, 1)) -> int:
    """Return the score for the side to move, with no search beyond a win in one."""
    if result := position.result():
        return final_score(result, position.to_move)
    return WON - 1 if any(winning_actions(position)) else judge(position, urgency)


def _favouring_haste(score: int, depth_left: int) -> int:
    """Return a score in which a win is better, and a loss worse, the sooner it comes."""
    if score > WON // 2:
        return score + depth_left
    if score < -(WON // 2):
        return score - depth_left
    return score


class _AlphaBeta:
    """A search of the promising actions to a given depth. Every score in it is for the side to move."""

    def __init__(self, budget: Budget, urgency: Urgency) -> None:
        self._budget = budget
        self._urgency = urgency
        self._refutations: dict[int, Action] = {}  # This has the last action to cut the search short, at each depth.

    def improvements(
        self, position: Position, actions: list[Action], leanings: dict[Action, int], depth: int
    ) -> Iterator[Action]:
        """Yield each action that is better than all before it. `leanings` are added to their scores."""
        best = -_BEYOND_ANY_SCORE
        for action in actions:
            leaning = leanings[action]
            score = leaning - self._score(position.after(action), depth - 1, -_BEYOND_ANY_SCORE, leaning - best)
            if score > best:
                best = score
                yield action

    def _score(self, position: Position, depth: int, alpha: int, beta: int) -> int:
        self._budget.spend()
        if depth == 0 or position.result() or any(winning_actions(position)):
            return _favouring_haste(static_score(position, self._urgency), depth)
        best = -_BEYOND_ANY_SCORE
        for action, after in self._likeliest_first(position, depth):
            best = max(best, -self._score(after, depth - 1, -beta, -max(alpha, best)))
            if best >= beta:
                self._refutations[depth] = action
                break
        return best

    def _likeliest_first(self, position: Position, depth: int) -> Iterator[tuple[Action, Position]]:
        """Yield the actions to search, each with the position after it."""
        refutation = self._refutations.get(depth)
        if refutation and moves.is_legal(position, refutation):
            yield refutation, position.after(refutation)
        others = (action for action in promising(position) if not refutation or action != refutation)
        outcomes = ((action, position.after(action)) for action in others)
        if depth == 1:
            yield from outcomes
        else:
            yield from sorted(outcomes, key=self._glance)[:_LATER_MOVES]

    def _glance(self, outcome: tuple[Action, Position]) -> int:
        _, after = outcome
        self._budget.spend()
        return static_score(after, self._urgency)


def _pinning_hexes(board: Board, enemy: Colour) -> int:
    """Return the hexes that touch a free piece of the enemy's and no other piece, so that landing there pins it."""
    grid = board.grid
    occupied = board.layers[0]
    touching_one = 0
    touching_two = 0
    for touching in grid.facing(occupied):
        touching_two |= touching_one & touching
        touching_one |= touching
    liftable, _ = freedom(grid, occupied, board.layers[1])
    return grid.spread(liftable & board.held_by(enemy)) & ~touching_two


def promising(position: Position) -> list[Action]:
    """Return the actions that come beside the opposing Queen, and then each piece's pins, climbs and quiet moves."""
    board = position.board
    grid = board.grid
    enemy = position.to_move.opponent
    their_queen = board.where.get(QUEENS[enemy])
    attacking = position.liberties(enemy) or 0
    holding = (_pinning_hexes(board, enemy) | board.layers[0]) & ~attacking
    attacks: list[Action] = []
    others: list[Action] = []
    for piece, landings in moves.options(position).items():
        holds = grid.hexes(landings & holding)
        if len(holds) > _MOST_PINS:
            holds = holds[::2]
        quiet = grid.hexes(landings & ~(attacking | holding))
        if their_queen and len(quiet) > _SPARE_HEXES and (piece.insect in _ROAMERS or piece not in board.where):
            quiet.sort(key=their_queen.distance)
            quiet = [quiet[0], quiet[-1]]
        attacks += (PieceMove(piece, target) for target in grid.hexes(landings & attacking))
        others += (PieceMove(piece, target) for target in (*holds, *quiet))
    return attacks + others or [PASS]
