"""Puzzles, drills and sparring, in the real app."""

from contextlib import closing

import pytest

from tests.helpers.boards import setup
from tests.helpers.driving import ByKeys, ByMouse, ByTyping, running, seen, settled, words
from tests.helpers.processes import mock_engine
from tutor.app.screens.home import HomeScreen
from tutor.app.screens.sparring import SparringScreen
from tutor.progress.journal import Journal
from tutor.rules.connectivity import is_pinned
from tutor.tactics.sparring import Match


@pytest.mark.parametrize(
    "choice", ["Win in two", "Stop their win", "Only one is legal", "Mark the pins", "Mark the landings"]
)
async def test_miss_take_a_hint_and_solve(choice):
    async with running(seed=1) as pilot:
        learner = ByKeys(pilot)
        await learner.item("Puzzles and drills")
        await learner.item(choice)
        first = learner.screen.game.position
        await learner.answer(learner.screen.question.mistake())
        await pilot.press("h")
        await settled(pilot)
        assert "Hint:" in words(learner.screen.notes)
        await learner.solve_page()
        assert [(one.correct, one.helped) for one in pilot.app.journal.attempts()] == [(0, 1), (1, 1)]
        assert (pilot.app.journal.int_setting("rating", 700) < 700) == (not choice.startswith("Mark"))
        await learner.item("Next")
        assert learner.screen.game.position != first


async def test_todays_practice_ends(monkeypatch):
    monkeypatch.setattr("tutor.app.routes.DAILY", 2)
    async with running(seed=2) as pilot:
        learner = ByMouse(pilot)
        await learner.item("Today's practice")
        for way_on in ("Next", "Finish"):
            await learner.solve_page()
            await learner.item(way_on)
        assert isinstance(learner.screen, HomeScreen)
        assert "2 of 2 right" in seen(pilot)


async def test_the_timed_run_keeps_a_best(monkeypatch):
    monkeypatch.setattr("tutor.app.screens.sprint.SECONDS", 30)
    monkeypatch.setattr("tutor.app.screens.sprint.PAUSE", 0)
    async with running(seed=3) as pilot:
        learner = ByKeys(pilot)
        for label in ("Puzzles and drills", "five-second", "Start"):
            await learner.item(label)
        run = learner.screen
        for _ in range(2):
            await learner.item("Pinned" if is_pinned(run.game.position.board, run.piece) else "Not pinned")
        for way_on in ("Go on", "Go on", "Home"):
            for _ in range(30):
                run.tick()
            await pilot.pause()
            assert "Time is up" in words(run.notes)
            await learner.item(way_on)
        assert pilot.app.journal.int_setting("sprint", 0) == 2


async def test_sparring_explains_takes_back_and_survives_a_restart(tmp_path):
    with closing(Journal(tmp_path / "p")) as journal:
        async with running(journal=journal, seed=4) as pilot:
            learner = ByTyping(pilot)
            for label in ("Play against", "Opponent", "Start"):
                await learner.item(label)
            await learner.type("queen")
            assert learner.screen.walk.explanation.rule == "queen-first-turn"
            await pilot.press("escape")
            await learner.type("wA1")
            await pilot.press("u")
            assert learner.screen.game.ply == 0
            await learner.type("wG1")
            position = learner.screen.game.position
    with closing(Journal(tmp_path / "p")) as journal:
        async with running(journal=journal) as pilot:
            for _ in range(2):
                await ByMouse(pilot).item("Go on with your game")
            assert (pilot.app.screen.game.position, len(position.board.where)) == (position, 2)
            assert "v firm" in seen(pilot)


async def test_play_on_from_a_position_with_a_warning():
    record = setup("  wG1 wG2 bA1|bS1 wQ|  bG1 bQ  wA1")
    async with running(start=lambda go: go.board(record)) as pilot:
        learner = ByTyping(pilot)
        await pilot.press("m")
        for label in ("Play on", "Start"):
            await learner.item(label)
        await learner.type("wS1 nw of wG1")
        assert "and win" in words(learner.screen.notes)
        await learner.item("Play it anyway")
        assert "Black wins" in words(learner.screen.notes)
        assert pilot.app.journal.setting("match") == ""


async def test_a_dead_engine_keeps_the_game_and_a_hung_one_does_not_freeze_the_screen():
    match = Match(setup("", moves="wS1").game, opponent="engine")
    async with running(engine=mock_engine("sys.exit()"), start=lambda go: go._push(SparringScreen(match))) as pilot:
        await settled(pilot)
        assert "stopped running" in words(pilot.app.screen.notes)
        assert Match.from_text(pilot.app.journal.setting("match")).game.ply == 1
        pilot.app.engine = mock_engine("time.sleep(99)")
        await pilot.press("enter", "p")
        assert (pilot.app.screen.pins, "Black is thinking" in seen(pilot)) == (True, True)
        await pilot.press("escape")
        await settled(pilot)
        assert "Paused" in words(pilot.app.screen.notes)
