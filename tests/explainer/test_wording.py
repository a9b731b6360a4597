"""Right verdicts that could be badly explained."""

import pytest

from tests import plain
from tests.helpers.boards import random_games, shared_lines, why
from tests.helpers.samples import read
from tests.helpers.seeds import seeds
from tutor.explainer.gist import deed, gist
from tutor.explainer.routine import explain
from tutor.language.catalogue import english
from tutor.language.message import sentences
from tutor.language.voice import Voice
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


def check_examples(verdict):
    table = plain.Table.of(verdict.position)
    choices = verdict.fixes if verdict.rule == "one-hive" else table.moves()
    if verdict.proposal.piece and verdict.rule != "one-hive":
        choices = [move for move in choices if move and move[0] == verdict.proposal.piece]
    if any(loses(table, move) for move in verdict.examples):
        assert all(loses(table, move) for move in choices)
        assert "loses the game" in english(verdict.advice)
    losing = [loses(table, move) for move in verdict.fixes]
    assert losing == sorted(losing)
    return any(losing)


def test_the_reference_cases():
    for case, (rule, said, unsaid) in zip(shared_lines("cases/wording.jsonl"), REFERENCE, strict=True):
        game = read(case["game"]).game
        verdict = explain(game, parse_typed(game.position, case["move"]), if_free=bool(case["flags"]))
        words = english(sentences(verdict.summary, verdict.advice, verdict.steps[-1].text))
        assert (verdict.rule, said in words, unsaid in words, "were tried" in words) == (rule, True, False, False), (
            words
        )
        check_examples(verdict)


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
            for finding in asked.findings:
                for at in finding.region if finding.rule is None else ():
                    singly = explain(game, Proposal(piece, at))
                    assert singly.legal or singly.rule.step == "gates"
            if asked.meant.target:
                assert explain(game, Proposal(piece, asked.meant.target)).mistake == asked.mistake
            for at in plain.around(position.board.where[piece]) if piece.colour is not position.to_move else ():
                verdict = explain(game, Proposal(piece, Hex(*at)))
                whose_turn = f"It is {position.to_move.name.title()}'s turn"
                if not verdict.legal and not position.result():
                    assert whose_turn in english(verdict.summary)
                    assert english(gist(verdict).sentence).startswith(whose_turn)


@pytest.mark.parametrize("seed", seeds(range(2), short=[0]))
def test_whatever_else_stops_a_pinned_piece_is_said_to_be_beside_the_pin(seed):
    """A message that lacked its variant for this would silently give the plain sentence."""
    other_rules = set()
    for game in list(random_games(seed, FULL, 60))[12::12]:
        board = game.position.board
        for piece, source in board.where.items():
            for target in (hex_ for hex_ in (*board.stacks, *board.border()) if source.distance(hex_) <= 3):
                if not plain.pinned(board, piece):
                    break
                verdict = explain(game, Proposal(piece, target), if_free=True)
                if verdict.rule == "one-hive":
                    assert english(gist(verdict).sentence).startswith("The pin aside, ")
                    other_rules.add(verdict.meant.rule)
    assert len(other_rules) >= 6


def test_a_placement_is_told_as_the_queens_only_if_it_is_hers():
    ant, queen = (why("X   wS1 bS1", f"{piece} x") for piece in ("wA1", "wQ"))
    assert "Ant" in english(deed(ant, Voice.of_mover(ant.position)))
    assert "Queen" in english(deed(queen, Voice.of_mover(queen.position)))


@pytest.mark.parametrize(
    ("diagram", "move", "headline"),
    [
        ("  wA1 wG1 wA2|wQ  bQ  X|  wS1", "wA2 x", "Black's Queen has one gap left"),
        ("  wA1 wG1 X|wQ  bQ  wA2|  wS1", "wA3 x", "Black must pass"),
    ],
)
def test_the_last_gap_is_told_before_a_forced_pass_but_only_when_it_is_news(diagram, move, headline):
    verdict = why(diagram, move)
    assert verdict.aftermath.must_pass
    assert english(gist(verdict).headline) == headline
