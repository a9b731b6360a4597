"""The strong level: an alpha-beta search that deepens while its effort lasts, between two exact checks."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from tutor.rules import moves
from tutor.rules.game import GameState
from tutor.rules.pieces import QUEENS, Colour, Insect
from tutor.rules.position import PASS, Action, PieceMove, Position, Result
from tutor.rules.repetition import occurrences
from tutor.rules.wins import winning_actions
from tutor.search.budget import Budget, OutOfTimeError
from tutor.search.evaluation import WON
from tutor.search.judgement import freedom, judge
from tutor.search.solver import Solver

SECONDS = 1.7  # on a slow machine this ends the search, and otherwise the effort does, so that a seed repeats
_EFFORT, _PROOF_EFFORT = 5_000, 1_500  # positions
_DEEPEST = 6  # plies
_FIRST_MOVES, _LATER_MOVES = 14, 7  # the best-looking actions that are searched further
_SPARE_HEXES = 2  # for each piece, besides those that attack, defend or pin
_PATIENCE, _MOST_EAGER = 35, 4.0  # as plies pass the attack counts for more, or a hive full of pins would never move
_WHIM, _STALENESS = 6, 45
_OPENERS = (Insect.GRASSHOPPER, Insect.SPIDER, Insect.LADYBUG)  # the first piece is soon pinned, so it is a cheap one
_ROAMERS = (Insect.ANT, Insect.MOSQUITO)


def strongest(game: GameState, random: Random, budget: Budget) -> Action:
    position, budget = game.position, budget.part(seconds=SECONDS)
    eagerness = min(1 + game.ply / _PATIENCE, _MOST_EAGER)
    urgency = (1.0, eagerness) if position.to_move is Colour.WHITE else (eagerness, 1.0)
    whims = {action: random.randint(0, _WHIM) for action in first_actions(position)}
    ranked = sorted(whims, key=lambda action: static_score(position.after(action), urgency) - whims[action])
    with suppress(OutOfTimeError):
        for plies in (1, 3, 5):
            if wins := _quick_win(position, ranked, plies, budget):
                return wins[0]
        solver = Solver(budget)
        safe = (action for action in ranked if not solver.action_loses(position, action, 3))
        if shortlist := [action for _, action in zip(range(_FIRST_MOVES), safe, strict=False)]:
            ranked = shortlist
        search = _Search(budget.part(positions=_EFFORT), urgency)
        leanings = {one: whims[one] - _STALENESS * (len(occurrences(game.after(one))) - 1) for one in ranked}
        for depth in range(2, _DEEPEST + 1) if shortlist[1:] else ():
            for best in search.improvements(position, ranked.copy(), leanings, depth):
                ranked.insert(0, ranked.pop(ranked.index(best)))
    return ranked[0]


def first_actions(position: Position) -> list[Action]:
    """A cheap piece opens, and the Queen is down by the third turn, so that the rest can move."""
    actions, turn = moves.legal_actions(position), position.placed(position.to_move) + 1
    if QUEENS[position.to_move] in position.board.where or turn == 2:
        return actions
    wanted = _OPENERS if turn == 1 else (Insect.QUEEN,)
    return [action for action in actions if action and action.piece.insect in wanted] or actions


def _quick_win(position: Position, actions: list[Action], plies: int, budget: Budget) -> list[Action]:
    """One action that wins, if a short search proves any."""
    solver, gaps = Solver(budget.part(positions=_PROOF_EFFORT)), position.liberties(position.to_move.opponent)
    with suppress(OutOfTimeError):
        if plies < 5 or (gaps and gaps.bit_count() <= 3):
            return next(([one] for one in actions if solver.action_wins(position, one, plies)), [])
    return []


def static_score(position: Position, urgency: tuple[float, float] = (1, 1)) -> int:
    """For the side to move, with no search."""
    if result := position.result():
        return 0 if result is Result.DRAW else WON if result is Result.win_for(position.to_move) else -WON
    return WON - 1 if any(winning_actions(position)) else judge(position, urgency)


class _Search:
    def __init__(self, budget: Budget, urgency: tuple[float, float]) -> None:
        self._budget, self._urgency = budget, urgency
        self._refutations: dict[int, Action] = {}  # the last action to cut the search short, by the depth left

    def improvements(
        self, position: Position, actions: list[Action], leanings: dict[Action, int], depth: int
    ) -> Iterator[Action]:
        """Each action that is better than all before it. `leanings` are added to their scores."""
        best = -2 * WON
        for action in actions:
            score = leanings[action] - self._score(position.after(action), depth - 1, -2 * WON, leanings[action] - best)
            if score > best:
                best = score
                yield action

    def _score(self, position: Position, depth: int, alpha: int, beta: int) -> int:
        self._budget.spend()
        if depth == 0 or position.result() or any(winning_actions(position)):
            score = static_score(position, self._urgency)
            return score + (depth if score > 0 else -depth) * (abs(score) > WON // 2)  # the sooner a win, the better
        best = -2 * WON
        for action, after in self._in_order(position, depth):
            best = max(best, -self._score(after, depth - 1, -beta, -max(alpha, best)))
            if best >= beta:
                self._refutations[depth] = action
                break
        return best

    def _in_order(self, position: Position, depth: int) -> Iterator[tuple[Action, Position]]:
        known = self._refutations.get(depth)
        if known and moves.is_legal(position, known):
            yield known, position.after(known)
        pairs = ((action, position.after(action)) for action in promising(position) if not known or action != known)
        yield from pairs if depth == 1 else sorted(pairs, key=lambda pair: self._glance(pair[1]))[:_LATER_MOVES]

    def _glance(self, position: Position) -> int:
        self._budget.spend()
        return static_score(position, self._urgency)


def promising(position: Position) -> list[Action]:
    """The actions that come beside the opposing Queen or pin a piece, and then a few others for each piece."""
    board, enemy = position.board, position.to_move.opponent
    grid, occupied = board.grid, board.layers[0]
    once = twice = 0
    for side in grid.facing(occupied):
        once, twice = once | side, twice | once & side
    pinning = grid.spread(freedom(grid, occupied, board.layers[1])[0] & board.held_by(enemy)) & ~twice
    attacking, queen = position.liberties(enemy) or 0, board.where.get(QUEENS[enemy])
    first: list[Action] = []
    rest: list[Action] = []
    for piece, landings in moves.options(position).items():
        sharp = landings & (attacking | pinning | occupied)
        others = grid.hexes(landings ^ sharp)
        if queen and others[_SPARE_HEXES:] and (piece.insect in _ROAMERS or piece not in board.where):
            others.sort(key=queen.distance)
            others = [others[0], others[-1]]
        pins = grid.hexes(sharp & ~attacking)
        first += (PieceMove(piece, at) for at in grid.hexes(sharp & attacking))
        rest += (PieceMove(piece, at) for at in (*(pins[::2] if pins[4:] else pins), *others))
    return first + rest or [PASS]
