"""The board in terminal cells."""

import pytest

from tests.helpers.boards import refusal, setup
from tutor.drawing.palette import DARK, LIGHT, Palette, brightness
from tutor.drawing.terminal import draw
from tutor.drawing.viewport import FILLED_SIZES, OUTLINE_SIZES, Viewport
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.pieces import Colour
from tutor.scenes.findings import verdict_scene
from tutor.scenes.positions import at_rest
from tutor.scenes.scene import Tint
from tutor.scenes.walk import walk_of

LOOKS = [*((size, Palette(DARK)) for size in FILLED_SIZES), *((size, None) for size in OUTLINE_SIZES)]


def text_of(scene, size, palette=None):
    lines = draw(scene, Viewport.tight(scene.extent(), size), palette, border=False)
    return ["".join(segment.text for segment in line).rstrip() for line in lines]


def test_the_smallest_outline():
    scene = at_rest(setup("  wA1|wQ  bB1", stacks="bB1 on bQ").game)
    assert text_of(scene, OUTLINE_SIZES[-1]) == [
        "   / \\",
        "  |wA1|",
        " / \\ /2\\",
        "|wQ |bB1|",
        " \\ / \\ /",
    ]


@pytest.mark.parametrize(("size", "palette"), LOOKS)
@pytest.mark.parametrize("rule", Rule)
def test_every_verdict_shows_its_pieces_and_signs_at_every_size(rule, size, palette):
    scene = verdict_scene(refusal(rule))
    picture = "\n".join(text_of(scene, size, palette))
    assert scene.legend()
    assert all(str(stack[-1]) in picture for stack in scene.board.stacks.values())
    assert all(mark.sign in picture for mark in scene.marks.values())
    assert all(mark.sign or mark.text for mark in scene.marks.values())


@pytest.mark.parametrize("size", FILLED_SIZES)
def test_a_cell_belongs_to_the_hex_that_is_drawn_there(size):
    board, palette = setup("  wA1 bA1|wQ  bS1 wS1|  bQ  wG1").game.position.board, Palette(DARK)
    view = Viewport.tight(board.stacks, size)
    for y, line in enumerate(draw(at_rest(setup("  wA1 bA1|wQ  bS1 wS1|  bQ  wG1").game), view, palette, border=False)):
        for x, (char, style) in enumerate((char, part.style) for part in line for char in part.text):
            at = view.hex_at(x, y)
            if char in " ▁▂▃▅▆▇█":
                seen = (style.color if char in "▅▆▇█" else style.bgcolor).triplet
                assert seen == (palette.fill(at, board.top(at).colour, None) if at in board.stacks else DARK)


@pytest.mark.parametrize("palette", [Palette(table, coarse) for table in (DARK, LIGHT) for coarse in (False, True)])
@pytest.mark.parametrize("tint", [None, *Tint])
def test_neighbours_differ_and_owners_stay_plain(palette, tint):
    white, black = ({palette.fill(Hex(q, 0), owner, tint) for q in range(3)} for owner in Colour)
    assert len(white) == len(black) == 3
    assert min(map(brightness, white)) > max(map(brightness, black)) + 20


def test_the_lift_leaves_a_hole_and_the_trace_spreads_ring_by_ring():
    explanation = refusal("one-hive")
    beats = {beat.step: beat for beat in walk_of(explanation).beats}
    assert explanation.lift.source not in beats["lift"].scenes[-1].board.stacks
    reached = [sum(mark.tint is Tint.GROUP_1 for mark in scene.marks.values()) for scene in beats["trace"].scenes]
    assert reached == [1, 3, 3]
