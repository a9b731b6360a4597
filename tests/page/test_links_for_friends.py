"""The link that a page offers shows a friend, who has none of the learner's record, the same ruling."""

import html
import re
from contextlib import closing
from urllib.parse import urlencode

import pytest

from tests.helpers.boards import LINE
from tests.helpers.tabs import Host, Page

PINNED = "spider 1 north-west of black grasshopper"


@pytest.fixture
def host(tmp_path):
    with closing(Host(tmp_path)) as running:
        running.face.offers_links = True
        yield running


def link_on(page):
    found = re.search(r'data-link="([^"]*)"', page.reply["html"])
    return found and html.unescape(found[1])


def said_to_a_friend(page, folder):
    folder.mkdir()
    with closing(Host(folder)) as friends_host:
        friends_page = Page(friends_host, link_on(page))
        assert link_on(friends_page) is None  # A server on loopback offers none.
        return friends_page.said


def test_a_move_that_is_refused_in_the_learners_own_game(host, tmp_path):
    page = Page(host, "/play?" + urlencode({"position": LINE})).choose("start")
    assert link_on(page) is None
    page.choose("propose").type(PINNED)
    assert "match" not in link_on(page)
    assert "That Spider is pinned" in said_to_a_friend(page, tmp_path / "friend")


def test_a_ruling_at_the_table(host, tmp_path):
    page = Page(host, "/table")
    for q in (0, 1, -1):
        page.deliver(page.make(type="hex", hex=[q, 0]))
    page.choose("propose").deliver(page.make(type="hex", hex=[0, 0]))
    assert link_on(page) is None
    page.choose("insect-A")
    assert "That Ant is pinned" in said_to_a_friend(page, tmp_path / "friend")
