"""The terminal's view of a hive that is being built."""

import pytest

from tests.helpers.boards import TWELVE_PIECES
from tests.helpers.driving import running, settled
from tutor.activities.core import places
from tutor.activities.core.events import ChoseHex, ChosePiece
from tutor.rules.hexes import ORIGIN, Direction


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
