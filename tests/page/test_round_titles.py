"""A round of practice is titled from its address, which holds no words of the tutor's."""

from contextlib import closing

import pytest

from tests.helpers.tabs import Host, Page


@pytest.fixture
def host(tmp_path):
    with closing(Host(tmp_path)) as running:
        yield running


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("round=today", "Today's practice"),
        ("round=any-rule", "Any rule"),
        ("round=topic&topics=mark-the-pins", "Mark the pins"),
        ("round=chapter&chapter=gates", "Gates and contact"),
        ("round=chapter&chapter=gone", "Practice"),
        ("round=topic", "Practice"),
        ("round=unknown", "Practice"),
        ("title=An+older+round", "An older round"),
    ],
)
def test_a_drill_has_its_rounds_title_and_keeps_it_in_its_address(host, query, title):
    page = Page(host, f"/drill/covered/1?{query}")
    assert page.said.startswith(title)
    assert Page(host, page.address).said.startswith(title)


def test_todays_practice_has_no_title_in_its_address(host):
    address = Page(host, "/").choose("practise", "daily").address
    assert "round=today" in address
    assert "title" not in address
