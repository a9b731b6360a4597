"""The limit on how long a search may go on."""

import math
import time
from collections.abc import Callable

_CHECK_EVERY = 64  # Reading the clock is slow, so it is done only once in this many positions.


class OutOfTimeError(Exception):
    """The search was stopped, so it has proved nothing."""


def _never() -> bool:
    return False


class Budget:
    """A limit on a search: in seconds, in positions looked at (which repeats exactly), or by being called off."""

    def __init__(
        self, *, seconds: float = math.inf, positions: float = math.inf, is_cancelled: Callable[[], bool] = _never
    ) -> None:
        self._deadline = time.monotonic() + seconds
        self._positions = positions
        self._is_cancelled = is_cancelled
        self.spent = 0  # This counts the positions looked at so far.

    def part(self, *, seconds: float = math.inf, positions: float = math.inf) -> "Budget":
        """Return a smaller budget, which also ends when this one does."""
        return Budget(seconds=seconds, positions=positions, is_cancelled=self.is_over)

    def is_over(self) -> bool:
        """Return whether the search must stop."""
        return self.spent > self._positions or time.monotonic() > self._deadline or self._is_cancelled()

    def spend(self) -> None:
        """Count one position. Soon after the budget is over, this raises OutOfTimeError."""
        self.spent += 1
        if self.spent % _CHECK_EVERY == 0:
            self.check()

    def check(self) -> None:
        """Raise OutOfTimeError if the budget is over."""
        if self.is_over():
            raise OutOfTimeError
