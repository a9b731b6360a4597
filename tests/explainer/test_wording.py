"""Right verdicts that could be badly explained."""

import pytest

from tests import plain
from tests.helpers.boards import random_games, shared_lines
from tests.helpers.samples import read
from tutor.explainer.routine import explain
from tutor.notation.moves import Proposal
from tutor.notation.typed import parse_typed
from tutor.rules.hexes import Hex
from tutor.rules.pieces import FULL

REFERENCE = [  # for each line of the file: the rule id, what must be said, and what must not
    ("one-hive", "The pin aside, something else stops it here", "were free"),
    ("one-hive", "The pin aside, nothing else stops the move here", "would be legal"),
    ("occupied", "touches only White's Mosquito", "cannot end on top"),
    ("occupied", "Copying a Beetle: That hex is 2 hexes", "an Ant"),
    ("one-step", "walled in", "a Queen"),
    ("relocate-just-moved", "It is Black's turn", "changed hex"),
    (None, "can go to 2 hexes", "rule out"),
    ("spider-three-steps", "gated in", "No walk"),
    ("spider-three-steps", "That hex is walled in", "No walk"),
    ("one-hive", "7 moves would free", "loses"),
    ("one-hive", "loses the game", "west of White's Spider 1"),
    ("pass-not-allowed", "For example", "west of White's Queen"),
    ("one-step", "3 hexes from White's Queen", "By itself"),
]


def loses(table, move):
    after = table.after(move)
    return after.losers() == {table.side} or (not after.losers() and after.forces_win(after.side, 1))


def check_examples(found):
    table = plain.Table.of(found.position)
    choices = found.fixes if found.rule == "one-hive" else table.moves()
    if found.proposal.piece and found.rule != "one-hive":
        choices = [move for move in choices if move and move[0] == found.proposal.piece]
    if any(loses(table, move) for move in found.examples):
        assert all(loses(table, move) for move in choices)
        assert "loses the game" in found.advice
    losing = [loses(table, move) for move in found.fixes]
    assert losing == sorted(losing)
    return any(losing)


def test_the_reference_cases():
    for case, (rule, said, unsaid) in zip(shared_lines("cases/wording.jsonl"), REFERENCE, strict=True):
        game = read(case["game"]).game
        found = explain(game, parse_typed(game.position, case["move"]), if_free=bool(case["flags"]))
        words = f"{found.summary} {found.advice} {found.steps[-1].text}"
        assert (found.rule, said in words, unsaid in words, "were tried" in words) == (rule, True, False, False), words
        check_examples(found)


def test_an_example_loses_only_if_every_choice_does():
    met = 0
    for seed in (2, 3, 5):
        *_, game = random_games(seed, FULL, 200)
        for earlier in game.history()[-2:-1]:
            board = earlier.position.board
            for piece in [None, *(piece for piece in board.where if piece.colour is earlier.position.to_move)][:8]:
                met += check_examples(explain(earlier, Proposal(piece, board.where.get(piece))))
    assert met


@pytest.mark.parametrize("seed", range(3))
def test_one_hex_has_one_reason_and_an_opposing_piece_is_named_as_such(seed):
    for game in list(random_games(seed, FULL, 60))[12::8]:
        position = game.position
        for piece in position.board.where:
            asked = explain(game, Proposal(piece))
            for found in asked.findings:
                for at in found.region if found.rule is None else ():
                    singly = explain(game, Proposal(piece, at))
                    assert singly.legal or singly.rule.step == "gates"
            if asked.meant.target:
                assert explain(game, Proposal(piece, asked.meant.target)).mistake == asked.mistake
            for at in plain.around(position.board.where[piece]) if piece.colour is not position.to_move else ():
                found = explain(game, Proposal(piece, Hex(*at)))
                assert found.legal or position.result() or f"It is {position.to_move.word}'s turn" in found.summary
