"""Laying blank tiles in the browser, faster than the replies come."""

from dataclasses import replace

import pytest

from tests.helpers.browser import ByTouch
from tutor.activities.core.events import ChoseHex, Painted
from tutor.activities.core.staleness import ViewCounter
from tutor.activities.core.view import Choice, Layout, Picture, View
from tutor.page.messages import BadMessageError, ScriptMessage
from tutor.rules.board import Board
from tutor.rules.hexes import ORIGIN
from tutor.scenes.scene import Scene


@pytest.mark.parametrize("hexes", [None, [], "00", [0, 0], [[0, 0], [0, 10**9]], [[0, 0]] * 65])
def test_a_stroke_that_is_no_short_list_of_hexes_is_refused(hexes):
    with pytest.raises(BadMessageError):
        ScriptMessage({"type": "paint", "hexes": hexes}).event()


@pytest.mark.parametrize("event", [ChoseHex(ORIGIN), Painted((ORIGIN,))])
def test_a_touch_is_good_for_as_long_as_the_picture_takes_paint(event):
    laying = View(Layout.BOARD, picture=Picture(Scene(Board()), takes_paint=True))
    counter = ViewCounter()
    counter.count(laying, 1)
    made_on = counter.latest
    counter.count(replace(laying, choices=(Choice("done", "Done"),)), 1)
    assert not counter.is_stale(event, made_on)
    counter.count(replace(laying, picture=Picture(Scene(Board()))), 1)
    assert counter.is_stale(event, made_on)


def test_taps_and_a_stroke_all_count_while_replies_are_held_up(visitor):
    learner = visitor(ByTouch).open("/table").pace(10)
    page = learner.page
    held = []
    page.route("**/event", lambda route: held.append(route) if not held else route.continue_())
    spot = learner.spot((0, 0))
    page.touchscreen.tap(*spot)
    page.evaluate("document.getElementById('board').viewBox.baseVal.x -= 80")  # It shifts under a double tap.
    page.touchscreen.tap(*spot)
    page.touchscreen.tap(*learner.spot((1, 0)))
    page.mouse.move(*learner.spot((-1, 1)))
    page.mouse.down()
    page.mouse.move(*learner.spot((1, 1)))
    assert page.locator(".wet polygon").count() == 6
    page.mouse.up()
    held[0].continue_()
    learner.settle()
    assert "6 tiles" in learner.said
    assert page.locator("#hex_0_0").get_attribute("aria-label") == "a stack of 2"
    assert page.locator("#hex_0_1").get_attribute("aria-label") == "a tile"
    assert page.locator(".wet").count() == 0
