"""Measure the turning points of games that were left out of the evaluation's fit.

Usage: python scripts/measure_turning_points.py CASES [COUNT]

CASES is the file of UHP games that `fit_evaluation.py` is given. The first COUNT of its left-out games that have a
winner are reviewed, or all of them. Times are CPU time.
"""

import sys
import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from operator import attrgetter
from pathlib import Path
from statistics import median

from tutor.coach.moments import USUAL_TURNS, search_game
from tutor.coach.turning.forecast import chances
from tutor.coach.turning.point import TurningPoint
from tutor.coach.turning.search import EFFORT, LAST_PLIES, turning_points
from tutor.notation.record import Record
from tutor.notation.sources import Source
from tutor.rules.position import Action
from tutor.search.budget import Budget
from tutor.search.lookahead import Lookahead
from tutor.search.solver import Solver

LEFT_OUT = 3  # The last of every three games is left out of the fit.
TIMES_THE_EFFORT = 20


def decided_games(cases: Path) -> Iterator[Record]:
    """Yield the left-out games that have a winner."""
    lines = cases.read_text(encoding="utf-8").splitlines()[LEFT_OUT - 1 :: LEFT_OUT]
    records = (Source.from_text(line).record() for line in lines)
    return (record for record in records if record.winner)


def review(record: Record) -> tuple[list[TurningPoint], float]:
    """Return a game's turning points, and the seconds that its whole review takes."""
    start = time.process_time()
    chances(record.game)
    list(search_game(record.game, USUAL_TURNS, Solver()))
    points = turning_points(record.game, Budget())
    return points, time.process_time() - start


def is_upheld(point: TurningPoint) -> bool:
    """Return whether a far longer search prefers the better move. If it scores the two alike, it does not."""
    lookahead = Lookahead(Budget(positions=TIMES_THE_EFFORT * EFFORT))
    leanings: dict[Action, float] = {point.played: 0.01, point.better: 0.0}
    return lookahead.best(point.position, [point.played, point.better], leanings).action == point.better


def share(outcomes: list[bool]) -> str:
    """Return how many of some outcomes are true, in words."""
    return f"{sum(outcomes)} of {len(outcomes)} ({sum(outcomes) / max(len(outcomes), 1):.0%})"


def main(cases: Path, count: int | None) -> None:
    """Review the games, and print the figures."""
    has_early_point = []
    upheld = []
    times = []
    ideas: Counter[str] = Counter()
    for record in islice(decided_games(cases), count):
        points, seconds = review(record)
        times.append(seconds)
        ideas.update(point.idea or "none" for point in points)
        losers_plies = [point.ply for point in points if point.side is not record.winner]
        has_early_point.append(any(ply <= record.game.ply - LAST_PLIES for ply in losers_plies))
        if points:
            upheld.append(is_upheld(max(points, key=attrgetter("cost"))))
    print(f"Games with a turning point by the loser before the last {LAST_PLIES} plies: {share(has_early_point)}")
    print(f"Costliest points upheld with {TIMES_THE_EFFORT} times the effort: {share(upheld)}")
    print(f"A whole review: median {median(times):.2f} s, slowest {max(times):.2f} s")
    print(f"Ideas of {ideas.total()} points:", ", ".join(f"{idea} {number}" for idea, number in ideas.most_common()))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else None)
