"""The editor on a shape: naming its blanks, and keeping them."""

import pytest

from tests.helpers.learner import Learner
from tutor.activities.core import places
from tutor.activities.core.events import Chose, ChoseHex, ChosePiece, Dragged
from tutor.errors import TutorError
from tutor.notation.formats.tiles import parse_tiles
from tutor.notation.moves import parse_piece
from tutor.rules.hexes import Hex
from tutor.rules.pieces import FULL, Colour
from tutor.rules.position import Position

WEST, MIDDLE, EAST = Hex(0, 0), Hex(1, 0), Hex(2, 0)
SHAPED = places.Editor(Position(game_type=FULL), shape=((EAST, 1), (MIDDLE, 2), (WEST, 1)))


def name(learner, *codes):
    for code in codes:
        learner.send(ChosePiece(parse_piece(code)))


def tiles(learner):
    """Each hex's stack from the bottom up, with a question mark for a blank."""
    scene = learner.session.view().picture.scene
    stacks = scene.board.stacks.items()
    return {at: " ".join("?" if piece in scene.blanks else str(piece) for piece in stack) for at, stack in stacks}


def test_each_blank_takes_one_tap_and_the_ways_on_wait():
    learner = Learner(SHAPED)
    assert "4 tiles left" in learner.said
    name(learner, "wQ", "wQ")  # The second tap is on a piece that has just left the hand.
    assert "from the bottom up" in learner.said
    name(learner, "bQ", "wB1")
    assert tiles(learner) == {WEST: "wQ", MIDDLE: "bQ wB1", EAST: "?"}
    learner.do("propose", "share", "solve")
    assert learner.notices == ["Name or remove every blank tile first."] * 3
    name(learner, "bA1")
    learner.pick("Propose a move")
    assert "Free play" in learner.said


def test_blanks_are_chosen_moved_removed_and_brought_back():
    learner = Learner(SHAPED)
    learner.send(ChoseHex(EAST))
    name(learner, "bA1")
    learner.pick("Remove this tile")
    learner.send(Dragged(MIDDLE, Hex(1, 1)))
    assert tiles(learner) == {MIDDLE: "?", Hex(1, 1): "?", EAST: "bA1"}
    learner.do("undo", "undo")
    learner.do("remove", at=EAST)
    assert tiles(learner) == {WEST: "?", MIDDLE: "? ?", EAST: "?"}
    name(learner, "bG1")
    assert tiles(learner)[EAST] == "bG1"


def test_blanks_are_stored_with_the_draft():
    learner = Learner(SHAPED)
    name(learner, "wQ", "bQ")
    for place in (places.Editor(), learner.activity.place()):
        assert tiles(Learner(place, journal=learner.journal)) == {WEST: "wQ", MIDDLE: "bQ ?", EAST: "?"}


def test_a_list_of_tiles_reads_with_blanks_or_without():
    assert parse_tiles("Base w - 0 wQ.0.0")[1] == ()
    assert parse_tiles("Base w - 0 wQ.0.0 x.0.0 x.1.0")[1] == ((WEST, 2), (MIDDLE, 1))
    for blanks in ("x.0", "x.0.0 x.500.0", "x.0.0 " * 999):
        with pytest.raises(TutorError):
            parse_tiles(f"Base w - 0 {blanks}")


def test_one_tap_changes_the_turn_and_a_double_tap_does_not_change_it_back():
    learner = Learner(SHAPED)
    (button,) = (choice for choice in learner.view.choices if "White's turn" in choice.label)
    learner.send(Chose(button.id))
    learner.send(Chose(button.id))
    assert learner.view.position.to_move is Colour.BLACK
    assert "Black's turn (change)" in learner.labels
