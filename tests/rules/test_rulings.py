"""The rulings that people get wrong, each on a diagram of our own."""

import pytest

import tutor
from tests.helpers.boards import LINE, REFUSALS, refusal, setup, why
from tutor.language.catalogue import english
from tutor.notation.moves import parse_piece
from tutor.rules.connectivity import pinned_pieces
from tutor.rules.ids import Rule
from tutor.rules.moves import landings

POCKET = "      wQ  wG1|{} wG2 X|      bQ  bG1"  # X is behind a gate
HOLE = "  wQ  wG1 {}|wG2 X   bG1|  bQ  bG2"  # X is walled in
TOWERS = "  wB2 wQ|{} bS1 X|  bB1 bQ"
BOTH_TALL = {"stacks": "[wB2 on wA1, bB1 on bA1]"}
CARRY = "  X   bA1|wQ  wP  bS1 bQ"

CASES = {
    "a winding chain is one group": ("  wG1 wG2|wQ      bG1 X|  wA1     bQ", "wA1 x", {}, None),
    "an empty hex links nothing": ("  wG1 wG2 X|wQ      bG1|  wA1     bQ", "wG2 x", {}, "one-hive"),
    "a landing cannot mend a split": ("  X|wQ  wA1|  .   bQ", "wA1 x", {}, "one-hive"),
    "the top of a stack is free on a bridge": ("  X|wQ  wB1 bQ", "wB1 x", {"stacks": "wB1 on bS1"}, None),
    "a Beetle alone on a bridge cannot climb": ("wQ  wB1 bQ", "wB1 on bQ", {}, "one-hive"),
    "a covered Beetle keeps the link": ("wQ  wB2 bQ", "wB2 on bQ", {"stacks": "wB2 on wB1"}, None),
    "a piece in a ring is free": (HOLE.format(""), "wG2 2 se of wG2", {}, None),
    "a slide needs contact": (*REFUSALS["lost-contact"], "lost-contact"),
    "an Ant enters a wide hollow": ("      wQ  wG1|wA1 wG2 X|      bQ", "wA1 x", {}, None),
    "an Ant cannot pass a gate": (POCKET.format("wA1"), "wA1 x", {}, "gate"),
    "a Beetle is gated on the ground": ("  wQ  wG1|wG2 X   wB1|  bQ  bG1", "wB1 x", {}, "gate"),
    "a Beetle drops in behind a gate": ("  wQ  wG1|wB1 X|  bQ  bG1", "wB1 x", {"stacks": "wB1 on wS1"}, None),
    "a Beetle climbs any height": ("wB1 bB1 wQ  bQ", "wB1 on bB1", {"stacks": "bB1 on bB2 on wB2 on wS1"}, None),
    "one tall stack does not block": (TOWERS.format("wB1"), "wB1 on bS1", {"stacks": "wB2 on wA1"}, None),
    "two tall stacks block": (TOWERS.format("wB1"), "wB1 on bS1", BOTH_TALL, "height-gate"),
    "two stacks as tall as the landing do not": (
        "  wB2 wQ|wB1 bB2|  bB1 bQ",
        "wB1 on bB2",
        {"stacks": "[wB2 on wA1, bB1 on bA1, bB2 on bS1]"},
        None,
    ),
    "a Spider that could walk there has miscounted": ("  X|wS1 wQ  bS1 bQ", "wS1 x", {}, "spider-three-steps"),
    "a Spider is gated only if it cannot walk there": ("  wQ  wG1 wS1|wG2 X|  bQ  bG1", "wS1 x", {}, "gate"),
    "a Grasshopper ignores gates": (POCKET.format("wG3"), "wG3 x", {}, None),
    "a Grasshopper ignores heights": (TOWERS.format("wG1"), "wG1 x", BOTH_TALL, None),
    "a Grasshopper needs something to jump": ("X   .   wG1 wQ  bQ", "wG1 nw of wQ", {}, "grasshopper-jump"),
    "a Ladybug enters a closed hole": (HOLE.format("wL"), "wL x", {}, None),
    "a Ladybug never ends on top": ("wL  wQ  bS1 bQ", "wL on bQ", {}, "occupied"),
    "a Mosquito copies either colour": ("wM  bG1 wQ  bQ  X", "wM x", {}, None),
    "a Mosquito copies only a top piece": ("wM  bB1 wQ  bQ  X", "wM x", {"stacks": "bB1 on bG1"}, "one-step"),
    "a Mosquito on a stack gives nothing": (
        "  X|wM  bM  wQ  bQ",
        "wM x",
        {"stacks": "bM on wA1"},
        "mosquito-nothing-to-copy",
    ),
    "a Mosquito on top cannot relocate": (
        "  X   bA1|wQ  wM  bP  bQ",
        "bA1 x",
        {"stacks": "wM on wS1"},
        "relocate-unavailable",
    ),
    "a Mosquito borrows an opposing Pillbug": ("  X   bA1|wQ  wM  bP  bQ", "bA1 x", {}, None),
    "a Mosquito cannot borrow a covered one": (
        "  X   bA1|wQ  wM  bB1 bQ",
        "bA1 x",
        {"stacks": "bB1 on bP"},
        "not-your-piece",
    ),
    "a Mosquito relocates the Pillbug it copies": ("  X   bP|wQ  wM  bS1 bQ", "bP x", {}, None),
    "a pinned Pillbug relocates": (CARRY, "bA1 x", {}, None),
    "a pinned piece cannot be relocated": ("  X|wQ  wP  bS1 bQ", "bS1 x", {}, "one-hive"),
    "a frozen Pillbug cannot relocate": (
        "  X   bA1|wQ  wP  bP  bQ",
        "bA1 x",
        {"last-moved": "wP"},
        "relocate-unavailable",
    ),
    "a ground gate does not stop a relocation": ("      wQ  wG1|bA1 wP  X|      bQ  bG1", "bA1 x", {}, None),
    "two stacks stop it on the way up": ("  wB2 wQ|bA2 wP  X|  bB1 bQ", "bA2 x", BOTH_TALL, "height-gate"),
    "two stacks stop it on the way down": ("  wB2 wQ|X   wP  bA2|  bB1 bQ", "bA2 x", BOTH_TALL, "height-gate"),
    "a stack has its top colour": ("X   wB1 wQ  bQ", "wA1 x", {"stacks": "wB1 on bS1"}, None),
    "a placement may go into a hole": ("  wQ  wG1|wG2 X   wS1 bQ|  wS2 wG3", "wA1 x", {}, None),
    "only your own Queen matters": ("  X|wQ  wS1 bS1 bA1", "wQ x", {}, None),
}


@pytest.mark.parametrize("name", CASES)
def test_ruling(name):
    diagram, move, keys, rule = CASES[name]
    assert why(diagram, move, **keys).rule == rule


def test_every_rule_id_has_a_case_and_words_of_its_own():
    explanations = {rule: refusal(rule) for rule in Rule}
    assert {rule: found.rule for rule, found in explanations.items()} == {rule: rule for rule in Rule}
    assert len({english(found.summary) for found in explanations.values()}) == len(Rule)


def pins(diagram, **keys):
    return sorted(map(str, pinned_pieces(setup(diagram, **keys).game.position.board)))


def test_a_ring_pins_only_the_piece_that_holds_a_branch():
    assert pins(HOLE.format("")) == []
    assert pins("    wA1|      wQ  wG1|    wG2     bG1|      bQ  bG2") == ["wQ"]


def test_one_lift_can_leave_three_groups():
    facts = why("  wQ|.   wA1 bQ|  bS1", "wA1").to_dict()
    assert sorted(facts["groups"]) == [["bQ"], ["bS1"], ["wQ"]]


def test_pins_come_and_go():
    freeing = why("  X   wA1|wQ  wS1 bS1 bQ", "wA1 x").to_dict()
    assert (freeing["pins_made"], freeing["pins_released"]) == ([], [])
    assert why("  wG1 X|wQ  wS1 bS1 bQ  wA1", "wA1 x").to_dict()["pins_released"] == ["wS1", "bQ"]
    leaving = why("  wG1 wA1|wQ  wS1 bS1 bQ  X", "wA1 x")
    assert leaving.to_dict()["pins_made"] == ["wS1", "bQ"]
    assert "Self-pin: White's Spider 1" in english(leaving.changes)


def test_covering_a_pinned_piece_does_not_free_it():
    covering = why("  wB1|wQ  wS1 bS1 bQ", "wB1 on wS1").to_dict()
    assert covering["pins_released"] == []
    assert "wB1 wS1" not in why("  wB1|wQ  wS1 bS1 bQ", "wS1").to_dict()["fixes"]


def test_a_spider_in_an_opening_has_more_than_two_landings():
    position = setup("  wG1 wG2 wG3|wA1         bG1|  wQ      bQ|wS1").game.position
    assert landings(position, parse_piece("wS1")).bit_count() == 4


def test_a_stuck_piece_that_is_not_pinned_is_not_called_pinned():
    stuck = why("  wQ  wG1|wG2 wS1|  bQ  bG1", "wS1")
    assert stuck.rule == "gate"
    assert "is not pinned, but has nowhere to go" in english(stuck.summary)


def test_a_forced_pass_is_the_only_move_and_clears_a_freeze():
    game = tutor.load("board: wQ  bQ  wA1\nturn: black")
    assert [str(move) for move in game.legal_moves()] == ["pass"]
    assert tutor.explain(game, "pass").to_dict()["legal"]
    assert setup("wQ  bQ  wA1", turn="black", moves="pass", **{"last-moved": "wA1"}).game.position.last_moved is None


@pytest.mark.parametrize(
    ("diagram", "move", "ending"),
    [
        ("  wG1 X   wB1|bS1 bQ  wS1|  bG1 wQ", "wB1 x", "White wins"),
        ("  wG1 X   wB1|bS1 wQ  wS1|  bG1 bQ", "wB1 x", "Black wins"),
        ("  wG1 X   wB1|bS1 wQ  bQ  wS1|  bG1 bG2 bS2", "wB1 x", "a draw"),
        ("  wG1 X   wB1|bS1 bQ  wS1|  bG1 wQ", "wB1 on wS1", "No pin"),
    ],
)
def test_surrounds(diagram, move, ending):
    assert ending in english(why(diagram, move, stacks="wB1 on wA1").changes)


def test_a_piece_on_top_of_the_queen_is_not_one_of_the_six():
    assert setup("  wG1|bS1 wB1 wS1|  bG1 wQ  wA1", stacks="wB1 on bQ").game.position.result() is None


def test_the_queen_may_open_only_with_the_switch_or_in_a_record():
    assert tutor.explain(tutor.load("Base"), "wQ").to_dict()["rule"] == "queen-first-turn"
    assert tutor.explain(tutor.load("Base", queen_first=True), "wQ").to_dict()["legal"]
    assert tutor.load("wQ;bQ wQ-").to_uhp() == "Base;InProgress;White[2];wQ;bQ wQ-"


def test_repetition_is_announced_but_refuses_nothing():
    game = tutor.load(LINE + r";wQ \wS1;bQ bG1/;wQ -wS1;bQ bG1-;wQ \wS1;bQ bG1/;wQ -wS1")
    assert tutor.explain(game, "bQ bG1-").to_dict()["repeated_at"] == [4, 8, 12]
    assert tutor.explain(game.play("bQ bG1-"), "wQ /wS1").to_dict()["legal"]


def test_the_hive_can_walk_any_distance():
    board = setup("wG1 bG1 wQ  bQ").game.position.board
    for step in range(200):
        board = board.with_piece(board.top(min(board.stacks)), max(board.stacks)._replace(q=step + 4))
    assert [board.where[piece].q for piece in pinned_pieces(board)] == [201, 202]


def test_a_spider_whose_routes_stop_short_is_told_so():
    stuck = why(".       bG1 bQ|  wG1 wS1     bA1|    wQ      bS1|      wA1 wB1", "wS1")
    assert stuck.rule == "spider-three-steps"
    assert "every route stops short" in english(stuck.summary)
