"""Settling a doubt at a real table, from the hive's shape."""

import pytest

from tests.helpers.learner import Learner
from tutor.activities.core import places
from tutor.activities.core.events import Chose, ChoseHex, Dragged, Painted
from tutor.errors import TutorError
from tutor.page.addresses import address_of
from tutor.page.links import place_at
from tutor.rules.hexes import Hex
from tutor.scenes.scene import Purpose

# These are two clumps, which only the hex (0, 0) joins.
WEST = [Hex(-1, 0), Hex(-2, 0), Hex(-1, -1), Hex(-2, 1), Hex(-3, 1), Hex(-2, -1)]
EAST = [Hex(1, 0), Hex(2, 0), Hex(2, -1), Hex(1, 1), Hex(3, -1), Hex(2, 1), Hex(3, 0)]
WAIST = Hex(0, 0)
ROW = [Hex(0, 0), Hex(1, 0), Hex(2, 0)]


def with_shape(hexes, **options):
    learner = Learner(places.AtTheTable(), **options)
    learner.send(Painted(tuple(hexes)))
    learner.pick("That is the shape")
    return learner


def reopened(learner):
    """Return a stranger who has opened the learner's address."""
    stranger = Learner()
    stranger.go(place_at(address_of(learner.session.stack[-1].place), stranger.session.context))
    return stranger


def test_a_pin_among_fourteen_hexes_needs_only_the_shape_the_piece_and_its_insect():
    learner = Learner()
    taps = [Chose("why-not"), Chose("table"), *map(ChoseHex, [WAIST, *WEST, *EAST, EAST[1]]), Chose("propose")]
    for tap in taps:
        learner.send(tap)
    marks = learner.view.picture.scene.marks
    assert {at for at, mark in marks.items() if mark.purpose is Purpose.PINNED} == {WAIST, Hex(-1, 0), Hex(1, 0)}
    learner.send(ChoseHex(WAIST))
    learner.pick("Ant")
    assert "Illegal: That Ant is pinned Lift it, and the hive is in two groups." in learner.said
    assert "the game is not over, that it is your turn, and that your Queen is down" in learner.said
    learner.do("explain")
    for _ in range(5):
        learner.do("walk-on")
    assert "Group 1: six pieces. Group 2: eight pieces" in learner.said
    learner.do("back", "frees")
    learner.pick("Name every piece")
    assert len(learner.board.stacks) == 14
    assert learner.board.height(EAST[1]) == 2


def test_the_expansions_are_asked_once():
    learner = with_shape(ROW)
    learner.send(Dragged(ROW[0], Hex(3, 0)))
    learner.pick("Ant")
    assert "Which pieces do you play with?" in learner.said
    learner.send(Chose("Base"))
    assert "Legal" in learner.said
    later = with_shape(ROW, journal=learner.journal)
    later.send(ChoseHex(ROW[0]))
    later.pick("Grasshopper")
    later.send(ChoseHex(Hex(3, 0)))
    assert "Legal" in later.said
    later.send(ChoseHex(Hex(1, 1)))
    assert "Illegal: That is not a straight line" in later.said


def test_every_stage_of_a_relocation_has_an_address_and_can_be_undone():
    learner = with_shape(ROW)
    events = [ChoseHex(ROW[0]), Chose("theirs"), Chose("insect-S"), ChoseHex(Hex(1, 1)), Chose("Base+P")]
    for event in [*events, Chose("answer-1-P"), Chose("answer-2-piece")]:
        before = learner.said
        learner.send(event)
        assert learner.said != before
        assert reopened(learner).said == learner.said
    assert "Illegal: That Spider has just moved" in learner.said
    learner.do("undo")
    learner.pick("Another piece")
    assert "Legal The hive holds without their Spider. Your Pillbug lifts their Spider over itself" in learner.said
    while learner.can("undo"):
        learner.do("undo")
    assert not learner.board.stacks


def test_a_shape_that_is_no_hive_is_refused_and_kept():
    learner = with_shape([*ROW, Hex(0, 3)])
    assert "always one group" in learner.notices[-1]
    learner.pick("Take tiles off")
    learner.send(ChoseHex(Hex(0, 3)))
    learner.pick("Lay tiles")
    learner.send(Painted(tuple(Hex(q, 1) for q in range(26))))
    assert learner.notices[-1] == "The game has only 28 pieces."
    restarted = Learner(places.Menu.WHY_NOT, journal=learner.journal)
    restarted.pick("Your last shape")
    assert set(restarted.board.stacks) == set(ROW)


@pytest.mark.parametrize(
    "query",
    [
        "tiles=x",
        "tiles=0.0_900.0",
        "tiles=0.0&from=none",
        "tiles=0.0_1.0&from=5.5",
        "tiles=0.0_1.0&from=0.0&buried=1",
        "tiles=0.0_0.0_1.0&from=0.0&insect=A",
        "tiles=0.0_1.0&from=0.0&insect=A&to=east",
    ],
)
def test_a_damaged_address_is_refused(query):
    with pytest.raises(TutorError):
        place_at(f"/table?{query}", Learner().session.context)
