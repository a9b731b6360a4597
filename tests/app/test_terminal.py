"""The real command on a real terminal device."""

import os
import random
import select
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from tests.helpers.boards import ROOT
from tests.helpers.processes import stored
from tests.helpers.samples import SOUND
from tutor.progress.storage.location import data_folder, progress_file

pty = pytest.importorskip("pty", reason="needs a Unix terminal device")

ANSWER = b"\x1b[H\r"  # Home comes first, since a second Enter at once would be taken for a bounce.


@contextmanager
def app(*arguments, **environment):
    terminal, theirs = pty.openpty()
    options = {"stdin": theirs, "stdout": theirs, "stderr": theirs, "cwd": ROOT}
    environment = os.environ | {"LINES": "24", "TERM": "xterm-256color"} | environment
    with subprocess.Popen([sys.executable, "-m", "tutor", *arguments], env=environment, **options) as process:
        try:
            yield process, terminal
        finally:
            process.kill()
            os.close(terminal)
            os.close(theirs)


def until(terminal, marker):
    shown = b""
    while marker not in shown:
        assert select.select([terminal], [], [], 60)[0], shown[-2000:]
        shown += os.read(terminal, 1 << 16)
    return shown


def test_killing_the_app_loses_no_attempt_that_it_confirmed(tmp_path, request):
    (tmp_path / "club.yaml").write_text(SOUND.replace("try:", "judge:"))
    chance, kept = random.Random(1), 0
    for _ in range(100 if request.config.getoption("--thorough") else 3):
        with app("--lessons", str(tmp_path / "club.yaml")) as (process, terminal):
            for marker in (b"Practise", b"Illegal"):
                until(terminal, marker)
                time.sleep(0.1)
                os.write(terminal, ANSWER)
            until(terminal, b"Not so")
            os.write(terminal, ANSWER * 8)  # more wrong answers, to be killed among
            time.sleep(chance.uniform(0, 0.1))
            process.send_signal(signal.SIGKILL)
        before, kept = kept, len(stored(progress_file(data_folder(), "default")))
        assert kept > before


def test_an_ascii_terminal_gets_outlines_and_ctrl_c_ends_cleanly():
    with app("open", "Qq,w", PYTHONIOENCODING="ascii") as (process, terminal):
        shown = until(terminal, b" \\ ")
        assert shown.isascii()
        os.write(terminal, b"\x03")
        assert b"Traceback" not in until(terminal, b"\x1b[?1049l")
        assert process.wait(60) == 0


def test_answers_that_could_not_be_saved_are_counted_on_the_way_out(tmp_path):
    (tmp_path / "club.yaml").write_text(SOUND.replace("try:", "judge:"))
    (tmp_path / "file").touch()
    with app("--lessons", str(tmp_path / "club.yaml"), HIVE_TUTOR_HOME=str(tmp_path / "file" / "home")) as (
        _,
        terminal,
    ):
        for marker, key in ((b"Practise", b"\r"), (b"Illegal", ANSWER), (b"Not so", b"\x03")):
            until(terminal, marker)
            time.sleep(0.1)
            os.write(terminal, key)
        until(terminal, b"1 answer could not be saved")
