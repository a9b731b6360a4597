"""Missed and allowed wins, against another engine's and against the plain rules."""

import json

import pytest

from tests import plain
from tests.helpers.boards import ALMOST, THREAT, TWO, setup, shared_lines, yaml_of
from tests.helpers.samples import read
from tests.helpers.seeds import sample, seeds
from tutor.cli.main import main
from tutor.coach.moments import forced_from, search_game
from tutor.course.exercises.defence import defence_exercise
from tutor.language.catalogue import english
from tutor.notation.moves import parse_move
from tutor.search.solver import Solver


def moments_of(game, turns=2):
    return [moment for ply in search_game(game, turns, Solver()) for moment in ply.moments]


def check_plainly(moment, turns):
    table = plain.Table.of(moment.before)
    assert set() < set(moment.better) <= table.moves()
    if moment.kind == "allowed-win":
        assert len(moment.better) <= 3
        assert not any(table.after(move).forces_win(table.other, 2 * turns - 1) for move in moment.better)
    elif moment.turns == 1:
        assert set(moment.better) == {move for move in table.moves() if table.after(move).losers() == {table.other}}
    else:
        assert all(table.after(move).forces_win(table.side, 2 * moment.turns - 2) for move in moment.better)


def test_real_games_agree(request):
    for case in sample(request, shared_lines("cases/moments.jsonl"), 8):
        assert [(moment.ply, moment.kind, moment.turns) for moment in moments_of(read(case["game"]).game)] == [
            (moment["ply"], moment["kind"], moment["turns"]) for moment in case["moments"]
        ]


@pytest.mark.parametrize("part", seeds(range(10), short=(0, 2, 3)))
def test_the_better_moves_of_real_games_are_so_by_the_plain_rules(part, request):
    """The short form takes one move of one moment, since the plain search needs seconds for each."""
    is_thorough = request.config.getoption("--thorough")
    cases = [case for case in shared_lines("cases/moments.jsonl")[part::10] if case["moments"]]
    if not is_thorough and part > 1:
        cases = [case for case in cases if case["moments"][0]["kind"] == "missed-win"]
    for case in cases[: None if is_thorough else 1]:
        for moment in moments_of(read(case["game"]).game)[: None if is_thorough else 1]:
            check_plainly(moment if is_thorough or moment.turns == 1 else moment._replace(better=moment.better[:1]), 2)


def test_a_loss_is_said_to_be_forced_only_where_no_move_avoided_it():
    def forced(game):
        return forced_from(game, list(search_game(game, 1, Solver())), game.position.result().winner)

    assert forced(setup(THREAT, moves=r"wS1 \wG1; bA1 wQ-").game) is None
    doomed = setup("  wA1 wG1 wA3|wQ  bQ  X|  wS1 wG2 wA2", turn="black", moves="pass; wA2 bQ-").game
    assert forced(doomed) == 1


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
    assert [(moment.kind, moment.turns) for moment in found] == expected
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


def first_hint_at_a_defence(played, turns):
    question = defence_exercise(played.previous, turns, played.action).question
    return english(question.hints("")[0].text)


def test_the_hint_at_a_defence_tells_the_threat_and_what_to_do_about_it():
    hint = first_hint_at_a_defence(setup(THREAT, moves=r"wS1 \wG1").game, 1)
    assert hint == "Their Ant threatens to surround your Queen. Make room beside your Queen."


def test_the_hint_at_a_defence_that_does_nothing_by_itself_tells_how_their_win_begins():
    played = read(
        r"wG1;bG1 /wG1;wG2 \wG1;bQ /bG1;wB1 -wG2;bQ -bG1;wQ wB1/;bG2 bG1\;wS1 wG1-;bG2 -wG1;wG2 /bQ;"
        r"bG1 -wQ;wS1 bQ\;bA1 -bG1;wB2 -wG2;bA1 -wB2;wS2 /wS1;bA2 \bA1;wG3 wG1/;bA2 wQ/;wS2 /bA1;bB1 \bA2;"
        r"wA1 /wG2;bB1 bA2;wA1 -bB1;bB1 bA2\;wB1 -bG2;bG3 bA2-;wQ -wG3;bS1 -bG1;wA2 /wS1;bB2 /bS1"
    ).game
    table = plain.Table.of(played.position)
    assert any(table.after(move).forces_win("w", 2) for move in sorted(table.moves()) if move[0] == ("w", "A", 2))
    assert "they begin their win with their Ant 2" in first_hint_at_a_defence(played, 2)
