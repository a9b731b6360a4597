"""The `hive-tutor` command: parse, run, and end cleanly whatever happens."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from tutor.cli.arguments import parse_arguments
from tutor.errors import TutorError

UNUSABLE, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Exit status: 0 for yes, 1 for no, 2 for input that cannot be used."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
        status: int = import_module(f"tutor.cli.{arguments.command}").run(arguments)
        sys.stdout.flush()
    except TutorError as error:
        print(f"hive-tutor: {error}", file=sys.stderr)
        return UNUSABLE
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes standard output once more on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return status
