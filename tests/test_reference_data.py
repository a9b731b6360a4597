"""Agreement with verdicts that two other engines confirm."""

import json
from pathlib import Path

import pytest

import tutor
from tests.helpers.boards import SHARED, shared_lines
from tests.helpers.seeds import sample, thorough_only
from tutor.cli.main import main
from tutor.notation.formats.uhp import parse_game_string, parse_game_type
from tutor.notation.moves import parse_move
from tutor.rules.connectivity import pinned_pieces
from tutor.rules.moves import perft
from tutor.rules.position import Position

PERFT = {
    "Base": [4, 96, 1440, 21600, 516240],
    "Base+M": [5, 150, 2610, 45414, 1252800],
    "Base+L": [5, 150, 2610, 45414, 1252800],
    "Base+P": [5, 150, 2610, 45414, 1255932],
    "Base+ML": [6, 216, 4320, 86400, 2725920],
    "Base+MP": [6, 216, 4320, 86400, 2730888],
    "Base+LP": [6, 216, 4320, 86400, 2730240],
    "Base+MLP": [7, 294, 6678, 151686, 5427108],
}


@pytest.mark.parametrize("name", PERFT)
def test_perft(name, request):
    depths = range(1, 6 if request.config.getoption("--thorough") else 5)
    start = Position(game_type=parse_game_type(name))
    assert [perft(start, depth) for depth in depths] == PERFT[name][: len(depths)]


def test_rulings():
    for case in shared_lines("cases/rulings.jsonl"):
        facts = tutor.explain(tutor.load(case["game"]), case["move"]).to_dict()
        assert facts["legal"] is case["legal"], case["kind"]
        assert (facts["rule"] is None) is case["legal"], case["kind"]


def test_real_positions(request):
    for case in sample(request, shared_lines("cases/positions.jsonl"), 4):
        position = parse_game_string(case["game"]).game.position
        ours = [parse_move(position, str(move)).action for move in tutor.load(case["game"]).legal_moves()]
        assert set(ours) == {parse_move(position, move).action for move in case["legal"]}, case["game"]
        assert len(ours) == len(set(ours))
        assert sorted(map(str, pinned_pieces(position.board))) == sorted(case["pinned"])


def test_repetition():
    for case in shared_lines("cases/repetition.jsonl"):
        facts = tutor.explain(tutor.load(case["game"]), case["move"]).to_dict()
        assert facts["legal"]
        assert (len(facts["repeated_at"]) == 3) is case["third_occurrence"], case["kind"]


def test_real_records(capsys):
    expected = shared_lines("records/expected.jsonl")
    assert main(["review", str(SHARED / "records"), "--json"]) == 1
    lines = (json.loads(line) for line in reversed(capsys.readouterr().out.splitlines()))
    reports = {Path(report["file"]).name: report for report in lines}
    assert len(reports) == len(expected)
    for case in expected:
        report = reports[case["file"]]
        assert (report["first_illegal"] or {}).get("ply") == case.get("first_bad_ply"), case["file"]
        if "game" in case:
            assert report["game"] == tutor.load(case["game"]).to_uhp(), case["file"]
            assert report["game"].split(";")[:3] == case["game"].split(";")[:3]
            assert report["plies"] == case["plies"]
            assert (report["repeated_at"] or [None])[-1] == case.get("third_occurrence_at"), case["file"]
            assert case.get("ending", "").split(" ")[0].lower() in (report["ending"] or "").lower(), case["file"]


@pytest.mark.parametrize("lengths", [(1, 2, 3), thorough_only((4, 5))])
def test_forced_wins(capsys, lengths):
    cases = [case for case in shared_lines("cases/forced-wins.jsonl") if case["plies"] in lengths]
    assert cases
    for case in cases:
        assert main(["solve", case["game"], "--plies", "5", "--seconds", "600", "--json"]) == 0
        found, position = json.loads(capsys.readouterr().out), parse_game_string(case["game"]).game.position
        ours, theirs = ({parse_move(position, move).action for move in one["winning_moves"]} for one in (found, case))
        assert (found["plies"], ours) == (case["plies"], theirs)
