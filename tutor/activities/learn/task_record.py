"""This module keeps what the learner's record says of one task: the help taken, and how often it was solved."""

from tutor.activities.core.effects import Outbox, Remember
from tutor.progress.storage.progress import Progress


class TaskRecord:
    """A task's record says whether this go at it was helped, and whether it has been counted already.

    Help counts in every tab, and after any restart, until the task is next solved. A task with no key, such as a
    preview's, leaves nothing in the record.
    """

    def __init__(self, progress: Progress, out: Outbox, key: str = "", *, counts_once: bool = False) -> None:
        """`counts_once` is for a position that was made for one go, so that solving it again proves nothing."""
        self._progress = progress
        self._out = out
        self._key = key
        self._was_helped_here = False
        self._solved_before = 0 if counts_once else self._times_solved()

    def _times_solved(self) -> int:
        return self._progress.int_note(f"solved:{self._key}", 0) if self._key else 0

    def _is_help_stored(self) -> bool:
        return bool(self._key and self._progress.note(f"helped:{self._key}"))

    @property
    def was_helped(self) -> bool:
        """Help is a hint, the pins, the solver, a walk, or the feedback on a wrong answer."""
        return self._was_helped_here or self._is_help_stored()

    @property
    def is_already_solved(self) -> bool:
        """A go that has been finished elsewhere is already solved, and an answer here would count it twice."""
        return self._times_solved() > self._solved_before

    def note_help(self) -> None:
        """Store that help was given."""
        self._was_helped_here = True
        if self._key and not self._is_help_stored():
            self._out.ask(Remember(f"helped:{self._key}", "yes"))

    def note_solved(self) -> None:
        """Store that this go is over, so that the next one begins unaided."""
        if self._key:
            self._out.ask(Remember(f"solved:{self._key}", str(self._times_solved() + 1)))
        if self._is_help_stored():
            self._out.ask(Remember(f"helped:{self._key}", ""))
