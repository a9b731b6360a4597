"""The board in terminal cells."""

from dataclasses import replace

import pytest

from tests.helpers.boards import refusal, setup, shared_lines
from tests.helpers.samples import read
from tutor.drawing.palette import DARK, LIGHT, Palette, brightness
from tutor.drawing.terminal import draw
from tutor.drawing.viewport import FILLED_SIZES, OUTLINE_SIZES, Viewport
from tutor.language.catalogue import ENGLISH, language_of
from tutor.rules.hexes import Direction, Hex
from tutor.rules.ids import Rule
from tutor.rules.pieces import Colour
from tutor.scenes.findings import verdict_scene
from tutor.scenes.positions import at_rest
from tutor.scenes.scene import Label, Scene, Tint
from tutor.scenes.walk import walk_of

BOARD_AT_80_BY_24 = 54, 21
LOOKS = [*((size, Palette(DARK)) for size in FILLED_SIZES), *((size, None) for size in OUTLINE_SIZES)]


def text_of(scene, size, palette=None):
    lines = draw(scene, Viewport.tight(scene.extent(), size), palette, language_of(ENGLISH))
    return ["".join(segment.text for segment in line).rstrip() for line in lines]


def test_the_smallest_outline():
    scene = at_rest(setup("  wA1|wQ  bB1", stacks="bB1 on bQ").game)
    assert text_of(scene, OUTLINE_SIZES[-1]) == [
        "   / \\",
        "  |wA1|",
        " / \\ q2\\",
        "|wQ |bB1|",
        " \\ / \\ /",
    ]


@pytest.mark.parametrize(("size", "palette"), LOOKS)
def test_no_label_or_sign_hides_a_piece_at_any_size(size, palette):
    for rule in Rule:
        scene = replace(verdict_scene(refusal(rule)), shows_codes=True)
        picture = "\n".join(text_of(scene, size, palette))
        assert all(str(stack[-1]) in picture for stack in scene.board.stacks.values()), rule
        assert all(mark.sign in picture for mark in scene.marks.values()), rule
        assert not any(label.hex in scene.board.stacks or label.hex in scene.marks for label in scene.labels), rule


def test_a_buried_queen_and_a_stacks_height_show():
    scene = at_rest(setup("wQ  wB1", stacks="wB1 on bB1 on bQ").game)
    top, names = text_of(scene, FILLED_SIZES[3], Palette(DARK))[:2]
    assert ("Q3" in top, names.split()) == (True, ["QUEEN", "Beetle"])


def test_most_real_positions_show_names_without_panning_at_80_by_24():
    cases, named = shared_lines("cases/positions.jsonl"), 0
    for case in cases:
        board = read(case["game"]).game.position.board
        hexes = {*board.stacks, *board.border()}
        view = Viewport.fitted(hexes, FILLED_SIZES, *BOARD_AT_80_BY_24)
        named += view.size.width >= 6 and all(map(view.shows, hexes))
    assert named >= 0.7 * len(cases)


@pytest.mark.parametrize("size", FILLED_SIZES)
def test_a_cell_belongs_to_the_hex_that_is_drawn_there(size):
    board, palette = setup("  wA1 bA1|wQ  bS1 wS1|  bQ  wG1").game.position.board, Palette(DARK)
    view = Viewport.tight(board.stacks, size)
    for y, line in enumerate(
        draw(at_rest(setup("  wA1 bA1|wQ  bS1 wS1|  bQ  wG1").game), view, palette, language_of(ENGLISH))
    ):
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


def test_a_label_with_no_room_beside_its_piece_is_left_out():
    board = setup("  wA1 bA1|wS1 wQ  bS1|  wG1 bQ").game.position.board
    hemmed, outside = board.where["w", "Q", 1], board.where["b", "S", 1]
    assert Scene(board).labelled([hemmed], "frozen", Tint.ALARM).labels == ()
    assert [label.hex.distance(outside) for label in Scene(board).labelled([outside], "frozen", Tint.ALARM).labels] == [
        1
    ]


def test_a_label_that_is_out_of_the_window_leaves_the_tiles_alone():
    board = setup("wQ  bQ").game.position.board
    west = min(board.stacks).step(Direction.WEST)
    scene = Scene(board, labels=(Label(west, "alone", Tint.ALARM),))
    view = Viewport.tight(board.stacks, OUTLINE_SIZES[2]).panned(1, 0)
    middle = draw(scene, view, None, language_of(ENGLISH))[1]
    assert "".join(segment.text for segment in middle).rstrip() == " wQ  | bQ  |"
