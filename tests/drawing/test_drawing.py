"""The board in terminal cells."""

import re
from dataclasses import replace

import pytest

from tests.helpers.boards import refusal, setup, shared_lines
from tests.helpers.samples import read
from tutor.drawing.palette import DARK, Palette
from tutor.drawing.terminal import draw
from tutor.drawing.viewport import FILLED_SIZES, OUTLINE_SIZES, TileSize, Viewport
from tutor.drawing.words import sign_of
from tutor.language.catalogue import ENGLISH, language_of
from tutor.rules.hexes import Direction, Hex
from tutor.rules.ids import Rule
from tutor.scenes.findings import verdict_scene
from tutor.scenes.positions import at_rest
from tutor.scenes.scene import Label, Scene, Stop, Tint
from tutor.scenes.walk import walk_of

BOARD_AT_80_BY_24 = 54, 21
IN_COLOUR = {"#": "", "^": "via"}  # An obstacle has only a rim or a bar, and a carrier has a word.
LOOKS = [*((size, Palette(DARK)) for size in FILLED_SIZES), *((size, None) for size in OUTLINE_SIZES)]


def text_of(scene, size, palette=None):
    lines = draw(scene, Viewport.tight(scene.extent(), size), palette, language_of(ENGLISH))
    return ["".join(segment.text for segment in line).rstrip() for line in lines]


def test_the_largest_outline_has_names_and_owners():
    scene = Scene(setup("wQ  bS1").game.position.board)
    assert text_of(scene, OUTLINE_SIZES[0])[2:4] == ["| QUEEN |Spider |", "| white | black |"]


def test_the_smallest_outline():
    scene = at_rest(setup("  wA1|wQ  bB1", stacks="bB1 on bQ").game)
    assert text_of(scene, OUTLINE_SIZES[-1]) == [
        "   / \\",
        "  |wA1|",
        " / \\ q2\\",
        "|wQ |bB1|",
        " \\ / \\ /",
    ]


@pytest.mark.parametrize("size", OUTLINE_SIZES)
def test_an_outlined_gate_is_a_bar_between_its_two_hexes(size):
    board = setup("  wA1 bA1|wQ  bS1 wS1|  bQ  wG1").game.position.board
    source = board.where["b", "S", 1]
    for side in Direction:
        scene = Scene(board, stop=Stop(source, source.step(side)))
        bar = [(x, y) for y, row in enumerate(text_of(scene, size)) for x, char in enumerate(row) if char == "#"]
        ends = [Viewport.tight(scene.extent(), size).centre(at) for at in scene.stop]
        for axis in (0, 1):
            middle = sum(cell[axis] for cell in bar) / len(bar)
            assert middle == pytest.approx((ends[0][axis] + ends[1][axis]) / 2, abs=1), side


@pytest.mark.parametrize(("size", "palette"), LOOKS)
def test_no_label_or_sign_hides_a_piece_at_any_size(size, palette):
    for rule in Rule:
        scene = replace(verdict_scene(refusal(rule)), shows_codes=True)
        picture = "\n".join(text_of(scene, size, palette))
        assert all(str(stack[-1]) in picture for stack in scene.board.stacks.values()), rule
        signs = [mark.sign for mark in scene.marks.values()]
        if palette:
            signs = [
                IN_COLOUR.get(mark.sign, sign_of(at, mark, language_of(ENGLISH))) for at, mark in scene.marks.items()
            ]
        assert all(sign in picture for sign in signs), rule
        assert not any(label.hex in scene.board.stacks or label.hex in scene.marks for label in scene.labels), rule


def test_most_real_positions_show_names_without_panning_at_80_by_24():
    cases, named = shared_lines("cases/positions.jsonl"), 0
    for case in cases:
        board = read(case["game"]).game.position.board
        hexes = {*board.stacks, *board.border()}
        view = Viewport.fitted(hexes, FILLED_SIZES, *BOARD_AT_80_BY_24)
        named += view.size.width >= 6 and all(map(view.shows, hexes))
    assert named >= 0.7 * len(cases)


@pytest.mark.parametrize(("width", "chosen"), [(70, 0), (69, 1), (56, 1), (55, 2), (52, 2), (51, 3)])
def test_only_the_lowest_tiles_give_up_their_rims_to_fit_a_narrow_window(width, chosen):
    sizes = [TileSize(10, 1, 3), TileSize(8, 1, 2), TileSize(8, 1, 1), TileSize(6, 1, 1)]
    row = [Hex(q, 0) for q in range(7)]  # It is 70 cells wide, then 56, and 52 with two cut from each end.
    assert Viewport.fitted(row, sizes, width, 20).size == sizes[chosen]


@pytest.mark.parametrize(("height", "chosen"), [(13, 0), (12, 1), (3, 1)])
def test_a_hive_that_is_too_tall_gets_the_widest_of_the_lowest_tiles(height, chosen):
    sizes = [TileSize(8, 1, 2), TileSize(8, 1, 1), TileSize(6, 1, 1)]
    column = [Hex(0, r) for r in range(5)]  # At the first size, five names and the slopes between them take 13 rows.
    assert Viewport.fitted(column, sizes, 80, height).size == sizes[chosen]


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


@pytest.mark.parametrize("side", [Direction.WEST, Direction.EAST])
def test_a_labels_word_at_the_windows_edge_is_marked_as_cut_until_the_window_makes_room(side):
    board = setup("wQ  bQ").game.position.board
    (beside,) = {hex_.step(side) for hex_ in board.stacks} - board.stacks.keys()
    scene = Scene(board, labels=(Label(beside, "surrounded", Tint.ALARM),))
    view = Viewport.tight([*board.stacks, *board.border()], OUTLINE_SIZES[0]).showing_word(beside, 0)

    def picture(view):
        return "".join(segment.text for line in draw(scene, view, None, language_of(ENGLISH)) for segment in line)

    assert re.search("surro[a-z]*…", picture(view))
    assert "surrounded" in picture(view.showing_word(beside, len("surrounded")))
