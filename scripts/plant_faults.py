"""Plant small faults in the code, one at a time, and count those that the tests catch.

Usage: python scripts/plant_faults.py [--seed N] [--count N] [--tree FOLDER] [--jobs N]

It works on copies. Each fault is tried against every test that runs its line, the quickest first. A survivor is
printed for a reader to judge, since some faults change no behaviour.
"""

import argparse
import ast
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from random import Random
from typing import NamedTuple

from coverage import CoverageData

AREAS = {
    "wording": ["tutor/explainer/wording/*.py"],
    "evidence": ["tutor/explainer/*.py"],
    "grading": ["tutor/course/exercises/*.py"],
    "progress": ["tutor/progress/*/*.py"],
}
SWAPS: dict[type, type] = {
    **{ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.Is: ast.IsNot, ast.IsNot: ast.Is, ast.In: ast.NotIn},
    **{ast.NotIn: ast.In, ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt},
    **{ast.And: ast.Or, ast.Or: ast.And, ast.Add: ast.Sub, ast.Sub: ast.Add},
    **{ast.BitAnd: ast.BitOr, ast.BitOr: ast.BitAnd},
}
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any", "source": "target", "target": "source"}
OPPOSITES |= {"side": "other_side", "other_side": "side"}
PATIENCE = 1800  # seconds, far more than all the tests take


class Fault(NamedTuple):
    area: str
    file: Path
    old: ast.expr
    new: ast.expr

    def __str__(self) -> str:
        return f"{self.file}:{self.old.lineno}: {ast.unparse(self.old)[:90]}  ->  {ast.unparse(self.new)[:90]}"

    def planted_in(self, source: bytes) -> bytes:
        lines, old = source.splitlines(keepends=True), self.old
        start = sum(map(len, lines[: old.lineno - 1])) + old.col_offset
        end = sum(map(len, lines[: (old.end_lineno or 0) - 1])) + (old.end_col_offset or 0)
        return source[:start] + f"({ast.unparse(self.new)})".encode() + source[end:]


def spoilt(node: ast.AST) -> ast.expr | None:
    """The expression with one small thing wrong, if it is of a kind that we spoil."""
    if not isinstance(node, ast.expr):
        return None
    match new := deepcopy(node):
        case ast.Compare(ops=[op, *_]) if type(op) in SWAPS:
            new.ops[0] = SWAPS[type(op)]()
        case ast.BoolOp(op=op) | ast.BinOp(op=op) if type(op) in SWAPS:
            new.op = SWAPS[type(op)]()
        case ast.UnaryOp(op=ast.Not() | ast.Invert(), operand=operand):
            return operand
        case ast.IfExp():
            new.body, new.orelse = new.orelse, new.body
        case ast.Constant(value=bool(value)):
            new.value = not value
        case ast.Constant(value=int(value)):
            new.value = value + 1
        case ast.Call(func=ast.Name(id=name)) if name in OPPOSITES:
            new.func = ast.Name(OPPOSITES[name])
        case ast.Attribute(attr="opponent", value=side):
            return side
        case ast.Attribute(attr=name, ctx=ast.Load()) if name in OPPOSITES:
            new.attr = OPPOSITES[name]
        case _:
            return None
    return new


def expressions(node: ast.AST) -> Iterator[ast.AST]:
    """All that runs: annotations, assertions and decorators are left alone."""
    for name, value in ast.iter_fields(node):
        if name not in ("annotation", "returns", "decorator_list") and not isinstance(node, ast.Assert):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield child
                    yield from expressions(child)


def faults_in(tree: Path, area: str) -> list[Fault]:
    found = []
    for file in sorted(file for pattern in AREAS[area] for file in tree.glob(pattern)):
        source = file.read_bytes()
        for node in expressions(ast.parse(source)):
            if isinstance(node, ast.expr) and (new := spoilt(node)):
                fault = Fault(area, file.relative_to(tree), node, new)
                with suppress(SyntaxError):
                    ast.parse(fault.planted_in(source))
                    found.append(fault)
    return found


def copy_of(tree: Path, folder: str) -> Path:
    if (tree.parent / "shared").exists():
        Path(folder, "shared").symlink_to(tree.parent / "shared")
    return shutil.copytree(tree, Path(folder, "tree"), ignore=shutil.ignore_patterns(".*", "__pycache__"))


def pytest(copy: Path, *arguments: str, patience: float | None = None) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *arguments]
    environment = os.environ | {"PYTHONPATH": str(copy)}
    return subprocess.run(command, cwd=copy, env=environment, capture_output=True, text=True, timeout=patience)


def survey(copy: Path, jobs: int) -> tuple[CoverageData, dict[str, float]]:
    """Which tests run each line, and how long each test function takes."""
    options = ("--cov=tutor", "--cov-context=test", "--cov-report=", "--durations=0", "--durations-min=0")
    run = pytest(copy, f"-n{jobs}", *options)
    if run.returncode:
        sys.exit(f"The tests must pass first.\n{run.stdout[-3000:]}")
    seconds: dict[str, float] = {}
    for words in (line.split(None, 2) for line in run.stdout.splitlines()):
        if words[1:2] == ["call"]:
            test = words[2].split("[")[0]
            seconds[test] = seconds.get(test, 0) + float(words[0][:-1])
    data = CoverageData(str(copy / ".coverage"))
    data.read()
    return data, seconds


def tests_for(fault: Fault, contexts: dict[int, list[str]], seconds: dict[str, float]) -> list[str]:
    """Those that run the fault's line. For a line that only runs on import, those that run its file."""

    def named(lines: list[int]) -> set[str]:
        return {context.split("[")[0].split("|")[0] for line in lines for context in contexts[line]} & set(seconds)

    nearest = max((line for line in contexts if line <= fault.old.lineno), default=None)
    return sorted((named([nearest]) if nearest else None) or named(list(contexts)), key=seconds.__getitem__)


def outcome(tree: Path, fault: Fault, tests: list[str]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        copy = copy_of(tree, folder)
        (copy / fault.file).write_bytes(fault.planted_in((copy / fault.file).read_bytes()))
        try:
            status = pytest(copy, "-x", *tests, patience=PATIENCE).returncode if tests else 0
            return "caught" if status else "SURVIVED"
        except subprocess.TimeoutExpired:
            return "hung"


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=80, help="shared equally among the areas")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--tree", type=Path, default=Path(__file__).parent.parent)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(arguments.jobs) as pool:
        tree, random = copy_of(arguments.tree.resolve(), folder), Random(arguments.seed)
        faults = [one for area in AREAS for one in random.sample(faults_in(tree, area), arguments.count // len(AREAS))]
        data, seconds = survey(tree, arguments.jobs)
        tests = [tests_for(fault, data.contexts_by_lineno(str(tree / fault.file)), seconds) for fault in faults]
        caught = 0
        for fault, result in zip(faults, pool.map(outcome, [tree] * len(faults), faults, tests), strict=True):
            caught += result != "SURVIVED"
            print(f"{result:<8} {fault}", flush=True)
    print(f"{caught} of {len(faults)} caught.")


if __name__ == "__main__":
    main()
