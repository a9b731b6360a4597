"""A refusal speaks of a relocation when one was most likely meant, and what it says of it is true."""

import pytest

from tests import plain
from tests.helpers.boards import random_games, why
from tutor.explainer.gist import gist
from tutor.explainer.routine import explain
from tutor.language.catalogue import english
from tutor.notation.moves import Proposal
from tutor.rules.hexes import Hex
from tutor.rules.pieces import FULL, Colour, Insect
from tutor.scenes.findings import verdict_scene

HOW = "It can still relocate their Ant: choose that piece first, then where it lands."
PINNED_PILLBUG = "      bA1|wQ  wP  bS1 bQ"


def said_to_the_mover(verdict):
    return english(gist(verdict, verdict.position.to_move).paragraph)


def test_a_piece_that_starts_too_far_from_the_pillbug():
    verdict = why("X|  wP  bA1 bQ|wQ  wS1 bG1", "bQ to x")
    assert verdict.rule == "not-your-piece"
    assert (
        said_to_the_mover(verdict)
        == "That Queen is out of reach. Your Pillbug can relocate only a piece that it touches."
    )
    assert [english(label.words) for label in verdict_scene(verdict).labels] == ["too far"]
    assert english(gist(verdict).sentence).startswith("It is White's turn")


def test_a_landing_that_is_too_far_and_also_taken():
    verdict = why(PINNED_PILLBUG, "bA1 on bQ")
    assert (
        said_to_the_mover(verdict) == "Too far from the Pillbug. Your Pillbug can put a piece down only beside itself."
    )


def test_their_piece_sent_nowhere_near_the_pillbug_is_just_not_yours():
    assert said_to_the_mover(why("wQ  wP  bA1 bQ|          X", "bQ to x")).startswith("That Queen is not yours")


def test_your_own_piece_moved_out_of_turn_is_still_yours():
    verdict = why("wQ  wP  bA1 bQ|          X", "bQ to x")
    assert english(gist(verdict, Colour.BLACK).paragraph) == "Not your turn. It is White's turn."
    assert [english(label.words) for label in verdict_scene(verdict).labels] == ["out of turn"]


@pytest.mark.parametrize(
    ("diagram", "move", "rule"),
    [
        (PINNED_PILLBUG, "wP on bA1", "one-hive"),
        ("      bA1|wQ  wM  bP  bQ", "wM on bA1", "one-hive"),
        ("  bA1|wP  wQ  bS1 bQ", "wP on bA1", "occupied"),
    ],
)
def test_a_carrier_sent_onto_its_neighbour_is_told_how_to_relocate(diagram, move, rule):
    verdict = why(diagram, move)
    assert verdict.rule == rule
    assert said_to_the_mover(verdict).endswith(HOW)


def test_a_neighbour_that_cannot_be_relocated_is_not_offered():
    assert "a different neighbour" in said_to_the_mover(why(PINNED_PILLBUG, "wP on bS1"))
    assert HOW not in said_to_the_mover(why(PINNED_PILLBUG, "wP on bA1", **{"last-moved": "bA1"}))


def relocatable_by(table, carrier):
    """The pieces that this carrier can relocate, by the plain rules."""
    over = table.at(carrier)
    pieces = set()
    for piece, landing in table.relocations():
        routes = plain.paths(plain.heights(table, piece), table.at(piece), [True, False])
        if (table.at(piece), over, landing) in routes:
            pieces.add(piece)
    has_power = carrier[1] == "P" or "P" in [top[1] for top in table.tops(over)]
    return pieces if has_power and table.stacks[over] == (carrier,) and carrier != table.last else set()


@pytest.mark.parametrize("seed", range(3))
def test_what_is_said_of_relocating_is_true_by_the_plain_rules(seed):
    offers = 0
    for game in list(random_games(seed, FULL, 60))[12::3]:
        position = game.position
        table = plain.Table.of(position)
        for carrier in position.board.where:
            if carrier.colour is not position.to_move or carrier.insect not in (Insect.PILLBUG, Insect.MOSQUITO):
                continue
            movable = set() if table.losers() else relocatable_by(table, carrier)
            for neighbour in table.tops(table.at(carrier)):
                verdict = explain(game, Proposal(carrier, table.at(neighbour)))
                words = "" if verdict.legal else said_to_the_mover(verdict)
                assert ("can still relocate" in words) == bool(movable and words)
                assert ("a different neighbour" in words) == bool(movable and words and neighbour not in movable)
                offers += "can still relocate" in words
            landing = Hex(*plain.around(table.at(carrier))[0])
            for piece in (piece for piece in position.board.where if piece.colour is Colour(table.other)):
                if "out of reach" in said_to_the_mover(explain(game, Proposal(piece, landing))):
                    assert piece not in {moved for moved, _ in table.relocations()}
    assert offers
