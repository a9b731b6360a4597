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

    def spend(self) -> None:
        self.spent += 1
        if not self.spent & 63:
            self.check()

    def check(self) -> None:
        if self.spent > self._positions or time.monotonic() > self._deadline or self._is_cancelled():
            raise OutOfTimeError
