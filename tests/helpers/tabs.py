"""The server's routes in this process, and pages that speak to them as the script does, badly timed or not."""

import asyncio
import json
import re
from itertools import count

import httpx

from tests.helpers.client import Tab, tab_in
from tests.helpers.course import COURSE
from tests.helpers.learner import outcome
from tutor.activities.core.context import Context
from tutor.progress.storage.journal import Journal
from tutor.search.budget import Budget
from tutor.server.application import application
from tutor.server.learner_routes import LearnerRoutes
from tutor.server.seat import Seat, served_face

URL = "http://127.0.0.1"
_SERIALS = count()


class InlineWorkers:
    async def run(self, job, **_):
        return outcome(job, Budget())


class Host:
    """One learner's server. A restart forgets everything that is not in the progress file."""

    def __init__(self, folder, course=COURSE, workers=None, **settings):
        self._settings = settings
        self.path = folder / "progress.sqlite3"
        self._course = course
        self._workers = workers or InlineWorkers()
        self.runner = asyncio.Runner()
        self._start()

    def _start(self):
        self.journal = Journal(self.path)
        self.face = served_face(self.journal, self._make_context, self._workers)
        seat = Seat(self.face)
        self.app = application(LearnerRoutes(lambda _: seat).routes(), list, None, ["127.0.0.1"])
        self._http = httpx.AsyncClient(transport=httpx.ASGITransport(self.app), base_url=URL, headers={"Origin": URL})

    def _make_context(self, journal):
        return Context(self._course, journal, in_browser=True, **self._settings)

    def restart(self):
        self.face.close()
        self._start()

    def request(self, method, address, **options):
        return self.runner.run(self._http.request(method, address, **options))

    def hang_up(self, address, message):
        """Post a message, and close the connection without waiting for the answer."""
        incoming = [{"type": "http.request", "body": json.dumps(message).encode()}, {"type": "http.disconnect"}]
        headers = [(b"host", b"127.0.0.1"), (b"origin", URL.encode())]

        async def receive():
            return incoming.pop(0)

        async def send(_):
            await asyncio.sleep(0)

        self.runner.run(
            self.app({"type": "http", "method": "POST", "path": address, "headers": headers}, receive, send)
        )

    def close(self):
        self.face.close()
        self.runner.close()


class Page(Tab):
    """One browser tab."""

    def __init__(self, host, address):
        self.host = host
        self.history = []
        self.reply = {}
        self.open(address)

    def open(self, address, earlier=""):
        tab = tab_in(self.host.request("GET", address).text)
        self.reply = {"tab": tab, "address": address}
        return self.send(type="start", earlier=earlier)

    def reload(self):
        return self.open(self.address, earlier=self.reply["tab"])

    def back(self):
        self.history.pop()
        tab, step, address = self.history[-1]
        return self.deliver(self.make(type="visit", address=address, step=step if tab == self.reply["tab"] else None))

    def make(self, **message):
        """Stamp a message as of now. It can be delivered later, or twice."""
        return {"view": self.reply.get("view"), "serial": f"s{next(_SERIALS)}"} | message

    def deliver(self, message, is_patient=True):
        self.notices = []
        while message:
            sent = {"tab": self.reply["tab"], "address": self.address} | message
            self.reply = self.host.request("POST", "/event", json=sent).raise_for_status().json()
            self.notices += [notice["words"] for notice in self.reply["notices"]]
            self._note_step(is_in_place=message["type"] in ("start", "visit") or self.reply["isAfresh"])
            message = None
            if self.reply["isSearching"] and is_patient:
                self.host.request("POST", "/wait", json={"tab": self.reply["tab"]})
                message = self.make(type="found")
        return self

    def _note_step(self, is_in_place):
        if self.history and (is_in_place or self.history[-1][1] == self.reply["step"]):
            self.history.pop()
        self.history.append((self.reply["tab"], self.reply["step"], self.address))

    def send(self, **message):
        return self.deliver(self.make(**message))

    def type(self, text):
        return self.send(type="typed", text=text)

    @property
    def address(self):
        return self.reply["address"]

    @property
    def tiles(self):
        """The top pieces as they are drawn, with their hexes counted from the first piece's."""
        found = {}
        for tag in re.findall(r'<g [^>]*class="tile[^>]*>', self.reply["html"]):
            x, y = map(float, re.search(r"translate\((\S+) (\S+)\)", tag).groups())
            found[re.search(r'data-key="(\w+)"', tag)[1]] = (round(x / (46 * 3**0.5) - y / 138), round(y / 69))
        return _from_the_first(found)


def tiles_of(board):
    """The top pieces of a board, in the form of `Page.tiles`."""
    return _from_the_first({str(stack[-1]): at for at, stack in board.stacks.items()})


def _from_the_first(hexes):
    first = hexes[min(hexes)] if hexes else (0, 0)
    return {name: (q - first[0], r - first[1]) for name, (q, r) in hexes.items()}
