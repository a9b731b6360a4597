"""What must be in sight in a terminal of 80 by 24, and how a menu with shapes is worked."""

from dataclasses import replace

import pytest
from textual.content import Content

from tests.helpers.boards import setup
from tests.helpers.driving import ByMouse, running, seen, settled, words
from tests.helpers.samples import PGN, read
from tutor.activities.core import places
from tutor.activities.core.effects import Notify
from tutor.activities.core.view import Choice, Role, Text
from tutor.app.caption import _packed
from tutor.app.widgets.menu import Menu
from tutor.app.widgets.menu_rows import Patch, rows_of
from tutor.course.files.chapters import BUILT_IN_CHAPTERS
from tutor.language.catalogue import ENGLISH, language_of
from tutor.language.formatter import Language
from tutor.notation.moves import Proposal
from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.scenes.scene import Scene


async def test_home_fits_and_is_worked_in_two_dimensions():
    async with running() as pilot:
        menu = pilot.app.face.pane.menu
        assert menu.max_scroll_y == 0
        assert any("Why not?" in line and "Practise" in line and "Play" in line for line in seen(pilot).split("\n"))
        assert all(word in seen(pilot) for title in BUILT_IN_CHAPTERS.values() for word in title.split())
        learner = ByMouse(pilot)
        visited = []
        for key in ("down", "right", "down", "down", "up", "left", "up", "up"):
            menu.move(key)
            visited.append(learner.text(menu.choices[menu.highlighted].label))
        assert visited[:6] == [
            "Why not?",
            "Practise",
            "Stacks",
            "Ladybug",
            "Stacks",
            "Gates and contact",
        ]
        assert menu.choices[menu.highlighted].id == "continue"
        await learner.item("Stacks")
        assert "Stacks" in words(learner.pane.heading)


async def test_the_thumb_the_hands_the_verdict_and_the_letters_of_a_long_game():
    shuffle = [r"wQ \wS1", "bQ bG1/", "wQ -wS1", "bQ bG1-"] * 9
    moves = "".join(f"{5 + index}. {move}\n" for index, move in enumerate(shuffle))
    async with running(places.Review(read(PGN + moves))) as pilot:
        pane = pilot.app.face.pane
        assert pane.listing.vertical_scrollbar.position == pane.listing.max_scroll_y > 0
        assert {piece.colour for piece in pane.hands.spots} == set(Colour)
        assert words(pane.hands).count("Beetle×2") == 2
        assert "Estimate: ▲White ▼Black" in seen(pilot)
        await pilot.click(pane.chart, (0, 1))
        await settled(pilot)
        assert pane.view.selected <= 1  # The first column stands for the start and the first ply.
        assert words(pane.chart).endswith("^")

        text = (Text("Preamble. " * 60), Text("Refused", Role.WRONG), Text("Reason."), Text("Clue. " * 60, Role.HINT))
        row = Board({Hex(q, 0): (Piece(Colour.WHITE, Insect.ANT, q + 1),) for q in range(11)})
        picture = pane.view.picture._replace(scene=Scene(row), frame=frozenset([*row.stacks, *row.border()]))
        view = replace(pane.view, text=text, picture=picture._replace(setting=-2))
        pane.show(view, "owner", pilot.app.session.context.language)
        await pilot.pause()
        assert words(pane.notes).startswith("× Refused")
        assert "Clue." in words(pane.notes)
        assert "A Ant" in seen(pilot)


async def test_the_caption_of_a_tall_hive_never_pushes_the_status_out_of_the_bar():
    stacks = {Hex(-(row // 2), row): (Piece(Colour.WHITE, Insect.ANT, row + 1),) for row in range(10)}
    stacks[Hex(0, 0)] += tuple(Piece(colour, Insect.BEETLE, 1) for colour in Colour)
    gauges = "Their Queen ●●○○○○   Your Queen ●●●●○○"
    async with running(places.Review(read(PGN))) as pilot:
        pane = pilot.app.face.pane
        picture = pane.view.picture._replace(scene=Scene(Board(stacks)), frame=frozenset(stacks), setting=-2)
        view = replace(pane.view, heading="You play", picture=picture, hands=pane.view.hands[:1])
        for status, caption_row in (("", 0), (gauges, 21)):
            pane.show(replace(view, status=status), "owner", pilot.app.session.context.language)
            await pilot.pause()
            await pilot.hover(pane.board, pane.board.view.centre(Hex(0, 0)))
            lines = seen(pilot).split("\n")
            assert "You play" in lines[0]
            assert status in lines[0]
            assert " on " in lines[caption_row]


def test_a_note_stands_apart_from_a_long_label_where_there_is_room():
    label = "Study next: crowding your own Queen"
    choices = [Choice("study", label, note="once")]
    lines = [rows_of(choices, language_of(ENGLISH), width)[0][0].line.plain for width in (80, 42)]
    assert lines == [f"{label}   once", f"{label} once"]


async def test_a_home_screen_that_is_too_tall_scrolls_to_its_last_link():
    async with running(size=(80, 21)) as pilot:
        await pilot.press("end")
        await settled(pilot)
        assert "Your progress" in seen(pilot)


def test_two_entries_of_a_caption_share_a_line_only_if_the_gap_fits_too():
    entries = [Content("A Ant"), Content("Q Queen")]
    assert _packed(entries, 14).plain == "A Ant  Q Queen"
    assert _packed(entries, 13).plain == "A Ant\nQ Queen"


def test_a_plain_row_reaches_the_menus_edge_and_a_shape_only_its_own():
    menu = Menu(print)
    menu.rows_at(40)
    assert menu._right_of(Patch(0, 3, Content("Play"))) == 40
    assert menu._right_of(Patch(0, 3, Content("Play"), lit_line=Content("Play"))) == 7


async def test_the_view_makes_room_for_a_label_that_is_wider_than_its_hex():
    row = setup("wQ  wS1 wA1 bS1 bA1 bQ")
    pinned = Proposal(Piece(Colour.WHITE, Insect.ANT, 1))
    long_label = Language("de", {"label-group": "Einzelteil"}, {}, language_of(ENGLISH))
    async with running(places.board(row, pinned), language=long_label) as pilot:
        assert "Einzelteil" in seen(pilot)


@pytest.mark.parametrize(("width", "first", "second"), [(80, 26, 4), (50, 18, 12)])
async def test_a_chinese_notice_fills_its_lines(width, first, second):
    async with running(size=(width, 24)) as pilot:
        pilot.app.perform([Notify("wA1 " + "蚁" * 30)])
        await settled(pilot)
        await pilot.pause()
        assert [line.count("蚁") for line in seen(pilot).split("\n") if "蚁" in line] == [first, second]


async def test_room_for_one_label_does_not_push_out_the_label_opposite():
    game = read("Base;wS1;bG1 wS1-;wQ -wS1;bQ bG1-")
    pinned = Proposal(Piece(Colour.WHITE, Insect.SPIDER, 1))
    async with running(places.board(game, pinned), language=language_of("de")) as pilot:
        assert words(pilot.app.face.pane.board).count("Gruppe") == 2
