"""Puzzles, drills, the timed routine and sparring."""

import re
from contextlib import closing

import pytest

from tests import plain
from tests.helpers.boards import setup
from tests.helpers.course import COURSE
from tests.helpers.learner import Learner
from tests.helpers.processes import mock_engine
from tutor.activities.core import places
from tutor.activities.core.events import Chose
from tutor.activities.core.view import Layout
from tutor.activities.play.stored_matches import match_text, read_match, stored_match
from tutor.coach.caution import caution_for
from tutor.coach.match import Match, Opponent, Warnings
from tutor.course.files.library import load_course
from tutor.errors import TutorError
from tutor.language.catalogue import english
from tutor.progress.record.attempt import Attempt
from tutor.progress.record.drafts import unfinished_match_id
from tutor.progress.storage.journal import Journal
from tutor.progress.summary.standing import mastery
from tutor.rules.hexes import Hex
from tutor.rules.ids import LEARNABLE
from tutor.rules.pieces import QUEENS, Colour


@pytest.mark.parametrize(
    "choice", ["Win in two", "Stop their win", "Only one is legal", "Mark the pins", "Mark the landings"]
)
def test_miss_take_a_hint_and_solve(choice):
    learner = Learner()
    learner.pick("Practise", "Drills" if choice.startswith("Mark") else "Puzzles", choice)
    first = learner.board
    learner.answer(learner.question.mistake())
    learner.do("hint")
    assert "Hint:" in learner.said
    learner.solve()
    assert [(one.correct, one.helped) for one in learner.journal.attempts()] == [(0, 0), (1, 1)]
    assert (learner.journal.rating() < 700) == (not choice.startswith("Mark"))
    learner.pick("Next")
    assert learner.board != first


@pytest.mark.parametrize(("helps", "rises"), [([], 1), (["hint"], 0.5)])
def test_a_first_answer_moves_the_rating(helps, rises):
    learner = Learner(places.Practice(topics=("win-in-one",)))
    learner.do(*helps)
    learner.solve()
    puzzle = next(one for one in COURSE.puzzles if one.key in learner.journal.done())
    assert learner.journal.rating() == round(700 + 60 * (rises - 1 / (1 + 10 ** ((puzzle.difficulty - 700) / 400))))


def test_todays_practice_ends():
    learner = Learner()
    learner.pick("Practise", "Today's practice")
    learner.do("skip")
    for _ in range(9):
        learner.solve()
        learner.do("next")
    assert (learner.view.achievement.title, learner.notices) == ("Today's practice is done", [])
    assert "You got 9 of 9 right first time, and skipped 1." in learner.said


def test_a_search_can_be_called_off_or_interrupted():
    learner = Learner(places.Practice(topics=("gate",)), is_patient=False)
    learner.do("back")
    assert (learner.search, learner.view.layout) == (None, Layout.MENU)
    learner.go(places.Practice(topics=("gate",)))
    learner.go(places.Lookup())
    assert learner.search is None
    learner.do("back")
    learner.finish_search()
    assert learner.question


def test_a_puzzle_that_check_rejects_is_not_served(tmp_path):
    sound = next(one for one in COURSE.puzzles if one.theme == "win-in-two").path.read_text().split("\n\n")[0]
    (tmp_path / "own.yaml").write_text(sound.replace("win-in: 2", "win-in: 3"))
    learner = Learner(course=load_course([tmp_path]))
    learner.pick("Practise", "Puzzles", "Your own")
    assert ("fewer than 3" in learner.notices[0], learner.view.layout) == (True, Layout.DIALOG)


def sprint(learner, *, rightly):
    game, piece = learner.activity.drill
    learner.pick("Pinned" if plain.pinned(game.position.board, piece) == rightly else "Not pinned")


def test_the_timed_run_keeps_a_best_and_leaves_mastery_alone():
    learner = Learner(places.Menu.SPRINT)
    learner.pick("Start")
    for rightly in (True, True, False):
        sprint(learner, rightly=rightly)
    for _ in range(2):
        learner.pick("Go on")
        assert learner.labels == ["Go on"]  # too soon
        learner.tick()
        learner.pick("Go on")
        for _ in range(5):
            learner.tick()
        assert "Time is up" in learner.said
    assert "The run is over, with a score of 2" in learner.said
    assert (learner.journal.note("sprint"), len(learner.journal.attempts())) == ("2", 3)
    assert mastery(learner.journal.attempts())["one-hive"].level == "new"


def test_a_timed_run_can_end_with_no_miss(monkeypatch):
    monkeypatch.setattr("tutor.activities.learn.sprint.QUESTIONS", 3)
    learner = Learner(places.Menu.SPRINT)
    learner.pick("Start")
    for _ in range(3):
        sprint(learner, rightly=True)
    assert "The run is over, with a score of 3" in learner.said


def test_sparring_explains_takes_back_and_survives_a_restart(tmp_path):
    with closing(Journal(tmp_path / "p")) as journal:
        learner = Learner(journal=journal)
        learner.pick("Play", "Options for a game", "Opponent", "Pieces", "With the Ladybug", "Start")
        learner.type("queen")
        assert learner.activity.table.verdict.rule == "queen-first-turn"
        learner.type("wA1")
        learner.do("undo")
        assert not learner.board.stacks
        learner.type("wL")
    with closing(Journal(tmp_path / "p")) as journal:
        again = Learner(journal=journal)
        again.pick("Your game against the tutor")
        assert (again.notices, journal.games()) == ([], [])
        assert (again.board, len(again.board.where), again.activity.match.opponent) == (learner.board, 2, "steady")


def test_of_two_open_games_neither_is_lost():
    first = Learner(places.Sparring(Match(setup("wQ  bQ").game)))
    first.type("wA1 -wQ")
    assert (first.journal.games(), first.notices) == ([], [])
    second = Learner(journal=first.journal)
    second.pick("Play", "Gentle")
    for move in ("wS1", "wQ -wS1"):
        second.type(move)
    first.type("wA2 -wA1")
    third = Learner(places.Menu.GAMES, journal=first.journal)
    assert third.labels == ["You v the gentle level"] * 2
    assert all(choice.note.endswith("Unfinished · move 3") for choice in third.view.choices)
    boards = []
    for choice in third.view.choices:
        third.go(places.Menu.GAMES)
        third.send(Chose(choice.id))
        boards.append(set(third.board.where))
    assert boards == [set(second.board.where), set(first.board.where)]


def test_play_on_from_a_position_with_a_warning():
    learner = Learner(places.board(setup("  wG1 wG2 bA1|bS1 wQ|  bG1 bQ  wA1")))
    learner.do("share")
    learner.pick("Play on", "Start")
    learner.type("wS1 nw of wG1")
    assert "They can still win with their Ant" in learner.said
    learner.pick("Play it anyway")
    assert ("You lost" in learner.said, unfinished_match_id(learner.journal)) == (True, "")


def test_self_pin_warnings_can_be_stopped():
    learner = Learner(places.Sparring(Match(setup("wA1 wQ  bQ").game, warnings=Warnings.ALL)))
    learner.type("wS1 -wA1")
    learner.pick("Stop warning of self-pins")
    assert (learner.activity.match.warnings, learner.activity.match.game.ply) == ("losses", 2)


def test_a_dead_engine_keeps_the_game_and_a_search_can_be_paused():
    match = Match(setup("", moves="wS1").game, opponent=Opponent.ENGINE)
    learner = Learner(places.Sparring(match), engine=mock_engine("sys.exit()"), is_patient=False)
    learner.do("back")
    assert ("Paused" in learner.said, learner.search) == (True, None)
    learner.pick("Let them move")
    learner.finish_search()
    assert "stopped running" in learner.said
    assert stored_match(learner.journal, unfinished_match_id(learner.journal)).match.game.ply == 1
    learner.pick("Go on against the firm level")
    learner.finish_search()
    assert len(learner.board.where) == 2


def test_a_damaged_unfinished_game_is_said_to_be_and_is_kept():
    journal = Journal()
    journal.remember("match", '{"game": 7')
    learner = Learner(journal=journal)
    learner.pick("Your game against the tutor")
    assert "damaged" in learner.notices[0]
    assert (journal.note("match"), journal.note("damaged-match")) == ("", '{"game": 7')


def test_the_coach_warns_and_a_match_is_kept_whole():
    threat = setup("  wG1 wG2 bA1|bS1 wQ|  bG1 bQ  wA1", moves="wS1 \\wG1").game
    assert "win with their Ant" in english(caution_for(Match(threat)).words)
    assert caution_for(Match(threat, warnings=Warnings.NONE)) is None
    pinning = setup("wA1 wQ  bQ", moves="wS1 -wA1").game
    assert "That pins your Ant" in english(caution_for(Match(pinning, warnings=Warnings.ALL)).words)
    assert caution_for(Match(pinning, warnings=Warnings.LOSSES)) is None
    kept = read_match(match_text(Match(threat, Colour.BLACK, Opponent.FIRM, Warnings.LOSSES)))
    assert (kept.game.ply, kept.learner, kept.opponent, kept.warnings) == (1, "b", "firm", "losses")
    assert set(kept.game.position.board.where) == set(threat.position.board.where)
    with pytest.raises(TutorError, match="damaged"):
        read_match("{")


def test_a_game_shows_both_queens_gives_hints_and_ends_with_a_choice():
    learner = Learner(places.Sparring(Match(setup("  wA1 wG1|wQ  bQ  X|  bS1 bG1 wA2").game)))
    assert learner.view.status == "Their_Queen_●●●●●○   Your_Queen_●●●○○○".replace("_", "\xa0")
    learner.do("hint")
    assert "You can win in one: move your Ant, marked h." in learner.said
    learner.do("hint")
    assert Hex(1, 1) in learner.view.picture.scene.marks
    learner.type("wA2 bQ-")
    assert ("You won" in learner.said, learner.labels) == (True, ["Review the game", "Play again", "Home"])
    learner.pick("Play again")
    assert learner.activity.match.game.ply == 0


@pytest.mark.parametrize("rule", LEARNABLE)
def test_the_progress_screen_offers_only_practice_that_exists(rule):
    learner = Learner()
    learner.journal.record(Attempt("a/b", "judge", rule, False))
    learner.pick("Your progress")
    for label in (label for label in learner.labels if label.startswith("Practise")):
        learner.pick(label)
        assert learner.question
    assert not learner.notices


@pytest.mark.parametrize("rule", ["frozen", "relocate-just-moved", "game-over"])
def test_a_drill_shows_what_decides_it_and_not_its_answer(rule):
    learner = Learner(places.Practice(topics=(rule,)))
    for _ in range(6):
        position = learner.activity.task_attempt.table.position
        if rule != "game-over" and position.last_moved:
            assert re.search(rf"Last turn they \w+ \w+ {position.last_moved.insect.name.title()}", learner.said)
        assert "6" not in {mark.sign for mark in learner.view.picture.scene.marks.values()}
        learner.do("skip")


def test_a_beginners_first_puzzles_have_no_stack_and_a_buried_queen_is_named():
    for seed in range(8):
        first = Learner(places.Practice(topics=("win-in-one",)), seed=seed)
        assert max(map(len, first.board.stacks.values())) == 1
    positions = ((one, one.page().game.position) for one in COURSE.puzzles if one.theme == "win-in-one")
    puzzle = next(one for one, now in positions if now.board.is_covered(QUEENS[now.to_move.opponent]))
    assert "Their Queen is under" in Learner(places.Practice(topics=(puzzle.theme,), first=puzzle.id)).said


@pytest.mark.parametrize(("count", "onward"), [(1, "Finish"), (2, "Next")])
def test_only_the_last_task_of_a_round_offers_to_finish(count, onward):
    learner = Learner(places.Practice(topics=("one-hive",), count=count))
    learner.solve()
    labels = {one.label for one in (*learner.view.choices, *learner.view.commands)}
    assert labels & {"Finish", "Next"} == {onward}
