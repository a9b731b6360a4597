"""These rows time the commands that work through whole games."""

import os
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from row import CASES, Row, cases
from whole_process import RUNS, TUTOR


def seconds_of_command(*arguments: object, cores: int = 2) -> float:
    """Return how long one of the tutor's commands takes when it is held to so many cores."""
    allowed = sorted(os.sched_getaffinity(0))[:cores]
    command = [*TUTOR, *map(str, arguments)]
    start = time.perf_counter()
    subprocess.run(command, capture_output=True, check=False, preexec_fn=lambda: os.sched_setaffinity(0, allowed))
    return time.perf_counter() - start


def review(_: Path) -> Iterator[Row]:
    """Measure how much a second core speeds up the review of a folder of games."""
    records = CASES.parent / "records"
    on_two_cores = []
    on_one_core = []
    for _run in range(RUNS):
        on_two_cores.append(seconds_of_command("review", records, cores=2))
        on_one_core.append(seconds_of_command("review", records, cores=1))
    measure = "`review` of 323 game files, on two cores"
    yield Row(measure, median(on_two_cores), "s", "on one", median(on_one_core), most_ratio=0.6)


def mine(folder: Path) -> Iterator[Row]:
    """Measure the slowest mining of a game for puzzles, beside the coaching of the same game."""
    path = folder / "game.txt"
    times = []
    for case in cases("moments.jsonl")[::5]:
        path.write_text(case["game"])
        times.append((seconds_of_command("mine", path), seconds_of_command("review", path, "--coach")))
    mining, coaching = max(times)
    yield Row(f"`mine`, the slowest of {len(times)} real games", mining, "s", "coaching it", coaching, most=5)
