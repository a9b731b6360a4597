"""Both hands are on show wherever a whole game is on the table."""

import pytest

from tests.helpers.boards import LINE, setup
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


def test_stepping_to_a_forced_pass_leaves_a_reviews_buttons_where_they_were():
    learner = Learner(
        places.Review(setup("  wA1 wG1 wA3|wQ  bQ  X|  wS1 wG2 wA2", turn="black", moves="pass; wA2 bQ-"), ply=0)
    )
    labelled = {command.id for command in learner.view.commands if command.label}
    assert labelled >= {"ply-back", "ply-on"}
    assert "pass" not in labelled
