"""The page as a plain object, with no server round it."""

import json
import re
import subprocess
import sys

import pytest

from tests.helpers.boards import ROOT, TWO, yaml_of
from tests.helpers.course import COURSE
from tutor.activities.core.context import Context
from tutor.activities.core.view import Achievement, Choice, Layout, Picture, Shape, View
from tutor.language.catalogue import ENGLISH, language_of
from tutor.page.face import BrowserFace, ClassLinks
from tutor.page.messages import ScriptMessage
from tutor.page.rendering import TEMPLATES
from tutor.progress.storage.journal import Journal
from tutor.progress.summary.standing import Share
from tutor.rules.board import Board
from tutor.rules.pieces import Insect
from tutor.scenes.scene import Scene


def new_face():
    return BrowserFace(Journal(), lambda journal: Context(COURSE, journal, in_browser=True), runner=None)


def start(face, address="/"):
    tab = re.search(r'data-tab="([^"]+)"', face.open(address).html)[1]
    return face.answer(ScriptMessage({"type": "start", "tab": tab, "earlier": ""}))


def test_a_lesson_and_a_search_need_no_server_event_loop_or_process():
    command = [sys.executable, "-m", "tests.page.plain_host", yaml_of(TWO)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.stderr == ""
    played = json.loads(done.stdout)
    assert played["answers"] == [True]
    answered_at, turned_to = played["addresses"]
    assert answered_at.startswith("/lesson/first-ant-move/")
    assert turned_to != answered_at
    assert played["searching"] == [True, True, False]
    assert "White wins in two" in played["solved"]


def test_no_url_in_a_document_starts_at_the_top_of_its_host():
    urls = re.findall(r'(?:href|src|action)="([^"#]+)"', new_face().open("/lesson/the-bridge/2").html)
    assert urls == ["static/icon.svg", "static/base.css", "static/tutor.css", "static/menus.css", "static/main.js"]


def test_tabs_are_limited_and_idle_ones_dropped():
    face = new_face()
    used = start(face)["tab"]
    for _ in range(40):
        face.open("/")
    assert len(face.tabs) == 16
    face.tabs[used].used_at -= 7200
    face.drop_idle_tabs()
    assert len(face.tabs) == 15
    assert used not in face.tabs


def test_a_tab_tells_its_page_of_a_lesson_as_numbers():
    face = new_face()
    reply = start(face, "/lesson/the-bridge/2")
    whereabouts = face.latest_tab().whereabouts
    assert whereabouts.is_at_board
    assert whereabouts.page_number == 2
    assert f'max="{whereabouts.page_count}"' in reply["html"]


def rendered(view):
    """Return the HTML of a view's layout alone."""
    no_class = ClassLinks()
    english = language_of(ENGLISH)
    return TEMPLATES.render(f"layouts/{view.layout}", english, view=view, view_serial=1, class_links=no_class)


def listed_rows(count, selected):
    """Return the numbers of the rows of a list that reach the page, and of those that are marked as current."""
    rows = tuple(Choice(f"row-{number}", "A row") for number in range(count))
    html = rendered(View(Layout.BOARD, picture=Picture(Scene(Board({}))), listing=rows, selected=selected))
    sent = re.findall(r'data-choose="row-(\d+)"', html)
    marked = re.findall(r'data-choose="row-(\d+)"[^>]*aria-current', html)
    return [*map(int, sent)], [*map(int, marked)]


def test_a_ring_shows_its_share_and_only_a_full_one_is_ticked():
    tiles = tuple(
        Choice(f"chapter-{done}", "A chapter", share=Share(done, 4), shape=Shape.TILE, emblem=Insect.ANT)
        for done in (0, 1, 4)
    )
    buttons = rendered(View(Layout.MENU, choices=tiles)).split("<button")[1:]
    rings = [re.findall(r'pathLength="(\d+)" stroke-dasharray="(\d+)', button) for button in buttons]
    assert rings == [[], [("4", "1")], [("4", "4")]]
    assert ['class="tick"' in button for button in buttons] == [False, False, True]


def test_an_achievement_is_a_heading_above_its_way_on():
    banner = Choice("on", "Go on", shape=Shape.BANNER)
    html = rendered(View(Layout.MENU, choices=(banner,), achievement=Achievement("All done", Insect.QUEEN)))
    assert html.index("<h2>All done</h2>") < html.index('class="choice banner')


@pytest.mark.parametrize(
    ("address", "playable", "only_seen"),
    [
        ("/board?position=Base;InProgress;Black[1];wS1", "b", "White"),
        ("/play/first?side=w&position=Base;InProgress;White[2];wS1;bG1+wS1-", "w", "Black"),
    ],
)
def test_a_game_shows_both_hands_and_offers_one(address, playable, only_seen):
    html = start(new_face(), address)["html"]
    assert re.findall(r'data-piece="(.)', html) == [playable] * 5
    assert re.findall(r'<span role="img"[^>]*aria-label="([A-Za-z]+)', html) == [only_seen] * 5


@pytest.mark.parametrize("selected", [None, 0, 1, 2])
def test_a_short_list_is_sent_whole_with_only_its_selected_row_marked(selected):
    assert listed_rows(3, selected) == ([0, 1, 2], [] if selected is None else [selected])


@pytest.mark.parametrize("selected", [0, 2500, 4999])
def test_a_very_long_list_is_sent_only_round_its_selected_row(selected):
    sent, marked = listed_rows(5000, selected)
    assert marked == [selected]
    assert {row for row in range(5000) if abs(row - selected) <= 20} <= set(sent)
    assert len(sent) < 1000
