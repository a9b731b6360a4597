"""The protocol, from both ends."""

import os
import select
import shlex
import signal
import subprocess
import sys
from random import Random

import pytest

from tests.helpers.boards import LINE
from tests.helpers.processes import command, mock_engine
from tutor.errors import TutorError
from tutor.notation.formats.uhp import parse_game_string
from tutor.notation.moves import parse_piece
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.moves import legal_actions
from tutor.rules.position import PieceMove, Position
from tutor.search.budget import Budget, OutOfTimeError
from tutor.uhp.client import engine_move
from tutor.uhp.engine import Engine
from tutor.uhp.process import check_command

OURS = shlex.join([sys.executable, "-m", "tutor", "uhp"])
GAME = parse_game_string(LINE).game


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("newgame", "Base;NotStarted;White[1]"),
        ("newgame Base+PM", "Base+MP;NotStarted;White[1]"),
        ("play wA1 -wQ", LINE.replace("White[3]", "Black[3]") + ";wA1 -wQ"),
        (
            "play wS1 bG1/",
            "invalidmove White's Spider 1 is pinned: lifting it splits the hive into 2 groups. [one-hive]",
        ),
        ("play wA1 -bA3", "invalidmove The place for White's Ant 1 is named by Black's Ant 3"),
        ("play nonsense", "invalidmove 'nonsense' is not a move"),
        ("pass", "invalidmove White still has something legal to do"),
        ("undo 3", "Base;InProgress;Black[1];wS1"),
        ("undo 5", "err '5' is not a number from 1 to 4."),
        ("validmoves", "wQ \\wS1;wQ /wS1;wS2 "),
        ("perft 2", "1: 22\n2: "),
        ("options set Level Gentle", "Level;enum;Gentle;Firm;Gentle;Steady;Firm;Strong"),
        ("options set Level Steady", "Level;enum;Steady;"),
        ("bestmove soon", "err Write"),
        ("valdmoves", "err Unknown command 'valdmoves'. Did you mean 'validmoves'?"),
    ],
)
def test_replies(line, reply):
    engine = Engine(Random(0))
    assert engine.reply(f"newgame {LINE}") == f"{LINE}\nok\n"
    answer = engine.reply(line)
    assert answer.startswith(reply)
    assert answer.endswith("\nok\n")


def test_the_command_greets_and_ends():
    out = command("uhp", input=b"validmoves\r\n\nnewgame\nbestmove depth 2\nexit\ninfo\n").stdout.decode().splitlines()
    assert out[0].startswith("id hive-tutor")
    assert (out[1], out.count("ok"), out[3][:3], out[-2][0]) == ("Mosquito;Ladybug;Pillbug", 4, "err", "w")


def test_an_engines_move_is_put_back_in_our_numbers_and_places():
    game = GameState(Position())
    for name, q in (("wA3", 5), ("bS2", 6), ("wQ", 4), ("bQ", 7), ("wG2", 3), ("bA2", 8)):
        game = game.after(PieceMove(parse_piece(name), Hex(q, 2)))
    assert engine_move(mock_engine("print('wG1 bA1-')"), game, Budget()) == (parse_piece("wG2"), Hex(9, 2))
    assert engine_move(mock_engine("print('wA2 -wG1')"), game, Budget()) == (parse_piece("wA1"), Hex(2, 2))
    assert engine_move(OURS, game, Budget(), patience=120) in legal_actions(game.position)


@pytest.mark.parametrize(
    ("engine", "patience", "message"),
    [
        (mock_engine("time.sleep(99)"), 0.5, "did not answer"),
        (mock_engine("sys.exit(3)"), 60, "stopped running"),
        (mock_engine("print('wS1 bG1/')"), 60, "illegal. White's Spider 1 is pinned"),
        (mock_engine("print('\\x1b[2J')"), 60, "not a move"),
        (mock_engine("print('err no')"), 60, "reported a fault"),
        (mock_engine("[print(n) for n in range(10**6)]"), 60, "without end"),
        ("./no-such-engine", 60, "cannot be started"),
    ],
    ids=range(7),
)
def test_a_bad_engine_gives_one_clear_message(engine, patience, message):
    with pytest.raises(TutorError, match=message):
        engine_move(engine, GAME, Budget(), patience=patience)


def test_waiting_for_an_engine_can_be_called_off():
    with pytest.raises(OutOfTimeError):
        engine_move(mock_engine("time.sleep(99)"), GAME, Budget(is_cancelled=lambda: True))


def test_the_engine_echoes_standard_spellings():
    engine = Engine(Random(0))
    assert engine.reply("newgame base+m;WM1;bg1wm1-") == "Base+M;InProgress;White[2];wM;bG1 wM-\nok\n"
    assert engine.reply("play wq1 - WM").endswith(";bG1 wM-;wQ -wM\nok\n")


@pytest.mark.skipif(os.name == "nt", reason="sends a Unix signal")
def test_an_interrupt_calls_off_a_command_and_the_engine_goes_on(monkeypatch):
    monkeypatch.setattr("tutor.uhp.engine.perft", lambda *_: signal.default_int_handler(signal.SIGINT, None))
    engine = Engine(Random(0))
    assert [engine.reply(line)[:5] for line in ("newgame", "perft 8", "play wS1")] == ["Base;", "ok\n", "Base;"]


def test_a_draw_or_a_queen_opening_that_the_engine_refuses_is_named():
    with pytest.raises(TutorError, match="calls this game drawn"):
        engine_move(mock_engine("print('Base;Draw;White[9]')", on="newgame"), GAME, Budget())
    with pytest.raises(TutorError, match="opens with a Queen"):
        engine_move(mock_engine("print('err no')", on="newgame"), parse_game_string("wS1;bQ wS1-").game, Budget())


@pytest.mark.skipif(os.name == "nt", reason="runs a shell script")
def test_an_engine_in_a_folder_with_spaces_is_ended_with_all_that_it_started(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (script := tmp_path / "my engines" / "run it").parent.mkdir()
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    real = mock_engine("print('wA1 -wQ')")
    script.write_text(f'#!/bin/sh\nexec 3>"$HOME/pipe"\nsleep 99 &\necho "$1" >&3\n{real}\n')
    script.chmod(0o755)
    check_command("~/my engines/run it")
    assert engine_move("~/my engines/run it uhp", GAME, Budget()) == (parse_piece("wA1"), Hex(-2, 0))
    assert os.read(reader, 9) == b"uhp\n"
    assert select.select([reader], [], [], 30)[0]
    assert os.read(reader, 9) == b""  # no process holds the other end
    os.close(reader)


@pytest.mark.skipif(os.name == "nt", reason="starts a process in a session of its own")
def test_a_process_that_outlives_its_engine_does_not_keep_the_tutor_from_ending(tmp_path):
    """That process has the engine's output, which therefore never comes to an end."""
    pid_file = tmp_path / "pid"
    engine = mock_engine(
        "import pathlib, subprocess; stray = subprocess.Popen(['sleep', '60'], start_new_session=True); "
        f"pathlib.Path({str(pid_file)!r}).write_text(str(stray.pid))"
    )
    code = f"from tutor.uhp.process import running\nwith running({engine!r}) as it: it.listen(); it.ask('bestmove')"
    try:
        subprocess.run([sys.executable, "-c", code], check=True, timeout=20)
    finally:
        os.kill(int(pid_file.read_text()), signal.SIGKILL)


@pytest.mark.parametrize("reply", ["wA1 -wQ;3;0.25", "wA1 -wQ;1;-12.00;wA1 -wQ;bA1 bQ-", "wA1 -wQ ; 2 ; 7"])
def test_a_best_move_may_be_followed_by_its_depth_and_score(reply):
    assert engine_move(mock_engine(f"print({reply!r})"), GAME, Budget()) == (parse_piece("wA1"), Hex(-2, 0))
