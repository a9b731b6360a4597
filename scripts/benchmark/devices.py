"""This module simulates a pupil's browser."""

import json
import math
import time
from http.client import HTTPConnection
from random import Random
from typing import Any


class Device:
    """One browser tab, which times what its pupil does."""

    def __init__(self, port: int, seed: int) -> None:
        self.link = HTTPConnection("127.0.0.1", port, timeout=120)
        self.random = Random(seed)
        self.headers = {"Origin": f"http://127.0.0.1:{port}"}
        self.tab = ""
        self.address = "/"
        self.times: list[float] = []  # These are the seconds that each of the pupil's acts took.
        self.confirmed = 0  # The server has replied to so many answers.

    def request(self, path: str, body: str | None = None) -> str:
        """Get a path, or post a body to it, and return the response's text. Any cookie is kept."""
        self.link.request("POST" if body else "GET", path, body, self.headers)
        response = self.link.getresponse()
        text = response.read().decode()
        if response.status >= 400:
            raise RuntimeError(f"{path}: {response.status} {text}")
        if cookie := response.getheader("Set-Cookie"):
            self.headers["Cookie"] = cookie.partition(";")[0]
        return text

    def send(self, **message: object) -> dict[str, Any]:
        """Send a message as the page's script does, and return the reply."""
        reply = json.loads(self.request("/event", json.dumps({"tab": self.tab, "address": self.address} | message)))
        self.tab = reply["tab"]
        self.address = reply["address"]
        return reply

    def wait_once(self) -> dict[str, Any]:
        """Wait for the tab's search, and return the reply that follows it."""
        self.request("/wait", json.dumps({"tab": self.tab}))
        return self.send(type="found")

    def wait_out(self, reply: dict[str, Any], until: float = math.inf) -> dict[str, Any]:
        """Wait for each search in turn, as the page does, and give the last reply."""
        while reply["isSearching"] and time.monotonic() < until:
            reply = self.wait_once()
        return reply

    def another_tab(self) -> "Device":
        """Open a further tab in the same browser."""
        tab = Device(self.link.port, self.random.randrange(10**6))
        tab.headers = self.headers
        tab.send(type="start", earlier="")
        return tab

    def act(self, *, waits: bool = True, **message: object) -> str:
        """Pause as a pupil would, send a message, and return the HTML. With `waits`, the time includes any search."""
        time.sleep(self.random.uniform(1, 3))
        start = time.perf_counter()
        reply = self.send(**message)
        took = time.perf_counter() - start
        reply = self.wait_out(reply)
        self.times.append(time.perf_counter() - start if waits else took)
        return str(reply["html"])
