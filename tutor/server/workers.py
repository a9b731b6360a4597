"""Workers do slow jobs in other processes, so that one learner's job cannot hold up another's answers."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import threading
from collections.abc import Hashable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from ctypes import c_bool

from tutor.activities.core.events import Failed, Found
from tutor.errors import TutorError
from tutor.language.message import Message
from tutor.page.jobs import import_usual_jobs, job_budget, outcome_of
from tutor.page.searches import Job
from tutor.processes import become_worker, signals_held
from tutor.search.budget import Budget
from tutor.server.turns import Turns

QUICK_PROCESSES = 3
LONG_PROCESSES = 6  # These are more than the cores, so that a few deep searches do not keep a shallow one waiting.
LONG_SHARE = 2  # One learner may use at most so many of them at once.
_QUICK_NICENESS = 1
_LONG_NICENESS = 15
_GRACE_SECONDS = 2  # A job that is called off has so long to stop by itself.

_called_off = c_bool()  # In a worker's process, this is replaced by a flag that the server shares.


def _begin(called_off: c_bool, niceness: int) -> None:
    """Set up a worker's process. This runs in that process, as do the next two functions."""
    global _called_off
    _called_off = called_off
    become_worker()
    if hasattr(os, "nice"):
        os.nice(niceness)


def _run(job: Job) -> Found | Failed:
    budget = job_budget(lambda: _called_off.value)
    finished = threading.Event()
    threading.Thread(target=_end_if_overdue, args=(budget, finished), daemon=True).start()
    try:
        return outcome_of(job, budget)
    finally:
        finished.set()


def _end_if_overdue(budget: Budget, finished: threading.Event) -> None:
    """End the process under a job that is called off or out of time, but does not look at its budget."""
    while not finished.wait(_GRACE_SECONDS / 4):
        if budget.is_over() and not finished.wait(_GRACE_SECONDS):
            os._exit(0)


class _Worker:
    """One process, which starts when it is first needed and again if it has ended. It does one job at a time."""

    def __init__(self, niceness: int) -> None:
        self._context = multiprocessing.get_context("spawn")
        self._niceness = niceness
        self._called_off = self._context.RawValue(c_bool)
        self._executor: ProcessPoolExecutor | None = None

    def submit(self, job: Job) -> Future[Found | Failed]:
        """Hand the process a job. Raises OSError if it had to be started, and could not be."""
        self._called_off.value = False
        if self._executor:
            with suppress(BrokenProcessPool):
                return self._executor.submit(_run, job)
        with signals_held():  # The first executor starts a helper process, and lets signals through as it does so.
            self._executor = ProcessPoolExecutor(1, self._context, _begin, (self._called_off, self._niceness))
        with signals_held():
            return self._executor.submit(_run, job)

    def call_off(self) -> None:
        """Ask the job in hand to stop."""
        self._called_off.value = True

    def close(self) -> None:
        """Wait for the job in hand, and end the process."""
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
            await asyncio.gather(
                *(self.run(import_usual_jobs, learner=object(), is_quick=is_quick) for _ in range(count))
            )

    async def run(self, job: Job, *, learner: Hashable = None, is_quick: bool = False) -> Found | Failed:
        """Do a job when it is this learner's turn. Cancelling the task calls the job off."""
        turns = self._quick if is_quick else self._long
        worker = await turns.take(learner)
        try:
            outcome = asyncio.wrap_future(worker.submit(job))
        except OSError:
            turns.give_back(learner, worker)
            return Failed(TutorError(Message("web-search-not-started")))

        def release(_: object) -> None:
            """A job that is called off counts against its learner until it has really stopped."""
            outcome.exception()  # Otherwise asyncio would report an exception that nobody waited for.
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
            return Failed(TutorError(Message("web-search-process-ended")))

    def close(self) -> None:
        """Call off every job, and end the processes."""
        for worker in self._all:
            worker.call_off()
        for worker in self._all:
            worker.close()
