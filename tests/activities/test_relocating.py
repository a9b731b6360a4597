"""A relocation by taps, in every order."""

import pytest

from tests.helpers.learner import Learner
from tutor.activities.core import places
from tutor.activities.core.events import ChoseHex
from tutor.coach.match import Match
from tutor.notation.formats.tiles import parse_tiles
from tutor.notation.moves import parse_piece
from tutor.notation.record import Record
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex

# White's Pillbug is pinned at the origin. Black's Queen is pinned beside it, and the two Ants are not.
AROUND = "wP.0.0 wQ.-1.0 bQ.1.0 bS1.2.0 wA1.0.-1 bA1.-1.1"
BESIDE = Hex(0, 1)  # This hex is empty, and touches the origin.


def at_a_table(tiles, *, is_contest=False):
    game = GameState(parse_tiles(f"Base+MP w - 0 {tiles}")[0])
    return Learner(places.Sparring(Match(game)) if is_contest else places.FreePlay(Record(game)), is_patient=False)


def tap(learner, *targets):
    where = learner.view.position.board.where
    for target in targets:
        learner.send(ChoseHex(target if isinstance(target, Hex) else where[parse_piece(target)]))


def top(learner, hex_):
    return str(learner.view.position.board.top(hex_))


@pytest.mark.parametrize("is_contest", [False, True])
@pytest.mark.parametrize("order", ["wP {}", "{} wP", "{}"])
def test_every_order_relocates_or_is_refused_alike(order, is_contest):
    for piece in ("wA1", "bA1"):
        learner = at_a_table(AROUND, is_contest=is_contest)
        tap(learner, *order.format(piece).split(), BESIDE)
        assert top(learner, BESIDE) == piece
    learner = at_a_table(AROUND, is_contest=is_contest)
    tap(learner, *order.format("bQ").split(), BESIDE)
    verdict = learner.activity.table.verdict
    assert (str(verdict.proposal.piece), verdict.rule) == ("bQ", "one-hive")


@pytest.mark.parametrize("order", ["wM bA1", "bA1 wM"])
def test_a_mosquito_carries_in_either_order(order):
    learner = at_a_table("wM.0.0 wQ.-1.0 bP.1.0 bQ.2.0 bA1.0.-1")
    tap(learner, *order.split(), BESIDE)
    assert top(learner, BESIDE) == "bA1"


@pytest.mark.parametrize("order", ["wM wP", "wP wM"])
def test_of_two_carriers_the_one_that_can_be_carried_is(order):
    learner = at_a_table("wM.0.0 wQ.1.0 bQ.2.0 wP.0.-1")
    tap(learner, *order.split(), BESIDE)
    assert top(learner, BESIDE) == "wP"


@pytest.mark.parametrize("order", ["wB1 wP", "wM wP", "wP wB1 wP"])
def test_a_climb_onto_a_pillbug_is_still_a_climb(order):
    learner = at_a_table("wP.0.0 wQ.1.0 bQ.2.0 wB1.-1.0 wM.0.-1")
    tap(learner, *order.split())
    assert top(learner, Hex(0, 0)) == order.split()[-2]


def test_a_mosquito_that_could_climb_or_carry_asks_which():
    learner = at_a_table("wP.0.0 wQ.1.0 bQ.2.0 bB1.-1.0 wM.0.-1")
    tap(learner, "wM", "bB1")
    learner.pick("Climb onto")
    assert top(learner, Hex(-1, 0)) == "wM"
    learner.do("undo")
    tap(learner, "wM", "bB1")
    learner.pick("Relocate")
    tap(learner, Hex(0, -2))
    assert top(learner, Hex(0, -2)) == "bB1"


def test_a_change_of_mind_to_the_pillbug_is_asked_about_in_a_game():
    learner = at_a_table("wP.0.0 wQ.1.0 bQ.2.0 wA1.1.-1", is_contest=True)
    tap(learner, "wA1", "wP", "wP")
    learner.pick("Move White's Pillbug instead")
    assert learner.view.held == parse_piece("wP")
    learner.do("back")
    tap(learner, "wA1", "wP", BESIDE)
    assert "Which do you mean" in learner.said
    learner.pick(learner.labels[1])
    assert top(learner, BESIDE) == "wP"
