"""Where an export goes: standard output, or the `--output` file."""

import os
from argparse import Namespace
from pathlib import Path

from tutor.errors import TutorError
from tutor.notation.saving import save


def _is_standard_output(path: Path) -> bool:
    """Such as /dev/stdout. The file behind it belongs to the shell, which may be appending."""
    try:
        return os.path.samestat(path.stat(), os.fstat(1))
    except (OSError, ValueError):
        return False


def check_output(arguments: Namespace) -> None:
    """Refuse an `--output` that is in the way, before any long work."""
    path = arguments.output
    if path and not arguments.force and os.path.exists(path) and not _is_standard_output(path):
        raise TutorError(f"{path} already exists. Add --force to replace it.")


def deliver(arguments: Namespace, text: str) -> None:
    if arguments.output is None or _is_standard_output(arguments.output):
        print(text, end="")
        return
    check_output(arguments)
    save(arguments.output, text, overwrite=arguments.force)
