"""One search at a time, and what is to follow it."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from tutor.activities.core.effects import Notify, Outbox, Search
from tutor.activities.core.events import Event, Failed, Found, Shown
from tutor.errors import TutorError
from tutor.language.message import Words
from tutor.search.budget import Budget

_T = TypeVar("_T")


class _Pending(NamedTuple):
    words: Words
    search: Search
    done: Callable[[Any], object]
    failed: Callable[[TutorError], object] | None


class Background:
    def __init__(self, out: Outbox) -> None:
        self._out = out
        self._pending: _Pending | None = None

    @property
    def words(self) -> Words:
        """What is being waited for, or nothing."""
        return self._pending.words if self._pending else ""

    @property
    def is_busy(self) -> bool:
        return self._pending is not None

    def start(
        self,
        words: Words,
        job: Callable[[Budget], _T],
        done: Callable[[_T], object],
        failed: Callable[[TutorError], object] | None = None,
        *,
        is_quick: bool = False,
    ) -> None:
        self._pending = _Pending(words, Search(job, is_quick), done, failed)
        self._out.ask(self._pending.search)

    def cancel(self) -> None:
        if self._pending:
            self._pending = None
            self._out.ask(Search(None))

    def handle(self, event: Event) -> None:
        pending = self._pending
        if pending and isinstance(event, Shown):
            self._out.ask(pending.search)
        elif pending and isinstance(event, Found | Failed):
            self._pending = None
            if isinstance(event, Found):
                pending.done(event.result)
            elif pending.failed:
                pending.failed(event.error)
            else:
                self._out.ask(Notify(event.error.words))
