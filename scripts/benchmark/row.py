"""A line of the table, and the real positions that several are measured on."""

import json
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

CASES = Path(__file__).resolve().parents[3] / "shared" / "cases"


@dataclass
class Row:
    HEADING = "| Measure | Ours | Peer or baseline | Ratio | Target | Met |\n|---|---|---|---|---|---|"

    measure: str
    ours: float
    unit: str
    peer: str
    theirs: float
    most_ratio: float = 0
    most: float = 0  # a figure that meets the target whatever the ratio

    def __str__(self) -> str:
        ratio = self.ours / self.theirs
        target = " or ".join(
            filter(
                None,
                [f"{self.most_ratio:g}×" if self.most_ratio else "", f"{self.most:g} {self.unit}" if self.most else ""],
            )
        )
        met = "yes" if ratio <= self.most_ratio or self.ours <= self.most else "no" if target else ""
        ours, theirs = (
            f"{figure:.{0 if figure >= 20 else 1 if figure >= 2 else 2}f} {self.unit}"
            for figure in (self.ours, self.theirs)
        )
        return f"| {self.measure} | {ours} | {self.peer}: {theirs} | {ratio:.2f}× | {target} | {met} |"


def cases(name: str) -> list[dict[str, Any]]:
    if not (CASES / name).exists():
        sys.exit(f"This row needs the reference data ../shared/cases/{name}.")
    return [json.loads(line) for line in (CASES / name).read_text(encoding="utf-8").splitlines()]


def percentile(figures: list[float], share: float) -> float:
    return sorted(figures)[int(share * (len(figures) - 1))]
