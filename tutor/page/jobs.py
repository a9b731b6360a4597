"""This module runs a search's job under the time limit, in whatever process or worker a host keeps for that."""

from __future__ import annotations

from collections.abc import Callable

from tutor.activities.core.events import Failed, Found
from tutor.errors import TutorError
from tutor.language.message import Message
from tutor.page.searches import Job
from tutor.search.budget import Budget, OutOfTimeError

MOST_SECONDS = 120


def job_budget(is_called_off: Callable[[], bool]) -> Budget:
    """Return the budget of a job that begins now."""
    return Budget(seconds=MOST_SECONDS, is_cancelled=is_called_off)


def outcome_of(job: Job, budget: Budget) -> Found | Failed:
    """Run a job, and return what it came to."""
    try:
        budget.check()
        return Found(job(budget))
    except OutOfTimeError:
        return Failed(TutorError(Message("web-search-out-of-time", seconds=MOST_SECONDS)))
    except TutorError as error:
        return Failed(error)


def import_usual_jobs(_: Budget | None = None) -> None:
    """Import what the usual jobs need. This can be run as a job itself."""
    import tutor.activities.learn.practice
    import tutor.activities.play.sparring  # noqa: F401
