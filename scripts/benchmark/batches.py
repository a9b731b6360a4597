"""The commands that work through whole games."""

import os
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from row import CASES, Row, cases
from whole_process import TUTOR


def took(*arguments: object, cores: int = 2) -> float:
    chosen, start = sorted(os.sched_getaffinity(0))[:cores], time.perf_counter()
    command = [*TUTOR, *map(str, arguments)]
    subprocess.run(command, capture_output=True, check=False, preexec_fn=lambda: os.sched_setaffinity(0, chosen))
    return time.perf_counter() - start


def review(_: Path) -> Iterator[Row]:
    turns = [[took("review", CASES.parent / "records", cores=cores) for cores in (2, 1)] for _ in range(11)]
    two, one = map(median, zip(*turns, strict=True))
    yield Row("`review` of 323 game files, on two cores", two, "s", "on one", one, 0.6)


def mine(folder: Path) -> Iterator[Row]:
    times = []
    for case in cases("moments.jsonl")[::5]:
        (folder / "game.txt").write_text(case["game"])
        times.append((took("mine", folder / "game.txt"), took("review", folder / "game.txt", "--coach")))
    yield Row(
        f"`mine`, the slowest of {len(times)} real games", max(times)[0], "s", "coaching it", max(times)[1], most=5
    )
