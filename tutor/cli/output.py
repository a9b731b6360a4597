"""An export goes to standard output, or to the `--output` file."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from tutor.cli.languages import output_language, text_to_print
from tutor.errors import TutorError
from tutor.language.message import Message
from tutor.notation.saving import save

_ENDINGS = {  # These endings suit each format, and the first is the usual one.
    "html": (".html", ".htm"),
    "svg": (".svg",),
    "yaml": (".yaml", ".yml"),
    "pgn": (".pgn", ".txt"),
    "uhp": (".txt", ".uhp"),
    "hop": (".txt", ".hop"),
}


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


def is_misnamed(path: Path, file_format: str) -> bool:
    """Return whether a file's ending promises something other than this format."""
    return bool(path.suffix) and path.suffix.lower() not in _ENDINGS[file_format]


def deliver(arguments: Namespace, text: str, file_format: str | None = None) -> None:
    """Write an export where the arguments say, and warn if the file's ending belies its format.

    The format is that of `--format`, unless one is given. Raises TutorError if the export cannot be saved.
    """
    if arguments.output is None or _is_standard_output(arguments.output):
        print(text, end="")
        return
    check_output(arguments)
    save(arguments.output, text, overwrite=arguments.force)
    file_format = file_format or arguments.format
    if is_misnamed(arguments.output, file_format):
        warning = Message(
            "printed-misleading-ending",
            path=str(arguments.output),
            format=file_format.upper(),
            ending=_ENDINGS[file_format][0],
        )
        print(text_to_print(warning, output_language(arguments)), file=sys.stderr)
