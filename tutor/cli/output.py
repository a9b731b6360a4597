"""An export goes to standard output, or to the `--output` file."""

import os
from argparse import Namespace
from pathlib import Path

from tutor.errors import TutorError
from tutor.language.message import Message
from tutor.notation.saving import save


def _is_standard_output(path: Path) -> bool:
    """Return whether a path is such as /dev/stdout. The file behind that is the shell's, which may be appending."""
    try:
        return os.path.samestat(path.stat(), os.fstat(1))
    except (OSError, ValueError):
        return False


def check_output(arguments: Namespace) -> None:
    """Refuse an `--output` that is in the way, before any long work."""
    path = arguments.output
    if path and not arguments.force and os.path.exists(path) and not _is_standard_output(path):
        raise TutorError(Message("printed-file-exists", path=str(path)))


def deliver(arguments: Namespace, text: str) -> None:
    """Write an export where the arguments say. Raises TutorError if it cannot be saved there."""
    if arguments.output is None or _is_standard_output(arguments.output):
        print(text, end="")
        return
    check_output(arguments)
    save(arguments.output, text, overwrite=arguments.force)
