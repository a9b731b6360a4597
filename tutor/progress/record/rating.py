"""The learner's rating, and the puzzles that suit it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from random import Random
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutor.course.files.puzzles import Puzzle

STARTING_RATING = 700
_SWING = 60  # the most that one puzzle moves a rating
_NEAREST, _SPREAD = 4, 130  # puzzles to choose among, and how much further off than the nearest they may be


def rating_after(rating: int, difficulty: int, score: float) -> int:
    """Elo's formula. The score is 1 for a puzzle solved unaided, and 0 for a miss."""
    return round(rating + _SWING * (score - 1 / (1 + 10 ** ((difficulty - rating) / 400))))


def next_puzzle(puzzles: Sequence[Puzzle], done: Collection[str], rating: int, random: Random) -> Puzzle:
    """An unsolved puzzle near the learner's rating. When all are solved, any one."""
    gaps = {puzzle.key: abs(puzzle.difficulty - rating) for puzzle in puzzles if puzzle.key not in done}
    furthest = min(gaps.values(), default=0) + _SPREAD
    near = sorted((one for one in puzzles if gaps.get(one.key, furthest) < furthest), key=lambda one: gaps[one.key])
    return random.choice(near[:_NEAREST] or puzzles)
