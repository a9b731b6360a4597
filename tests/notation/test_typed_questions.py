"""A question that only a piece on the table can answer is never taken to be about one in hand."""

import pytest

from tests.helpers.boards import LINE
from tests.helpers.samples import read
from tutor.errors import TutorError
from tutor.notation.typed import readings

POSITION = read(LINE).game.position


def pieces_meant(text):
    return [str(proposal.piece) for proposal in readings(POSITION, text)]


@pytest.mark.parametrize("state", ["pinned", "stuck", "free", "frozen", "covered", "gated"])
def test_a_state_is_asked_of_the_piece_on_the_table(state):
    assert pieces_meant(f"is my spider {state}?") == ["wS1"]
    assert pieces_meant(f"why is their grasshopper {state}") == ["bG1"]


def test_an_insect_that_is_only_in_hand_is_said_to_be_so():
    with pytest.raises(TutorError, match="White has no Ant on the table"):
        pieces_meant("is my ant pinned?")


def test_where_a_piece_can_go_may_still_be_asked_of_one_in_hand():
    assert pieces_meant("where can my spider go?") == ["wS1", "wS2"]
