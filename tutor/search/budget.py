"""How long a search may go on."""

import math
import time
from collections.abc import Callable


class OutOfTimeError(Exception):
    """The search was stopped, so it has proved nothing."""


class Budget:
    """A limit in seconds, in positions looked at (which repeats exactly), or by being called off."""

    def __init__(
        self, *, seconds: float = math.inf, positions: float = math.inf, is_cancelled: Callable[[], bool] = bool
    ) -> None:
        self._deadline, self._positions, self._is_cancelled = time.monotonic() + seconds, positions, is_cancelled
        self.spent = 0

    def part(self, *, seconds: float = math.inf, positions: float = math.inf) -> "Budget":
        """A smaller budget, which also ends when this one does."""
        return Budget(seconds=seconds, positions=positions, is_cancelled=self.is_over)

    def is_over(self) -> bool:
        return self.spent > self._positions or time.monotonic() > self._deadline or self._is_cancelled()

    def spend(self) -> None:
        self.spent += 1
        if not self.spent & 63:
            self.check()

    def check(self) -> None:
        if self.is_over():
            raise OutOfTimeError
