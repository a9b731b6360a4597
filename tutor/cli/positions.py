"""The POSITION argument."""

import os.path
import re
import sys
from argparse import Namespace
from pathlib import Path

from tutor.errors import TutorError
from tutor.notation import sources
from tutor.notation.record import Record
from tutor.notation.text import read_stream

_FILE_NAME = re.compile(r"[^;\n]*\.[A-Za-z]{2,5}|[~.]*[/\\][^;\n]*")


def read_position(arguments: Namespace) -> Record:
    """The record that the arguments name, cut at `--ply`."""
    given, queen_first = arguments.position, arguments.queen_first
    if given == "-":
        if sys.stdin is None:
            raise TutorError("There is no standard input to read.")
        record = sources.read_text(read_stream(sys.stdin.buffer), queen_first=queen_first)
    elif os.path.exists(given) or _FILE_NAME.fullmatch(given):  # noqa: PTH110 - Path.exists raises on a long string
        record = sources.read_path(Path(given), queen_first=queen_first)
    else:
        record = sources.read_text(given, queen_first=queen_first)
    return record if arguments.ply is None else record.at_ply(arguments.ply)
