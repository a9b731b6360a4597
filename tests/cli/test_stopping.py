"""Commands that are stopped, or lose a process, in the middle of their work."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import psutil
import pytest

from tests.app.test_terminal import app, until
from tests.helpers.boards import ROOT
from tests.helpers.browser import Server
from tests.helpers.client import Client
from tests.helpers.samples import SOUND
from tests.helpers.seeds import thorough_only

pytestmark = pytest.mark.skipif(os.name == "nt", reason="sends Unix signals")

ON_TWO_CORES = (
    "import sys, tutor.cli.cores, tutor.cli.main; tutor.cli.cores.cores = lambda: 2; sys.exit(tutor.cli.main.main())"
)
GAME = "wS1;bS1 wS1-;wQ -wS1;bQ bS1-;wA1 \\wQ;bA1 bQ/;wA2 /wQ;bA2 bQ\\;wA3 -wQ;bA3 bQ-"


@contextmanager
def at_work(folder, *arguments):
    """A command on more games than it can soon finish, once both of its other processes are busy."""
    (folder / "games.uhp").write_text(f"Base;InProgress;White[6];{GAME}\n" * 3000)
    process = psutil.Popen(
        [sys.executable, "-c", ON_TWO_CORES, *arguments, folder / "games.uhp"],
        cwd=ROOT,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    with process:
        try:
            while len(workers := [child for child in process.children(True) if child.cpu_times().user > 0.1]) < 2:
                assert process.poll() is None
                time.sleep(0.02)
            yield process, workers
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def ending(process):
    """The exit status and the complaints. Reading those to their end proves that no child process is left."""
    complaints = process.communicate(timeout=60)[1]
    return process.returncode, complaints


@pytest.mark.parametrize("arguments", [("review", "--coach", "--turns", "3"), ("mine",)], ids=["review", "mine"])
def test_a_killed_worker_ends_the_command_with_a_message(tmp_path, arguments):
    with at_work(tmp_path, *arguments) as (process, workers):
        workers[0].kill()
        status, complaints = ending(process)
    assert status == 2
    assert ["was killed" in line for line in complaints.splitlines()] == [True]


@pytest.mark.parametrize(
    ("send", "name", "status"),
    [
        ("kill", "SIGTERM", 143),
        thorough_only("killpg", "SIGTERM", 143),
        thorough_only("killpg", "SIGHUP", 129),
        ("killpg", "SIGINT", 130),
    ],
)
def test_a_stopped_review_says_nothing_and_leaves_no_process(tmp_path, send, name, status):
    with at_work(tmp_path, "review", "--coach", "--turns", "3") as (process, _):
        getattr(os, send)(process.pid, getattr(signal, name))
        assert ending(process) == (status, "")


@pytest.mark.parametrize(("name", "status"), [("SIGTERM", 143), ("SIGHUP", 129)])
def test_a_stopped_app_gives_the_terminal_back(name, status):
    with app() as (process, terminal):
        until(terminal, b"Practise")
        process.send_signal(getattr(signal, name))
        assert b"Traceback" not in until(terminal, b"\x1b[?1049l")
        assert process.wait(60) == status


def test_the_app_ends_when_its_terminal_is_closed():
    terminal, theirs = os.openpty()
    command = [sys.executable, "-m", "tutor"]
    with subprocess.Popen(command, cwd=ROOT, preexec_fn=lambda: os.login_tty(theirs)) as process:
        try:
            os.close(theirs)
            until(terminal, b"Practise")
            os.close(terminal)
            assert process.wait(60) == 129
        finally:
            process.kill()


@pytest.mark.parametrize(
    ("names", "status"),
    [thorough_only(["SIGINT"], 0), (["SIGINT"] * 3, 0), (["SIGTERM"], 143), thorough_only(["SIGHUP"], 129)],
)
def test_a_server_stopped_during_a_request_says_nothing_and_leaves_no_process(tmp_path, names, status):
    server = Server(tmp_path)
    with socket.create_connection(("127.0.0.1", server.port)) as link:
        headers = f"Host: 127.0.0.1:{server.port}\r\nOrigin: {server.url}\r\nContent-Length: 99"
        link.sendall(f"POST /event HTTP/1.1\r\n{headers}\r\n\r\n{{".encode())
        Client(server.url).open("/practice")
        for name in names:
            os.killpg(server.process.pid, getattr(signal, name))
            time.sleep(0.05)  # or two signals would arrive as one
        assert ending(server.process) == (status, "")


def test_a_server_tells_of_answers_that_it_could_not_save(tmp_path):
    (tmp_path / "club.yaml").write_text(SOUND.replace("try:", "judge:"))
    (tmp_path / "file").touch()
    server = Server(tmp_path / "file" / "home", "--lessons", tmp_path / "club.yaml")
    Client(server.url).open("/lesson/club/1").choose("answer-legal")
    assert "1 answer could not be saved to" in server.stop()[1]
