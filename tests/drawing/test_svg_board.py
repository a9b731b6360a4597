"""The SVG board fills only tiles, in their owners' colours, and draws a gate as a bar between its posts."""

import math
import re
from xml.etree import ElementTree

import pytest

from tests.helpers.boards import refusal
from tutor.drawing.shapes import centre
from tutor.drawing.svg_board import board_svg
from tutor.language.catalogue import ENGLISH, language_of
from tutor.notation.moves import parse_piece
from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.scenes.findings import verdict_scene
from tutor.scenes.scene import Mark, Scene


def drawing_of(rule):
    return ElementTree.fromstring(f"<g>{board_svg(verdict_scene(refusal(rule)), language_of(ENGLISH))}</g>")


def test_only_tiles_are_filled_and_each_owner_has_one_colour():
    fills = {"w": set(), "b": set()}
    for drawing in map(drawing_of, Rule):
        for layer in ("ground", "signs"):
            assert {shape.get("fill") for shape in drawing.find(f"g[@data-key='{layer}']").iter("polygon")} <= {"none"}
        for tile in drawing.find("g[@data-key='tiles']"):
            filled = [shape.get("fill") for shape in tile.iter("polygon") if shape.get("fill") != "none"]
            fills[tile.get("data-key")[0]].add(filled[-1])
    assert [len(colours) for colours in fills.values()] == [1, 1]


@pytest.mark.parametrize(("rule", "posts"), [("gate", ["wG1", "bG1"]), ("height-gate", ["wB2", "bB1"])])
def test_a_gate_is_a_bar_midway_between_its_posts(rule, posts):
    hexes = {str(piece): at for piece, at in refusal(rule).position.board.where.items()}
    (bar,) = drawing_of(rule).findall(".//rect[@class='bar']")
    middle = [float(number) for number in re.findall(r"-?[\d.]+", bar.get("transform"))[:2]]
    assert [round(math.dist(middle, centre(hexes[post]))) for post in posts] == [69, 69]


def test_a_step_that_loses_contact_meets_no_bar():
    assert drawing_of("lost-contact").findall(".//rect[@class='bar']") == []


@pytest.mark.parametrize(("perch", "threads"), [(Hex(0, -1), 0), (Hex(0, -2), 1)])
def test_a_lifted_piece_hangs_by_a_thread_only_when_it_is_too_far_from_its_hole_for_an_arrow(perch, threads):
    lifted = Mark(None, "↑", "", ghost=parse_piece("wA1"), is_lifted=True)
    scene = Scene(Board({Hex(1, 0): (parse_piece("wQ"),)}), {Hex(0, 0): lifted}, perches=(perch,))
    assert board_svg(scene, language_of(ENGLISH)).count('stroke-dasharray="3 6"') == threads
