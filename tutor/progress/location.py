"""Where a learner's data is kept."""

import os
import re
import unicodedata
from pathlib import Path

from tutor.errors import TutorError, quoted

LONGEST_NAME = 40


def data_folder() -> Path:
    if chosen := os.environ.get("HIVE_TUTOR_HOME"):
        return Path(os.path.expanduser(chosen))
    from platformdirs import user_data_path

    return user_data_path("hive-tutor", appauthor=False)


def progress_file(folder: Path, profile: str) -> Path:
    """Letter case and the kind of apostrophe are ignored, so that a profile is the same one everywhere."""
    given = unicodedata.normalize("NFC", " ".join(profile.split())).replace("\u2019", "'")
    if not 0 < len(given) <= LONGEST_NAME or not re.match(r"\w", given) or not all(map(_fits_a_name, given)):
        raise TutorError(
            f"{quoted(profile)} cannot be a profile name. Use up to {LONGEST_NAME} letters, digits, spaces and hyphens."
        )
    return folder / f"progress-{given.casefold()}.sqlite3"


def _fits_a_name(char: str) -> bool:
    """Letters, the marks that many scripts put on them, digits, and what joins the parts of a name."""
    return unicodedata.category(char)[0] in "LMN" or char in " .'-_\u200c\u200d\u00b7\u30fb"
