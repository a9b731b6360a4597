"""The `hive-tutor` command: parse, run, and end cleanly whatever happens."""

import codecs
import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

from tutor.cli.arguments import parse_arguments
from tutor.cli.stopping import Stopped, on_end_signal, stop
from tutor.errors import TutorError

UNUSABLE, INTERRUPTED, PIPE_CLOSED = 2, 130, 141
_PLAIN = dict(zip("✓×↑↓·→←■≡…▌▐★▴▾•●○⏎", "+x^v.><#=~||*^v~#o<", strict=True))


def _plainly(error: UnicodeError) -> tuple[str, int]:
    """Where the locale lacks one of our signs, a plain character of the same width stands in."""
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_PLAIN.get(char, "?") for char in error.object[error.start : error.end]), error.end


def main(argv: Sequence[str] | None = None) -> int:
    """Exit status: 0 for yes, 1 for no, 2 for input that cannot be used."""
    codecs.register_error("plain", _plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain")
    try:
        with on_end_signal(stop):
            arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
            status: int = import_module(f"tutor.cli.commands.{arguments.command}").run(arguments)
            print(end="", flush=True)
    except TutorError as error:
        print(f"hive-tutor: {error}", file=sys.stderr)
        return UNUSABLE
    except KeyboardInterrupt:
        return INTERRUPTED
    except Stopped as stopped:
        return stopped.status
    except OSError as error:
        # Python flushes standard output once more on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        print(f"hive-tutor: {error.strerror or error}.", file=sys.stderr)
        return UNUSABLE
    finally:
        if argv is None:  # The process is ending, and one more Ctrl-C would only spoil that.
            signal.signal(signal.SIGINT, signal.SIG_IGN)
    return status
