"""The page's view of the table holds still while a game is played or a hive is built."""

from itertools import pairwise
from math import dist
from urllib.parse import urlencode

import pytest

from tests.helpers.boards import TWELVE_PIECES
from tests.helpers.browser import ByTouch
from tests.helpers.samples import read
from tutor.drawing.shapes import centre
from tutor.rules.hexes import ORIGIN, Direction

OPENING = "wS1;bS1 wS1-;wQ -wS1;bQ bS1-;wA1 -wQ;bA1 bQ-"
# Each Ant in turn goes to the far end of the hive and comes back, so the hive's middle swings from side to side.
SWINGS = ["wA1 bA1-", "bG1 bQ/", "wA1 -wQ", "bA1 -wA1", "wG1 \\wQ", "bA1 bQ-"]


def test_the_view_makes_room_and_never_moves_back(visitor):
    learner = visitor(ByTouch, size=(360, 700)).open("/board?" + urlencode({"position": OPENING}))
    games = read(";".join([OPENING, *SWINGS])).game.history()[-len(SWINGS) - 1 :]
    views = [(*learner.spot((0, 0)), *learner.spot((1, 0)))]
    for before, after in pairwise(games):
        learner.propose((*after.action, None), before.position.board)
        left, top, width, height = map(float, learner.page.get_attribute("#board", "viewBox").split())
        for x, y in map(centre, after.position.board.border()):
            assert left < x < left + width
            assert top < y < top + height
        views.append((*learner.spot((0, 0)), *learner.spot((1, 0))))
    assert learner.page.locator("#board .tile").count() == 8
    shifts = [max(abs(new - old) for old, new in zip(*pair, strict=True)) for pair in pairwise(views)]
    assert sum(shift > 1 for shift in shifts) <= 2
    assert max(shifts[-2:]) <= 1


@pytest.mark.parametrize("way", [Direction.EAST, Direction.SOUTH_EAST, Direction.NORTH_EAST])
def test_a_long_row_keeps_room_on_every_side(visitor, request, way):
    is_thorough = request.config.getoption("--thorough")
    if way is not Direction.EAST and not is_thorough:
        pytest.skip("the diagonal rows are for --thorough")
    learner = visitor(ByTouch, size=(360, 700)).open("/editor?tiles=Base+w+-+0")
    is_on_the_board = "spots => spots.every(([x, y]) => document.elementFromPoint(x, y)?.closest('#board'))"
    places = [learner.spot(ORIGIN)]
    for count, piece in enumerate(TWELVE_PIECES if is_thorough else TWELVE_PIECES[:5]):
        at = ORIGIN.step(way, count)
        learner.hand(piece)
        learner.hex(at)
        assert learner.page.evaluate(is_on_the_board, [learner.spot(at.step(way)), learner.spot(ORIGIN.step(way, -1))])
        assert f"{piece}.{at.q}.{at.r}" in learner.address
        places.append(learner.spot(ORIGIN))
    assert sum(dist(*pair) > 1 for pair in pairwise(places)) <= 4


def test_the_hive_is_large_again_once_a_long_question_has_gone(visitor):
    learner = visitor(ByTouch, size=(360, 700)).open("/table?tiles=-1.0_0.0_1.0_1.1_2.-1&from=none")
    at_first = dist(learner.spot((0, 0)), learner.spot((1, 0)))
    learner.hex((0, 0))
    learner.pick("Ant")
    assert "That Ant is pinned" in learner.said
    assert dist(learner.spot((0, 0)), learner.spot((1, 0))) > at_first * 0.75
