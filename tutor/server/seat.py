"""One learner's place at the server: their progress, and their open tabs."""

from __future__ import annotations

import time
from collections.abc import Callable

from tutor.activities.core.context import Context
from tutor.page.messages import RefusedError
from tutor.page.tab import Tab
from tutor.progress.storage.journal import Journal
from tutor.progress.storage.locks import BLOCKING_SECONDS
from tutor.server.lock_wait import LockWait
from tutor.server.workers import Workers

MOST_TABS, IDLE_SECONDS = 16, 2 * 3600


class Seat:
    """What the server holds for one learner."""

    def __init__(self, journal: Journal, context: Callable[[Journal], Context]) -> None:
        self.journal, self._context = journal, context
        self.name = ""  # a pupil's
        self.way_back = ""  # the teacher's: the address of the mistakes that were last listed
        self.tabs: dict[str, Tab] = {}
        self._is_closed = False
        self._lock_wait = LockWait(journal.database.is_locked)
        journal.database.wait_at_most(BLOCKING_SECONDS)

    async def wait_for_file(self) -> None:
        """Wait while another program has this learner's progress file locked, and hold up nobody else.

        A lock is waited for once. If it lasts, the learner carries on with a copy in memory until the file is free.
        Raises RefusedError if the seat is closed meanwhile, as when its pupil is removed.
        """
        await self._lock_wait.wait()
        if self._is_closed:
            raise RefusedError(401, "Join the class first.")
        self.journal.database.catch_up()

    def open_tab(self, workers: Workers) -> Tab:
        """At the limit one is dropped: first any whose page never ran, then the longest idle. It can open afresh."""
        if len(self.tabs) >= MOST_TABS:
            self.drop(min(self.tabs.values(), key=lambda tab: (tab.is_live, tab.used_at)))
        tab = Tab(self._context(self.journal), self.journal, workers)
        self.tabs[tab.id] = tab
        return tab

    def drop(self, tab: Tab) -> None:
        tab.close()
        del self.tabs[tab.id]

    def drop_idle(self, seconds: float = IDLE_SECONDS) -> None:
        for tab in [tab for tab in self.tabs.values() if time.monotonic() - tab.used_at >= seconds]:
            self.drop(tab)

    def close(self) -> None:
        self._is_closed = True
        self.drop_idle(0)
        self.journal.close()
