"""Journeys through the real app."""

import pytest

from tests.helpers.boards import LINE, REFUSALS, setup
from tests.helpers.driving import SIZES, ByKeys, ByMouse, ByTyping, running, seen, words
from tutor.notation.moves import Proposal, parse_move, parse_piece
from tutor.notation.uhp import parse_game_string

PIN = setup(REFUSALS["one-hive"][0])
ANT_TO_X = Proposal(parse_piece("wA1"), PIN.labels["X"])


def at(record, move=None):
    return {"start": lambda go: go.board(record, move)}


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("way", [ByMouse, ByKeys, ByTyping])
async def test_a_lesson_from_the_home_screen_to_its_end(way, size):
    async with running(size) as pilot:
        learner = way(pilot)
        await learner.item("One Hive")
        await learner.item("The pinned Ant")
        lesson = learner.screen
        for page in lesson.pages:
            assert page.say in words(lesson.notes)
            await learner.solve_page()
            assert page.then in words(lesson.notes)
            await learner.item("Next")
        assert learner.screen.lesson.id != lesson.lesson.id


async def test_the_walk_steps_both_ways_on_a_board_that_stays_still():
    async with running(**at(PIN, ANT_TO_X)) as pilot:
        screen = pilot.app.screen
        view, pictures = screen.board.view, []
        for _ in range(6):
            pictures.append(words(screen.board))
            await pilot.press("right")
            assert screen.board.view == view
        assert "lifted" in pictures[3]
        assert "cut off" in pictures[4]
        assert "group A" in pictures[5]
        assert "group B" in pictures[5]
        assert "Illegal: One Hive" in seen(pilot)
        await pilot.press("left", "left", "left")
        assert words(screen.board) == pictures[3]
        await pilot.press("enter", "f")
        assert "The pin aside" in words(screen.walk)


async def test_the_walk_plays_to_its_verdict(monkeypatch):
    monkeypatch.setattr(
        "tutor.app.widgets.walk.WalkPanel._wait", lambda self, seconds: seconds and self.call_later(self.advance)
    )
    async with running(animated=True, **at(PIN, ANT_TO_X)) as pilot:
        for _ in range(20):
            await pilot.pause()
        assert "Illegal: One Hive" in seen(pilot)
        assert not pilot.app.screen.walk.playing


async def test_free_play_with_undo_and_redo():
    async with running() as pilot:
        learner = ByMouse(pilot)
        await learner.item("Free play")
        await learner.item("The base game")
        for move in LINE.split(";")[3:]:
            await learner.propose(parse_move(learner.screen.game.position, move))
        assert learner.screen.game.ply == 4
        assert "Black's Grasshopper 1 is now pinned" in words(learner.screen.notes)
        await pilot.press("u", "u")
        assert "bQ" not in words(learner.screen.board)
        await pilot.press("r", "r", "r")
        assert "Black's Queen was placed. White to move" in seen(pilot)


async def test_an_occupied_hex_proposes_a_climb_and_the_stack_can_be_opened():
    record = setup("wB1 wQ  bS1 bQ")
    async with running(**at(record)) as pilot:
        learner = ByMouse(pilot)
        await learner.propose(parse_move(record.game.position, "wB1 wQ"))
        assert "White's Beetle 1 on White's Queen" in seen(pilot)
        await pilot.press("s")
        await learner.item("White's Queen")
        assert learner.screen.held == parse_piece("wQ")


async def test_dragging_proposes():
    async with running(**at(PIN)) as pilot:
        board = pilot.app.screen.board
        await pilot.mouse_down(board, board.view.centre(PIN.game.position.board.where[ANT_TO_X.piece]))
        await pilot.mouse_up(board, board.view.centre(ANT_TO_X.target))
        assert pilot.app.screen.walk.explanation.proposal == ANT_TO_X


async def test_the_pins_toggle_and_the_groups_of_a_chosen_pin():
    async with running(**at(PIN)) as pilot:
        await pilot.press("p")
        assert words(pilot.app.screen.board).count("pinned") == 3
        await ByKeys(pilot).hex(PIN.game.position.board.where[ANT_TO_X.piece])
        assert words(pilot.app.screen.board).count("group B") == 3


async def test_an_ambiguous_typed_move_is_asked_about_and_a_bad_one_is_kept():
    async with running(**at(PIN)) as pilot:
        learner = ByTyping(pilot)
        await learner.type("ant to x")
        assert "Which do you mean?" in seen(pilot)
        await learner.item("Place")
        assert learner.screen.walk.explanation.rule == "place-beside-opponent"
        await pilot.press("escape")
        await learner.type("[b]ant\\")
        await pilot.pause()
        assert learner.screen.entry.value == "[b]ant\\"
        assert "'[b]ant\\'" in seen(pilot)


async def test_the_board_follows_a_resize():
    async with running(**at(parse_game_string(LINE))) as pilot:
        small = pilot.app.screen.board.view.size
        await pilot.resize_terminal(140, 45)
        await pilot.pause()
        assert pilot.app.screen.board.view.size.width > small.width


async def test_without_colour_the_board_is_outlined(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with running(**at(PIN, ANT_TO_X)) as pilot:
        await pilot.press("enter")
        assert "|wS1 A|" in seen(pilot)


async def test_help_and_the_palette():
    async with running(**at(PIN)) as pilot:
        await pilot.press("question_mark")
        assert "Propose a move" in seen(pilot)
        await pilot.press("escape", "ctrl+p", *"every pinned", "enter")
        await pilot.pause()
        assert pilot.app.screen.pins
        await pilot.press("ctrl+p", *"light theme", "enter")
        assert not pilot.app.current_theme.dark
