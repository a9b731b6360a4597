"""The one evaluation: an estimate of who stands better, as the sum of the weights of named terms.

A score is the log odds that the side to move wins. It depends on the position alone, and proves nothing.
"""

import json
import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from tutor.rules.pieces import Colour
from tutor.rules.position import Position, Result
from tutor.rules.wins import winning_actions
from tutor.search.counting import count_terms
from tutor.search.terms import Term

WEIGHTS_FOLDER = Path(__file__).with_name("weights")
WON = 100.0  # This is the score of a game that is won. No sum of weights comes near half of it.
_SUREST = 0.99  # No game that is still going on gets a higher chance, since players do overlook a win.


class Weights:
    """What each term is worth to the side that has it. A term has one worth on that side's turn, and one off it."""

    def __init__(self, table: Mapping[Term, Sequence[float]]) -> None:
        self._on_turn = {term: on_turn for term, (on_turn, _) in table.items()}
        self._off_turn = {term: off_turn for term, (_, off_turn) in table.items()}

    def score(self, position: Position) -> float:
        """Return the score for the side to move. A finished game and a win in one are scored without the terms."""
        if result := position.result():
            return _final_score(result, position.to_move)
        if any(winning_actions(position)):
            return WON - 1
        movers, waiters = count_terms(position)
        return sum(map(self._on_turn.__getitem__, movers)) - sum(map(self._off_turn.__getitem__, waiters))

    def worths(self, position: Position, side: Colour) -> dict[Term, float]:
        """Return what each of one side's terms adds to that side's standing."""
        movers, waiters = count_terms(position)
        held, weights = (movers, self._on_turn) if side is position.to_move else (waiters, self._off_turn)
        worths: defaultdict[Term, float] = defaultdict(float)
        for term in held:
            worths[term] += weights[term]
        return dict(worths)


def _load(name: str) -> Weights:
    return Weights(json.loads((WEIGHTS_FOLDER / f"{name}.json").read_bytes()))


FORECAST = _load("forecast")  # These foretell who wins a game between people.
PLAY = _load("play")  # These choose good moves. What goes with winning is not always what brings it about.


def _final_score(result: Result, side: Colour) -> float:
    if result is Result.DRAW:
        return 0
    return WON if result is Result.win_for(side) else -WON


def is_decided(score: float) -> bool:
    """Return whether a score comes from the end of a game, and not from the terms."""
    return abs(score) > WON / 2


def chance_from(score: float) -> float:
    """Return the chance of winning that a score stands for, in a game that is still going on."""
    return min(max(1 / (1 + math.exp(-score)), 1 - _SUREST), _SUREST)


def chance(position: Position, side: Colour, weights: Weights = FORECAST) -> float:
    """Return a side's estimated chance of winning, in which a draw counts as half. A finished game gives its result."""
    if result := position.result():
        return 0.5 if result is Result.DRAW else float(result.winner is side)
    score = weights.score(position)
    return chance_from(score if side is position.to_move else -score)
