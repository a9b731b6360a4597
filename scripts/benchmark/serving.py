"""This module runs the tutor's server as a user runs it, on loopback."""

import os
import re
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from whole_process import TUTOR

PORT = re.compile(r"127\.0\.0\.1:(\d+)")  # It finds the port in "http://127.0.0.1:8642/".


class Served(NamedTuple):
    """A running server, with what it printed as it started."""

    process: subprocess.Popen[str]
    port: int
    printed: str


@contextmanager
def serving(*flags: str, port: int = 0) -> Iterator[Served]:
    """Run `hive-tutor web` with these flags until the block ends."""
    command = [*TUTOR, "web", "--no-browser", "--port", str(port), *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        assert process.stdout is not None
        printed = ""
        while "Ctrl-C" not in printed and process.poll() is None:
            printed += process.stdout.readline()
        try:
            yield Served(process, int(PORT.findall(printed)[0]), printed)
        finally:
            if process.poll() is None:
                os.kill(process.pid, signal.SIGTERM)
