"""Sharing work among this machine's cores."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from tutor.errors import TutorError
from tutor.processes import become_worker, signals_held

_MOST_PROCESSES = 61  # that Windows allows in one pool
_Job = TypeVar("_Job")
_Outcome = TypeVar("_Outcome")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def on_all_cores(work: Callable[[_Job], _Outcome], jobs: Sequence[_Job], *, fewest: int = 2) -> Iterator[_Outcome]:
    """In the order of the jobs. With fewer than `fewest`, other processes are not worth starting."""
    count = min(cores(), len(jobs))
    if count < 2 or len(jobs) < fewest:
        yield from map(work, jobs)
        return
    yield from _in_processes(work, jobs, count)


def _in_processes(work: Callable[[_Job], _Outcome], jobs: Sequence[_Job], count: int) -> Iterator[_Outcome]:
    """However this ends, it ends its processes at once. Raises TutorError if one of them is killed."""
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children

    size = max(len(jobs) // (40 * count), 1)
    chunks = [jobs[start : start + size] for start in range(0, len(jobs), size)]
    others = set(active_children())
    with ProcessPoolExecutor(min(count, _MOST_PROCESSES), initializer=become_worker) as pool:
        try:
            with signals_held():
                waiting = deque(pool.submit(_work_through, work, chunk) for chunk in chunks)
            while waiting:
                yield from waiting.popleft().result()
        except BrokenProcessPool:
            raise TutorError(
                "One of the processes that shared the work was killed, perhaps for want of memory. "
                "The work is not finished. Try again."
            ) from None
        except BaseException:
            for process in set(active_children()) - others:
                process.terminate()
            raise


def _work_through(work: Callable[[_Job], _Outcome], jobs: Sequence[_Job]) -> list[_Outcome]:
    return [work(job) for job in jobs]
