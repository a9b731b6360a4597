"""The public interface. What is pinned here must keep working in every later release."""

import inspect
import io
import json
import os
import signal
import subprocess
import sys

import pytest

import tutor
from tests.helpers.boards import LINE, ROOT
from tests.helpers.processes import command
from tutor.cli.main import main

WHY_KEYS = {"move", "legal", "rule", "summary", "steps", "groups", "gates", "fixes"}


def test_the_python_names():
    assert sorted(tutor.__all__) == ["Explanation", "Game", "Move", "TutorError", "explain", "load"]
    assert {"source", "ply", "queen_first"} <= set(inspect.signature(tutor.load).parameters)
    game = tutor.load(LINE)
    assert set(tutor.explain(game, r"wS1 \bG1").to_dict()) >= WHY_KEYS
    assert game.play("wA1 -wQ").to_uhp() == LINE.replace("White[3]", "Black[3]") + ";wA1 -wQ"
    assert game.to_uhp() == LINE
    for move in game.legal_moves():
        assert game.play(move).to_uhp() == game.play(str(move)).to_uhp()


def test_bad_input_raises_one_error():
    with pytest.raises(tutor.TutorError, match="pinned"):
        tutor.load(LINE).play(r"wS1 \bG1")
    with pytest.raises(tutor.TutorError, match="no place"):
        tutor.load(LINE).play("wQ")
    with pytest.raises(tutor.TutorError, match="HOP or YAML"):
        tutor.load("board: wQ  bQ").to_uhp()


def test_importing_loads_no_screen_library():
    code = "import sys, tutor; print([name for name in ('rich', 'textual') if name in sys.modules])"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).strip() == "[]"


@pytest.mark.parametrize(("move", "status"), [("wA1 -wQ", 0), ("wQ", 0), (r"wS1 \bG1", 1), ("wS3 -wQ", 1), ("wS1", 1)])
def test_why_json_is_the_python_answer(move, status, capsys):
    assert main(["why", LINE, move, "--json"]) == status
    assert json.loads(capsys.readouterr().out) == tutor.explain(tutor.load(LINE), move).to_dict()


def test_why_prints_the_verdict_then_the_board_then_the_move_and_its_steps(capsys):
    assert main(["why", LINE, "wS1", "nw", "bG1"]) == 1
    out = capsys.readouterr().out
    assert out.startswith("Illegal: That Spider is pinned [one-hive]\n")
    said = "Move White's Spider 1 to the hex north-west of Black's Grasshopper 1\n"
    assert out.index("|  bG1  |") < out.index(said) < out.index("3 Lift it")


def test_show_reads_files_and_standard_input_and_stops_at_a_ply(tmp_path, capsys, monkeypatch):
    (tmp_path / "game.txt").write_text(LINE)
    assert main(["show", str(tmp_path / "game.txt"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["pinned"] == ["wS1", "bG1"]
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(LINE.encode())))
    assert main(["show", "-", "--ply", "3"]) == 0
    assert "Pinned: White's Spider 1." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["why", LINE, "wA1 -bA1"], "no black Ant 1 on the table"),
        (["why", LINE, "wA1", "-wQ"], "single quotes"),
        (["why", LINE], "MOVE"),
        (["wyh"], "Did you mean 'why'"),
        (["show", "missing.yaml"], "missing.yaml: No such file"),
        (["show", LINE, "--ply", "9"], "choose from 0 to 4"),
        (["open", LINE, "--move", "qeen"], "Did you mean 'queen'"),
        (["check", "nowhere"], "no such file or folder"),
        ([], "needs a terminal"),
    ],
)
def test_unusable_input_gets_one_message_and_status_two(arguments, message, capfd):
    assert main(arguments) == 2
    out, err = capfd.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert message in err


def test_version():
    assert command("--version").stdout.startswith(b"hive-tutor 0.")


def test_an_ascii_locale_gets_ascii():
    done = command("why", LINE, "wS1", env={"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stderr) == (1, b"")
    assert b"|   ^   |" in done.stdout


def test_quotation_marks_that_the_encoding_lacks_do_not_become_question_marks():
    done = command("why", LINE, "zzz", "--language", "zh", env={"PYTHONIOENCODING": "latin-1"})
    assert b'"zzz"' in done.stderr


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_closed_pipe_ends_quietly(flags):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [sys.executable, "-m", "tutor", "why", LINE, "wQ", *flags], stdout=writing, stderr=subprocess.PIPE, cwd=ROOT
    )
    os.close(writing)
    assert done.stderr == b""


@pytest.mark.skipif(os.name == "nt", reason="sends a Unix signal")
def test_ctrl_c_ends_a_command_quietly():
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [sys.executable, "-m", "tutor", "uhp"],
        stdin=pipe,
        stdout=pipe,
        stderr=pipe,
        cwd=ROOT,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stdout.readline().startswith(b"id")
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (130, b"")


@pytest.mark.parametrize(
    "call",
    [
        lambda: tutor.load(None),
        lambda: tutor.load(b"Base"),
        lambda: tutor.load(LINE, ply="2"),
        lambda: tutor.load(LINE, game=1.5),
        lambda: tutor.load(LINE).play(7),
        lambda: tutor.explain(LINE, "wQ"),
        lambda: tutor.explain(tutor.load(LINE), None),
    ],
)
def test_a_wrong_type_is_bad_input_too(call):
    with pytest.raises(tutor.TutorError, match="must be"):
        call()


def test_each_interface_names_its_own_way_to_stop_early(capsys):
    with pytest.raises(tutor.TutorError, match=" ply=4 stops before it"):
        tutor.load(LINE + ";pass")
    assert main(["show", LINE + ";pass"]) == 2
    assert "--ply 4 stops before it" in capsys.readouterr().err


@pytest.mark.skipif(os.name == "nt", reason="needs /dev/stdout")
def test_output_to_standard_output_keeps_a_redirected_file(tmp_path):
    (tmp_path / "log").write_text("before\n")
    with (tmp_path / "log").open("a") as log:
        flags = ["--format", "uhp", "--output", "/dev/stdout", "--force"]
        subprocess.run([sys.executable, "-m", "tutor", "show", LINE, *flags], stdout=log, cwd=ROOT, check=True)
    assert (tmp_path / "log").read_text() == f"before\n{LINE}\n"


@pytest.mark.parametrize(("name", "status"), [("review", 2), ("check", 1)])
def test_a_folder_that_cannot_be_read_is_named(name, status, tmp_path, monkeypatch, capsys):
    (tmp_path / "locked").mkdir()
    scandir = os.scandir

    def refusing(path):
        if path.endswith("locked"):
            raise PermissionError(13, "Permission denied", path)
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refusing)
    assert main([name, str(tmp_path)]) == status
    assert "locked: Permission denied." in "".join(capsys.readouterr())
