"""The search by estimate: alpha-beta over the promising actions, which deepens while its budget lasts.

It leaves actions out, so it proves nothing. Every score here is for the side that takes the action in question.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from operator import attrgetter
from typing import NamedTuple

from tutor.rules import moves
from tutor.rules.pieces import Colour
from tutor.rules.position import Action, Position
from tutor.search.budget import Budget, OutOfTimeError
from tutor.search.candidates import promising
from tutor.search.evaluation import PLAY, WON, Weights, is_decided

_DEEPEST = 11  # The search goes no further than this many plies.
_FIRST_ACTIONS = 14  # This many of the best-looking actions are searched at the first ply.
_LATER_ACTIONS = 10  # This many are searched at a later ply.
_FIRST_IN_FULL = 6  # At the first ply, the actions after this many are tried less deeply, unless they turn out well.
_LATER_IN_FULL = 3
_SWING = 1.0  # A ply seldom changes a score by more than this.
_HOPELESS_DEPTH = 2  # Within this many plies of the end of a line, a lead beyond the swing is taken on trust.
_HAIR = 0.001


class Appraisal(NamedTuple):
    """An action, with its estimated score for the side that takes it."""

    action: Action
    score: float


class _Branch:
    """An action in the search's tree. The tree is kept from one depth to the next, with the best replies first."""

    __slots__ = ("action", "glance", "replies")

    def __init__(self, action: Action, glance: float) -> None:
        self.action = action
        self.glance = glance  # This is the score after the action, with no search.
        self.replies: list[_Branch] = []


class Lookahead:
    """A search that weighs actions against each other. Its budget counts the positions that it scores."""

    def __init__(self, budget: Budget, weights: Weights = PLAY) -> None:
        self._budget = budget
        self._weights = weights
        self._successes: dict[Colour, Counter[Action]] = {side: Counter() for side in Colour}
        self._last_success: dict[Colour, Action] = {}

    def best(
        self, position: Position, actions: Sequence[Action], leanings: Mapping[Action, float] | None = None
    ) -> Appraisal:
        """Return the best of these actions that the budget finds. `leanings` are added to their scores."""
        leanings = leanings or dict.fromkeys(actions, 0.0)
        branches = [_Branch(action, -self._weights.score(position.after(action))) for action in actions]
        branches.sort(key=lambda branch: branch.glance + leanings[branch.action], reverse=True)
        del branches[_FIRST_ACTIONS:]
        best = Appraisal(branches[0].action, branches[0].glance)
        with suppress(OutOfTimeError):
            for depth in range(2, _DEEPEST + 1):
                for improvement in self._improvements(position, branches, leanings, depth):
                    best = improvement
                if is_decided(best.score):
                    break
        return best

    def score(self, position: Position, action: Action, depth: int) -> float:
        """Return an action's score at a depth in plies, itself included. It may raise OutOfTimeError."""
        return self._score(position, self._branch(position, action), depth, -math.inf, math.inf)

    def _improvements(
        self, position: Position, branches: list[_Branch], leanings: Mapping[Action, float], depth: int
    ) -> Iterator[Appraisal]:
        """Yield each action that is better than all before it at this depth, and move it to the front."""
        best = -math.inf
        for index in range(len(branches)):
            branch = branches[index]
            leaning = leanings[branch.action]
            is_late = index >= _FIRST_IN_FULL and depth > 2
            if is_late and not self._may_exceed(position, branch, depth, best - leaning):
                continue
            score = self._score(position, branch, depth, best - leaning, math.inf)
            if score + leaning > best + _HAIR:
                best = score + leaning
                branches.insert(0, branches.pop(index))
                yield Appraisal(branch.action, score)

    def _may_exceed(self, position: Position, branch: _Branch, depth: int, floor: float) -> bool:
        """Return whether a branch scores above a floor when it is searched one ply less deeply."""
        return self._score(position, branch, depth - 1, floor, floor + _HAIR) > floor

    def _score(self, position: Position, branch: _Branch, depth: int, floor: float, ceiling: float) -> float:
        """Return a branch's score. One that lies outside the floor and the ceiling is known only to lie there."""
        glance = branch.glance
        if is_decided(glance):
            return glance + math.copysign(depth, glance)  # A win is better, and a loss worse, the sooner it comes.
        plies_left = depth - 1
        if plies_left <= 0 or (plies_left <= _HOPELESS_DEPTH and glance + _SWING * plies_left <= floor):
            return glance
        self._budget.spend()
        after = position.after(branch.action)
        if after.result():
            return glance
        if not branch.replies:
            if plies_left == 1 and glance < floor + _SWING:
                return -self._first_good_enough(after, -floor)
            self._grow(after, branch)
        return -self._best_reply(after, branch.replies, plies_left, -ceiling, -floor)

    def _best_reply(
        self, position: Position, replies: list[_Branch], depth: int, floor: float, ceiling: float
    ) -> float:
        """Return the best score among the first few replies, or among all of them while each so far loses."""
        best = -math.inf
        for index in range(len(replies)):
            has_a_way_out = best > -WON / 2
            if best >= ceiling or (index >= _LATER_ACTIONS and has_a_way_out):
                break
            reply = replies[index]
            to_beat = max(floor, best)
            if index >= _LATER_IN_FULL and has_a_way_out and not self._may_exceed(position, reply, depth, to_beat):
                continue
            score = self._score(position, reply, depth, to_beat, ceiling)
            if score > best:
                best = score
                replies.insert(0, replies.pop(index))
        return best

    def _first_good_enough(self, position: Position, enough: float) -> float:
        """Return the best score at a glance, or the first that is enough. What was enough elsewhere is tried first."""
        side = position.to_move
        last = self._last_success.get(side)
        if last and moves.is_legal(position, last) and (score := self._glance(position, last)) >= enough:
            return score
        best = -math.inf
        for action in sorted(promising(position), key=self._successes[side].__getitem__, reverse=True):
            best = max(best, self._glance(position, action))
            if best >= enough:
                self._last_success[side] = action
                self._successes[side][action] += 1
                break
        return best

    def _grow(self, position: Position, branch: _Branch) -> None:
        replies = [self._branch(position, action) for action in promising(position)]
        branch.replies = sorted(replies, key=attrgetter("glance"), reverse=True)
        self._successes[position.to_move][branch.replies[0].action] += 1

    def _branch(self, position: Position, action: Action) -> _Branch:
        return _Branch(action, self._glance(position, action))

    def _glance(self, position: Position, action: Action) -> float:
        self._budget.spend()
        return -self._weights.score(position.after(action))
