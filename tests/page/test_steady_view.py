"""The page's view of the table holds still while a game is played."""

from itertools import pairwise
from urllib.parse import urlencode

from tests.helpers.browser import ByTouch
from tests.helpers.samples import read
from tutor.drawing.shapes import centre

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
