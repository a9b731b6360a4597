"""A row is one line of the benchmark's table. This module also reads the real positions that many are measured on."""

import json
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

CASES = Path(__file__).resolve().parents[3] / "shared" / "cases"


@dataclass
class Row:
    """One figure of ours beside a peer's or a baseline's. It prints as a row of a Markdown table."""

    HEADING = "| Measure | Ours | Peer or baseline | Ratio | Target | Met |\n|---|---|---|---|---|---|"

    measure: str
    ours: float
    unit: str
    peer: str
    theirs: float
    most_ratio: float = 0  # A ratio up to this meets the target. Zero sets no such target.
    most: float = 0  # A figure up to this meets the target, whatever the ratio. Zero sets no such target.

    def __str__(self) -> str:
        ratio = self.ours / self.theirs
        peer = f"{self.peer}: {self._with_unit(self.theirs)}"
        cells = [self.measure, self._with_unit(self.ours), peer, f"{ratio:.2f}×", self._target(), self._verdict(ratio)]
        return f"| {' | '.join(cells)} |"

    def _with_unit(self, figure: float) -> str:
        if figure >= 20:
            return f"{figure:.0f} {self.unit}"
        if figure >= 2:
            return f"{figure:.1f} {self.unit}"
        return f"{figure:.2f} {self.unit}"

    def _target(self) -> str:
        targets = []
        if self.most_ratio:
            targets.append(f"{self.most_ratio:g}×")
        if self.most:
            targets.append(f"{self.most:g} {self.unit}")
        return " or ".join(targets)

    def _verdict(self, ratio: float) -> str:
        if not self._target():
            return ""
        return "yes" if ratio <= self.most_ratio or self.ours <= self.most else "no"


def cases(name: str) -> list[dict[str, Any]]:
    """Return the cases of one file of reference data, or end the program if it is missing."""
    if not (CASES / name).exists():
        sys.exit(f"This row needs the reference data ../shared/cases/{name}.")
    return [json.loads(line) for line in (CASES / name).read_text(encoding="utf-8").splitlines()]


def percentile(figures: list[float], share: float) -> float:
    """Return the figure that this share of the figures do not exceed."""
    return sorted(figures)[int(share * (len(figures) - 1))]
