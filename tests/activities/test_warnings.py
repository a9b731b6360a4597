"""Where rulebooks differ, the tutor says so: at a Queen opening, and before a draw by repetition."""

import json

import pytest

from tests.helpers.boards import SHARED
from tests.helpers.learner import Learner
from tests.helpers.samples import read
from tutor.activities.core import places
from tutor.activities.play.friend_start import with_a_friend
from tutor.cli.main import main
from tutor.coach.match import Match
from tutor.rules.pieces import Colour

REPORTS = SHARED / "reports"
OPENING = "Base;wS1;bS1 wS1-;wQ -wS1;bQ bS1-"
SHUFFLE = ["wQ /wS1", "bQ bS1\\", "wQ -wS1", "bQ bS1-"]  # Each Queen steps aside and back.
WARNING = "A third time is a draw."


def after(plies):
    return ";".join([OPENING, *(SHUFFLE * 3)[:plies]])


def why(capsys, source, move):
    """Return what `why` prints, on one line, and the summary in its JSON."""
    main(["why", str(source), move])
    text = " ".join(capsys.readouterr().out.split())
    main(["why", str(source), move, "--json"])
    return text, json.loads(capsys.readouterr().out)["summary"]


def test_a_refused_queen_opening_names_the_tournament_rule(capsys):
    learner = Learner(places.FreePlay(read("Base")))
    learner.type("wQ")
    for said in (*why(capsys, "Base", "wQ"), learner.said):
        assert "This is the tournament rule: some rulebooks allow" in said


@pytest.mark.parametrize(("plies", "warnings"), [(2, 0), (3, 1), (7, 0)])
def test_why_warns_at_the_second_time_alone(capsys, plies, warnings):
    assert [said.count(WARNING) for said in why(capsys, after(plies), SHUFFLE[plies % 4])] == [warnings] * 2


@pytest.mark.skipif(not REPORTS.is_dir(), reason="The shared reports are missing.")
@pytest.mark.parametrize(
    ("name", "move", "words"), [("boxed-queen", "wQ", "tournament rule"), ("second-time", "bQ bB1-", WARNING)]
)
def test_the_reported_cases(capsys, name, move, words):
    assert all(words in said for said in why(capsys, REPORTS / f"{name}.uhp", move))


def test_the_free_board_warns_until_the_third_time_and_an_undo_takes_the_warning_back():
    learner = Learner(places.FreePlay(read(OPENING)))
    warnings = []
    for move in SHUFFLE * 2:
        learner.type(move)
        warnings.append(learner.said.count(WARNING))
    assert warnings == [0, 0, 0, 1, 1, 1, 1, 0]
    assert "draw by repetition" in learner.said
    for _ in range(5):
        learner.do("undo")
    assert WARNING not in learner.said


def test_a_game_warns_when_the_tutors_move_repeats_a_position():
    said = Learner(places.Sparring(Match(read(after(4)).game))).said
    assert f"This position has now occurred twice. {WARNING}" in said


def test_a_warning_about_the_learners_move_outlasts_the_tutors_reply():
    game = read(after(4) + ";wA1 -wQ").game
    said = Learner(places.Sparring(Match(game, learner=Colour.BLACK))).said
    assert f"Your move brought a position round for the second time. {WARNING}" in said


def test_two_friends_are_warned_and_hear_no_more_once_the_game_is_drawn():
    learner = Learner(with_a_friend(read(after(3)).game))
    warnings = []
    for move in [SHUFFLE[3], *SHUFFLE]:
        learner.type(move)
        warnings.append(learner.said.count(WARNING))
    assert warnings == [1, 1, 1, 1, 0]
