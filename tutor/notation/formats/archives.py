"""This module unpacks zip archives of games, as Boardspace serves them."""

import io
import zipfile
import zlib
from collections.abc import Iterator

from tutor.errors import TutorError
from tutor.language.message import Message
from tutor.notation.record import check_games
from tutor.notation.text import MAX_BYTES, MEGABYTE

_SPOILT = (zipfile.BadZipFile, zlib.error, OSError, EOFError, ValueError, RuntimeError, OverflowError)
_SAFE_COMPRESSIONS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # The others cannot be unpacked within a limit.


def unpack(data: bytes, suffixes: tuple[str, ...]) -> Iterator[tuple[str, bytes]]:
    """Yield the name and content of each file with one of these endings. Nothing is written to disk."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [member for member in archive.infolist() if _is_wanted(member.filename, suffixes)]
            check_games(len(members))
            if not members:
                raise TutorError(Message("archive-no-games", suffixes=suffixes))
            if sum(member.file_size for member in members) > MAX_BYTES:
                raise TutorError(Message("archive-too-large", megabytes=MAX_BYTES // MEGABYTE))
            for member in sorted(members, key=lambda member: member.filename):
                if member.compress_type not in _SAFE_COMPRESSIONS:
                    raise TutorError(Message("archive-unusual"))
                with archive.open(member) as stream:
                    yield member.filename, stream.read(member.file_size)
    except _SPOILT as error:
        raise TutorError(Message("archive-spoilt", detail=str(error))) from None


def _is_wanted(name: str, suffixes: tuple[str, ...]) -> bool:
    is_hidden = name.rpartition("/")[2].startswith(".")
    return name.lower().endswith(suffixes) and not is_hidden
