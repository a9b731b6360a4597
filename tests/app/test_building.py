"""The terminal's view of a hive that is being built."""

import pytest

from tests.helpers.boards import TWELVE_PIECES
from tests.helpers.driving import running, settled
from tutor.activities.core import places
from tutor.activities.core.events import ChoseHex, ChosePiece
from tutor.rules.hexes import ORIGIN, Direction, Hex
from tutor.rules.position import Position


@pytest.mark.parametrize("way", [Direction.EAST, Direction.SOUTH_EAST, Direction.NORTH_EAST])
async def test_a_row_of_twelve_has_room_round_its_newest_tile(request, way):
    if way is not Direction.SOUTH_EAST and not request.config.getoption("--thorough"):
        pytest.skip("the other rows are for --thorough")
    async with running(places.Editor(), (80, 24)) as pilot:
        board = pilot.app.face.pane.board
        for count, piece in enumerate(TWELVE_PIECES):
            at = ORIGIN.step(way, count)
            pilot.app.send(ChosePiece(piece))
            pilot.app.send(ChoseHex(at))
            await settled(pilot)
            is_too_tall = way is not Direction.EAST and count >= 7
            assert all(map(board.view.shows, at.neighbours() if is_too_tall else board.scene.board.border()))
        assert len(board.scene.board.stacks) == 12


async def test_a_digit_and_enter_name_the_marked_blank():
    async with running(places.Editor(Position(), shape=((ORIGIN, 1), (Hex(1, 0), 1)))) as pilot:
        await pilot.press("1", "enter", "2", "2", "enter")
        await settled(pilot)
        assert list(map(str, pilot.app.face.pane.board.scene.board.where)) == ["wQ", "bS1"]
