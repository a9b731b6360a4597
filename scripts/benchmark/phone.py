"""This module stands in for a phone: a new Chromium whose processes can be measured and slowed down.

Chromium's own CPU throttle is for the page's thread. So a slow phone's processes are stopped for most of the time.
"""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import BrowserContext, Playwright
    from psutil import Process

SLOWNESS = 4
RUNNING_SECONDS = 0.002  # A slow phone runs for so long at a stretch.


class Phone:
    """One browser with one tab, and a profile that has never been used."""

    def __init__(self, context: BrowserContext) -> None:
        self.page = context.pages[0]
        self.page.set_default_timeout(120_000)
        assert context.browser is not None
        self._session = context.browser.new_browser_cdp_session()

    def _processes(self, kind: str = "") -> list[Process]:
        from psutil import Process

        listed = self._session.send("SystemInfo.getProcessInfo")["processInfo"]
        return [Process(one["id"]) for one in listed if kind in ("", one["type"])]

    def cpu_seconds(self) -> float:
        """Return the CPU time that all of the browser's processes have used."""
        return sum(one["cpuTime"] for one in self._session.send("SystemInfo.getProcessInfo")["processInfo"])

    def worker_cpu_seconds(self) -> float:
        """Return the CPU time that the workers' own threads have used."""
        threads = [thread for process in self._processes("renderer") for thread in process.threads()]
        return sum(thread.user_time + thread.system_time for thread in threads if _is_worker(thread.id))

    def tab_megabytes(self) -> float:
        """Return the memory that the tab's process, with its workers, has to itself. Chromium's code is left out."""
        memories = [process.memory_info() for process in self._processes("renderer")]
        return max(memory.rss - memory.shared for memory in memories) / 1e6

    @contextmanager
    def slowed(self) -> Iterator[None]:
        """Let the whole browser run for only a part of the time, until the block ends."""
        (browser,) = self._processes("browser")
        group = os.getpgid(browser.pid)
        assert group != os.getpgrp(), "Playwright gives a browser a process group of its own."
        with subprocess.Popen([sys.executable, __file__, str(group)]) as throttle:
            try:
                yield
            finally:
                throttle.terminate()


def _is_worker(thread_id: int) -> bool:
    try:
        return Path(f"/proc/{thread_id}/comm").read_text().startswith("DedicatedWorker")
    except OSError:  # The thread has ended.
        return False


@contextmanager
def new_phone(playwright: Playwright) -> Iterator[Phone]:
    """Run a phone until the block ends."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=shutil.which("chromium"),
            args=["--disable-background-networking"],
            viewport={"width": 390, "height": 844},
            has_touch=True,
            is_mobile=True,
        )
        with context:
            yield Phone(context)


def throttle_group(group: int) -> None:
    """Stop and continue a group of processes in turns, until the benchmark ends this process or itself."""
    parent = os.getppid()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    while os.getppid() == parent:
        began = time.perf_counter()
        time.sleep(RUNNING_SECONDS)
        try:
            os.killpg(group, signal.SIGSTOP)
            time.sleep((SLOWNESS - 1) * (time.perf_counter() - began))
        finally:
            os.killpg(group, signal.SIGCONT)


if __name__ == "__main__":
    throttle_group(int(sys.argv[1]))
