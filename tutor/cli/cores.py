"""This module shares work among this machine's cores."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from tutor.errors import TutorError
from tutor.language.message import Message
from tutor.processes import become_worker, signals_held

_MOST_PROCESSES = 61  # Windows allows no more in one pool.
_CHUNKS_EACH = 40  # Each process gets about this many chunks of jobs, so that all of them finish at much the same time.
_Job = TypeVar("_Job")
_Outcome = TypeVar("_Outcome")


def cores() -> int:
    """Return how many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def on_all_cores(work: Callable[[_Job], _Outcome], jobs: Sequence[_Job], *, fewest: int = 2) -> Iterator[_Outcome]:
    """Yield each job's outcome, in order. With fewer than `fewest` jobs, other processes are not worth starting."""
    count = min(cores(), len(jobs))
    if count < 2 or len(jobs) < fewest:
        yield from map(work, jobs)
        return
    yield from _in_processes(work, jobs, count)


def _in_processes(work: Callable[[_Job], _Outcome], jobs: Sequence[_Job], count: int) -> Iterator[_Outcome]:
    """Yield each job's outcome from `count` processes, which end when this does. Raises TutorError if one is killed."""
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children

    size = max(len(jobs) // (_CHUNKS_EACH * count), 1)
    chunks = [jobs[start : start + size] for start in range(0, len(jobs), size)]
    others = set(active_children())
    with ProcessPoolExecutor(min(count, _MOST_PROCESSES), initializer=become_worker) as pool:
        try:
            with signals_held():
                waiting = deque(pool.submit(_work_through, work, chunk) for chunk in chunks)
            while waiting:
                yield from waiting.popleft().result()
        except BrokenProcessPool:
            raise TutorError(Message("printed-process-killed")) from None
        except BaseException:
            for process in set(active_children()) - others:
                process.terminate()
            raise


def _work_through(work: Callable[[_Job], _Outcome], jobs: Sequence[_Job]) -> list[_Outcome]:
    return [work(job) for job in jobs]
