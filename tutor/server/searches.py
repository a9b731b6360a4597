"""This module runs the page's searches in the server's processes."""

from __future__ import annotations

import asyncio

from tutor.activities.core.events import Failed, Found
from tutor.page.searches import Job
from tutor.server.workers import Workers


class TaskSearch:
    """A search that an asyncio task is waiting for."""

    def __init__(self, task: asyncio.Task[Found | Failed]) -> None:
        self.task = task

    def outcome(self) -> Found | Failed | None:
        """Return what the search came to, or None if it is still running."""
        return self.task.result() if self.task.done() else None

    def call_off(self) -> None:
        """Stop the search, or give up its place in the queue."""
        self.task.cancel()


class TaskRunner:
    """The runner of one learner's searches. They take turns with those of other runners."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers

    def start(self, job: Job, *, is_quick: bool) -> TaskSearch:
        """Put a job in the queue for a process, and return at once."""
        return TaskSearch(asyncio.create_task(self._workers.run(job, learner=self, is_quick=is_quick)))
