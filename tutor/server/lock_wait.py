"""This module waits for a file that another program has locked, while the server goes on with everyone else."""

import asyncio
import time
from collections.abc import Callable

_PATIENCE_SECONDS = 3
_RETRY_SECONDS = 0.05


class LockWait:
    """The wait for one file. A lock that has outlasted it is not waited for again."""

    def __init__(self, is_locked: Callable[[], bool]) -> None:
        self._is_locked = is_locked
        self._locked_since: float | None = None
        self._queue = asyncio.Lock()  # This keeps the waiting requests in their order.

    async def wait(self) -> None:
        """Return when the file is free, or when it has been locked for too long to wait any more."""
        async with self._queue:
            while self._is_locked():
                if self._locked_since is None:
                    self._locked_since = time.monotonic()
                if time.monotonic() - self._locked_since >= _PATIENCE_SECONDS:
                    return
                await asyncio.sleep(_RETRY_SECONDS)
            self._locked_since = None
