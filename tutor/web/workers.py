"""Searches, in other processes, so that one learner's cannot hold up another's answers."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any

from tutor.activities.events import Failed, Found
from tutor.errors import TutorError
from tutor.tactics.budget import Budget, OutOfTimeError

SECONDS, MOST_WAITING = 120, 512
PROCESSES = 6  # more than the cores, so that a short search need not wait for a long one
_NICENESS = 5

Job = Callable[[Budget], object]
_called_off: Any = None  # in a worker: a flag for each slot, shared with the server


def _begin(flags: object) -> None:
    global _called_off
    _called_off = flags
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _run(job: Job, slot: int) -> Found | Failed:
    budget = Budget(seconds=SECONDS, is_cancelled=lambda: bool(_called_off[slot]))
    try:
        budget.check()
        return Found(job(budget))
    except OutOfTimeError:
        return Failed(TutorError(f"The search was stopped at the limit of {SECONDS} seconds, and settled nothing."))
    except TutorError as error:
        return Failed(error)


def _warm_up(_: Budget) -> None:
    import tutor.activities.practice
    import tutor.activities.sparring  # noqa: F401


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A process that starts meanwhile inherits this, and so is not interrupted before it can ignore Ctrl-C."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT]) if sys.platform != "win32" else None
    try:
        yield
    finally:
        if before is not None:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


class Workers:
    def __init__(self) -> None:
        self._context = multiprocessing.get_context("spawn")
        self._flags = self._context.RawArray("b", MOST_WAITING)
        self._free = list(range(MOST_WAITING))
        self._pool = self._new_pool()

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(PROCESSES, self._context, _begin, (self._flags,))

    async def warm_up(self, count: int) -> None:
        """Start some processes now, since each takes a second to import the tutor."""
        await asyncio.gather(*(self.run(_warm_up) for _ in range(count)))

    async def run(self, job: Job) -> Found | Failed:
        """Cancelling the task calls the search off."""
        if not self._free:
            return Failed(
                TutorError(f"{MOST_WAITING} searches are waiting, which is the limit. Try again in a moment.")
            )
        slot, pool, loop = self._free.pop(), self._pool, asyncio.get_running_loop()
        self._flags[slot] = 0
        try:
            try:
                with _ctrl_c_held():
                    future = pool.submit(_run, job, slot)
            except BrokenProcessPool:
                self._free.append(slot)
                raise
            future.add_done_callback(lambda _: self._free.append(slot))
            return await asyncio.wrap_future(future, loop=loop)
        except asyncio.CancelledError:
            self._flags[slot] = 1
            raise
        except BrokenProcessPool:
            self._pool = self._new_pool() if pool is self._pool else self._pool
            return Failed(TutorError("The search's process was ended from outside. Try again."))

    def close(self) -> None:
        self._flags[:] = [1] * MOST_WAITING
        self._pool.shutdown(cancel_futures=True)
