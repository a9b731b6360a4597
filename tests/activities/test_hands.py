"""Both hands are on show wherever a whole game is on the table."""

import pytest

from tests.helpers.boards import LINE
from tests.helpers.learner import Learner
from tests.helpers.samples import read
from tutor.activities.core import places
from tutor.coach.match import Match
from tutor.notation.moves import parse_move
from tutor.rules.pieces import Colour

RECORD = read(f"{LINE};wA1 -wQ;bB1 bQ-")


@pytest.mark.parametrize("place", [places.Sparring(Match(RECORD.game)), places.FreePlay(RECORD), places.Review(RECORD)])
def test_the_opponents_hand_is_shown_and_a_piece_from_it_is_refused(place):
    learner = Learner(place)
    left = {hand.colour: {str(piece): count for piece, count in hand.pieces} for hand in learner.view.hands}
    assert left == {
        Colour.WHITE: {"wS2": 1, "wB1": 2, "wG1": 3, "wA2": 2},
        Colour.BLACK: {"bS1": 2, "bB2": 1, "bG2": 2, "bA1": 3},
    }
    learner.propose(parse_move(RECORD.game.position, "bA1 bB1-"))
    table = learner.activity.table
    assert (table.verdict.rule, table.game.ply) == ("not-your-piece", 6)
