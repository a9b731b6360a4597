"""A host runs the page's searches wherever it can. This module says what the page asks of it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from tutor.activities.core.effects import Search
from tutor.activities.core.events import Failed, Found

if TYPE_CHECKING:
    from tutor.search.budget import Budget

Job = Callable[["Budget"], object]  # A job and its result can be pickled, so another process or worker can run it.


class RunningSearch(Protocol):
    """A search that a host has begun."""

    def outcome(self) -> Found | Failed | None:
        """Return what the search came to, or None if it is still running. This never waits."""

    def call_off(self) -> None:
        """Stop the search. Its outcome will not be asked for again."""


class SearchRunner(Protocol):
    """A host's means of running one learner's searches, so that no tap has to wait for one."""

    def start(self, job: Job, *, is_quick: bool) -> RunningSearch:
        """Begin a job and return at once. A quick job should not be kept waiting by long ones."""


class TabSearch:
    """The one search that a tab may have. It stays wanted while it is paused, and can then be started again."""

    def __init__(self, runner: SearchRunner) -> None:
        self.running: RunningSearch | None = None
        self._runner = runner
        self._wanted = Search(None)

    def want(self, search: Search) -> None:
        """Replace any search with this one, which `start` will begin."""
        self.pause()
        self._wanted = search

    def start(self) -> None:
        """Begin the search that is wanted, unless it is running already."""
        if self._wanted.job and self.running is None:
            self.running = self._runner.start(self._wanted.job, is_quick=self._wanted.is_quick)

    def pause(self) -> None:
        """Stop working on the search, but keep it for the next `start`."""
        if self.running:
            self.running.call_off()
        self.running = None

    def take_outcome(self) -> Found | Failed | None:
        """Return the search's outcome and forget the search, or return None if there is no outcome yet."""
        outcome = self.running.outcome() if self.running else None
        if outcome is not None:
            self.running = None
            self._wanted = Search(None)
        return outcome
