"""What the coach says before a turn."""

import pytest

from tests import plain
from tests.helpers.samples import read
from tutor.coach.advice import situation
from tutor.language.catalogue import english

LATE_QUEENS = "wS1;bS1 wS1-;wG1 -wS1;bG1 bS1-;wA1 -wG1;bA1 bG1-;wQ -wA1;bQ bA1-;wB1 -wQ"
EARLY_QUEENS = "wS1;bS1 wS1-;wQ -wS1;bQ bS1-;wA1 -wQ;bA1 bQ-;wG1 -wA1"


@pytest.mark.parametrize("is_lesson", [False, True])
@pytest.mark.parametrize(("moves", "plies"), [(LATE_QUEENS, [6, 7]), (EARLY_QUEENS, [])])
def test_the_queen_is_demanded_only_when_nothing_else_may_be_played(moves, plies, is_lesson):
    told_at = []
    for game in read(f"Base;{moves}").game.history():
        table = plain.Table.of(game.position)
        is_forced = {piece for piece, _ in table.moves()} == {(table.side, "Q", 1)}
        is_told = english(situation(game.position, is_lesson=is_lesson)) == "Your Queen must be placed now."
        assert is_told == is_forced
        if is_told:
            told_at.append(game.ply)
    assert sorted(told_at) == plies
