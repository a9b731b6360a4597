"""What only a terminal can show: that keys and clicks arrive, and that views are drawn."""

import ast
import asyncio
import re

import pytest
from textual import events
from textual.widgets import Static

from tests.helpers.boards import LINE, REFUSALS, ROOT, setup
from tests.helpers.course import BRIDGE
from tests.helpers.driving import SIZES, ByKeys, ByMouse, ByTyping, running, seen, settled, words
from tests.helpers.processes import mock_engine
from tests.helpers.samples import NASTY, PGN, SOUND, read
from tutor.activities.core import places
from tutor.app.widgets.notes import Notes
from tutor.coach.match import Match, Opponent
from tutor.course.files.library import load_course
from tutor.language.catalogue import english, language_of
from tutor.notation.moves import Proposal, parse_piece
from tutor.rules.hexes import Hex

PIN = setup(REFUSALS["one-hive"][0])
ANT_TO_X = Proposal(parse_piece("wA1"), PIN.labels["X"])


@pytest.mark.parametrize(("way", "size"), [(ByMouse, SIZES[1]), (ByKeys, SIZES[0]), (ByTyping, SIZES[0])])
async def test_a_lesson_from_the_home_screen_to_its_end(way, size):
    async with running(size=size) as pilot:
        learner = way(pilot)
        await learner.item("One Hive")
        await learner.item(english(BRIDGE.title))
        for page in learner.activity.pages:
            assert english(page.say) in words(learner.pane.notes)
            await learner.solve_page()
            assert english(page.then) in words(learner.pane.notes)
            await learner.item(learner.text(learner.pane.menu.choices[0].label))
        assert "Lesson finished" in words(learner.pane.trophy)
        await pilot.press("enter")
        assert learner.activity.lesson != BRIDGE


async def test_a_drag_gets_an_answer_that_plays_on_a_board_that_stays_still(monkeypatch):
    monkeypatch.setattr("tutor.activities.board.walk_player.FRAME_SECONDS", 0.01)
    async with running(places.board(PIN), is_animated=True) as pilot:
        pane = pilot.app.face.pane
        await pilot.mouse_down(pane.board, pane.board.view.centre(PIN.game.position.board.where[ANT_TO_X.piece]))
        await pilot.mouse_up(pane.board, pane.board.view.centre(ANT_TO_X.target))
        view = pane.board.view
        for _ in range(500):
            if "Group 2" in words(pane.board):
                break
            await pilot.pause(0.01)
        assert ("Group 2" in words(pane.board), pane.board.view) == (True, view)


async def test_a_bad_typed_move_stays_in_the_line_as_text():
    async with running(places.board(PIN)) as pilot:
        await ByTyping(pilot).type("[b]ant\\")
        await pilot.pause()
        assert (pilot.app.face.pane.entry.value, "'[b]ant\\'" in seen(pilot)) == ("[b]ant\\", True)


async def test_a_burst_of_keys_stays_in_order():
    async with running(places.board(read(",w"))) as pilot:
        for key in [*"/wS1", "enter", *"/bQ", "backspace", *"G1 wS1-", "enter"]:
            pilot.app.post_message(events.Key(key if key != " " else "space", key if len(key) == 1 else None))
        await pilot.pause(0.2)
        await settled(pilot)
        assert sorted(map(str, pilot.app.face.pane.board.scene.board.where)) == ["bG1", "wS1"]


async def test_the_board_follows_a_resize():
    async with running(places.board(read(LINE))) as pilot:
        small = pilot.app.face.pane.board.view.size
        await pilot.resize_terminal(140, 45)
        await pilot.pause()
        assert pilot.app.face.pane.board.view.size.width > small.width


async def test_without_colour_the_board_is_outlined(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with running(places.board(PIN)) as pilot:
        assert "|" in words(pilot.app.face.pane.board)
        assert "|Spider |" in words(pilot.app.face.pane.board)


@pytest.mark.parametrize("code", ["pl", "fr"])
async def test_the_help_keeps_its_two_columns_beside_a_scrollbar(code):
    """Each of these languages has a key whose name fills the first column, and a line that fills the second."""
    async with running(places.Help("review"), language=language_of(code)) as pilot:
        notes = pilot.app.screen.pane.query_one(Notes)
        assert notes.max_scroll_y
        lines = notes.query_one(Static).content.plain.splitlines()
        assert [line for line in lines if len(line.rstrip()) > notes.scrollable_content_region.width] == []
        assert [line for line in lines if re.match(r"(strzałki, Enter|flèches, Entrée) \S", line)] == []


async def test_help_and_the_palette():
    async with running(places.board(PIN)) as pilot:
        await pilot.press("question_mark")
        assert "Propose a move" in seen(pilot)
        await pilot.press("question_mark", "ctrl+p", *"every pinned", "enter")
        assert pilot.app.session.activity.table.shows_pins
        await pilot.press("ctrl+p", *"light theme", "enter")
        assert not pilot.app.current_theme.dark


async def test_the_editors_board_stays_still_while_pieces_are_placed():
    async with running(places.Editor()) as pilot:
        view = pilot.app.face.pane.board.view
        for name, q, r in (("wQ", 0, 0), ("wS1", 1, 0), ("bQ", 2, 0), ("bA1", 1, 1), ("wA1", 0, -1), ("wG1", 0, -2)):
            await ByMouse(pilot).propose(Proposal(parse_piece(name), Hex(q, r)))
        board = pilot.app.face.pane.board
        assert (len(board.scene.board.where), board.view) == (6, view)


async def test_a_paste_opens_with_its_last_ply_in_sight_and_its_names_as_text():
    moves = "".join(f"{5 + n}. {move}\n" for n, move in enumerate([r"wQ \wS1", "bQ bG1/", "wQ -wS1", "bQ bG1-"] * 9))
    async with running(places.Menu.OPEN, (140, 45)) as pilot:
        pilot.app.post_message(events.Paste(PGN.replace("first", NASTY + " ") + moves))
        await pilot.pause()
        await settled(pilot)
        assert "[b]x[/b] <script>&amp; \\x1b[31m" in seen(pilot)
        assert "> 20 Black Queen" in words(pilot.app.face.pane.listing)
        await pilot.press("tab", "up", "up")  # The keys begin on the question of which side was theirs.
        assert pilot.app.session.activity.ply == 38


async def test_tab_does_not_take_the_keys_to_a_board_that_is_not_there_yet():
    async with running(places.Menu.SPRINT) as pilot:
        await pilot.press("tab", "enter")
        await settled(pilot)
        assert pilot.app.session.activity.drill


async def test_a_teachers_text_stays_text(tmp_path):
    text = SOUND.replace("Club night", "'[b]Club[/] \\'").replace("Try it.", "'[red]wA1 bQ\\ [/x]'")
    (tmp_path / "a.yaml").write_text(text)
    async with running(course=load_course([tmp_path])) as pilot:
        assert "[b]Club[/] \\" in seen(pilot)
        await pilot.press("enter")
        assert "[red]wA1 bQ\\ [/x]" in seen(pilot)


async def test_a_picture_is_saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with running(places.board(PIN)) as pilot:
        await pilot.press("m")
        await ByKeys(pilot).item("Save a picture")
        await pilot.press(*"mine", "enter")
    assert (tmp_path / "mine.svg").read_text().startswith("<svg")


async def test_a_hung_engine_does_not_freeze_the_screen():
    match = Match(setup("", moves="wS1").game, opponent=Opponent.ENGINE)
    async with running(places.Sparring(match), engine=mock_engine("time.sleep(99)")) as pilot:
        await pilot.press("p")
        assert (pilot.app.session.activity.table.shows_pins, "They are thinking" in seen(pilot)) == (True, True)
        await pilot.press("escape")
        await settled(pilot)
        assert "Paused" in seen(pilot)


def test_nothing_private_is_imported_from_textual():
    for file in (ROOT / "tutor" / "app").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("textual"):
                assert not any(f".{name}".count("._") for name in (node.module, *(one.name for one in node.names)))


async def test_the_home_screen_is_up_to_date_on_return():
    async with running() as pilot:
        assert "Start here" in seen(pilot)
        for key in ("enter", "escape"):
            await pilot.press(key)
            await pilot.pause()
        assert "Continue" in seen(pilot)


async def test_the_board_comes_back_to_its_size_after_a_refusal():
    async with running(places.board(setup("wS1 wQ  bS1 bQ"))) as pilot:
        board, learner = pilot.app.face.pane.board, ByTyping(pilot)
        view = board.view
        await learner.type("wS1 9 east of bQ")
        assert board.view != view
        await pilot.press("enter")
        assert board.view == view


async def test_the_profile_picker_ends_the_app_with_a_name():
    async with running(profile="default", profiles=lambda: ["club"]) as pilot:
        await pilot.press("p", "up", "enter")
    assert pilot.app.return_value == "club"
    async with running(profile="default", profiles=list) as pilot:
        await pilot.press("p", "tab", *"a/b", "enter")
        assert "cannot be a profile name" in seen(pilot)
        await pilot.press("backspace", "backspace", "enter")
    assert pilot.app.return_value == "a"


async def test_a_preview_follows_its_file(tmp_path):
    (tmp_path / "own.yaml").write_text(SOUND)
    async with running(places.Preview(tmp_path / "own.yaml")) as pilot:
        await pilot.pause(0.5)
        (tmp_path / "own.yaml").write_text(SOUND.replace("Try it.", "Reworded."))
        async with asyncio.timeout(30):
            while "Reworded." not in seen(pilot):
                await pilot.pause(0.1)


async def test_a_long_option_is_not_taken_for_two(tmp_path):
    long = "It holds the two halves of the hive together, as nothing else does"
    quiz = f"quiz: [{{option: '{long}', reply: Yes., right: true}}, {{option: Luck, reply: No.}}]"
    (tmp_path / "own.yaml").write_text(SOUND.replace("goal: free wS1", quiz))
    async with running(places.Lesson("club", 1), course=load_course([tmp_path]), size=SIZES[0]) as pilot:
        menu = pilot.app.face.pane.menu
        rows = [menu.render_line(y).text.replace(">", " ") for y in range(menu.virtual_size.height)]
        assert [len(row) - len(row.lstrip()) for row in rows] == [2, *[4] * (len(rows) - 2), 2] != [2, 2]
