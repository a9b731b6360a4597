"""Slow work in a thread, so that the screen never freezes."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Event
from typing import TypeVar

from textual.widget import Widget

from tutor.errors import TutorError
from tutor.tactics.budget import Budget, OutOfTimeError

_T = TypeVar("_T")


class Thinker:
    """One piece of work at a time. Once it is called off, nothing follows from it."""

    def __init__(self, owner: Widget, afterwards: Callable[[], object]) -> None:
        self._owner, self._afterwards = owner, afterwards
        self._called_off: Event | None = None

    @property
    def is_busy(self) -> bool:
        return self._called_off is not None

    def start(
        self, work: Callable[[Budget], _T], done: Callable[[_T], object], failed: Callable[[TutorError], object]
    ) -> None:
        self.cancel()
        called_off = self._called_off = Event()

        def finish(then: Callable[[], object]) -> None:
            if not called_off.is_set():
                self._called_off = None
                then()
                self._afterwards()

        def run() -> None:
            with suppress(OutOfTimeError):
                try:
                    then = partial(done, work(Budget(is_cancelled=called_off.is_set)))
                except TutorError as error:
                    then = partial(failed, error)
                self._owner.call_later(finish, then)

        self._owner.run_worker(run, thread=True)

    def cancel(self) -> None:
        if self._called_off:
            self._called_off.set()
        self._called_off = None
