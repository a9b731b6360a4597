"""The tutor's server, run as a user runs it, on loopback."""

import os
import re
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from whole_process import TUTOR


class Served(NamedTuple):
    process: subprocess.Popen[str]
    port: int
    said: str


@contextmanager
def serving(*flags: str, port: int = 0) -> Iterator[Served]:
    command = [*TUTOR, "web", "--no-browser", "--port", str(port), *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        assert process.stdout is not None
        said = ""
        while "Ctrl-C" not in said and process.poll() is None:
            said += process.stdout.readline()
        try:
            yield Served(process, int(re.findall(r"127.0.0.1:(\d+)", said)[0]), said)
        finally:
            if process.poll() is None:
                os.kill(process.pid, signal.SIGTERM)
