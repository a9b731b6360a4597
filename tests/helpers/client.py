"""Working the server as its page does, with no browser."""

import html
import re

import httpx


class Client:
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
        self.tab = re.search(r'data-tab="([^"]+)"', self.http.get(address).text)[1]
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


def words_of(page):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).split())
