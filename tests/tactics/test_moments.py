"""Missed and allowed wins, against another engine's and against the plain rules."""

import json

import pytest

from tests import plain
from tests.helpers.boards import setup, shared_lines, yaml_of
from tests.helpers.samples import read
from tutor.cli.main import main
from tutor.notation.moves import parse_move
from tutor.tactics.moments import moments_by_ply
from tutor.tactics.solver import Solver

ALMOST = "  wA1 wG1|wQ  bQ  X|  bS1 bG1 wA2"
THREAT = "  wG1 wG2 bA1|bS1 wQ  X|  bG1 bQ  wA1"
TWO = "          wB1|    wB2 wA3|  wG1 bQ|    bA1 bA2|  wA1     wA2|wQ          bG1 bA3|  bS1"


def moments_of(game, turns=2):
    return [one for ply in moments_by_ply(game, turns, Solver()) for one in ply]


def check_plainly(moment, turns):
    table = plain.Table.of(moment.before)
    if moment.kind == "missed-win":
        wins = {move for move in table.moves() if table.after(move).forces_win(table.side, 2 * moment.turns - 2)}
        assert set(moment.better) == wins != set()
    else:
        assert 1 <= len(moment.better) <= 3
        assert set(moment.better) <= table.moves()
        assert not any(table.after(move).forces_win(table.other, 2 * turns - 1) for move in moment.better)


def test_real_games_agree(request):
    is_thorough = request.config.getoption("--thorough")
    for case in shared_lines("cases/moments.jsonl")[:: 1 if is_thorough else 12]:
        found = moments_of(read(case["game"]).game)
        assert [(one.game.ply, one.kind, one.turns) for one in found] == [
            (one["ply"], one["kind"], one["turns"]) for one in case["moments"]
        ]
        for moment in found:
            if moment.kind == "missed-win" and moment.turns == 1:
                check_plainly(moment, 2)


@pytest.mark.parametrize(
    ("diagram", "move", "expected"),
    [
        (ALMOST, "wA2 bQ-", []),
        (ALMOST, "wS1 -wQ", [("missed-win", 1)]),
        (THREAT, r"wS1 \wG1", [("allowed-win", 1)]),
        (THREAT, "wA1 wQ-", [("allowed-win", 0)]),
        (THREAT, "wA1 bA1-", []),
    ],
)
def test_each_kind(diagram, move, expected):
    found = moments_of(setup(diagram, moves=move).game, 1)
    assert [(one.kind, one.turns) for one in found] == expected
    for moment in found:
        check_plainly(moment, 1)


def test_review_says_what_it_found_and_what_it_searched(tmp_path, capsys):
    path = tmp_path / "game.yaml"
    path.write_text(yaml_of(ALMOST, moves="wS1 -wQ"))
    assert main(["review", str(path), "--coach", "--turns", "1", "--json"]) == 0
    (moment,) = json.loads(capsys.readouterr().out)["moments"]
    assert (moment["ply"], moment["kind"], moment["turns"], moment["better"][0][:3]) == (1, "missed-win", 1, "wA2")
    main(["review", str(path), "--coach", "--turns", "1"])
    assert "White missed a win in one." in capsys.readouterr().out
    path.write_text(yaml_of(ALMOST, moves="wA2 bQ-"))
    main(["review", str(path), "--coach"])
    assert "No win in two was missed or allowed." in capsys.readouterr().out


def test_a_search_that_runs_out_of_time_never_reads_as_finding_nothing(tmp_path, capsys):
    path = tmp_path / "game.yaml"
    path.write_text(yaml_of(TWO, moves="wS1 -wQ"))
    for flags in ([], ["--json"]):
        assert main(["review", str(path), "--coach", "--turns", "3", "--seconds", "1e-9", *flags]) == 2
        out, err = capsys.readouterr()
        assert ("ran out of time at ply 1" in err, "No win" in out) == (True, False)
    assert json.loads(out)["moments"] is None


@pytest.mark.parametrize("flags", ["--turns 2", "--coach --turns 0", "--coach --turns 4", "--coach --seconds nan"])
def test_bad_flags_are_refused(flags, capsys):
    assert main(["review", "-", *flags.split()]) == 2
    assert "--turns" in capsys.readouterr().err


def test_solve_gives_a_line_that_wins(tmp_path, capsys):
    (tmp_path / "two.yaml").write_text(yaml_of(TWO))
    assert main(["solve", str(tmp_path / "two.yaml"), "--plies", "3", "--json"]) == 0
    line, position = json.loads(capsys.readouterr().out)["line"], setup(TWO).game.position
    for text in line:
        action = parse_move(position, text).action
        assert action in plain.Table.of(position).moves()
        position = position.after(action)
    assert (len(line), plain.Table.of(position).losers()) == (3, {"b"})
