"""Sharing work among this machine's cores."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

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
    from multiprocessing import Pool

    with Pool(count, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(work, jobs, chunksize=max(len(jobs) // (40 * count), 1))
