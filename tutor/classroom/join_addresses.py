"""This module follows the addresses at which a class is reached, which change when the laptop's network does."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress

_FRESH_SECONDS = 2  # The system is asked no more often than this.
_NEWS_SECONDS = 900  # The teacher is told of a new address for so long.


class JoinAddresses:
    """The addresses of a class. `host in addresses` says whether a host is one of them just now."""

    def __init__(self, find_hosts: Callable[[], list[str]], port: int, own_hosts: tuple[str, ...]) -> None:
        """`find_hosts` lists the likeliest first. `own_hosts` always reach the class, from this machine alone."""
        self._find_hosts = find_hosts
        self._port = port
        self._own_hosts = own_hosts
        self._hosts = find_hosts()
        self._asked_at = time.monotonic()
        self._announced = self._hosts[:1]  # This outlasts a spell with no network, which is no change of address.
        self._is_news_until = 0.0

    def __contains__(self, host: object) -> bool:
        return host in self._own_hosts or host in self.hosts()

    def hosts(self) -> list[str]:
        """Return the hosts to give to pupils, the likeliest first. With no network, that is this machine's own."""
        now = time.monotonic()
        if now - self._asked_at >= _FRESH_SECONDS:
            self._asked_at = now
            with suppress(OSError):
                self._hosts = self._find_hosts()
            if self._hosts and self._hosts[:1] != self._announced:
                self._announced = self._hosts[:1]
                self._is_news_until = now + _NEWS_SECONDS
        return self._hosts or [self._own_hosts[0]]

    def urls(self) -> list[str]:
        """Return the addresses to give to pupils, the likeliest first."""
        return [f"http://{host}:{self._port}" for host in self.hosts()]

    def new_url(self) -> str:
        """Return the likeliest address if it has lately changed, or else an empty text."""
        likeliest = self.urls()[0]
        return likeliest if self._hosts and time.monotonic() < self._is_news_until else ""
