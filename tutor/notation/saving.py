"""Saving a text safely."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

from tutor.errors import TutorError


class AlreadyThereError(TutorError):
    """The file exists, and has not been touched."""


def save(path: Path, text: str, *, overwrite: bool = False) -> None:
    """Write the whole text or nothing: it goes to a file beside the path, which then takes the path's name."""
    try:
        real = Path(os.path.realpath(path))
        if real.exists() and not real.is_file():
            raise TutorError(f"{path} is not an ordinary file, so it cannot be written.")
        if real.exists() and not overwrite:
            raise AlreadyThereError(f"{path} already exists.")
        with tempfile.TemporaryDirectory(dir=real.parent, prefix=".hive-tutor-") as folder:
            draft = Path(folder, "draft")
            with draft.open("w", encoding="utf-8", newline="\n") as stream:
                stream.write(text)
                stream.flush()
                os.fsync(stream.fileno())
            with suppress(FileNotFoundError):
                draft.chmod(real.stat().st_mode)
            draft.replace(real)
    except (OSError, ValueError) as error:
        raise TutorError(f"{path} cannot be written: {getattr(error, 'strerror', None) or error}.") from None
