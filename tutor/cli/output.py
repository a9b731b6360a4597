"""Where an export goes: standard output, or the `--output` file."""

import os.path
from argparse import Namespace

from tutor.errors import TutorError
from tutor.notation.saving import save


def check_output(arguments: Namespace) -> None:
    """Refuse an `--output` that is in the way, before any long work."""
    if arguments.output and not arguments.force and os.path.exists(arguments.output):
        raise TutorError(f"{arguments.output} already exists. Add --force to replace it.")


def deliver(arguments: Namespace, text: str) -> None:
    if arguments.output is None:
        print(text, end="")
        return
    check_output(arguments)
    save(arguments.output, text, overwrite=arguments.force)
