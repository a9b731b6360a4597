"""Laying blank tiles in the terminal, as fast as keys and the mouse can go."""

from itertools import pairwise

from textual import events
from textual.geometry import Offset

from tests.helpers.driving import Clock, running, seen
from tutor.activities.core import places
from tutor.activities.core.events import ChoseHex
from tutor.app.painting import Stroke
from tutor.app.repeats import RepeatGuard
from tutor.rules.hexes import ORIGIN, Hex


def heights(pilot):
    return {at: len(stack) for at, stack in pilot.app.session.view().picture.scene.board.stacks.items()}


async def post_mouse(pilot, kind, cell):
    x, y = cell
    pilot.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
    await pilot.pause()


async def test_each_quick_key_lays_a_tile_and_a_fast_drag_leaves_no_gap():
    async with running(places.AtTheTable(), clock=Clock(0.01)) as pilot:
        board = pilot.app.face.pane.board

        def cell_of(at):
            return board.region.offset + board.view.centre(at)

        for key in ("enter", "enter", "h", "h", "v", "7"):
            pilot.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await pilot.pause()
        laid = {ORIGIN: 2, Hex(1, 0): 1, Hex(2, 0): 1, Hex(1, 1): 1}
        assert heights(pilot) == laid
        await post_mouse(pilot, events.MouseMove, cell_of(ORIGIN))
        assert "a stack of 2" in seen(pilot)

        await post_mouse(pilot, events.MouseDown, cell_of(Hex(0, -1)))
        await post_mouse(pilot, events.MouseMove, cell_of(Hex(3, -1)))
        assert heights(pilot) == laid
        await post_mouse(pilot, events.MouseUp, (79, 0))  # This is outside the board.
        assert heights(pilot) == laid | {Hex(q, -1): 1 for q in range(4)}


def test_a_double_click_stays_on_its_hex_when_the_board_shifts_under_it():
    delivered = []
    guard = RepeatGuard(lambda event, _: delivered.append(event), Clock(0.01))
    guard.send(ChoseHex(ORIGIN), Offset(9, 9), 1)
    guard.send(ChoseHex(Hex(1, 0)), Offset(9, 9), 1)
    assert delivered == [ChoseHex(ORIGIN)] * 2


def test_a_stroke_takes_a_shortest_way_to_any_hex():
    for target in (Hex(q, r) for q in range(-5, 6) for r in range(-5, 6)):
        stroke = Stroke(ORIGIN)
        stroke.reach(target)
        assert len(stroke.hexes) == ORIGIN.distance(target) + 1
        assert stroke.hexes[-1] == target
        assert all(first.distance(second) == 1 for first, second in pairwise(stroke.hexes))
