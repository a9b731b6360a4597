"""Positions for tests, and one small refusal for every rule id."""

import json
import random
import textwrap
from pathlib import Path

import pytest

from tutor.explainer.records import whole_game
from tutor.explainer.routine import explain
from tutor.notation.formats.yaml_position import parse_yaml_position
from tutor.notation.moves import parse_move, parse_piece
from tutor.notation.typed import parse_typed
from tutor.rules.game import GameState
from tutor.rules.moves import legal_actions
from tutor.rules.pieces import Insect
from tutor.rules.position import Position

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
LINE = r"Base;InProgress;White[3];wS1;bG1 wS1-;wQ -wS1;bQ bG1-"
ALMOST = "  wA1 wG1|wQ  bQ  X|  bS1 bG1 wA2"
THREAT = "  wG1 wG2 bA1|bS1 wQ  X|  bG1 bQ  wA1"
TWO = "          wB1|    wB2 wA3|  wG1 bQ|    bA1 bA2|  wA1     wA2|wQ          bG1 bA3|  bS1"


def shared_text(name):
    if not (SHARED / name).exists():
        pytest.skip(f"the reference data ../shared/{name} is not beside this checkout")
    return (SHARED / name).read_text(encoding="utf-8")


def shared_lines(name):
    return [json.loads(line) for line in shared_text(name).splitlines()]


def yaml_of(diagram, **keys):
    """Rows are separated by '|' or by line ends."""
    rows = textwrap.dedent(diagram.replace("|", "\n")).strip("\n").split("\n")
    lines = ["format: 1", *(["board: |2", *(f"  {row}" for row in rows)] if diagram else [])]
    return "\n".join(lines + [f"{key}: {value}" for key, value in keys.items()]) + "\n"


def setup(diagram, **keys):
    return parse_yaml_position(yaml_of(diagram, **keys))


def why(diagram, move, if_free=False, **keys):
    record = setup(diagram, **keys)
    game = whole_game(record)
    read = parse_move(game.position, move[1:]) if move[0] == "!" else parse_typed(game.position, move, record.labels)
    return explain(game, read, if_free=if_free)


def random_games(seed, game_type, plies):
    """One seeded game at each ply. It leans to climbs and tight spots, where the rare rules are."""
    chance, game = random.Random(seed), GameState(Position(game_type=game_type))
    yield game
    while game.ply < plies and (actions := legal_actions(game.position)):
        board = game.position.board

        def weight(move, board=board, mover=game.position.to_move):
            if move is None:
                return 1
            lively = move.piece.insect in (Insect.BEETLE, Insect.MOSQUITO, Insect.PILLBUG)
            stacked = board.height(move.target) or move.piece.colour is not mover
            return len(board.tops_beside(move.target)) + 1 + 3 * lively + 12 * bool(stacked)

        game = game.after(chance.choices(actions, [weight(move) for move in actions])[0])
        yield game


TWO_GATES = "    wQ  wG1 wS1 wA1|          X   wG2|    bQ  bG1 bS1"
REFUSALS = {  # id: diagram, move, other keys. A move that starts with '!' is read as a record's.
    "game-over": ("  wA1 wG1 X|wQ  bQ  bA1|  bS1 bG1", "bA1 x", {"turn": "black"}),
    "not-in-game": ("X   wQ  wS1 bS1 bQ", "wM x", {}),
    "no-such-reference": ("wQ  wS1 bS1 bQ", "!wA1 -wG2", {}),
    "not-your-piece": ("            X|  wQ  wS1 bS1 bA1", "bA1 x", {}),
    "pass-not-allowed": ("wQ  wS1 bS1 bQ", "pass", {}),
    "queen-not-placed": ("      X|wA1 wS1 bS1 bQ", "wA1 x", {}),
    "covered": ("  X|wQ  bB1 bS1 bQ", "wA1 x", {"stacks": "bB1 on wA1"}),
    "frozen": ("      X   wA1|wQ  wS1 bP  bQ", "wA1 x", {"last-moved": "wA1"}),
    "relocate-unavailable": ("  X   bA1|wQ  bB1 bS1 bQ", "bA1 x", {"stacks": "bB1 on wP"}),
    "relocate-stacked": ("  X   bB1|wQ  wP  bS1 bQ", "bB1 x", {"stacks": "bB1 on wA1"}),
    "relocate-just-moved": ("  X   bA1|wQ  wP  bS1 bQ", "bA1 x", {"last-moved": "bA1"}),
    "queen-first-turn": ("wS1 X", "bQ x", {"turn": "black"}),
    "queen-by-fourth-turn": ("X   wA1|  wG1 wS1 bS1 bQ  bA1", "wB1 x", {}),
    "place-on-piece": ("wQ  wS1 bS1 bQ", "wB1 on wQ", {}),
    "place-beside-opponent": ("      X|wQ  wS1 bS1 bQ", "wA1 x", {}),
    "place-apart": ("X|  .|    wQ  wS1 bS1", "wA1 x", {}),
    "one-hive": ("wS1     X   bA1|  wQ  wA1 bG1|    wB1     bQ", "wA1 x", {}),
    "must-move": ("wQ  wS1 bS1 bQ", "wQ on wQ", {}),
    "occupied": ("  wA1|wQ  wS1 bS1 bQ", "wA1 on bS1", {}),
    "off-hive": ("X   wQ  wS1 bS1 bQ", "wQ x", {}),
    "one-step": ("      X|wQ  wS1 bS1 bQ", "wQ x", {}),
    "spider-three-steps": ("      X|wS1 wQ  bS1 bQ", "wS1 x", {}),
    "enclosed": ("  wQ  wG1 wA1|wG2 X   bG1|  bQ  bG2", "wA1 x", {}),
    "grasshopper-line": ("          X|wG1 wQ  bS1 bQ", "wG1 x", {}),
    "grasshopper-jump": ("      wS1 bS1|wG1 wQ  .   bQ  X", "wG1 x", {}),
    "ladybug-route": ("wL  wQ  bS1 bQ  X", "wL x", {}),
    "mosquito-nothing-to-copy": ("  X|wM  bM  wQ  bQ", "wM x", {}),
    "mosquito-on-top": ("          X|wM  wA1 wQ  bQ", "wM x", {"stacks": "wM on bS1"}),
    "relocate-reach": ("      bA1     X|wQ  wP  bS1 bQ", "bA1 x", {}),
    "gate": ("      wQ  wG1|wA1 wG2 X|      bQ  bG1", "wA1 x", {}),
    "height-gate": ("  wB2 wQ|wB1 bS1|  bB1 bQ", "wB1 on bS1", {"stacks": "[wB2 on wA1, bB1 on bA1]"}),
    "lost-contact": ("  wG1 wG2 wS1|wA1         bG1|  wQ  X   bQ", "wQ x", {}),
}


def refusal(rule):
    diagram, move, keys = REFUSALS[rule]
    return why(diagram, move, **keys)


TWELVE_PIECES = tuple(
    map(parse_piece, ("wQ", "bQ", "wA1", "bA1", "wA2", "bA2", "wA3", "bA3", "wG1", "bG1", "wG2", "bG2"))
)
