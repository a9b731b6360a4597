"""Where a learner's data is kept."""

import os
import re
import unicodedata
from pathlib import Path

from tutor.errors import TutorError, quoted


def data_folder() -> Path:
    if chosen := os.environ.get("HIVE_TUTOR_HOME"):
        return Path(os.path.expanduser(chosen))
    from platformdirs import user_data_path

    return user_data_path("hive-tutor", appauthor=False)


def progress_file(folder: Path, profile: str) -> Path:
    """Letter case is ignored, so that a profile is the same one on every file system."""
    name = unicodedata.normalize("NFC", " ".join(profile.split())).casefold()
    if not re.fullmatch(r"\w[\w .'-]{0,39}", name):
        raise TutorError(
            f"{quoted(profile)} cannot be a profile name. Use up to 40 letters, digits, spaces and hyphens."
        )
    return folder / f"progress-{name}.sqlite3"
