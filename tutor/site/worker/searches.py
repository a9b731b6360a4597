"""A site's searches leave the tutor's worker as pickles, and their outcomes come back as pickles."""

from __future__ import annotations

import pickle
import time
import traceback
from collections.abc import Callable
from typing import TypedDict

from tutor.activities.core.events import Failed, Found
from tutor.errors import TutorError
from tutor.language.message import Message
from tutor.page.jobs import import_usual_jobs, job_budget, outcome_of
from tutor.page.searches import Job

__all__ = ["PostedJob", "PostedSearch", "PostingRunner", "import_usual_jobs", "run_pickled"]

_POLL_SECONDS = 0.05  # Asking whether a job is called off takes a millisecond or so, so it is done only this often.


class PostedJob(TypedDict):
    """A job for the page to hand to its search worker."""

    number: int
    pickled: bytes


class PostedSearch:
    """A search that another worker runs."""

    def __init__(self, job: PostedJob) -> None:
        self.job = job
        self.is_wanted = True
        self._outcome: Found | Failed | None = None

    def outcome(self) -> Found | Failed | None:
        """Return what the search came to, or None if it is still running."""
        return self._outcome

    def call_off(self) -> None:
        """Stop wanting the search. The page hears of this with the next reply."""
        self.is_wanted = False

    def finish(self, pickled_outcome: bytes) -> None:
        """Take the outcome. It is empty if no worker could finish the job."""
        self.is_wanted = False
        self._outcome = pickle.loads(pickled_outcome) if pickled_outcome else _failure()


class PostingRunner:
    """The runner of one page's searches. A page has one tab, and so wants only its latest search."""

    def __init__(self) -> None:
        self._latest: PostedSearch | None = None
        self._count = 0

    def start(self, job: Job, *, is_quick: bool) -> PostedSearch:
        """Make a job the wanted one. Any earlier one is called off, so none is kept waiting."""
        self._count += 1
        self._latest = PostedSearch(PostedJob(number=self._count, pickled=pickle.dumps(job)))
        return self._latest

    @property
    def wanted_job(self) -> PostedJob | None:
        """The job that should be running now."""
        return self._latest.job if self._latest and self._latest.is_wanted else None

    def finish(self, number: int, pickled_outcome: bytes) -> None:
        """Take the outcome of a job, unless that is no longer wanted."""
        if self._latest and self._latest.is_wanted and number == self._count:
            self._latest.finish(pickled_outcome)


class _Poll:
    """A slow question that is asked only now and then, and not again once its answer is yes."""

    def __init__(self, ask: Callable[[], bool]) -> None:
        self.answer = False
        self._ask = ask
        self._due = 0.0

    def __call__(self) -> bool:
        if not self.answer and time.monotonic() >= self._due:
            self.answer = self._ask()
            self._due = time.monotonic() + _POLL_SECONDS
        return self.answer


def run_pickled(pickled_job: bytes, is_called_off: Callable[[], bool]) -> bytes | None:
    """Run a job in the search worker, and return its pickled outcome, or None if it was called off."""
    poll = _Poll(is_called_off)
    try:
        outcome = pickle.dumps(outcome_of(pickle.loads(pickled_job), job_budget(poll)))
    except Exception:
        traceback.print_exc()
        outcome = pickle.dumps(_failure())
    return None if poll.answer else outcome


def _failure() -> Failed:
    return Failed(TutorError(Message("site-search-failed")))
