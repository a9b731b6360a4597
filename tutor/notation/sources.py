"""From whatever the user gave to a record: telling a file from a text, and one format from another."""

import re
from dataclasses import replace
from pathlib import Path

from tutor.errors import TutorError
from tutor.notation.record import Record
from tutor.notation.text import check_size, read_file, tidy
from tutor.notation.uhp import parse_game_string


def read_text(text: str, *, queen_first: bool = False) -> Record:
    """Read a position in any format, told from its content."""
    check_size(len(text))
    text = tidy(text)
    if re.search(r"""^[ {]*["']?[A-Za-z][\w -]{0,30}["']?:(\s|$)""", text, re.MULTILINE):
        from tutor.notation.yamlposition import parse_yaml_position  # PyYAML is slow to import

        return parse_yaml_position(text, queen_first=queen_first)
    return parse_game_string(text, queen_first=queen_first)


def read_path(path: Path, *, queen_first: bool = False) -> Record:
    """Read a position from a file. Errors name the file."""
    text = read_file(path)
    try:
        record = read_text(text, queen_first=queen_first)
    except TutorError as error:
        raise TutorError(f"{path}: {error}") from None
    return replace(record, damage=f"{path}: {record.damage}") if record.damage else record
