"""This module starts another program's engine, exchanges lines with it, and ends it."""

from __future__ import annotations

import os
import queue
import re
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from typing import IO

from tutor.errors import TutorError, excerpt, system_reason
from tutor.language.message import Message
from tutor.search.budget import Budget

_LONGEST_PATH = 1000
_LONGEST_LINE = 500_000
_MOST_LINES = 1_000


class RefusedError(TutorError):
    """The engine answered with an error."""


class _End(Enum):
    """An end says why no more lines will come from an engine."""

    STOPPED = auto()
    TOO_MANY_LINES = auto()


def check_command(command: str) -> None:
    """Raise TutorError unless a command names a program that can be run."""
    program = _program_and_arguments(command)[0]
    if not shutil.which(program):
        raise TutorError(Message("engine-not-a-program", program=excerpt(program)))


def _program_and_arguments(command: str) -> list[str]:
    """Split a command. A program's path may hold spaces with no quotes round it, so the longest is tried first."""
    word_ends = [gap.start() for gap in re.finditer(r" +|$", command[:_LONGEST_PATH])]
    for end in reversed(word_ends[1:]):  # A path of one word needs no such help.
        program = os.path.expanduser(command[:end])
        if os.path.isfile(program):
            arguments = command[end:]
            return [program, *_words(arguments)] if arguments.strip() else [program]
    return _words(command)


def _words(command: str) -> list[str]:
    try:
        words = [os.path.expanduser(word.strip('"')) for word in shlex.split(command, posix=os.name != "nt")]
    except ValueError as error:
        raise TutorError(Message("engine-command-unreadable", command=excerpt(command), detail=str(error))) from None
    if not words:
        raise TutorError(Message("engine-command-empty"))
    return words


class Conversation:
    """A conversation sends commands to a running engine, and waits for its replies as long as the budgets last.

    Threads do the reading and the writing, since either can block for ever.
    """

    def __init__(self, process: subprocess.Popen[bytes], budgets: tuple[Budget, ...]) -> None:
        assert process.stdin is not None and process.stdout is not None
        self._input = process.stdin
        self._budgets = budgets
        self._lines: queue.Queue[str | _End] = queue.Queue()
        threading.Thread(target=self._read, args=(process.stdout,), daemon=True).start()

    def ask(self, command: str) -> list[str]:
        """Send a command, and return the lines of its reply."""
        threading.Thread(target=self._write, args=(command,), daemon=True).start()
        return self.listen()

    def listen(self) -> list[str]:
        """Return the lines up to the next "ok", but for blank ones. Raises RefusedError if one is an error."""
        lines: list[str] = []
        while (line := self._next_line()) != "ok":
            if line is _End.STOPPED:
                raise TutorError(Message("engine-stopped"))
            if line is _End.TOO_MANY_LINES:
                raise RefusedError(Message("engine-endless"))
            if line.startswith(("err", "invalidmove")):
                raise RefusedError(Message("engine-fault", line=excerpt(line, 200)))
            if line:
                lines.append(line)
        return lines

    def _next_line(self) -> str | _End:
        while True:
            for budget in self._budgets:
                budget.check()
            with suppress(queue.Empty):
                return self._lines.get(timeout=0.05)

    def _read(self, output: IO[bytes]) -> None:
        with output, suppress(OSError):
            for _ in range(_MOST_LINES):
                line = output.readline(_LONGEST_LINE)
                if not line:
                    break
                self._lines.put(line.decode("utf-8-sig", errors="replace").strip())
            else:
                self._lines.put(_End.TOO_MANY_LINES)
        self._lines.put(_End.STOPPED)

    def _write(self, command: str) -> None:
        with suppress(OSError, ValueError):
            self._input.write(f"{command}\n".encode())


@contextmanager
def running(command: str, *budgets: Budget) -> Iterator[Conversation]:
    """Run an engine for the length of a block."""
    try:
        process = subprocess.Popen(
            _program_and_arguments(command),
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
    except (OSError, ValueError) as error:
        failure = Message("engine-cannot-start", command=excerpt(command), reason=system_reason(error))
        raise TutorError(failure) from None
    try:
        yield Conversation(process, budgets)
    finally:
        _end_with_children(process)
        process.wait()
        with suppress(OSError):
            assert process.stdin is not None
            process.stdin.close()


def _end_with_children(process: subprocess.Popen[bytes]) -> None:
    """End an engine and all that it started, since it is often a script that starts the real program."""
    with suppress(OSError):
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False)
        else:
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
