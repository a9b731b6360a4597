"""This module finds files, and reads them as people really save them."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from tutor.errors import TutorError, naming, system_reason
from tutor.language.message import Message

MEGABYTE = 1_000_000
MAX_BYTES = 10 * MEGABYTE
# Latin-1 takes the bytes that Windows-1252 lacks, as in a Czech or Polish name.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
_INVISIBLE = {"\ufeff": "", "\u200b": "", "\xa0": " ", "\u202f": " "}
# "```" or "```yaml" at the start of a line, or "```" at its end. In "```Base" and "```wQ" the word is the game's.
_FENCE = re.compile(r"(?m)^(?:```++|~~~++)(?:(?!base|[wb].[0-9]?$)[a-z]{2,12} *+$)?|(?<!`)```++ *+$", re.IGNORECASE)
_TRAILING_BLANKS = re.compile(r"(?m)(?<![ \t])[ \t]++$")  # the spaces in "wS1  \n"


def read_bytes(path: Path) -> bytes:
    """Return a file's content, if it is within the size limit. Errors name the file."""
    with naming(path):
        try:
            with path.open("rb") as stream:
                return read_stream(stream)
        except (OSError, ValueError) as error:
            raise TutorError(Message("file-cannot-be-read", reason=system_reason(error))) from None


def read_file(path: Path, *, is_ours: bool = False) -> str:
    """Return a file's text. Errors name the file. One of the tutor's own files is known to be in UTF-8."""
    data = read_bytes(path)
    if is_ours:
        return data.decode("utf-8", errors="replace")
    with naming(path):
        return decode(data)


def read_stream(stream: BinaryIO) -> bytes:
    """Return all that a stream holds, if it is within the size limit."""
    data = stream.read(MAX_BYTES + 1)
    check_size(len(data))
    return data


def check_size(size: int) -> None:
    """Raise TutorError if this many bytes are too many to read."""
    if size > MAX_BYTES:
        raise TutorError(Message("file-too-large", megabytes=MAX_BYTES // MEGABYTE))


def decode(data: bytes) -> str:
    """Return the text of bytes in UTF-8, UTF-16, UTF-32 or Windows-1252. Raises TutorError if they are not text."""
    from charset_normalizer import from_bytes  # It is slow to import, and a typed game never needs it.

    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1)
    # The library can rank UTF-8 second for a short file in two alphabets.
    reading = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
    if reading is None or "\0" in str(reading).rstrip("\0"):
        raise TutorError(Message("file-not-text"))
    return str(reading)


def tidy(text: str) -> str:
    """Even out line ends, trailing blanks, and the invisible characters and code fences that web pages add."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").rstrip("\0\x1a")
    for odd, plain in _INVISIBLE.items():
        text = text.replace(odd, plain)
    return _TRAILING_BLANKS.sub("", _FENCE.sub("", text))


def files_under(folder: Path, suffixes: tuple[str, ...], unreadable: Callable[[Path, str], object]) -> list[Path]:
    """Return the files with these endings, at any depth and in order of name. Hidden ones are left out.

    `unreadable` is told of each folder that cannot be listed, with the operating system's reason.
    """

    def report(error: OSError) -> None:
        unreadable(Path(error.filename), f"{error.strerror}.")

    paths_by_parts = []  # Lists of parts are much quicker to sort than paths are.
    for root, folders, names in os.walk(folder, onerror=report):
        folders[:] = [name for name in folders if not _is_hidden(name)]
        parent = Path(root)
        parts = root.split(os.sep)
        for name in names:
            if not _is_hidden(name) and name.lower().endswith(suffixes):
                paths_by_parts.append(([*parts, name], parent / name))
    return [path for _, path in sorted(paths_by_parts)]


def listing(folder: Path, suffixes: tuple[str, ...]) -> list[tuple[bool, str]]:
    """Return a folder's folders and then its files with these endings. Raises OSError if it cannot be listed.

    Each is given as whether it is a file, and its name.
    """
    entries = ((not os.path.isdir(folder / name), name) for name in os.listdir(folder) if not _is_hidden(name))
    return sorted((is_file, name) for is_file, name in entries if not is_file or name.lower().endswith(suffixes))


def _is_hidden(name: str) -> bool:
    return name.startswith(".")
