"""Reading a file as people really save it."""

import codecs
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from tutor.errors import TutorError, naming

MAX_BYTES = 10_000_000
_INVISIBLE = {"\ufeff": "", "\u200b": "", "\xa0": " ", "\u202f": " "}
_FENCE = re.compile(r"(?m)^(?:```++|~~~++)(?:(?!base|[wb].[0-9]?$)[a-z]{2,12} *+$)?|(?<!`)```++ *+$", re.IGNORECASE)
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path) -> bytes:
    """A file's content, within the size limit. Errors name the file."""
    with naming(path):
        try:
            with path.open("rb") as stream:
                return read_stream(stream)
        except (OSError, ValueError) as error:
            raise TutorError(f"{getattr(error, 'strerror', None) or error}.") from None


def read_file(path: Path) -> str:
    data = read_bytes(path)
    with naming(path):
        return decode(data)


def read_stream(stream: BinaryIO) -> bytes:
    data = stream.read(MAX_BYTES + 1)
    check_size(len(data))
    return data


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise TutorError(f"This is larger than the limit of {MAX_BYTES // 1_000_000} MB. Split it into smaller files.")


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, or else the Windows code page."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in data[:2]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")
    if "\0" in text.rstrip("\0"):
        raise TutorError("This is not a text file.")
    return text


def tidy(text: str) -> str:
    """Even out line ends, trailing blanks, and the invisible characters and code fences that web pages add."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").rstrip("\0\x1a")
    for odd, plain in _INVISIBLE.items():
        text = text.replace(odd, plain)
    return re.sub(r"(?m)(?<![ \t])[ \t]++$", "", _FENCE.sub("", text))


def files_under(folder: Path, suffixes: tuple[str, ...], unreadable: Callable[[Path, str], object]) -> list[Path]:
    """The files with these endings, at any depth and in order of name. Hidden ones are left out.

    `unreadable` is told of each folder that cannot be listed, and why.
    """
    found = []
    for root, folders, names in os.walk(
        folder, onerror=lambda error: unreadable(Path(error.filename), f"{error.strerror}.")
    ):
        folders[:] = [name for name in folders if name[0] != "."]
        parent, parts = Path(root), root.split(os.sep)
        found += [
            ([*parts, name], parent / name) for name in names if name[0] != "." and name.lower().endswith(suffixes)
        ]
    return [path for _, path in sorted(found)]


def listing(folder: Path, suffixes: tuple[str, ...]) -> list[tuple[bool, str]]:
    """A folder's folders, then its files with these endings, each with whether it is a file. Raises OSError."""
    names = ((not os.path.isdir(folder / name), name) for name in os.listdir(folder) if name[0] != ".")
    return sorted((is_file, name) for is_file, name in names if not is_file or name.lower().endswith(suffixes))
