"""One learner's place at the server: their progress, and their open tabs."""

from __future__ import annotations

import time
from collections.abc import Callable

from tutor.activities.context import Context
from tutor.progress.journal import Journal
from tutor.web.tab import Tab
from tutor.web.workers import Workers

MOST_TABS, IDLE_SECONDS = 16, 2 * 3600


class Seat:
    def __init__(self, journal: Journal, context: Callable[[Journal], Context]) -> None:
        self.journal, self._context = journal, context
        self.name = ""  # a pupil's
        self.way_back = ""  # the teacher's: the address of the mistakes that were last listed
        self.tabs: dict[str, Tab] = {}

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
        self.drop_idle(0)
        self.journal.close()
