"""Zip archives of games, as Boardspace serves them."""

import io
import zipfile
import zlib
from collections.abc import Iterator

from tutor.errors import TutorError
from tutor.notation.record import check_games
from tutor.notation.text import MAX_BYTES

_SPOILT = (zipfile.BadZipFile, zlib.error, OSError, EOFError, ValueError, RuntimeError, OverflowError)


def unpack(data: bytes, suffixes: tuple[str, ...]) -> Iterator[tuple[str, bytes]]:
    """The name and content of each file with one of these endings. Nothing is written to disk."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [one for one in archive.infolist() if _is_wanted(one.filename, suffixes)]
            check_games(len(members))
            if not members:
                raise TutorError(f"This archive holds no game files ({', '.join(suffixes)}).")
            if sum(member.file_size for member in members) > MAX_BYTES:
                raise TutorError(
                    f"Unpacked, this archive is larger than the limit of {MAX_BYTES // 1_000_000} MB. "
                    "Unpack it, and give the folder instead."
                )
            for member in sorted(members, key=lambda member: member.filename):
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # others unpack unbounded
                    raise TutorError(
                        "This archive uses an unusual compression. Unpack it, and give the folder instead."
                    )
                with archive.open(member) as stream:
                    yield member.filename, stream.read(member.file_size)
    except _SPOILT as error:
        raise TutorError(f"This zip archive cannot be read: {error}.") from None


def _is_wanted(name: str, suffixes: tuple[str, ...]) -> bool:
    return name.lower().endswith(suffixes) and not name.rpartition("/")[2].startswith(".")
