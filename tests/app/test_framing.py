"""Which tiles a hive gets, where the text goes, and that the view holds still."""

import pytest

from scripts import board_fit
from tests.helpers.boards import SHARED, shared_lines
from tutor.activities.core import places
from tutor.app.framing import Framing, Room, Subject
from tutor.drawing.viewport import FILLED_SIZES
from tutor.rules.hexes import Hex

ROOMS = [Room(54, 21), Room(80, 13, 8), Room(80, 17, 4, is_last_resort=True)]


def block(across, down, start=0):
    """Return hexes whose middles span so many tiles across and so many rows down."""
    return frozenset(Hex(start + q - r // 2, r) for r in range(down) for q in range(across + 1 - r % 2))


def placements(*subjects):
    framing = Framing()
    return [framing.follow(subject, FILLED_SIZES, ROOMS, screen=None) for subject in subjects]


def moves(*frames):
    return placements(*(Subject(frame, position=ply) for ply, frame in enumerate(frames)))


@pytest.mark.parametrize(
    ("across", "down", "tile", "text_rows"),
    [
        (4, 4, (12, 5), 0),
        (6, 7, (8, 3), 0),
        (9, 5, (8, 3), 8),
        (6, 11, (8, 2), 0),
        (9, 9, (8, 2), 4),
        (8, 10, (6, 2), 0),
    ],
)
def test_a_hive_gets_the_largest_tile_that_fits_beside_the_text_or_above_it(across, down, tile, text_rows):
    [(room, view)] = moves(block(across, down))
    assert (view.size.width, view.size.height) == tile
    assert room.text_rows == text_rows


def test_the_view_stays_while_the_hive_fits_and_does_not_go_back_when_it_shrinks():
    small, same, wide, small_again = moves(block(4, 3), block(4, 4), block(9, 5), block(3, 3))
    assert same == small
    assert wide.room.text_rows > 0
    assert small_again == wide


def test_letters_go_back_to_names_only_with_room_to_spare():
    widths = [view.size.width for _, view in moves(block(8, 10), block(6, 10), block(4, 6))]
    assert widths == [6, 6, 8]


def test_a_refusal_borrows_room_without_moving_the_text():
    resting = Subject(block(6, 5))
    before, during, after = placements(resting, Subject(block(8, 5)), resting)
    assert during.view != before.view
    assert during.room == before.room
    assert after == before


def test_no_tile_moves_when_the_hands_give_up_a_row():
    framing = Framing()
    before = framing.follow(Subject(block(4, 4)), FILLED_SIZES, [Room(54, 20)], screen=None)
    after = framing.follow(Subject(block(4, 4)), FILLED_SIZES, [Room(54, 21)], screen=None)
    assert after.view == before.view._replace(height=21)


async def test_real_positions_show_whole_names_and_a_real_game_holds_still(request):
    if not request.config.getoption("--thorough"):
        pytest.skip("It takes --thorough.")
    games = [case["game"] for case in shared_lines("cases/positions.jsonl")]
    async with board_fit.running_app() as app:
        assert await board_fit.share_with_names(app, games, places.FreePlay) >= 0.7
        counts = await board_fit.view_changes(app, (SHARED / "reports" / "steady-view.uhp").read_text().strip())
    assert counts["changes of view"] <= 4
    assert counts["undone at the next ply"] == 0
