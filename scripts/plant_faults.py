"""Plant small faults in the code, one at a time, and count those that the tests catch.

Usage: python scripts/plant_faults.py [--seed N] [--count N] [--tree FOLDER] [--jobs N] [--seconds N]

It works on copies. Each fault is tried against every test that runs its line, the quickest first. A survivor is
printed for a reader to judge, since some faults change no behaviour. With --seconds, only as many of those tests are
run as take that long, so the share that is caught is a lower bound.
"""

import argparse
import math
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from enum import StrEnum
from functools import partial
from itertools import accumulate
from pathlib import Path
from random import Random

from coverage import CoverageData
from faults import Fault, faults_in

PATIENCE_SECONDS = 1800  # This is far more than all the tests take.
# This matches "0.25s call     tests/test_a.py::test_b", and stops before any parameters in brackets.
DURATION = re.compile(r"^([\d.]+)s call +([^\[\n]+)", re.MULTILINE)
TEST_FUNCTION = re.compile(r"[^\[|]*")  # This matches the start of "tests/test_a.py::test_b[1]|run", up to the bracket.


class Outcome(StrEnum):
    """What became of a fault. One that makes the tests hang counts as caught."""

    CAUGHT = "caught"
    HUNG = "hung"
    SURVIVED = "SURVIVED"


def choose_faults(tree: Path, count: int, random: Random) -> list[Fault]:
    """Return a sample of all the faults that can be planted in the tutor's Python."""
    possible = [fault for file in sorted(tree.glob("tutor/**/*.py")) for fault in faults_in(tree, file)]
    return random.sample(possible, count)


def copy_of(tree: Path, folder: str) -> Path:
    """Copy a checkout into a folder, with a link to the reference data that some tests read from beside it."""
    if (tree.parent / "shared").exists():
        Path(folder, "shared").symlink_to(tree.parent / "shared")
    return shutil.copytree(tree, Path(folder, "tree"), ignore=shutil.ignore_patterns(".*", "__pycache__"))


def run_pytest(copy: Path, *arguments: str, patience: float | None = None) -> subprocess.CompletedProcess[str]:
    """Run tests on the code of a copy."""
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *arguments]
    environment = os.environ | {"PYTHONPATH": str(copy)}
    return subprocess.run(command, cwd=copy, env=environment, capture_output=True, text=True, timeout=patience)


def survey(copy: Path, jobs: int) -> tuple[CoverageData, dict[str, float]]:
    """Run all the tests. Return which of them run each line, and how many seconds each test function takes."""
    options = ("--cov=tutor", "--cov-context=test", "--cov-report=", "--durations=0", "--durations-min=0")
    run = run_pytest(copy, f"-n{jobs}", *options)
    if run.returncode:
        sys.exit(f"The tests must pass first.\n{run.stdout[-3000:]}")
    seconds: dict[str, float] = defaultdict(float)
    for duration, test in DURATION.findall(run.stdout):
        seconds[test] += float(duration)
    coverage = CoverageData(str(copy / ".coverage"))
    coverage.read()
    return coverage, seconds


def tests_for(fault: Fault, contexts: dict[int, list[str]], seconds: dict[str, float]) -> list[str]:
    """Return the tests that run a fault's line, the quickest first. A line run only on import gets its file's tests."""

    def tests_running(lines: Iterable[int]) -> set[str]:
        return {TEST_FUNCTION.findall(context)[0] for line in lines for context in contexts[line]} & seconds.keys()

    nearest_line = max((line for line in contexts if line <= fault.old.lineno), default=None)
    tests = tests_running([nearest_line]) if nearest_line else set()
    return sorted(tests or tests_running(contexts), key=lambda test: seconds[test])


def affordable(tests: list[str], seconds: dict[str, float], most_seconds: float) -> list[str]:
    """Return the first of these tests, up to the one that uses up the time."""
    starts = accumulate((seconds[test] for test in tests), initial=0.0)
    return [test for test, start in zip(tests, starts, strict=False) if start < most_seconds]


def try_fault(tree: Path, fault: Fault, tests: list[str]) -> Outcome:
    """Plant a fault in a fresh copy, and run these tests until one fails."""
    if not tests:
        return Outcome.SURVIVED
    with tempfile.TemporaryDirectory() as folder:
        copy = copy_of(tree, folder)
        file = copy / fault.file
        file.write_bytes(fault.planted_in(file.read_bytes()))
        try:
            run = run_pytest(copy, "-x", *tests, patience=PATIENCE_SECONDS)
        except subprocess.TimeoutExpired:
            return Outcome.HUNG
    return Outcome.CAUGHT if run.returncode else Outcome.SURVIVED


def main() -> None:
    """Try the faults that the command line asks for, and print what became of each."""
    parser = argparse.ArgumentParser()
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=80)
    parser.add_argument("--seconds", type=float, default=math.inf, help="the most test time to spend on a fault")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--tree", type=Path, default=Path(__file__).parent.parent)
    arguments = parser.parse_args()
    caught = 0
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(arguments.jobs) as pool:
        tree = copy_of(arguments.tree.resolve(), folder)
        faults = choose_faults(tree, arguments.count, Random(arguments.seed))
        coverage, seconds = survey(tree, arguments.jobs)
        tests = [tests_for(fault, coverage.contexts_by_lineno(str(tree / fault.file)), seconds) for fault in faults]
        tests = [affordable(listed, seconds, arguments.seconds) for listed in tests]
        for fault, outcome in zip(faults, pool.map(partial(try_fault, tree), faults, tests), strict=True):
            if outcome is not Outcome.SURVIVED:
                caught += 1
            print(f"{outcome:<8} {fault}", flush=True)
    print(f"{caught} of {len(faults)} caught.")


if __name__ == "__main__":
    main()
