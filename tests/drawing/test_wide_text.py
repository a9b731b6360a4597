"""A character that takes two cells, or none, keeps the picture in line."""

import pytest
from rich.cells import cell_len

from tests.helpers.boards import setup
from tutor.drawing.canvas import Canvas
from tutor.drawing.palette import DARK, Palette
from tutor.drawing.terminal import draw
from tutor.drawing.tile_names import insect_word
from tutor.drawing.viewport import FILLED_SIZES, Viewport
from tutor.drawing.wrapping import wrap
from tutor.language.catalogue import ENGLISH, language_of
from tutor.language.formatter import Language
from tutor.rules.pieces import Insect
from tutor.scenes.scene import Scene, Tint

WIDE = Language("zh", {"tile-names": "蚂蚁蚂蚁, 蚂蚁, M"}, {}, language_of(ENGLISH))


def texts(lines):
    return ["".join(segment.text for segment in line) for line in lines]


@pytest.mark.parametrize(
    ("writes", "row"),
    [
        ([(1, "蜂后")], " 蜂后 "),
        ([(-1, "蜂后")], " 后   "),
        ([(3, "蜂后")], "   蜂 "),
        ([(1, "蜂后"), (2, "x")], "  x后 "),
        ([(1, "蜂后"), (3, "x")], " 蜂x  "),
        ([(1, "蜂后"), (2, "蚁")], "  蚁  "),
        ([(0, "e\u0301a"), (1, "x")], "e\u0301x    "),
    ],
)
def test_the_canvas_never_holds_half_a_character(writes, row):
    canvas = Canvas(6, 1, None)
    for x, text in writes:
        canvas.write(x, 0, text)
    assert texts(canvas.lines()) == [row]


def test_a_tile_takes_the_longest_name_that_fits_its_cells():
    assert [insect_word(Insect.ANT, room, WIDE) for room in (8, 7, 4, 3)] == ["蚂蚁蚂蚁", "蚂蚁", "蚂蚁", "M"]


@pytest.mark.parametrize("size", FILLED_SIZES)
def test_every_row_is_as_wide_as_the_window(size):
    board = setup("wQ  bQ").game.position.board
    scene = Scene(board).labelled(board.stacks, "被牵制被牵制被牵制", Tint.ALARM)
    view = Viewport.tight(scene.extent(), size)
    rows = texts(draw(scene, view, Palette(DARK), WIDE))
    assert "被" in "".join(rows)
    assert set(map(cell_len, rows)) == {view.width}


def test_text_wraps_by_columns():
    assert wrap("蜂后 蚂蚁 ab", 7) == ["蜂后", "蚂蚁 ab"]
