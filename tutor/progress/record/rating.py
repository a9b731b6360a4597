"""This module works out the learner's rating, and chooses the puzzles that suit it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from random import Random
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutor.course.files.puzzles import Puzzle

RATING_NOTE = "rating"
STARTING_RATING = 700
_SWING = 60  # One puzzle moves a rating by no more than this.
_CANDIDATES = 4  # The next puzzle is drawn from this many that are nearest to the rating.
_SPREAD = 130  # A candidate is less than this much further from the rating than the nearest is.


def rating_after(rating: int, difficulty: int, score: float) -> int:
    """Return the new rating, by Elo's formula. The score is 1 for a puzzle solved unaided, and 0 for a miss."""
    expected_score = 1 / (1 + 10 ** ((difficulty - rating) / 400))
    return round(rating + _SWING * (score - expected_score))


def next_puzzle(puzzles: Sequence[Puzzle], done: Collection[str], rating: int, random: Random) -> Puzzle:
    """Return an unsolved puzzle near the learner's rating, or any puzzle if all are solved."""

    def gap(puzzle: Puzzle) -> int:
        return abs(puzzle.difficulty - rating)

    unsolved = sorted((puzzle for puzzle in puzzles if puzzle.key not in done), key=gap)
    if not unsolved:
        return random.choice(puzzles)
    too_far = gap(unsolved[0]) + _SPREAD
    return random.choice([puzzle for puzzle in unsolved[:_CANDIDATES] if gap(puzzle) < too_far])
