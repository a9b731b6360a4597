"""Slow work, done in other processes, so that one learner's cannot hold up another's answers."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from ctypes import c_bool

from tutor.activities.core.events import Failed, Found
from tutor.errors import TutorError
from tutor.processes import become_worker, signals_held
from tutor.search.budget import Budget, OutOfTimeError
from tutor.server.turns import Turns

SECONDS = 120
QUICK_PROCESSES = 3
LONG_PROCESSES = 6  # more than the cores, so that a few deep searches do not keep a shallow one waiting
LONG_SHARE = 2  # the most of those that one learner may use at once
_QUICK_NICENESS = 1
_LONG_NICENESS = 15
_GRACE_SECONDS = 2  # for a job that is called off to stop by itself

Job = Callable[[Budget], object]
_called_off = c_bool()  # in a worker's process, this is replaced by a flag that the server shares


def _begin(called_off: c_bool, niceness: int) -> None:
    global _called_off
    _called_off = called_off
    become_worker()
    if hasattr(os, "nice"):
        os.nice(niceness)


def _run(job: Job) -> Found | Failed:
    budget = Budget(seconds=SECONDS, is_cancelled=lambda: _called_off.value)
    finished = threading.Event()
    threading.Thread(target=_end_if_overdue, args=(budget, finished), daemon=True).start()
    try:
        budget.check()
        return Found(job(budget))
    except OutOfTimeError:
        return Failed(TutorError(f"The search was stopped at the limit of {SECONDS} seconds, and settled nothing."))
    except TutorError as error:
        return Failed(error)
    finally:
        finished.set()


def _end_if_overdue(budget: Budget, finished: threading.Event) -> None:
    """End the process under a job that is called off or out of time, but does not look at its budget."""
    while not finished.wait(_GRACE_SECONDS / 4):
        if budget.is_over() and not finished.wait(_GRACE_SECONDS):
            os._exit(0)


def _warm_up(_: Budget) -> None:
    import tutor.activities.learn.practice
    import tutor.activities.play.sparring  # noqa: F401


class _Worker:
    """One process, which starts when it is first needed and again if it has ended. It does one job at a time."""

    def __init__(self, niceness: int) -> None:
        self._context = multiprocessing.get_context("spawn")
        self._niceness = niceness
        self._called_off = self._context.RawValue(c_bool)
        self._executor: ProcessPoolExecutor | None = None

    def submit(self, job: Job) -> Future[Found | Failed]:
        self._called_off.value = False
        if self._executor:
            with suppress(BrokenProcessPool):
                return self._executor.submit(_run, job)
        with signals_held():  # The first executor starts a helper process, and lets signals through as it does so.
            self._executor = ProcessPoolExecutor(1, self._context, _begin, (self._called_off, self._niceness))
        with signals_held():
            return self._executor.submit(_run, job)

    def call_off(self) -> None:
        self._called_off.value = True

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown()
        self._executor = None


class Workers:
    """The server's processes. Quick jobs have their own, at a higher priority, and so never wait for long ones."""

    def __init__(self) -> None:
        quick = [_Worker(_QUICK_NICENESS) for _ in range(QUICK_PROCESSES)]
        long = [_Worker(_LONG_NICENESS) for _ in range(LONG_PROCESSES)]
        self._all = [*quick, *long]
        self._quick = Turns(quick, share=1)
        self._long = Turns(long, share=LONG_SHARE)

    async def warm_up(self, count: int) -> None:
        """Start up to this many processes of each kind now, since each takes a second to import the tutor."""
        for is_quick in (True, False):
            await asyncio.gather(*(self.run(_warm_up, learner=object(), is_quick=is_quick) for _ in range(count)))

    async def run(self, job: Job, *, learner: Hashable = None, is_quick: bool = False) -> Found | Failed:
        """Do a job when it is this learner's turn. Cancelling the task calls the job off."""
        turns = self._quick if is_quick else self._long
        worker = await turns.take(learner)
        try:
            outcome = asyncio.wrap_future(worker.submit(job))
        except OSError:
            turns.give_back(learner, worker)
            return Failed(TutorError("The server could not start a process for that. Try again in a moment."))

        def release(_: object) -> None:
            """A job that is called off counts against its learner until it has really stopped."""
            outcome.exception()  # or asyncio would report one that nobody waited for
            turns.give_back(learner, worker)

        outcome.add_done_callback(release)
        try:
            await asyncio.wait([outcome])
            return outcome.result()
        except asyncio.CancelledError:
            if not outcome.done():
                worker.call_off()
            raise
        except BrokenProcessPool:
            return Failed(TutorError("The search's process ended before it had finished. Try again."))

    def close(self) -> None:
        for worker in self._all:
            worker.call_off()
        for worker in self._all:
            worker.close()
