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
    """A search that has been asked for, and what to do when it ends."""

    words: Words
    search: Search
    done: Callable[[Any], object]
    failed: Callable[[TutorError], object] | None


class Background:
    """An activity's slow work. It asks the face for one search at a time, and acts on the result."""

    def __init__(self, out: Outbox) -> None:
        self._out = out
        self._pending: _Pending | None = None

    @property
    def words(self) -> Words:
        """What to show while the search runs. It is empty when there is no search."""
        return self._pending.words if self._pending else ""

    @property
    def is_busy(self) -> bool:
        """Whether a search is running."""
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
        """Ask for a search in place of any other. With no `failed`, its error is shown as a notice."""
        self._pending = _Pending(words, Search(job, is_quick), done, failed)
        self._out.ask(self._pending.search)

    def cancel(self) -> None:
        """Call off the search, if there is one."""
        if self._pending:
            self._pending = None
            self._out.ask(Search(None))

    def handle(self, event: Event) -> None:
        """Act on the search's result, or ask for the search again when the activity comes back to the front."""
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
