"""Working the server as its page does, with no browser."""

import html
import re

import httpx


class Tab:
    """What can be done in a tab, and read from its latest `reply`. A subclass says how to `send` a message."""

    def choose(self, *names):
        for name in names:
            self.send(type="chose", id=name)
        return self

    @property
    def said(self):
        return words_of(self.reply["html"])

    @property
    def offered(self):
        return [html.unescape(name) for name in re.findall(r'data-choose="([^"]*)"', self.reply["html"])]


class Client(Tab):
    def __init__(self, url, transport=None):
        self.http = httpx.Client(
            base_url=url,
            headers={"Origin": url},
            trust_env=False,
            timeout=60,
            follow_redirects=True,
            transport=transport,
        )
        self.tab, self.reply = "", {"address": "/"}

    def open(self, address):
        self.tab = tab_in(self.http.get(address).text)
        return self.send(type="start", earlier="")

    def post(self, **message):
        return self.http.post("/event", json={"tab": self.tab, "address": self.reply["address"]} | message)

    def send(self, is_patient=True, **message):
        self.reply = self.post(**message).raise_for_status().json()
        self.tab = self.reply["tab"]
        if self.reply["isSearching"] and is_patient:
            self.http.post("/wait", json={"tab": self.tab})
            return self.send(type="found")
        return self


def tab_in(page):
    return re.search(r'data-tab="([^"]+)"', page)[1]


def words_of(page):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).split())
