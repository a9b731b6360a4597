"""This module saves a text so that a failure never leaves half a file."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

from tutor.errors import TutorError, system_reason
from tutor.language.message import Message


class AlreadyThereError(TutorError):
    """The file exists, and has not been touched."""


def save(path: Path, text: str, *, overwrite: bool = False) -> None:
    """Write the whole text or nothing. A link is followed, and stays a link."""
    try:
        real_path = Path(os.path.realpath(path))
        if real_path.exists() and not real_path.is_file():
            raise TutorError(Message("save-not-a-file", path=str(path)))
        if real_path.exists() and not overwrite:
            raise AlreadyThereError(Message("save-already-there", path=str(path)))
        _replace_whole(real_path, text)
    except (OSError, ValueError) as error:
        raise TutorError(Message("save-failed", path=str(path), reason=system_reason(error))) from None


def _replace_whole(path: Path, text: str) -> None:
    """Write the text to a file beside the path, which then takes the path's name and permissions."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".hive-tutor-") as folder:
        draft = Path(folder, "draft")
        with draft.open("w", encoding="utf-8", newline="\n") as stream:
            stream.write(text)
            stream.flush()
            os.fsync(stream.fileno())
        with suppress(FileNotFoundError):
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
