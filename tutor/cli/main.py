"""The `hive-tutor` command parses its arguments, runs, and ends cleanly whatever happens."""

import codecs
import io
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from typing import assert_never

from tutor.cli.arguments import Command, parse_arguments
from tutor.cli.importing import collector_paused
from tutor.cli.languages import complain
from tutor.cli.stopping import Stopped, on_end_signal, stop
from tutor.errors import TutorError, printable, system_reason
from tutor.language.compiler import CatalogueError
from tutor.language.message import Message

UNUSABLE = 2
INTERRUPTED = 130
PIPE_CLOSED = 141
_PLAIN_SIGNS = dict(zip("✓×↑↓·→←■≡…▌▐★▴▾•●○⏎█▄▀─", "+x^v.><#=~||*^v~#o<#.'-", strict=True))
_PLAIN_SIGNS |= dict.fromkeys("„“”", '"')


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit status: 0 for yes, 1 for no, and 2 for input that cannot be used."""
    _allow_any_encoding()
    language = None
    try:
        with on_end_signal(stop):
            arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
            language = arguments.language
            with collector_paused():
                run = _runner(arguments.command)
            status = run(arguments)
            print(end="", flush=True)
    except TutorError as error:
        complain(error.words, language)
        return UNUSABLE
    except CatalogueError as error:  # No catalogue is used to say this, since the broken one may be English.
        print(f"hive-tutor: {printable(str(error))}", file=sys.stderr)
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
        complain(Message("printed-system-error", reason=system_reason(error)), language)
        return UNUSABLE
    finally:
        if argv is None:  # The process is ending, and one more Ctrl-C would only spoil that.
            signal.signal(signal.SIGINT, signal.SIG_IGN)
    return status


def _runner(command: Command) -> Callable[[Namespace], int]:
    """Import one command and no other, and return the function that runs it and gives its exit status."""
    match command:
        case Command.HOME:
            from tutor.cli.commands.home import run
        case Command.OPEN:
            from tutor.cli.commands.open import run
        case Command.WEB:
            from tutor.cli.commands.web import run
        case Command.SITE:
            from tutor.cli.commands.site import run
        case Command.WHY:
            from tutor.cli.commands.why import run
        case Command.SHOW:
            from tutor.cli.commands.show import run
        case Command.REVIEW:
            from tutor.cli.commands.review import run
        case Command.SOLVE:
            from tutor.cli.commands.solve import run
        case Command.MINE:
            from tutor.cli.commands.mine import run
        case Command.UHP:
            from tutor.cli.commands.uhp import run
        case Command.CHECK:
            from tutor.cli.commands.check import run
        case Command.PROGRESS:
            from tutor.cli.commands.progress import run
        case Command.CLASS:
            from tutor.cli.commands.class_report import run
        case Command.WORKSHEET:
            from tutor.cli.commands.worksheet import run
        case Command.PREVIEW:
            from tutor.cli.commands.preview import run
        case _:
            assert_never(command)
    return run


def _allow_any_encoding() -> None:
    """Let the standard streams print a character that their encoding lacks, by putting a plain one in its place."""
    codecs.register_error("plain", _plain_characters)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain")


def _plain_characters(error: UnicodeError) -> tuple[str, int]:
    """Return what stands in for the characters that could not be encoded, and where encoding is to go on."""
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_PLAIN_SIGNS.get(char, "?") for char in error.object[error.start : error.end]), error.end
