"""The coach speaks up when the learner crowds their own Queen for no reason, and never praises it."""

import pytest

from tests import plain
from tests.helpers.course import COURSE
from tests.helpers.learner import Learner
from tests.helpers.samples import read
from tutor.activities.core import places
from tutor.activities.core.view import Role
from tutor.activities.play.friend_start import with_a_friend
from tutor.coach.caution import caution_for
from tutor.coach.match import Match, Warnings
from tutor.course.files.pages import Proof
from tutor.rules.pieces import QUEENS

THREE_SIDES = r"Base;wG1;bA1 wG1-;wA1 \wG1;bQ bA1/;wQ -wA1;bA2 \bQ;wS1 /wQ;bS1 \bA2;wS2 wQ/;bG1 bQ\ ".strip()
FOUR_SIDES = THREE_SIDES + ";wG2 -wG1;bB1 bS1-"
HEMMED_IN = """
board: |
  .       bQ
    bG2 wS1
  bS1 wQ
        wS2
          bG1
"""
FIFTH = "wB1 -wS2"


def sides(table, side):
    return len(table.tops(table.at((side, "Q", 1))))


def after_playing(start, move, **settings):
    learner = Learner(places.Sparring(Match(read(start).game, **settings)), is_patient=False)
    learner.type(move)
    return learner


def is_praised(learner):
    return bool(learner.view.checklist) or any(text.role is Role.RIGHT for text in learner.view.text)


def test_the_fifth_side_is_held_up_with_the_last_gap_marked():
    learner = after_playing(FOUR_SIDES, FIFTH)
    assert "leaves your own Queen with only one gap" in learner.said
    assert not is_praised(learner)
    queen = learner.board.where[QUEENS[learner.activity.match.learner]]
    marks = learner.view.picture.scene.marks
    assert [at for at in marks if marks[at].sign == "o"] == list(set(plain.around(queen)) - set(learner.board.stacks))

    reopened = Learner(places.NewMatch(resumes=True), journal=learner.journal, is_patient=False)
    assert reopened.said == learner.said
    reopened.pick("Play it anyway")
    assert reopened.search
    assert not is_praised(reopened)


def test_the_fourth_side_gets_a_remark_and_the_game_goes_on():
    learner = after_playing(THREE_SIDES, "wG2 -wG1")
    for _ in ("while they think", "after their reply"):
        assert "left your own Queen with only two gaps" in learner.said
        assert not is_praised(learner)
        if learner.search:
            learner.finish_search()


def test_with_warnings_off_there_is_no_warning_and_still_no_tick():
    learner = after_playing(FOUR_SIDES, FIFTH, warnings=Warnings.NONE)
    assert learner.search
    assert "own Queen" not in learner.said
    assert not is_praised(learner)
    assert is_praised(after_playing(FOUR_SIDES, "wA2 /wG2"))


def test_friends_are_not_warned():
    learner = Learner(with_a_friend(read(FOUR_SIDES).game))
    learner.type(FIFTH)
    assert "Black to move" in learner.said
    assert not is_praised(learner)


def test_a_forced_move_is_not_warned_of():
    game = read(HEMMED_IN).game
    table = plain.Table.of(game.position)
    assert {sides(table.after(move), "w") for move in table.moves()} == {5}
    learner = after_playing(HEMMED_IN, "wA1 wQ-")
    assert learner.search
    assert "own Queen" not in learner.said
    assert not is_praised(learner)


@pytest.mark.thorough
def test_a_move_that_forces_a_win_is_never_warned_of():
    crowding = 0
    for puzzle in (puzzle for puzzle in COURSE.puzzles if puzzle.theme in ("win-in-one", "win-in-two")):
        question = puzzle.page(Proof.NONE).exercise.question
        table = plain.Table.of(question.game.position)
        for answer in question.solutions():
            crowding += sides(table, table.side) < sides(table.after(answer.action), table.side) == 5
            assert caution_for(Match(question.game.after(answer.action), table.side)) is None
    assert crowding
